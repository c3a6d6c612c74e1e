//! The secrets themselves, grouped by their reply to one guess.

use std::mem;

use fearless_simd::{Simd, i32x16, prelude::*};

use super::{
    board::{Board, Lanes},
    dispatch::{specialise, specialised},
    kernel::classify,
    layout::{BLOCK, class_count},
};
use crate::game::{Id, ones};

/// The classes that are ranked at once.
const RANKS: usize = 16;

/// The memory that [`Parts`] live in. One value serves many guesses, to spare allocations.
#[derive(Default)]
pub(crate) struct Cutter {
    members: Vec<u64>,
    sizes: Vec<u32>,
    by_size: Vec<u8>,
    listed: Vec<Id>,
}

/// The parts that a guess makes of a set. Each keeps the set's order.
///
/// A part is listed only on demand, because the search mostly needs just a few counts.
pub(crate) struct Parts<'a> {
    secrets: &'a [Id],
    /// For each block of secrets, then each reply class, one bit a secret.
    members: &'a [u64],
    /// The number of secrets in each reply class. The last class is the win.
    pub sizes: &'a [u32],
    /// The classes, largest first, and the lowest first among equals.
    by_size: &'a [u8],
    /// The classes that the iterator has yet to come to.
    classes: std::ops::Range<usize>,
    listed: &'a mut [Id],
}

impl Cutter {
    /// Cuts `secrets` by `guess`.
    pub fn cut<'a>(&'a mut self, board: &Board, guess: Id, secrets: &'a Lanes) -> Parts<'a> {
        let Self { members, sizes, by_size, listed } = self;
        let (blocks, classes) =
            (secrets.ids.len().div_ceil(BLOCK), class_count(board.shape.length));
        members.resize(blocks * classes, 0);
        sizes.resize(classes, 0);
        by_size.resize(classes, 0);
        listed.resize(secrets.ids.len(), Id::default());
        let guess = board.row(guess);
        specialise!(board, |simd, N| {
            let shape = specialised::<N>(board.shape);
            let sizes = &mut sizes[..class_count(shape.length)];
            sizes.fill(0);
            for (block, ids) in secrets.ids.chunks(BLOCK).enumerate() {
                let rows = &secrets.bytes[block * shape.row() * BLOCK..];
                let classes = classify(simd, shape, guess, rows);
                let words = &mut members[block * sizes.len()..][..sizes.len()];
                for (class, (word, size)) in words.iter_mut().zip(&mut *sizes).enumerate() {
                    *word =
                        classes.simd_eq(class as u8).to_bitmask() & u64::MAX >> (BLOCK - ids.len());
                    *size += word.count_ones();
                }
            }
            sort_by_size::<_, { class_count(N - 1).next_multiple_of(RANKS) }>(simd, sizes, by_size);
        });
        Parts { secrets: &secrets.ids, members, sizes, by_size, classes: 0..classes, listed }
    }
}

/// Sorts up to `N` classes with no branch to mispredict: each counts those that come before it.
#[inline(always)]
fn sort_by_size<S: Simd, const N: usize>(simd: S, sizes: &[u32], by_size: &mut [u8]) {
    let (mut ranks, mut places) = ([0; N], [0; N]);
    for (class, (rank, &size)) in ranks.iter_mut().zip(sizes).enumerate() {
        *rank = ((size as i32) << u8::BITS) - class as i32;
    }
    for first in (0..sizes.len()).step_by(RANKS) {
        let own = i32x16::from_slice(simd, &ranks[first..][..RANKS]);
        let mut place = i32x16::splat(simd, 0);
        for &other in &ranks[..sizes.len()] {
            place = own.simd_lt(other).select(place + 1, place);
        }
        place.store_slice(&mut places[first..][..RANKS]);
    }
    for (class, &place) in places[..sizes.len()].iter().enumerate() {
        by_size[place as usize] = class as u8;
    }
}

impl<'a> Parts<'a> {
    /// Leaves the part in which the guess has won out of the iteration.
    pub fn unsolved(mut self) -> Self {
        self.classes.end = self.sizes.len() - 1;
        self
    }

    /// The secrets of a reply class: for each block, one bit a secret.
    #[inline]
    pub(super) fn members(&self, class: usize) -> impl Iterator<Item = u64> + use<'a> {
        let (members, classes) = (self.members, self.sizes.len());
        (0..self.secrets.len().div_ceil(BLOCK)).map(move |block| members[block * classes + class])
    }

    /// Each reply class with its size, largest first.
    #[inline]
    pub fn largest_first(&self) -> impl Iterator<Item = (usize, usize)> {
        self.by_size.iter().map(|&class| (class.into(), self.sizes[usize::from(class)] as usize))
    }

    /// Lists the secrets of a reply class. It may be called once for each.
    pub fn list(&mut self, class: usize) -> &'a [Id] {
        let (part, listed) = mem::take(&mut self.listed).split_at_mut(self.sizes[class] as usize);
        self.listed = listed;
        let mut slots = part.iter_mut();
        for (ids, word) in self.secrets.chunks(BLOCK).zip(self.members(class)) {
            ones(word).zip(&mut slots).for_each(|(lane, slot)| *slot = ids[lane]);
        }
        part
    }
}

/// The parts that are not empty, in the order of the reply classes, so the win comes last.
impl<'a> Iterator for Parts<'a> {
    type Item = &'a [Id];

    fn next(&mut self) -> Option<Self::Item> {
        let class = self.classes.find(|&class| self.sizes[class] > 0)?;
        Some(self.list(class))
    }
}
