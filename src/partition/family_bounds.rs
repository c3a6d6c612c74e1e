//! A price that no guess of a family goes under.
//!
//! The secrets with `m` matches can fall into at most `m + 1` parts, so the best way to cut them
//! that finely bounds the price of the whole family. A group also has at least the excess that its
//! largest crowd of siblings would have alone.
//!
//! The cheapest family is nearly always that of one of the secrets. Any other is an *outsider*. It
//! matches no secret in every digit, so it cannot win and never gets those replies. That alone
//! bounds all the outsiders, and often shows that they need no closer look.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u8x64};

use super::{
    board::Board,
    cost::SplitCost,
    dispatch::{specialise, specialised},
    families::Families,
    kernel::excess_at,
    layout::{BLOCK, Price, SMALL_SET, Shape},
    lineup::Lineup,
    siblings::{Prices, Siblings},
    symmetry::OpenDigits,
};
use crate::game::ones;

/// What each family costs at least, on one set. One value serves many sets, to spare allocations.
#[derive(Default)]
pub(crate) struct FamilyBounds {
    /// A family's bound is this plus its excess.
    line: i64,
    /// By lane. It saturates at 255, which only lowers a bound, and so do the sizes of groups.
    excess: Vec<u8>,
}

impl FamilyBounds {
    /// Bounds each family of `lineup`, which must have those of the `secrets`, and returns the
    /// lowest bound. The prices must be a sum.
    pub fn load(
        &mut self,
        board: &Board,
        families: &Families,
        lineup: &Lineup,
        secrets: &Siblings,
        prices: Prices<'_>,
    ) -> Price {
        if self.excess.len() < lineup.len() {
            self.excess.resize(lineup.len().next_multiple_of(BLOCK), 0);
        }
        self.line = prices.cost.excess().line(secrets.secrets, board.shape.replies());
        let lowest = specialise!(board, |simd, N| {
            let shape = specialised::<N>(board.shape);
            Groups { simd, shape, families, lineup, secrets, prices }
                .bound_all::<N>(&mut self.excess)
        });
        self.bound(lowest)
    }

    /// A bound for the outsiders. Each family of the secrets falls into one match group.
    pub fn of_outsiders(board: &Board, secrets: &Siblings, cost: &SplitCost) -> Price {
        let Shape { length, has_last_ball, .. } = board.shape;
        // Where each digit is marked on its own, 1111 matches 1234 in every digit.
        let widest = length + usize::from(has_last_ball);
        let groups = widest.min(secrets.counts.len());
        let parts = (2 * widest + 1 - groups) * groups / 2;
        cost.excess().least_price(secrets.secrets, parts) + cost.miss()
    }

    fn bound(&self, excess: u8) -> Price {
        (self.line + i64::from(excess)) as Price
    }

    /// Lists the families whose bounds are in `band`, with the bounds, less those that `open` skips.
    pub(super) fn list(
        &self,
        board: &Board,
        families: &Families,
        band: &Range<Price>,
        open: OpenDigits,
        found: &mut Vec<(usize, Price)>,
    ) {
        found.clear();
        let [from, to] = [band.start, band.end].map(|price| price.min(1 << 40) as i64 - self.line);
        if from >= to.min(256) || to <= 0 {
            return;
        }
        let (lowest, highest) = (from.max(0) as u8, (to - 1).min(255) as u8);
        let count = families.list.len();
        fearless_simd::dispatch!(board.level, simd => for (first, digits) in (0..).step_by(BLOCK).zip(&families.digits) {
            let excess = &self.excess[first..][..BLOCK];
            let vector = u8x64::from_slice(simd, excess);
            let mut passed = (vector.simd_ge(lowest) & vector.simd_le(highest)).to_bitmask();
            if passed != 0 && open.skips_any() {
                let mut skipped = [0; BLOCK];
                for (skipped, &digits) in skipped.iter_mut().zip(digits) {
                    *skipped = open.skips(digits).into();
                }
                passed &= u8x64::from_slice(simd, &skipped).simd_eq(0).to_bitmask();
            }
            for lane in ones(passed & u64::MAX >> (first + BLOCK).saturating_sub(count)) {
                found.push((first + lane, self.bound(excess[lane])));
            }
        });
    }
}

/// The match groups that each family of a lineup makes of some secrets.
struct Groups<'a, S> {
    simd: S,
    shape: Shape,
    families: &'a Families,
    lineup: &'a Lineup,
    secrets: &'a Siblings,
    prices: Prices<'a>,
}

#[allow(clippy::needless_range_loop, reason = "plain ranges are what the compiler unrolls")]
impl<S: Simd> Groups<'_, S> {
    /// Fills in the least excess of each family, and returns the lowest.
    #[inline(always)]
    fn bound_all<const N: usize>(&self, bounds: &mut [u8]) -> u8 {
        let (simd, width, count) = (self.simd, S::u8s::LEN, self.lineup.len());
        let mut lowest = S::u8s::splat(simd, u8::MAX);
        for first in (0..count).step_by(width) {
            let padding = &PADDING[(BLOCK + first).saturating_sub(count)..][..width];
            let sum = self.least_excess::<N>(first) | S::u8s::from_slice(simd, padding);
            sum.store_slice(&mut bounds[first..][..width]);
            lowest = lowest.min(sum);
        }
        lowest.reduce_min()
    }

    /// The least excess of each family in the vector from lane `first`.
    #[inline(always)]
    fn least_excess<const N: usize>(&self, first: usize) -> S::u8s {
        let Self { simd, shape, families, lineup, secrets, prices: Prices { cost, siblings } } =
            *self;
        // By number of matches, the secrets of the group, and the most of them that are siblings.
        let zero = S::u8s::splat(simd, 0);
        let (mut sizes, mut crowds) = ([zero; N], [zero; N]);
        let matches_of = lineup.matches(simd, shape, &families.list, first);
        let room = if siblings.is_some() { shape.length as u32 } else { u32::MAX };
        let mut is_crowded = false;
        for &(family, count) in &secrets.counts {
            let matches = matches_of(family);
            let counts = S::u8s::splat(simd, count.min(SMALL_SET as u32) as u8);
            for m in 0..shape.length + 1 {
                sizes[m] =
                    matches.simd_eq(m as u8).select(sizes[m].saturating_add(counts), sizes[m]);
            }
            if count > room {
                is_crowded = true;
                for m in 0..shape.length + 1 {
                    crowds[m] = matches.simd_eq(m as u8).select(crowds[m].max(counts), crowds[m]);
                }
            }
        }
        let siblings = siblings.filter(|_| is_crowded);
        // Unless some secret matches in every digit, no guess of the family can win.
        let (miss, excess) = (S::u8s::splat(simd, cost.miss().min(255) as u8), cost.excess());
        let mut sum = sizes[shape.length].simd_eq(0).select(miss, zero);
        for m in 0..shape.length + 1 {
            let mut least = excess_at(simd, excess.in_parts(shape.parts(m)), sizes[m]);
            if let Some(siblings) = siblings {
                least = least.max(excess_at(simd, &siblings.crowds[shape.parts(m) - 1], crowds[m]));
            }
            sum = sum.saturating_add(least);
        }
        sum
    }
}

/// A block of 0, and then one of 255, for the lanes that hold no family.
const PADDING: &[u8] = [[0; BLOCK], [u8::MAX; BLOCK]].as_flattened();
