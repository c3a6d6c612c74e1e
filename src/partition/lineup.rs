//! Families side by side, one to a vector lane, with the digits that each shares with each other.

use fearless_simd::{Simd, prelude::*};

use super::{
    board::{Board, Lanes},
    family::Family,
    kernel::{Planes, count_matches},
    layout::{BLOCK, Line, Shape},
};

/// With more families than this, a table of their matches would outgrow the processor's cache.
const TABLED: usize = 2048;

/// All the families of a board, or those of the secrets in one set.
#[derive(Default)]
pub(crate) struct Lineup {
    /// The lane of each family. For one that was not loaded, it means nothing.
    lanes: Vec<u32>,
    /// One guess of each family.
    heads: Lanes,
    /// For each block of lanes, and then for each family, the matches that a secret of that family
    /// gives in those lanes. It is empty if there are too many.
    table: Vec<Line>,
}

impl Lineup {
    /// Lines up the `chosen` ones of these families.
    pub(super) fn load(&mut self, board: &Board, families: &[Family], chosen: &[u32]) {
        self.lanes.resize(families.len(), 0);
        (0..).zip(chosen).for_each(|(lane, &family)| self.lanes[family as usize] = lane);
        self.heads.load(board, chosen.iter().map(|&family| families[family as usize].head));
        let count = chosen.len();
        let lines = if count <= TABLED { count * count.div_ceil(BLOCK) } else { 0 };
        self.table.resize(lines, Line([0; BLOCK]));
        fearless_simd::dispatch!(board.level, simd => self.fill(simd, board.shape, families, chosen));
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, shape: Shape, families: &[Family], chosen: &[u32]) {
        for first in (0..chosen.len()).step_by(S::u8s::LEN) {
            let planes = Planes::of(&self.heads, shape, first);
            let rows = self.table.iter_mut().skip(first / BLOCK * chosen.len());
            for (row, &secret) in rows.zip(chosen) {
                let secret = &families[secret as usize].marks_below;
                let matches = count_matches(simd, shape, planes, secret);
                matches.store_slice(&mut row.0[first % BLOCK..][..S::u8s::LEN]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.heads.ids.len()
    }

    /// For the vector of lanes from `first`, a way to get the matches that a secret of a family gives.
    #[inline(always)]
    pub(super) fn matches<S: Simd>(
        &self,
        simd: S,
        shape: Shape,
        families: &[Family],
        first: usize,
    ) -> impl Fn(u32) -> S::u8s {
        let (width, lanes) = (S::u8s::LEN, &self.lanes[..]);
        let rows = self.table.get(first / BLOCK * self.len()..).unwrap_or_default();
        #[inline(always)]
        move |family| match rows.get(lanes[family as usize] as usize) {
            // Rounding changes nothing, and spares the check of an index.
            Some(row) => S::u8s::from_slice(simd, &row.0[first % BLOCK / width * width..][..width]),
            None => {
                let planes = Planes::of(&self.heads, shape, first);
                count_matches(simd, shape, planes, &families[family as usize].marks_below)
            }
        }
    }
}
