//! The guesses that are worth a scan, once their families are bounded.

use std::ops::Range;

use super::{
    anagrams::Anagrams,
    board::{Board, Lanes},
    cost::{Price, SplitCost},
    dispatch::{specialise, specialised},
    families::Families,
    family_bounds::FamilyBounds,
    family_filter::{FamilyFilter, RUN},
    layout::BLOCK,
};
use crate::game::{Id, ones};

/// The lanes that are copied at once.
const WORD: usize = 8;

/// Which guesses to find: those priced under `below`, in the families with a bound in `band`.
pub(crate) struct Wanted<'a> {
    pub bounds: &'a FamilyBounds,
    pub band: Range<Price>,
    pub cost: &'a SplitCost,
    pub below: Price,
    /// So many guesses may be kept waiting. A limit that falls should not wait for any.
    pub batch: usize,
}

/// One value serves many sets, to spare allocations.
#[derive(Default)]
pub(crate) struct Survivors {
    secrets: Anagrams,
    waiting: Vec<Id>,
    lanes: Lanes,
}

impl Survivors {
    pub fn load(&mut self, board: &Board, families: &Families, secrets: &[Id]) {
        if families.are_filtered() {
            self.secrets.load(board, secrets);
        }
    }

    /// Hands `scan` the guesses that are wanted and some others, each once and a family together.
    /// It returns the limit from there on, which may only fall.
    pub fn find(
        &mut self,
        board: &Board,
        families: &Families,
        wanted: Wanted<'_>,
        scan: &mut dyn FnMut(&Lanes) -> Price,
    ) {
        if wanted.band.is_empty() || wanted.band.start > 255 {
            return;
        } else if families.are_filtered() {
            self.filter(board, families, wanted, scan);
        } else {
            self.copy(board, families, &wanted);
        }
        if !self.lanes.ids.is_empty() {
            scan(&self.lanes);
        }
    }

    /// Filters each family, and leaves the last batch in the lanes.
    fn filter(
        &mut self,
        board: &Board,
        families: &Families,
        Wanted { bounds, band, cost, mut below, batch }: Wanted<'_>,
        scan: &mut dyn FnMut(&Lanes) -> Price,
    ) {
        fearless_simd::dispatch!(board.level, simd => {
            for first in (0..families.spans.len()).step_by(BLOCK) {
                for (family, bound) in bounds.in_band(simd, first, &band) {
                    let Some(span) = families.spans.get(family).filter(|_| bound < below) else {
                        continue;
                    };
                    let members = &families.members.ids[span.clone()];
                    let digits = board.digit_set(members[0]);
                    let filter = FamilyFilter::new(simd, &mut self.secrets, digits, cost, below);
                    let Some(filter) = filter else { continue };
                    for (run, orders) in members.chunks(RUN).zip(&families.orders) {
                        for (ids, passed) in run.chunks(BLOCK).zip(filter.pass(orders)) {
                            self.waiting.extend(ones(passed).map_while(|lane| ids.get(lane)));
                        }
                    }
                    if self.waiting.len() > batch {
                        self.lanes.load(board, self.waiting.drain(..));
                        below = scan(&self.lanes);
                    }
                }
            }
        });
        self.lanes.load(board, self.waiting.drain(..));
    }

    /// Copies whole families into the lanes.
    fn copy(&mut self, board: &Board, families: &Families, wanted: &Wanted<'_>) {
        let (source, target) = (&families.members, &mut self.lanes);
        target.ids.clear();
        target.bytes.resize(source.bytes.len(), 0);
        specialise!(board, |simd, N| {
            let (shape, mut next_word) = (specialised::<N>(board.shape), 0);
            for first in (0..families.spans.len()).step_by(BLOCK) {
                for (family, _) in wanted.bounds.in_band(simd, first, &wanted.band) {
                    let Some(span) = families.spans.get(family) else { break };
                    // Whole words are quick to copy, and a few guesses too many do no harm.
                    for word in next_word.max(span.start / WORD)..span.end.div_ceil(WORD) {
                        match shape.first_mark {
                            0 => copy_word(shape.length, source, word, target),
                            _ => copy_word(2 * shape.length, source, word, target),
                        }
                        next_word = word + 1;
                    }
                }
            }
        });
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
