//! Dismissing guesses a family at a time.
//!
//! A family is the guesses made of the same digits. They all match a given secret in the same
//! number of digits, and differ only in how many of those are strikes. The secrets with `m` matches
//! can fall into at most `m + 1` parts, so the best way to cut them that finely bounds the price of
//! the whole family. On a small set this rules out most families, at the cost of one guess each.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*};

use super::{
    board::{BLOCK, Board, Lanes, Shape},
    kernel::{Planes, at_most, family_prices, specialise, specialised},
    scan::{SMALL_SET, Scan},
};
use crate::game::{Id, ones};

/// The lanes that are copied at once.
const WORD: usize = 8;

/// The legal guesses of a board, grouped by family.
pub(super) struct Families {
    /// One guess of each family.
    heads: Lanes,
    members: Lanes,
    /// Where each family is among the members.
    spans: Vec<Range<usize>>,
}

impl Families {
    fn new(board: &Board) -> Self {
        let digits_held = |id| board.digits(id).iter().map(|&digit| 1_u128 << (5 * digit)).sum();
        let mut guesses: Vec<(u128, Id)> =
            board.guesses().ids().iter().map(|&id| (digits_held(id), id)).collect();
        guesses.sort_unstable();
        let mut spans: Vec<Range<usize>> = Vec::new();
        for family in guesses.chunk_by(|a, b| a.0 == b.0) {
            let start = spans.last().map_or(0, |span| span.end);
            spans.push(start..start + family.len());
        }
        let heads = board.lanes(spans.iter().map(|span| guesses[span.start].1));
        Self { heads, members: board.lanes(guesses.iter().map(|guess| guess.1)), spans }
    }

    /// Appends to `room` each family that may have a guess priced under the limit.
    #[inline(always)]
    fn sift<S: Simd, const N: usize>(
        &self,
        simd: S,
        shape: Shape,
        scan: Scan<'_>,
        room: &mut Lanes,
    ) {
        let (shape, width) = (specialised::<N>(shape), S::u8s::LEN);
        let highest = scan.below.saturating_sub(1).min(255) as u8;
        let mut next_word = 0;
        for (vector, spans) in self.spans.chunks(width).enumerate() {
            let heads = Planes::of(&self.heads, shape, vector * width);
            let prices = family_prices::<S, N>(simd, shape, heads, scan.secrets, scan.tariff);
            for lane in ones(at_most::<S>(prices, highest, spans.len())) {
                let span = &spans[lane];
                // Whole words are quick to copy, and a few guesses too many do no harm.
                for word in next_word.max(span.start / WORD)..span.end.div_ceil(WORD) {
                    // Each layout gets its own copy, in which the length of a row is constant.
                    match shape.first_mark {
                        0 => copy_word(shape.length, &self.members, word, room),
                        _ => copy_word(2 * shape.length, &self.members, word, room),
                    }
                    next_word = word + 1;
                }
            }
        }
    }
}

impl Board {
    /// Guesses that include all the legal ones which `scan` would visit, in no useful order.
    /// The scan's own guesses are ignored. Its tariff must be a sum, and its set a small one.
    pub fn narrow<'a>(&self, scan: Scan<'_>, room: &'a mut Lanes) -> &'a Lanes {
        debug_assert!(scan.secrets.count <= SMALL_SET);
        let families = self.families.get_or_init(|| Families::new(self));
        room.ids.clear();
        if room.bytes.len() < families.members.bytes.len() {
            room.bytes.resize(families.members.bytes.len(), 0);
        }
        specialise!(self, |simd, N| families.sift::<_, N>(simd, self.shape, scan, room));
        room
    }
}

/// Appends the lanes of one word of `source`, whose rows have `row` bytes.
#[inline(always)]
fn copy_word(row: usize, source: &Lanes, word: usize, target: &mut Lanes) {
    const WORDS: usize = BLOCK / WORD;
    let end = target.ids.len() / WORD;
    let from = &source.bytes.as_chunks::<BLOCK>().0[word / WORDS * row..][..row];
    let to = &mut target.bytes.as_chunks_mut::<BLOCK>().0[end / WORDS * row..][..row];
    for (from, to) in from.iter().zip(to) {
        to.as_chunks_mut::<WORD>().0[end % WORDS] = from.as_chunks().0[word % WORDS];
    }
    let ids = &source.ids[word * WORD..];
    match ids.first_chunk::<WORD>() {
        Some(ids) => target.ids.extend_from_slice(ids),
        None => target.ids.extend_from_slice(ids),
    }
}
