//! Dismissing the guesses of one family, in a fraction of the steps that a scan would take.
//!
//! A secret's matches are the same for the whole family, so only its strikes need counting. Those
//! come from a table. Name each digit by its rank in the family, and any other digit `-`. For the
//! family of 2, 2, 5 and 7, the secret 2752 is 0210:
//!
//! ```text
//! guess                     7522  7252  7225  5722 ..  2752
//! row 02 of places 1 and 2     0     0     0     1        2
//! row 10 of places 3 and 4     1     2     0     1        2
//! strikes                      1     2     0     2        4
//! ```
//!
//! The secrets are counted and priced one match group after another. Each guess then has a *loss*:
//! what it has paid above the family's bound. Once every guess has lost too much, the other groups
//! are never counted.

use fearless_simd::{Simd, prelude::*};

use super::{
    board::{Board, Lanes},
    cost::{Price, SplitCost},
    dispatch::{specialise, specialised},
    excess::Excess,
    families::{Families, Family},
    kernel::{Planes, at_most, count_matches, look_up},
    layout::{BLOCK, LONGEST, Line, SMALL_SET, Shape, TABLE, class, class_count},
    scan::Split,
};
use crate::game::{Id, ones};

/// Places are looked up in pairs.
const PAIRS: usize = LONGEST / 2;
const RANKS: usize = 8;
/// The rank of a digit that the family lacks.
pub(super) const NO_RANK: u8 = RANKS as u8 - 1;

/// The strikes of a block of guesses, by pair of places and then by the secret's ranks there.
pub(super) struct Orders([[Line; RANKS * RANKS]; PAIRS]);

/// A set of secrets, as the family in hand sees it. One value serves many sets.
#[derive(Default)]
pub(super) struct FamilyFilter {
    secrets: Lanes,
    blocks: Vec<Block>,
    /// By number of matches, the size of the group.
    sizes: [usize; LONGEST + 1],
    /// By reply class, the secrets for each guess of the block in hand.
    counts: Vec<[u8; BLOCK]>,
}

#[derive(Clone)]
struct Block {
    /// For each pair of places, the row of each secret.
    rows: [[u8; BLOCK]; PAIRS],
    /// By number of matches, the secrets of the group, one to a bit.
    groups: [u64; LONGEST + 1],
}

impl Orders {
    pub fn new(board: &Board, ranks: &[u8; TABLE], guesses: &[Id]) -> Self {
        let mut pairs = [[Line([0; BLOCK]); RANKS * RANKS]; PAIRS];
        for (lane, &guess) in guesses.iter().enumerate() {
            for (place, &digit) in board.digits(guess).iter().enumerate() {
                let rank = usize::from(ranks[usize::from(digit)]);
                for other in 0..RANKS {
                    let row =
                        if place % 2 == 0 { rank + RANKS * other } else { other + RANKS * rank };
                    pairs[place / 2][row].0[lane] += 1;
                }
            }
        }
        Self(pairs)
    }
}

impl FamilyFilter {
    pub fn load(&mut self, board: &Board, secrets: &[Id]) {
        self.secrets.load(board, secrets.iter().copied());
        let empty = Block { rows: [[0; BLOCK]; PAIRS], groups: [0; LONGEST + 1] };
        self.blocks.resize(secrets.len().div_ceil(BLOCK), empty);
        self.counts.resize(class_count(LONGEST), [0; BLOCK]);
    }

    /// Like [`Board::scan`] for one family, and it lowers `below` as it goes. It returns `false`, and
    /// visits nothing, if a group is too large for bytes to count.
    pub fn scan(
        &mut self,
        board: &Board,
        families: &Families,
        family: usize,
        cost: &SplitCost,
        below: &mut Price,
        visit: &mut dyn FnMut(&Split<'_>) -> Price,
    ) -> bool {
        let (family, excess) = (&families.list[family], cost.excess());
        specialise!(board, |simd, N| {
            let shape = Shape { has_last_ball: false, ..specialised::<N>(board.shape) };
            assert!(shape.length <= LONGEST, "longer codes are not filtered");
            let bound = self.take(simd, shape, family, excess);
            let members = families.members.ids[family.span.clone()].chunks(BLOCK);
            for (ids, orders) in members.zip(&families.orders[family.orders..]) {
                let Some(slack) = below.checked_sub(bound + 1) else { break };
                if self.sizes.iter().any(|&size| size > SMALL_SET) {
                    return false;
                }
                let slack = slack.min(255) as u8;
                for lane in ones(self.pass(simd, shape, orders, ids.len(), excess, slack)) {
                    let mut sizes = [0; class_count(LONGEST)];
                    let sizes = &mut sizes[..class_count(shape.length)];
                    for (size, counts) in sizes.iter_mut().zip(&self.counts[..class_count(LONGEST)])
                    {
                        *size = counts[lane % BLOCK].into();
                    }
                    let price = cost.price_within(SMALL_SET, sizes);
                    if price < *below {
                        *below = visit(&Split { guess: ids[lane], price, sizes });
                    }
                }
            }
            true
        })
    }

    /// Sorts the secrets into the match groups of `family`, and returns the family's bound.
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, shape: Shape, family: &Family, excess: &Excess) -> Price {
        let (width, zero, length) = (S::u8s::LEN, S::u8s::splat(simd, 0), shape.length);
        self.sizes = [0; LONGEST + 1];
        for (vector, ids) in self.secrets.ids.chunks(width).enumerate() {
            let (first, mut rows) = (vector * width, [zero; PAIRS]);
            let planes = Planes::of(&self.secrets, shape, first);
            let matches = count_matches(simd, shape, planes, &family.marks_below);
            for place in 0..length {
                let ranks = look_up(simd, &family.ranks, planes.load(simd, place));
                rows[place / 2] += if place % 2 == 0 { ranks } else { ranks << RANKS.ilog2() };
            }
            let (block, lane) = (&mut self.blocks[first / BLOCK], first % BLOCK);
            for (rows, stored) in rows.iter().zip(&mut block.rows) {
                rows.store_slice(&mut stored[lane..][..width]);
            }
            for m in 0..length + 1 {
                let bits = matches.simd_eq(m as u8).to_bitmask() & u64::MAX >> (BLOCK - ids.len());
                block.groups[m] = if lane == 0 { bits } else { block.groups[m] | bits << lane };
                self.sizes[m] += bits.count_ones() as usize;
            }
        }
        let mut least = usize::from(if self.sizes[length] == 0 { excess.miss } else { 0 });
        for m in 0..length + 1 {
            least += excess.in_parts(shape.parts(m)).at(self.sizes[m]);
        }
        (excess.line(self.secrets.ids.len(), shape.replies()) + least as i64) as Price
    }

    /// Of the first `count` guesses in these `orders`, those that lose at most `slack`, one to a bit.
    /// Their counts are then complete.
    #[inline(always)]
    fn pass<S: Simd>(
        &mut self,
        simd: S,
        shape: Shape,
        orders: &Orders,
        count: usize,
        excess: &Excess,
        slack: u8,
    ) -> u64 {
        let (width, mut passed) = (S::u8s::LEN, 0);
        // Two vectors at a time share the work of finding each secret's rows.
        for first in (0..count).step_by(2 * width) {
            let mut run = Run { simd, shape, filter: self, orders, first, count, excess, slack };
            passed |= if width < BLOCK && count - first > width {
                run.pass::<2>()
            } else {
                run.pass::<1>()
            };
        }
        self.counts[0] = [self.sizes[0] as u8; BLOCK];
        passed
    }
}

/// The guesses of one or two vectors on their way through the filter.
struct Run<'a, S> {
    simd: S,
    shape: Shape,
    filter: &'a mut FamilyFilter,
    orders: &'a Orders,
    /// The first lane, and the number of lanes in the block that hold a guess.
    first: usize,
    count: usize,
    excess: &'a Excess,
    slack: u8,
}

impl<S: Simd> Run<'_, S> {
    #[inline(always)]
    fn pass<const V: usize>(&mut self) -> u64 {
        // This changes nothing, and spares the checks of each index.
        self.first = self.first.min(BLOCK.saturating_sub(V * S::u8s::LEN));
        let mut losses = [S::u8s::splat(self.simd, 0); V];
        // The largest groups come first.
        let is_any_left = self.add_losses::<3, V>(&mut losses)
            && self.add_losses::<2, V>(&mut losses)
            && self.add_losses::<4, V>(&mut losses)
            && self.add_losses::<1, V>(&mut losses)
            && self.add_losses::<5, V>(&mut losses)
            && self.add_losses::<6, V>(&mut losses);
        if is_any_left { self.left(&losses) } else { 0 }
    }

    /// The guesses that have not lost too much, one to a bit.
    #[inline(always)]
    fn left<const V: usize>(&self, losses: &[S::u8s; V]) -> u64 {
        let (width, mut left) = (S::u8s::LEN, 0);
        for (vector, &losses) in losses.iter().enumerate() {
            left |= at_most::<S>(losses, self.slack, width) << (self.first + vector * width);
        }
        left & u64::MAX >> (BLOCK - self.count)
    }

    /// Adds what each guess loses on the secrets with `M` matches, and says whether any is left.
    #[inline(always)]
    fn add_losses<const M: usize, const V: usize>(&mut self, losses: &mut [S::u8s; V]) -> bool {
        let (simd, width, size) = (self.simd, S::u8s::LEN, self.filter.sizes[M]);
        if M > self.shape.length {
            return true;
        }
        let least = self.excess.in_parts(self.shape.parts(M)).at(size).min(255) as u8;
        let (over, zero) = (self.count_strikes::<M, V>(), S::u8s::splat(simd, 0));
        let counts = &mut self.filter.counts[class(0, M)..][..=M];
        for (vector, loss) in losses.iter_mut().enumerate() {
            let (mut sum, mut rest) = (zero, S::u8s::splat(simd, size as u8));
            for strikes in 0..M + 1 {
                let more = if strikes < M { over[vector][strikes] } else { zero };
                let part = rest - more;
                part.store_slice(&mut counts[strikes][self.first + vector * width..][..width]);
                if self.shape.has_reply(M, strikes) {
                    sum = sum.saturating_add(self.excess.in_parts(1).at_each(simd, part));
                }
                if strikes == self.shape.length && size > 0 {
                    sum = part.simd_eq(0).select(sum.saturating_add(self.excess.miss), sum);
                }
                rest = more;
            }
            *loss = loss.saturating_add(sum.saturating_sub(least));
        }
        self.left(losses) != 0
    }

    /// At `[v][s]`, for the guesses of vector `v`, the secrets with `M` matches and over `s` strikes.
    #[inline(always)]
    fn count_strikes<const M: usize, const V: usize>(&self) -> [[S::u8s; M]; V] {
        let (simd, width) = (self.simd, S::u8s::LEN);
        let mut counts = [[S::u8s::splat(simd, 0); M]; V];
        for block in &self.filter.blocks {
            for secret in ones(block.groups[M]) {
                let mut strikes = [S::u8s::splat(simd, 0); V];
                for pair in 0..self.shape.length.div_ceil(2) {
                    let row = usize::from(block.rows[pair][secret % BLOCK]) % (RANKS * RANKS);
                    for (vector, strikes) in strikes.iter_mut().enumerate() {
                        let lanes = &self.orders.0[pair][row].0[self.first + vector * width..];
                        *strikes += S::u8s::from_slice(simd, &lanes[..width]);
                    }
                }
                for (strikes, counts) in strikes.into_iter().zip(&mut counts) {
                    // Signed bytes compare in one step.
                    let strikes: S::i8s = strikes.bitcast();
                    for (fewer, count) in (0..).zip(counts) {
                        *count = strikes.simd_gt(fewer).select(*count + 1, *count);
                    }
                }
            }
        }
        counts
    }
}
