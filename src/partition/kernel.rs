//! The vector kernel: it counts, for a vector of guesses at a time, how each splits the secrets.
//!
//! A lane holds a guess, and a bit within the lane's byte holds a secret:
//!
//! ```text
//!            lane 0     lane 1          lane 63
//! a vector | 76543210 | 76543210 | .. | 76543210 |    bit i: "yes, for secret i"
//!            guess 0    guess 1         guess 63
//! ```
//!
//! So one step over 512 bits scores 64 guesses against 8 secrets. Take the secrets 012, 120 and 345
//! as bits 0, 1 and 2, and the guess 102 in some lane. One shuffle of a table by the guess's digit
//! answers "is it a strike?" for all the secrets, and another "do you have it?":
//!
//! ```text
//! place  digit  strike  match                   at least    1    2    3
//!   0      1     010     011       count_up     strikes    011  000  000
//!   1      0     000     011       ------->     matches    011  011  011
//!   2      2     001     011
//! ```
//!
//! "At least 3 matches" and "at least 1 strike" share the bits 011, so that count rises by 2.
//! At the end differences turn "at least" into "exactly": two secrets reply 1S2B, and one 0S0B.
//!
//! The counts are bytes that stay in registers. More shuffles price them, and only the guesses that
//! may be cheap enough leave the vector unit.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x16, u8x64};

use super::{
    board::Lanes,
    cost::{ByteCosts, SHUFFLED},
    excess::Curve,
    layout::{BLOCK, Shape, TABLE},
};

/// Runs a body for each number of matches and of strikes among them, lowest first.
/// The loops are square because the compiler unrolls those, and not triangular ones.
macro_rules! for_each_class {
    ($length:expr, |$matches:ident, $strikes:ident| $body:expr) => {
        for $matches in 0..$length + 1 {
            for $strikes in 0..$length + 1 {
                if $strikes <= $matches {
                    $body;
                }
            }
        }
    };
}

pub(super) use for_each_class;

/// One vector's worth of [`Lanes`].
#[derive(Clone, Copy)]
pub(super) struct Planes<'a>(&'a [u8]);

impl<'a> Planes<'a> {
    #[inline(always)]
    pub(super) fn of(lanes: &'a Lanes, shape: Shape, first: usize) -> Self {
        Self(&lanes.bytes[first / BLOCK * shape.row() * BLOCK + first % BLOCK..])
    }

    /// Byte `index` of each row.
    #[inline(always)]
    pub(super) fn load<S: Simd>(self, simd: S, index: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[index * BLOCK..][..S::u8s::LEN])
    }
}

/// Counts by `[matches][strikes]`. `N` is above the length.
pub(super) type Counts<S, const N: usize> = [[<S as Simd>::u8s; N]; N];

/// Counts how many of the `count` secrets in `octets` give each reply to each guess of `planes`.
#[inline(always)]
pub(super) fn tally<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    planes: Planes<'_>,
    octets: &[u8],
    count: usize,
    counts: &mut Counts<S, N>,
) {
    let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
    for_each_class!(length, |m, s| counts[m][s] = zero);
    counts[0][0] = S::u8s::splat(simd, count as u8);
    // Each layout gets its own copy of the loop, in which the shape is constant.
    if shape.first_mark == 0 {
        count_at_least(simd, Shape { first_mark: 0, ..shape }, planes, octets, counts);
    } else {
        count_at_least(simd, Shape { first_mark: length, ..shape }, planes, octets, counts);
    }
    counts[length][length] = counts[length][length].min(1);
    if !shape.has_last_ball {
        counts[length][length - 1] = counts[length][length];
    }

    // Differences turn "at least" into "exactly": first the matches, then the strikes.
    for_each_class!(length, |m, s| {
        if m < length {
            let more = counts[m + 1][s];
            counts[m][s] -= more;
        }
        if s > 0 {
            let more = counts[m][s];
            counts[m][s - 1] -= more;
        }
    });
}

/// Adds to `counts[m][s]` the secrets with at least `m` matches and at least `s` strikes.
#[inline(always)]
fn count_at_least<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    planes: Planes<'_>,
    octets: &[u8],
    counts: &mut Counts<S, N>,
) {
    let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
    let (mut digits, mut marks) = ([zero; N], [zero; N]);
    for place in 0..length {
        digits[place] = planes.load(simd, place);
        marks[place] = planes.load(simd, shape.first_mark + place);
    }
    for tables in octets.chunks_exact(shape.octet()) {
        let (by_place, anywhere) = tables.split_at(length * TABLE);
        let (mut strikes, mut matches) = ([!zero; N], [!zero; N]);
        for place in 0..length {
            let strike = look_up(simd, &by_place[place * TABLE..], digits[place]);
            let held = by_mark(simd, shape, anywhere, marks[place]);
            count_up::<S, N>(&mut strikes, length, place, strike);
            count_up::<S, N>(&mut matches, length, place, held);
        }
        for_each_class!(length, |m, s| if m > 0 {
            // A strike is a match, so m strikes need no check for m matches.
            let both = if s == m { strikes[s] } else { matches[m] & strikes[s] };
            // At most one secret wins, so its bit needs no counting.
            counts[m][s] += if s == length { both } else { both.count_ones() };
        });
    }
}

/// A price for each guess that, scaled back, is at most its true one.
#[inline(always)]
pub(super) fn byte_prices<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    counts: &Counts<S, N>,
    secrets: usize,
    costs: &ByteCosts,
    dearest_only: bool,
) -> S::u8s {
    let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
    let miss = counts[length][length].simd_eq(0).select(S::u8s::splat(simd, costs.miss), zero);
    if secrets < TABLE && !dearest_only {
        let mut sum = miss;
        for_each_class!(length, |m, s| if shape.has_reply(m, s) {
            sum = sum.saturating_add(look_up(simd, &costs.by_size, counts[m][s]));
        });
        return sum;
    }
    let (mut sum, mut dearest, mut in_reach) = (zero, zero, zero);
    for_each_class!(length, |m, s| if shape.has_reply(m, s) {
        let size = counts[m][s].min(reach::<S>());
        let price = by_size(simd, &costs.by_size, size);
        (sum, dearest, in_reach) = (sum.saturating_add(price), dearest.max(price), in_reach + size);
    });
    let beyond = S::u8s::splat(simd, secrets as u8) - in_reach;
    for _ in 0..costs.slope {
        sum = sum.saturating_add(beyond);
    }
    if dearest_only { dearest } else { sum.saturating_add(miss) }
}

/// The digits that each code of `planes` shares with one other code. That code has the marks of each
/// digit that are below the digit's entry in `marks_below`.
#[inline(always)]
pub(super) fn count_matches<S: Simd>(
    simd: S,
    shape: Shape,
    planes: Planes<'_>,
    marks_below: &[u8; TABLE],
) -> S::u8s {
    let mut matches = S::u8s::splat(simd, 0);
    for place in 0..shape.length {
        let limits = look_up(simd, marks_below, planes.load(simd, place));
        let is_shared = planes.load(simd, shape.first_mark + place).simd_lt(limits);
        matches = is_shared.select(matches + 1, matches);
    }
    matches
}

/// The lanes, of the first `count`, whose price is at most `highest`: one bit for each.
#[inline(always)]
pub(super) fn at_most<S: Simd>(prices: S::u8s, highest: u8, count: usize) -> u64 {
    prices.simd_le(highest).to_bitmask() & u64::MAX >> (BLOCK - count)
}

/// The reply class that each code of a `block` of lanes gives to `guess`, a row.
#[inline(always)]
pub(super) fn classify<S: Simd>(simd: S, shape: Shape, guess: &[u8], block: &[u8]) -> u8x64<S> {
    let (digits, marks) = (block.as_chunks().0, block[shape.first_mark * BLOCK..].as_chunks().0);
    let (digits, marks): (&[[u8; BLOCK]], &[[u8; BLOCK]]) =
        (&digits[..shape.length], &marks[..shape.length]);
    let asked = &guess[shape.first_mark..][..shape.length];
    let (mut class, mut matches) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
    for place in 0..shape.length {
        let mut shared = mask8x64::splat(simd, false);
        for held in marks {
            shared |= u8x64::from_slice(simd, held).simd_eq(asked[place]);
        }
        // The m-th match moves the class on by m, and a strike by 1.
        matches = shared.select(matches + 1, matches);
        class = shared.select(class + matches, class);
        let is_strike = u8x64::from_slice(simd, &digits[place]).simd_eq(guess[place]);
        class = is_strike.select(class + 1, class);
    }
    class
}

/// Takes the bits of one more place into `at_least[k]`, the secrets with `k` or more bits so far.
#[inline(always)]
fn count_up<S: Simd, const N: usize>(
    at_least: &mut [S::u8s; N],
    length: usize,
    place: usize,
    bits: S::u8s,
) {
    at_least[place + 1] = at_least[place] & bits;
    for k in (1..length).rev() {
        if k <= place {
            at_least[k] |= at_least[k - 1] & bits;
        }
    }
}

/// The largest size that [`by_size`] looks up.
#[inline(always)]
fn reach<S: Simd>() -> u8 {
    SHUFFLED.max(S::u8s::LEN - 1) as u8
}

/// Looks sizes up in a table of prices.
#[inline(always)]
fn by_size<S: Simd>(simd: S, table: &[u8; BLOCK], sizes: S::u8s) -> S::u8s {
    let width = S::u8s::LEN;
    let first = S::u8s::from_slice(simd, &table[..width]);
    if width == 16 {
        first.concat_swizzle_dyn(S::u8s::from_slice(simd, &table[16..][..width]), sizes)
    } else {
        first.swizzle_dyn(sizes)
    }
}

/// At most the excess that `curve` has at each of these sizes.
#[inline(always)]
pub(super) fn excess_at<S: Simd>(simd: S, curve: &Curve, sizes: S::u8s) -> S::u8s {
    let bend = S::u8s::block_splat(u8x16::from_slice(simd, &curve.bend));
    look_up(simd, &curve.table, sizes.min(TABLE as u8 - 1))
        .saturating_add(sizes.saturating_sub(bend))
}

/// Looks each byte up in a table of sixteen.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: &[u8], bytes: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, &table[..TABLE])).swizzle_dyn_within_blocks(bytes)
}

/// Looks marks up in a table, which may span several vectors.
#[inline(always)]
fn by_mark<S: Simd>(simd: S, shape: Shape, table: &[u8], marks: S::u8s) -> S::u8s {
    if shape.first_mark == 0 {
        return look_up(simd, table, marks);
    }
    let width = S::u8s::LEN;
    let mut found = S::u8s::splat(simd, 0);
    // The first block stands apart so that it unrolls. Few boards have another.
    for page in 0..BLOCK / width {
        found |= by_page(simd, table, page, marks);
    }
    if shape.marks > BLOCK {
        for page in BLOCK / width..shape.marks.div_ceil(width) {
            found |= by_page(simd, table, page, marks);
        }
    }
    found
}

/// The entries of those `marks` that fall in one vector of `table`, and 0 for the others.
#[inline(always)]
fn by_page<S: Simd>(simd: S, table: &[u8], page: usize, marks: S::u8s) -> S::u8s {
    let width = S::u8s::LEN;
    let entries = S::u8s::from_slice(simd, &table[page * width..][..width]);
    entries.swizzle_dyn_precise(marks - (page * width) as u8)
}
