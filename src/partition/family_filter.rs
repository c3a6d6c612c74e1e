//! Dismissing the guesses of one family, in a fraction of the steps that a scan would take.
//!
//! Anagrams match every guess of a family in the same digits, and only those can be strikes. Take
//! the secrets 012, 021 and 120 as bits 0, 1 and 2, and the family of 0, 2 and 5:
//!
//! ```text
//! digit  secrets with it in place 0, 1, 2    its place in 025, 052, 205    strikes
//!   0             011  000  100                            0    0    1     011  011  000
//!   2             000  110  001                            1    2    0     110  001  000
//! ```
//!
//! The secrets are counted and priced by their number of matches, one such group after another.
//! Each guess then has a *loss*: what it has paid above the family's bound. Once every guess has
//! lost too much, the other groups are never counted.

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u64x2};

use super::{
    anagrams::Anagrams,
    board::Board,
    cost::{Excess, Price, SHUFFLED, SplitCost},
    layout::{BLOCK, DIGITS, LONGEST, SMALL_SET},
};
use crate::game::{Id, ones};

const LANES: usize = 32;
const VECTORS: usize = 4;
/// The guesses that are filtered at once. Five digits have 120 orders.
pub(super) const RUN: usize = VECTORS * LANES;
const BITS_SET: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// A run of a family's guesses: the place of its lowest digit in each, then of the next, and so on.
/// These are the same for every family.
pub(super) struct Orders([[u8; RUN]; LONGEST]);

/// One family on one set.
pub(super) struct FamilyFilter<'a, S> {
    simd: S,
    secrets: &'a Anagrams,
    digits: u16,
    excess: &'a Excess,
    /// By number of matches, the secrets and their least excess.
    sizes: [usize; LONGEST + 1],
    least: [u8; LONGEST + 1],
    /// The most that a guess may lose.
    slack: u8,
}

impl Orders {
    pub fn new(board: &Board, guesses: &[Id]) -> Self {
        let mut places = [[0; RUN]; LONGEST];
        for (lane, &guess) in guesses.iter().enumerate() {
            for (place, digit) in (0..).zip(board.digits(guess)) {
                let lower = board.digit_set(guess) & ((1 << digit) - 1);
                places[lower.count_ones() as usize][lane] = place;
            }
        }
        Self(places)
    }
}

impl<'a, S: Simd> FamilyFilter<'a, S> {
    /// For the guesses of these `digits` that are priced under `below`. `None` if there can be none.
    #[inline(always)]
    pub fn new(
        simd: S,
        secrets: &'a mut Anagrams,
        digits: u16,
        cost: &'a SplitCost,
        below: Price,
    ) -> Option<Self> {
        let (sizes, length) = (secrets.match_with(simd, digits), digits.count_ones() as usize);
        let (excess, mut least) = (cost.excess(), [0; LONGEST + 1]);
        let mut bound = excess.line(secrets.count, length);
        for m in 0..length + 1 {
            least[m] = excess.least[m.min(length - 1)].get(sizes[m]).copied().unwrap_or(0);
            bound += i64::from(least[m]);
        }
        bound += if sizes[length] == 0 { excess.miss.into() } else { 0 };
        let slack = u8::try_from((i128::from(below) - 1 - i128::from(bound)).min(255)).ok()?;
        Some(Self { simd, secrets, digits, excess, sizes, least, slack })
    }

    /// The guesses in these `orders` that may be cheap enough, one to a bit.
    #[inline(always)]
    pub fn pass(&self, orders: &Orders) -> [u64; RUN / BLOCK] {
        let mut places = [&orders.0[0]; DIGITS];
        for (digit, order) in ones(self.digits.into()).zip(&orders.0) {
            places[digit % DIGITS] = order;
        }
        let (mut losses, mut passed) = ([u8x32::splat(self.simd, 0); VECTORS], [0; RUN / BLOCK]);
        // The largest groups come first.
        if self.add_losses::<2>(&places, &mut losses)
            && self.add_losses::<3>(&places, &mut losses)
            && self.add_losses::<1>(&places, &mut losses)
            && self.add_losses::<4>(&places, &mut losses)
            && self.add_losses::<5>(&places, &mut losses)
            && self.add_losses::<6>(&places, &mut losses)
        {
            for (first, losses) in (0..RUN).step_by(LANES).zip(losses) {
                passed[first / BLOCK] |= losses.simd_le(self.slack).to_bitmask() << (first % BLOCK);
            }
        }
        passed
    }

    /// Adds what each guess loses on the secrets with `M` matches, and says whether any is left.
    #[inline(always)]
    fn add_losses<const M: usize>(
        &self,
        places: &[&[u8; RUN]; DIGITS],
        losses: &mut [u8x32<S>; VECTORS],
    ) -> bool {
        // A lone secret is a part of its own under any guess, and a large group overflows a byte.
        let (size, can_win) = (self.sizes[M], M == self.digits.count_ones() as usize);
        if !(if can_win { 1 } else { 2 }..=SMALL_SET).contains(&size) {
            return true;
        }
        let (zero, mut fewest) = (u8x32::splat(self.simd, 0), u8x32::splat(self.simd, u8::MAX));
        for (over, loss) in self.count_strikes::<M>(places).into_iter().zip(losses) {
            let (mut sum, mut rest) = (zero, u8x32::splat(self.simd, size as u8));
            for (s, over) in over.into_iter().enumerate() {
                // When all digits match, a last ball has nowhere else to be.
                if !(can_win && s == M - 1) {
                    sum = sum.saturating_add(self.by_size(rest - over, size));
                }
                rest = over;
            }
            sum = sum.saturating_add(self.by_size(rest, size));
            if can_win {
                sum = rest.simd_eq(0).select(sum.saturating_add(self.excess.miss), sum);
            }
            *loss = loss.saturating_add(sum.saturating_sub(self.least[M]));
            fewest = fewest.min(*loss);
        }
        fewest.simd_le(self.slack).any_true()
    }

    /// At `[v][s]`, for the guesses of vector `v`, the secrets with `M` matches and over `s` strikes.
    #[inline(always)]
    fn count_strikes<const M: usize>(
        &self,
        places: &[&[u8; RUN]; DIGITS],
    ) -> [[u8x32<S>; M]; VECTORS] {
        let (simd, zero) = (self.simd, u8x32::splat(self.simd, 0));
        let bits_set = u8x32::block_splat(u8x16::from_slice(simd, &BITS_SET));
        let mut counts = [[zero; M]; VECTORS];
        for (block, groups) in self.secrets.blocks.iter().zip(self.secrets.groups.chunks(BLOCK)) {
            for lane in ones(block.by_matches[M]) {
                let (group, mut tables) = (&groups[lane], [(zero, places[0]); M]);
                let mut shared = u32::from(group.digits & self.digits);
                for table in &mut tables {
                    let digit = shared.trailing_zeros() as usize % DIGITS;
                    shared &= shared - 1;
                    let by_place = u64x2::splat(simd, u64::from_ne_bytes(group.places[digit]));
                    *table = (u8x32::block_splat(by_place.bitcast()), places[digit]);
                }
                for (vector, counts) in counts.iter_mut().enumerate() {
                    let mut over = [zero; M];
                    for (by_place, places) in tables {
                        let places = u8x32::from_slice(simd, &places[vector * LANES..][..LANES]);
                        let strike = by_place.swizzle_dyn_within_blocks(places);
                        for s in (1..M).rev() {
                            let fewer = over[s - 1];
                            over[s] |= fewer & strike;
                        }
                        over[0] |= strike;
                    }
                    for s in 0..M {
                        counts[s] += bits_set.swizzle_dyn_within_blocks(over[s]);
                    }
                }
            }
        }
        counts
    }

    /// The excess of parts of these `sizes`, none of which is over `most`.
    #[inline(always)]
    fn by_size(&self, sizes: u8x32<S>, most: usize) -> u8x32<S> {
        let table = &self.excess.by_size;
        if most < 16 {
            let table = u8x32::block_splat(u8x16::from_slice(self.simd, &table[..16]));
            table.swizzle_dyn_within_blocks(sizes)
        } else {
            u8x32::from_slice(self.simd, table).swizzle_dyn(sizes.min(SHUFFLED as u8))
        }
    }
}
