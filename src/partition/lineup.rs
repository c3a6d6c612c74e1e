//! Families side by side, one to a vector lane, with the digits that each shares with each other.

use fearless_simd::{Simd, prelude::*};

use super::{
    board::{Board, Lanes},
    families::{Families, Family},
    kernel::{Planes, count_matches},
    layout::{BLOCK, Line, Shape},
};
use crate::game::Id;

/// With more families than this, a table of their matches would outgrow the processor's cache.
const TABLED: usize = 2048;

/// All the families of a board, or those of the secrets in one set.
#[derive(Default)]
pub(crate) struct Lineup {
    /// The family in each lane.
    pub(super) families: Vec<usize>,
    /// The lane of each family, and of each code. For one that was not loaded, it means nothing.
    of_family: Vec<u16>,
    of_code: Vec<u16>,
    /// One guess of each family.
    heads: Lanes,
    /// For each block of lanes, and then for each family, the matches that a secret of that family
    /// gives in those lanes. It is empty if there are too many.
    table: Vec<Line>,
}

impl Lineup {
    /// Lines up the families that these codes belong to.
    pub fn load(&mut self, board: &Board, families: &Families, codes: &[Id]) {
        self.families.clear();
        self.of_family.resize(families.list.len(), 0);
        self.of_code.resize(board.guesses().ids.len(), 0);
        for &code in codes {
            let family = families.of(code);
            let lane = &mut self.of_family[family];
            if self.families.get(usize::from(*lane)) != Some(&family) {
                // No board has 2^16 families.
                *lane = self.families.len() as u16;
                self.families.push(family);
            }
            self.of_code[code.index()] = *lane;
        }
        let head = |&family: &usize| families.members.ids[families.list[family].span.start];
        self.heads.load(board, self.families.iter().map(head));

        let count = self.families.len();
        let lines = if count <= TABLED { count * count.div_ceil(BLOCK) } else { 0 };
        self.table.resize(lines, Line([0; BLOCK]));
        fearless_simd::dispatch!(board.level, simd => self.fill(simd, board.shape, &families.list));
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, shape: Shape, families: &[Family]) {
        let count = self.families.len();
        for first in (0..count).step_by(S::u8s::LEN) {
            let planes = Planes::of(&self.heads, shape, first);
            let rows = self.table.iter_mut().skip(first / BLOCK * count);
            for (row, &secret) in rows.zip(&self.families) {
                let matches = count_matches(simd, shape, planes, &families[secret].marks_below);
                matches.store_slice(&mut row.0[first % BLOCK..][..S::u8s::LEN]);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.families.is_empty()
    }

    /// An empty lineup that keeps this one's memory.
    pub fn cleared(mut self) -> Self {
        self.families.clear();
        self
    }

    /// The lanes, rounded up to whole blocks.
    #[inline(always)]
    pub(super) fn row(&self) -> usize {
        self.families.len().next_multiple_of(BLOCK)
    }

    /// The table's rows for the block that has the lane `first`.
    #[inline(always)]
    pub(super) fn rows(&self, first: usize) -> &[Line] {
        self.table.get(first / BLOCK * self.families.len()..).unwrap_or_default()
    }

    /// The matches that `secret` gives, for `V` vectors of lanes that lie in one block of `rows`.
    #[inline(always)]
    pub(super) fn matches<S: Simd, const V: usize>(
        &self,
        simd: S,
        shape: Shape,
        families: &Families,
        rows: &[Line],
        secret: Id,
        first: usize,
    ) -> [S::u8s; V] {
        let (lane, width) = (usize::from(self.of_code[secret.index()]), S::u8s::LEN);
        let mut matches = [S::u8s::splat(simd, 0); V];
        if let Some(row) = rows.get(lane) {
            // Rounding changes nothing, and spares the checks of each index.
            let row = &row.0[first % BLOCK / (V * width) * (V * width)..];
            for (vector, matches) in matches.iter_mut().enumerate() {
                *matches = S::u8s::from_slice(simd, &row[vector * width..][..width]);
            }
        } else {
            let secret = &families.list[self.families[lane]].marks_below;
            for (vector, matches) in matches.iter_mut().enumerate() {
                let planes = Planes::of(&self.heads, shape, first + vector * width);
                *matches = count_matches(simd, shape, planes, secret);
            }
        }
        matches
    }
}
