//! The secrets themselves, grouped by their reply to one guess.

use std::mem;

use fearless_simd::prelude::*;

use super::{
    board::{Board, Lanes},
    dispatch::{specialise, specialised},
    kernel::classify,
    layout::{BLOCK, class_count},
};
use crate::game::{Id, ones};

/// The memory that [`Parts`] live in. One value serves many guesses, to spare allocations.
#[derive(Default)]
pub(crate) struct Cutter {
    members: Vec<u64>,
    ranks: Vec<Rank>,
    listed: Vec<Id>,
}

/// The parts that a guess makes of a set. None is empty, and each keeps the set's order.
///
/// A part is listed only when it is taken, because the search mostly needs just the largest two.
pub(crate) struct Parts<'a> {
    secrets: &'a [Id],
    /// For each block of secrets, then each reply class, one bit a secret.
    members: &'a [u64],
    /// For each class. One that is taken has no secrets.
    ranks: &'a mut [Rank],
    listed: &'a mut [Id],
}

/// A class's size, and below it a byte that names the class. The highest rank is that of the
/// largest class, and of the lowest class among equals.
#[derive(Clone, Copy, Default)]
struct Rank(u32);

impl Rank {
    fn size(self) -> usize {
        (self.0 >> u8::BITS) as usize
    }

    fn class(self) -> usize {
        usize::from(!(self.0 as u8))
    }
}

impl Cutter {
    /// Cuts `secrets` by `guess`.
    pub fn cut<'a>(&'a mut self, board: &Board, guess: Id, secrets: &'a Lanes) -> Parts<'a> {
        let Self { members, ranks, listed } = self;
        let (count, classes) = (secrets.ids.len(), class_count(board.shape.length));
        members.resize(count.div_ceil(BLOCK) * classes, 0);
        ranks.resize(classes, Rank(0));
        listed.resize(count, Id::default());
        let guess = board.row(guess);
        specialise!(board, |simd, N| {
            let shape = specialised::<N>(board.shape);
            let ranks = &mut ranks[..class_count(shape.length)];
            (0..u8::MAX).zip(&mut *ranks).for_each(|(class, rank)| rank.0 = u32::from(!class));
            for (block, ids) in secrets.ids.chunks(BLOCK).enumerate() {
                let rows = &secrets.bytes[block * shape.row() * BLOCK..];
                let classes = classify(simd, shape, guess, rows);
                let words = &mut members[block * ranks.len()..][..ranks.len()];
                for (class, (word, rank)) in words.iter_mut().zip(&mut *ranks).enumerate() {
                    *word =
                        classes.simd_eq(class as u8).to_bitmask() & u64::MAX >> (BLOCK - ids.len());
                    rank.0 += word.count_ones() << u8::BITS;
                }
            }
        });
        Parts { secrets: &secrets.ids, members, ranks, listed }
    }
}

impl<'a> Parts<'a> {
    /// Leaves out the part in which the guess has won.
    pub fn unsolved(self) -> Self {
        self.ranks[self.ranks.len() - 1] = Rank(0);
        self
    }

    /// The sizes of the classes that are left. Some are 0.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.ranks.iter().map(|rank| rank.size())
    }

    /// Takes the largest part that is left, if it has more than `size` secrets.
    pub fn take_larger_than(&mut self, size: usize) -> Option<&'a [Id]> {
        let best = self.ranks.iter().fold(0, |best, rank| rank.0.max(best));
        (Rank(best).size() > size).then(|| self.take_class(Rank(best).class()))
    }

    fn take_class(&mut self, class: usize) -> &'a [Id] {
        let size = mem::take(&mut self.ranks[class]).size();
        let (part, listed) = mem::take(&mut self.listed).split_at_mut(size);
        self.listed = listed;
        let (mut slots, words) = (part.iter_mut(), self.members[class..].iter());
        for (ids, &word) in self.secrets.chunks(BLOCK).zip(words.step_by(self.ranks.len())) {
            ones(word).zip(&mut slots).for_each(|(lane, slot)| *slot = ids[lane]);
        }
        part
    }
}

/// In the order of the reply classes, so the win comes last.
impl<'a> Iterator for Parts<'a> {
    type Item = &'a [Id];

    fn next(&mut self) -> Option<Self::Item> {
        let class = self.sizes().position(|size| size > 0)?;
        Some(self.take_class(class))
    }
}
