//! A price that no guess of a family goes under.
//!
//! The secrets with `m` matches can fall into at most `m + 1` parts, so the best way to cut them
//! that finely bounds the price of the whole family.
//!
//! The cheapest family is nearly always that of one of the secrets. Any other is an *outsider*. It
//! matches no secret in every digit, so it cannot win and never gets those replies. That alone
//! bounds all the outsiders, and often shows that they need no closer look.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u8x64};

use super::{
    board::Board,
    cost::{Price, SplitCost},
    dispatch::{specialise, specialised},
    excess::{Excess, MOST_PARTS},
    families::Families,
    kernel::look_up,
    layout::{BLOCK, Shape, TABLE},
    lineup::Lineup,
};
use crate::game::{Id, ones};

/// What each family costs at least, on one set. One value serves many sets, to spare allocations.
#[derive(Default)]
pub(crate) struct FamilyBounds {
    /// A family's bound is this plus its excess.
    line: i64,
    /// By lane. It saturates at 255, which only lowers a bound, and so do the sizes of groups.
    excess: Vec<u8>,
}

impl FamilyBounds {
    /// Bounds each family of `lineup`, which must have those of the secrets, and returns the lowest
    /// bound. `cost` must be a sum.
    pub fn load(
        &mut self,
        board: &Board,
        families: &Families,
        lineup: &Lineup,
        secrets: &[Id],
        cost: &SplitCost,
    ) -> Price {
        if self.excess.len() < lineup.row() {
            self.excess.resize(lineup.row(), 0);
        }
        let excess = cost.excess();
        self.line = excess.line(secrets.len(), board.shape.replies());
        let lowest = specialise!(board, |simd, N| {
            let shape = specialised::<N>(board.shape);
            self.fill::<_, N>(Groups { simd, shape, families, lineup, secrets }, excess)
        });
        self.bound(lowest)
    }

    /// A bound for the outsiders of a set of so many secrets.
    pub fn of_outsiders(board: &Board, secrets: usize, cost: &SplitCost) -> Price {
        let Shape { length, has_last_ball, .. } = board.shape;
        // Where each digit is marked on its own, 1111 matches 1234 in every digit.
        let unused = if has_last_ball { 0 } else { length };
        let (excess, parts) = (cost.excess(), board.shape.replies() - unused);
        let least = if parts <= MOST_PARTS { excess.in_parts(parts).at(secrets) } else { 0 };
        (excess.line(secrets, parts) + least as i64).max(0) as Price + cost.miss()
    }

    #[inline(always)]
    fn fill<S: Simd, const N: usize>(&mut self, groups: Groups<'_, S>, excess: &Excess) -> u8 {
        let Groups { simd, shape, lineup, .. } = groups;
        let (width, count) = (S::u8s::LEN, lineup.families.len());
        let (mut lowest, mut first) = (S::u8s::splat(simd, u8::MAX), 0);
        macro_rules! bound_vectors {
            ($vectors:literal) => {
                for sizes in groups.sizes::<N, $vectors>(first) {
                    let padding = &PADDING[(BLOCK + first).saturating_sub(count)..][..width];
                    let sum = least_excess(simd, shape, sizes, excess)
                        | S::u8s::from_slice(simd, padding);
                    sum.store_slice(&mut self.excess[first..][..width]);
                    (lowest, first) = (lowest.min(sum), first + width);
                }
            };
        }
        // Two vectors at a time share the work of finding each secret's row.
        while width < BLOCK && first + width < count {
            bound_vectors!(2);
        }
        while first < count {
            bound_vectors!(1);
        }
        lowest.reduce_min()
    }

    fn bound(&self, excess: u8) -> Price {
        (self.line + i64::from(excess)) as Price
    }

    /// Lists those of the first `count` lanes whose bounds are in `band`, with the bounds.
    pub(super) fn list(
        &self,
        board: &Board,
        count: usize,
        band: &Range<Price>,
        found: &mut Vec<(usize, Price)>,
    ) {
        found.clear();
        let [from, to] = [band.start, band.end].map(|price| price.min(1 << 40) as i64 - self.line);
        if from >= to.min(256) || to <= 0 {
            return;
        }
        let (lowest, highest) = (from.max(0) as u8, (to - 1).min(255) as u8);
        fearless_simd::dispatch!(board.level, simd => for first in (0..count).step_by(BLOCK) {
            let excess = &self.excess[first..][..BLOCK];
            let vector = u8x64::from_slice(simd, excess);
            let passed = (vector.simd_ge(lowest) & vector.simd_le(highest)).to_bitmask();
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
    secrets: &'a [Id],
}

impl<S: Simd> Groups<'_, S> {
    /// Their sizes by number of matches, for `V` vectors of families from lane `first`.
    ///
    /// Each byte of a sum holds two counts. Under five digits the first sum counts 0 and 1 matches,
    /// so 0x21 is one secret with none and two with one.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "plain ranges are what the compiler unrolls")]
    fn sizes<const N: usize, const V: usize>(&self, first: usize) -> [[S::u8s; N]; V] {
        let Self { simd, shape, families, lineup, secrets } = *self;
        let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
        // With an odd number of counts, that of 0 matches is what the others leave.
        let (lowest, pairs) = (1 - length % 2, length.div_ceil(2));
        let (mut sizes, rows) = ([[zero; N]; V], lineup.rows(first));
        for secrets in secrets.chunks(NIBBLE) {
            let mut sums = [[zero; N]; V];
            for &secret in secrets {
                let matches = lineup.matches::<S, V>(simd, shape, families, rows, secret, first);
                for pair in 0..pairs {
                    let ones = &PAIR_OF_ONES[TABLE - lowest - 2 * pair..];
                    for vector in 0..V {
                        sums[vector][pair] += look_up(simd, ones, matches[vector]);
                    }
                }
            }
            for vector in 0..V {
                let mut rest = S::u8s::splat(simd, secrets.len() as u8);
                for index in 0..2 * pairs {
                    let sum = sums[vector][index / 2];
                    let count = if index % 2 == 0 { sum & 0xf } else { sum >> 4 };
                    sizes[vector][lowest + index] =
                        sizes[vector][lowest + index].saturating_add(count);
                    rest -= count;
                }
                if lowest == 1 {
                    sizes[vector][0] = sizes[vector][0].saturating_add(rest);
                }
            }
        }
        sizes
    }
}

/// For each family, the least excess of its groups, from their `sizes`.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "plain ranges are what the compiler unrolls")]
fn least_excess<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    sizes: [S::u8s; N],
    excess: &Excess,
) -> S::u8s {
    // Unless some secret matches in every digit, no guess of the family can win.
    let mut sum = S::u8s::splat(simd, excess.miss);
    sum = sizes[shape.length].simd_eq(0).select(sum, S::u8s::splat(simd, 0));
    for m in 0..shape.length + 1 {
        sum = sum.saturating_add(excess.in_parts(shape.parts(m)).at_each(simd, sizes[m]));
    }
    sum
}

/// The most that half a byte counts.
const NIBBLE: usize = 15;
/// Read from `TABLE - m`, it is a table that counts `m` matches and `m + 1`.
const PAIR_OF_ONES: [u8; 2 * TABLE] = {
    let mut table = [0; 2 * TABLE];
    (table[TABLE], table[TABLE + 1]) = (0x01, 0x10);
    table
};
/// A block of 0, and then one of 255, for the lanes that hold no family.
const PADDING: &[u8] = [[0; BLOCK], [u8::MAX; BLOCK]].as_flattened();
