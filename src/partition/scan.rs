//! Passing a list of guesses over a set of secrets, to find those that split it cheaply.

use fearless_simd::{Simd, prelude::*};

use super::{
    board::{Board, Lanes, Masks},
    cost::SplitCost,
    dispatch::{specialise, specialised},
    kernel::{Counts, Planes, at_most, byte_prices, for_each_class, tally},
    layout::{BLOCK, OCTET, Price, SMALL_SET, Shape, class, class_count},
};
use crate::game::Id;

const OCTETS_PER_BYTE: usize = SMALL_SET / OCTET;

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

/// Takes a split that is priced under the limit, and returns the limit from there on. That may only
/// fall, and 0 ends the pass.
pub(crate) type Visit<'a> = dyn FnMut(&Split<'_>) -> Price + 'a;

/// One pass of some guesses over some secrets.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub guesses: &'a Lanes,
    pub secrets: &'a Masks,
    pub cost: &'a SplitCost,
    /// Only splits priced under this are wanted.
    pub below: Price,
    /// Ends a long pass early once it says so.
    pub stop: Option<&'a dyn Fn() -> bool>,
}

impl Board {
    /// Calls `visit`, in the order of the guesses, with each split priced under the limit.
    pub fn scan(&self, scan: Scan<'_>, visit: &mut Visit<'_>) {
        let pass = Pass { shape: self.shape, scan, visit };
        specialise!(self, |simd, N| pass.run::<_, N>(simd));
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
}

/// A scan under way.
struct Pass<'a, 'v> {
    shape: Shape,
    scan: Scan<'a>,
    visit: &'a mut Visit<'v>,
}

impl Pass<'_, '_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(mut self, simd: S) {
        let shape = specialised::<N>(self.shape);
        if self.scan.secrets.count <= SMALL_SET {
            self.sift::<S, N>(simd, shape);
        } else {
            self.price_all::<S, N>(simd, shape);
        }
    }

    /// The pass for a set whose counts fit in bytes: most guesses are dismissed in vector form.
    #[inline(always)]
    fn sift<S: Simd, const N: usize>(&mut self, simd: S, shape: Shape) {
        let Scan { guesses, secrets, cost, .. } = self.scan;
        let mut counts: Counts<S, N> = [[S::u8s::splat(simd, 0); N]; N];
        let mut spilled = [[[0_u8; BLOCK]; N]; N];
        let mut sizes = [[0_u32; N]; N];
        let sizes = &mut sizes.as_flattened_mut()[..class_count(shape.length)];
        let mut bytes = cost.bytes(self.scan.below);

        for (vector, ids) in guesses.ids.chunks(S::u8s::LEN).enumerate() {
            let planes = Planes::of(guesses, shape, vector * S::u8s::LEN);
            tally(simd, shape, planes, &secrets.bytes, secrets.count, &mut counts);
            let prices = byte_prices(simd, shape, &counts, secrets.count, bytes, cost.dearest_only);
            let mut passed = at_most::<S>(prices, bytes.highest(self.scan.below), ids.len());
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
                if self.offer(ids[lane], cost.price_within(SMALL_SET, sizes), sizes) {
                    if self.scan.below == 0 {
                        return;
                    }
                    passed &= at_most::<S>(prices, bytes.highest(self.scan.below), ids.len());
                }
            }
            bytes = cost.bytes(self.scan.below);
        }
    }

    /// The pass for a larger set: byte counts are summed into words, and every guess is priced.
    #[inline(always)]
    fn price_all<S: Simd, const N: usize>(&mut self, simd: S, shape: Shape) {
        let Scan { guesses, secrets, cost, stop, .. } = self.scan;
        let mut counts: Counts<S, N> = [[S::u8s::splat(simd, 0); N]; N];
        let mut totals = vec![[0_u32; BLOCK]; class_count(shape.length)];
        let mut sizes = vec![0; totals.len()];

        for (vector, ids) in guesses.ids.chunks(S::u8s::LEN).enumerate() {
            if self.scan.below == 0 || stop.is_some_and(|stop| stop()) {
                return;
            }
            let planes = Planes::of(guesses, shape, vector * S::u8s::LEN);
            totals.fill([0; BLOCK]);
            let mut left = secrets.count;
            for octets in secrets.bytes.chunks(OCTETS_PER_BYTE * shape.octet()) {
                let count = left.min(OCTETS_PER_BYTE * OCTET);
                left -= count;
                tally(simd, shape, planes, octets, count, &mut counts);
                for_each_class!(shape.length, |m, s| {
                    let mut bytes = [0; BLOCK];
                    counts[m][s].store_slice(&mut bytes[..S::u8s::LEN]);
                    let totals = &mut totals[class(s, m)];
                    for lane in 0..S::u8s::LEN {
                        totals[lane] += u32::from(bytes[lane]);
                    }
                });
            }
            // Priced class by class, most guesses are dismissed before their sizes are gathered.
            let prices = cost.prices(&totals, ids.len());
            for (lane, &guess) in (0..BLOCK).zip(ids) {
                if prices[lane] < self.scan.below {
                    sizes.iter_mut().zip(&totals).for_each(|(size, totals)| *size = totals[lane]);
                    self.offer(guess, cost.price(&sizes), &sizes);
                }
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
