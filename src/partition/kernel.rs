//! The vector kernel: it counts, for a vector of guesses at a time, how each splits the secrets.
//!
//! A lane holds a guess, and a bit within the lane's byte holds a secret:
//!
//! ```text
//! shuffle(place table, digits)  -> "strikes at this place"  -+- at least s strikes -+
//! shuffle(mark table, marks)    -> "has this digit"         -+- at least m matches -+- and, popcount
//! ```
//!
//! So one pass over a 512-bit vector scores 64 guesses against 8 secrets. The counters are bytes
//! that stay in registers. More shuffles price them, and only the guesses that may be cheap enough
//! leave the vector unit.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{Simd, dispatch, prelude::*, u8x16};

use super::{
    board::{BLOCK, Board, DIGITS, GROUP, Lanes, Masks, Shape},
    class, class_count,
    tariff::{Price, Sieve, Tariff},
};
use crate::game::{Id, MAX_LENGTH};

/// The most secrets whose counts fit in a byte. A scan of more has to price every guess in full.
pub(crate) const SMALL_SET: usize = u8::MAX as usize;
const GROUPS_PER_BYTE: usize = SMALL_SET / GROUP;
/// Lengths with no code of their own share arrays of this size, or else of the largest.
const SHORT: usize = 10;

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

/// Runs a body with the board's vector level, and a constant above its length.
/// With a constant length the loops unroll, and their arrays become registers.
macro_rules! specialise {
    ($board:expr, |$simd:ident, $n:ident| $body:expr) => {
        specialise!($board, $simd, $n, $body, 3 4 5 6)
    };
    ($board:expr, $simd:ident, $n:ident, $body:expr, $($length:literal)*) => {
        match $board.shape.length {
            $($length => {
                const $n: usize = $length + 1;
                dispatch!($board.level, $simd => $body)
            })*
            ..SHORT => {
                const $n: usize = SHORT;
                dispatch!($board.level, $simd => $body)
            }
            _ => {
                const $n: usize = MAX_LENGTH + 1;
                dispatch!($board.level, $simd => $body)
            }
        }
    };
}

/// `shape`, with its length as a constant if `N` tells it.
#[inline(always)]
fn specialised<const N: usize>(shape: Shape) -> Shape {
    Shape { length: if N < SHORT { N - 1 } else { shape.length }, ..shape }
}

/// How one guess splits the secrets.
pub(crate) struct Split<'a> {
    pub guess: Id,
    pub price: Price,
    /// The number of secrets in each reply class. The last class is the win.
    pub sizes: &'a [u32],
}

impl Split<'_> {
    /// Whether the guess is one of the secrets.
    pub fn can_win(&self) -> bool {
        self.sizes.last() != Some(&0)
    }
}

/// One pass of some guesses over some secrets.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub guesses: &'a Lanes,
    pub secrets: &'a Masks,
    pub tariff: &'a Tariff,
    /// Only splits priced under this are wanted.
    pub below: Price,
    /// Ends a long pass early once it is set.
    pub stop: Option<&'a AtomicBool>,
}

impl Board {
    /// Calls `visit`, in the order of the guesses, with each split priced under the limit.
    /// It returns the limit from there on, which may only fall; 0 ends the pass.
    pub fn scan(&self, scan: Scan<'_>, visit: &mut dyn FnMut(&Split<'_>) -> Price) {
        let pass = Pass { shape: self.shape, scan, visit };
        specialise!(self, |simd, N| pass.run::<_, N>(simd));
    }

    /// Calls `keep` with the index of each guess whose family may be priced under the limit.
    #[inline(always)]
    pub(super) fn sift_families(&self, scan: Scan<'_>, keep: impl FnMut(usize)) {
        specialise!(self, |simd, N| sift_families::<_, N>(simd, self.shape, scan, keep));
    }

    /// The first guess at the lowest price under the limit. No price is under `floor`.
    pub fn cheapest(&self, scan: Scan<'_>, floor: Price) -> Option<(Id, Price)> {
        let mut best = None;
        self.scan(scan, &mut |split| {
            best = Some((split.guess, split.price));
            if split.price > floor { split.price } else { 0 }
        });
        best
    }

    /// Writes the reply class that each of `secrets` gives to `guess`, then padding.
    pub(super) fn classify(&self, guess: Id, secrets: &Lanes, classes: &mut Vec<u8>) {
        classes.resize(secrets.ids.len().next_multiple_of(BLOCK), 0);
        dispatch!(self.level, simd => classify(simd, self.shape, self.row(guess), secrets, classes));
    }
}

#[inline(always)]
fn classify<S: Simd>(simd: S, shape: Shape, guess: &[u8], secrets: &Lanes, classes: &mut [u8]) {
    let zero = S::u8s::splat(simd, 0);
    for (vector, out) in classes.chunks_exact_mut(S::u8s::LEN).enumerate() {
        let planes = Planes::of(secrets, shape, vector * S::u8s::LEN);
        let (mut class, mut matches) = (zero, zero);
        for place in 0..shape.length {
            let mark = planes.load(simd, shape.first_mark + place);
            let mut shared = S::mask8s::splat(simd, false);
            for &asked in &guess[shape.first_mark..] {
                shared |= mark.simd_eq(asked);
            }
            // The m-th match moves the class on by m, and a strike by 1.
            matches = shared.select(matches + 1, matches);
            class = shared.select(class + matches, class);
            class = planes.load(simd, place).simd_eq(guess[place]).select(class + 1, class);
        }
        class.store_slice(out);
    }
}

/// One vector's worth of [`Lanes`].
#[derive(Clone, Copy)]
struct Planes<'a>(&'a [u8]);

impl<'a> Planes<'a> {
    #[inline(always)]
    fn of(lanes: &'a Lanes, shape: Shape, first: usize) -> Self {
        Self(&lanes.bytes[first / BLOCK * shape.row() * BLOCK + first % BLOCK..])
    }

    /// Byte `index` of each row.
    #[inline(always)]
    fn load<S: Simd>(self, simd: S, index: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[index * BLOCK..][..S::u8s::LEN])
    }
}

/// A scan under way.
struct Pass<'a, 'v> {
    shape: Shape,
    scan: Scan<'a>,
    visit: &'v mut dyn FnMut(&Split<'_>) -> Price,
}

/// Counts by `[matches][strikes]`. `N` is above the length.
type Counts<S, const N: usize> = [[<S as Simd>::u8s; N]; N];

impl Pass<'_, '_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(mut self, simd: S) {
        self.shape = specialised::<N>(self.shape);
        if self.scan.secrets.count > SMALL_SET {
            self.price_all::<S, N>(simd);
        } else if self.shape.first_mark == 0 {
            self.sift::<S, N>(simd, Shape { first_mark: 0, ..self.shape });
        } else {
            self.sift::<S, N>(simd, Shape { first_mark: self.shape.length, ..self.shape });
        }
    }

    /// The pass for a set whose counts fit in bytes: most guesses are dismissed in vector form.
    #[inline(always)]
    fn sift<S: Simd, const N: usize>(&mut self, simd: S, shape: Shape) {
        let Scan { guesses, secrets, tariff, .. } = self.scan;
        let mut counts: Counts<S, N> = [[S::u8s::splat(simd, 0); N]; N];
        let mut spilled = [[[0_u8; BLOCK]; N]; N];
        let mut sizes = [[0_u32; N]; N];
        let sizes = &mut sizes.as_flattened_mut()[..class_count(shape.length)];
        let mut sieve = tariff.sieve(self.scan.below);

        for (vector, ids) in guesses.ids.chunks(S::u8s::LEN).enumerate() {
            let planes = Planes::of(guesses, shape, vector * S::u8s::LEN);
            tally(simd, shape, planes, &secrets.bytes, secrets.count, &mut counts);
            let prices = byte_prices(simd, shape, &counts, &sieve, tariff.dearest_only);
            let mut passed = prices.simd_le(sieve.highest).to_bitmask() & !0 >> (64 - ids.len());
            if passed == 0 {
                continue;
            }
            for_each_class!(shape.length, |m, s| {
                let spilled = &mut spilled.as_flattened_mut()[class(s, m)];
                counts[m][s].store_slice(&mut spilled[..S::u8s::LEN]);
            });
            while passed != 0 {
                let lane = passed.trailing_zeros() as usize % BLOCK;
                passed &= passed - 1;
                for (size, counts) in sizes.iter_mut().zip(spilled.as_flattened()) {
                    *size = counts[lane].into();
                }
                if self.offer(ids[lane], tariff.price(sizes), sizes) {
                    if self.scan.below == 0 {
                        return;
                    }
                    passed &= prices.simd_le(sieve.rescale(self.scan.below)).to_bitmask();
                }
            }
            sieve = tariff.sieve(self.scan.below);
        }
    }

    /// The pass for a larger set: byte counts are summed into words, and every guess is priced.
    #[inline(always)]
    fn price_all<S: Simd, const N: usize>(&mut self, simd: S) {
        let (shape, Scan { guesses, secrets, tariff, stop, .. }) = (self.shape, self.scan);
        let mut counts: Counts<S, N> = [[S::u8s::splat(simd, 0); N]; N];
        let mut totals = vec![[0_u32; BLOCK]; class_count(shape.length)];
        let mut sizes = vec![0; totals.len()];

        for (vector, ids) in guesses.ids.chunks(S::u8s::LEN).enumerate() {
            if self.scan.below == 0 || stop.is_some_and(|stop| stop.load(Relaxed)) {
                return;
            }
            let planes = Planes::of(guesses, shape, vector * S::u8s::LEN);
            totals.fill([0; BLOCK]);
            let mut left = secrets.count;
            for groups in secrets.bytes.chunks(GROUPS_PER_BYTE * shape.group()) {
                let count = left.min(GROUPS_PER_BYTE * GROUP);
                left -= count;
                tally(simd, shape, planes, groups, count, &mut counts);
                for_each_class!(shape.length, |m, s| {
                    let counts = counts[m][s];
                    for (total, &count) in totals[class(s, m)].iter_mut().zip(counts.as_slice()) {
                        *total += u32::from(count);
                    }
                });
            }
            for (lane, &guess) in (0..BLOCK).zip(ids) {
                sizes.iter_mut().zip(&totals).for_each(|(size, totals)| *size = totals[lane]);
                self.offer(guess, tariff.price(&sizes), &sizes);
            }
        }
    }

    /// Visits a split if it is cheap enough, and says whether the limit fell.
    #[inline(always)]
    fn offer(&mut self, guess: Id, price: Price, sizes: &[u32]) -> bool {
        let before = self.scan.below;
        if price < before {
            self.scan.below = (self.visit)(&Split { guess, price, sizes });
        }
        self.scan.below < before
    }
}

#[inline(always)]
fn sift_families<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    scan: Scan<'_>,
    mut keep: impl FnMut(usize),
) {
    let shape = specialised::<N>(shape);
    let (length, zero, shared) = (shape.length, S::u8s::splat(simd, 0), scan.tariff.shared());
    let Some(highest) = scan.below.checked_sub(1) else { return };
    let [highest, miss] = [highest, scan.tariff.miss()].map(|price| price.min(255) as u8);
    for (vector, ids) in scan.guesses.ids.chunks(S::u8s::LEN).enumerate() {
        let planes = Planes::of(scan.guesses, shape, vector * S::u8s::LEN);
        let mut at_least = [zero; N];
        at_least[0] = S::u8s::splat(simd, scan.secrets.count as u8);
        for tables in scan.secrets.bytes.chunks_exact(shape.group()) {
            let mut matches = [!zero; N];
            for place in 0..length {
                let marks = planes.load(simd, shape.first_mark + place);
                let held = by_mark(simd, shape, &tables[length * DIGITS..], marks);
                count_up::<S, N>(&mut matches, length, place, held);
            }
            for m in 1..length + 1 {
                at_least[m] += matches[m].count_ones();
            }
        }
        // With every digit matched there are only `length` replies, and with none there is no win.
        let mut prices = at_least[length].simd_eq(0).select(S::u8s::splat(simd, miss), zero);
        prices = prices.saturating_add(by_size(simd, &shared[length - 1], at_least[length]));
        for m in 0..length {
            prices =
                prices.saturating_add(by_size(simd, &shared[m], at_least[m] - at_least[m + 1]));
        }
        let mut passed = prices.simd_le(highest).to_bitmask() & !0 >> (64 - ids.len());
        while passed != 0 {
            keep(vector * S::u8s::LEN + passed.trailing_zeros() as usize);
            passed &= passed - 1;
        }
    }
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

/// Looks sizes up in a table of prices. One too large for a shuffle gets the last price in reach.
#[inline(always)]
fn by_size<S: Simd>(simd: S, table: &[u8; BLOCK], sizes: S::u8s) -> S::u8s {
    let width = S::u8s::LEN;
    let first = S::u8s::from_slice(simd, &table[..width]);
    if width == 16 {
        first.concat_swizzle_dyn(S::u8s::from_slice(simd, &table[16..][..width]), sizes.min(31))
    } else {
        first.swizzle_dyn(sizes.min(width as u8 - 1))
    }
}

/// Counts how many of the `count` secrets in `groups` give each reply to each guess of `planes`.
#[inline(always)]
fn tally<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    planes: Planes<'_>,
    groups: &[u8],
    count: usize,
    counts: &mut Counts<S, N>,
) {
    let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
    let (mut digits, mut marks) = ([zero; N], [zero; N]);
    for place in 0..length {
        digits[place] = planes.load(simd, place);
        marks[place] = planes.load(simd, shape.first_mark + place);
    }
    for_each_class!(length, |m, s| counts[m][s] = zero);

    // First `counts[m][s]` takes the secrets with at least m matches and at least s strikes.
    counts[0][0] = S::u8s::splat(simd, count as u8);
    for tables in groups.chunks_exact(shape.group()) {
        let (by_place, anywhere) = tables.split_at(length * DIGITS);
        let (mut strikes, mut matches) = ([!zero; N], [!zero; N]);
        for place in 0..length {
            let strike = by_digit(simd, &by_place[place * DIGITS..], digits[place]);
            count_up::<S, N>(&mut strikes, length, place, strike);
            count_up::<S, N>(
                &mut matches,
                length,
                place,
                by_mark(simd, shape, anywhere, marks[place]),
            );
        }
        for_each_class!(length, |m, s| if m > 0 {
            // A strike is a match, so m strikes need no check for m matches.
            let both = if s == m { strikes[s] } else { matches[m] & strikes[s] };
            counts[m][s] += both.count_ones();
        });
    }
    // When all digits match, a last ball has nowhere else to be.
    counts[length][length - 1] = counts[length][length];

    // Then differences turn "at least" into "exactly": first the matches, then the strikes.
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

#[inline(always)]
fn by_digit<S: Simd>(simd: S, table: &[u8], digits: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, &table[..DIGITS])).swizzle_dyn_within_blocks(digits)
}

/// Looks marks up in a table, which may span several vectors.
#[inline(always)]
fn by_mark<S: Simd>(simd: S, shape: Shape, table: &[u8], marks: S::u8s) -> S::u8s {
    if shape.first_mark == 0 {
        return by_digit(simd, table, marks);
    }
    let width = S::u8s::LEN;
    let mut found = S::u8s::from_slice(simd, &table[..width]).swizzle_dyn_precise(marks);
    for page in 1..shape.marks.div_ceil(width) {
        let table = S::u8s::from_slice(simd, &table[page * width..][..width]);
        found |= table.swizzle_dyn_precise(marks - (page * width) as u8);
    }
    found
}

/// A price for each guess that, scaled back, is at most its true one.
#[inline(always)]
fn byte_prices<S: Simd, const N: usize>(
    simd: S,
    shape: Shape,
    counts: &Counts<S, N>,
    sieve: &Sieve<'_>,
    dearest_only: bool,
) -> S::u8s {
    let (length, zero) = (shape.length, S::u8s::splat(simd, 0));
    let (mut sum, mut dearest) = (zero, zero);
    for_each_class!(length, |m, s| if (m, s + 1) != (length, length) {
        let price = by_size(simd, sieve.by_size, counts[m][s]);
        sum = sum.saturating_add(price);
        dearest = dearest.max(price);
    });
    let miss = counts[length][length].simd_eq(0).select(S::u8s::splat(simd, sieve.miss), zero);
    if dearest_only { dearest } else { sum.saturating_add(miss) }
}
