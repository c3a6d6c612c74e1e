//! A scan that passes over every family whose bound is too high.

use std::{mem, ops::Range};

use super::{
    board::{Board, Lanes, Masks},
    cost::SplitCost,
    dispatch::unroll,
    families::Families,
    family::Family,
    family_bounds::FamilyBounds,
    family_filter::FamilyFilter,
    layout::{BLOCK, Price},
    scan::{Scan, Visit},
    siblings::{Prices, Siblings},
    symmetry::OpenDigits,
};
use crate::game::Id;

/// The lanes that are copied at once.
const WORD: usize = 8;

/// The splits that are wanted: those priced under `below`, in the families with a bound in `band`.
pub(crate) struct Wanted<'a> {
    pub prices: Prices<'a>,
    pub band: Range<Price>,
    pub below: Price,
    /// Families that differ from a lower one only in these digits are left out.
    pub open: OpenDigits,
}

/// One value serves many sets, to spare allocations.
#[derive(Default)]
pub(crate) struct FamilyScan {
    secrets: Vec<Id>,
    siblings: Siblings,
    bounds: FamilyBounds,
    filter: FamilyFilter,
    /// The families that are wanted, each with its bound.
    chosen: Vec<(usize, Price)>,
    guesses: Lanes,
    masks: Masks,
    /// Whether the filter and the masks hold the secrets. Most sets need one of them at most.
    has_filter: bool,
    has_masks: bool,
}

impl FamilyScan {
    /// Bounds every family on `secrets`, and returns the lowest bound.
    pub fn load(
        &mut self,
        board: &Board,
        families: &Families,
        secrets: &[Id],
        prices: Prices<'_>,
    ) -> Price {
        // A set is often scanned several times in a row, under different prices.
        if self.secrets != secrets {
            secrets.clone_into(&mut self.secrets);
            families.count_siblings(secrets, &mut self.siblings);
            (self.has_filter, self.has_masks) = (false, false);
        }
        self.bounds.load(board, families, &families.all, &self.siblings, prices)
    }

    /// Like [`Board::scan`] for the secrets and the cost that were loaded, in no set order. It may
    /// visit a few splits outside the band.
    pub fn run(
        &mut self,
        board: &Board,
        families: &Families,
        wanted: &Wanted<'_>,
        visit: &mut Visit<'_>,
    ) {
        self.bounds.list(board, families, &wanted.band, wanted.open, &mut self.chosen);
        let mut below = wanted.below;
        if families.are_filtered() && !self.chosen.is_empty() {
            if !mem::replace(&mut self.has_filter, true) {
                self.filter.load(board, &self.secrets, &self.siblings);
            }
            self.filter.scan(board, families, &mut self.chosen, wanted.prices, &mut below, visit);
        }
        if !self.chosen.is_empty() && below > 0 {
            self.copy_chosen(board, families);
            self.scan_guesses(board, wanted.prices.cost, below, visit);
        }
    }

    /// Like [`Board::scan`] for the secrets that were loaded, as the guesses too.
    pub fn run_candidates(
        &mut self,
        board: &Board,
        cost: &SplitCost,
        below: Price,
        visit: &mut Visit<'_>,
    ) {
        self.guesses.load(board, self.secrets.iter().copied());
        self.scan_guesses(board, cost, below, visit);
    }

    fn scan_guesses(
        &mut self,
        board: &Board,
        cost: &SplitCost,
        below: Price,
        visit: &mut Visit<'_>,
    ) {
        if !mem::replace(&mut self.has_masks, true) {
            self.masks.load(board, &self.secrets);
        }
        let (guesses, secrets) = (&self.guesses, &self.masks);
        board.scan(Scan { guesses, secrets, cost, below, stop: None }, visit);
    }

    /// The guesses of the `count` families with the lowest bounds, and a few others.
    pub fn most_promising(
        &mut self,
        board: &Board,
        families: &Families,
        open: OpenDigits,
        count: usize,
    ) -> &Lanes {
        self.bounds.list(board, families, &(0..Price::MAX), open, &mut self.chosen);
        if self.chosen.len() > count {
            self.chosen.select_nth_unstable_by_key(count, |&(family, bound)| (bound, family));
            self.chosen.truncate(count);
            self.chosen.sort_unstable();
        }
        self.copy_chosen(board, families);
        &self.guesses
    }

    fn copy_chosen(&mut self, board: &Board, families: &Families) {
        let (source, target) = (&families.members, &mut self.guesses);
        target.ids.clear();
        target.bytes.resize(source.bytes.len(), 0);
        unroll!(board.shape.row(), [3, 4, 5, 8, 10], |row| {
            let mut next_word = 0;
            for &(family, _) in &self.chosen {
                let Family { span, .. } = &families.list[family];
                // Whole words are quick to copy, and a few guesses too many do no harm.
                for word in next_word.max(span.start / WORD)..span.end.div_ceil(WORD) {
                    copy_word(row, source, word, target);
                    next_word = word + 1;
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
    // A copy of a fixed size needs no call.
    match ids.first_chunk::<WORD>() {
        Some(ids) => target.ids.extend_from_slice(ids),
        None => target.ids.extend_from_slice(ids),
    }
}
