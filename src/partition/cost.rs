//! Prices that rank guesses by the sizes of the parts they make.
//!
//! Say that parts of 1, 2 and 3 secrets cost 0, 1 and 2, and that a guess pays 1 more if it cannot
//! win. A guess that cuts six secrets into parts of 3, 2 and 1 is then priced 2 + 1 + 0 = 3 if the
//! lone secret is the guess itself, and 4 if it is not.
//!
//! The kernel first adds such prices up in bytes. To find the guesses under 1000, it counts in
//! units of 4 and rounds each part down. A cheap guess thus always passes, and the few that pass
//! are priced exactly.

use std::{array, iter, sync::OnceLock};

use super::{
    excess::{Excess, MOST_PARTS},
    layout::{BLOCK, Price, SMALL_SET},
};

/// The fixed-point unit of [`entropy_terms`]: this value stands for 1.
pub(crate) const LN_ONE: Price = 1 << 24;

/// The price of a split as a function of its part sizes.
pub(crate) struct SplitCost {
    /// The price of one part, by its size. It never falls as the size grows.
    by_size: Vec<Price>,
    /// The same for a small set, where a lookup needs no check of its index.
    by_small_size: Box<[Price; SMALL_SET + 1]>,
    /// Added for a guess that cannot be the secret.
    miss: Price,
    /// Whether only the dearest part counts, instead of the sum of all.
    pub(super) dearest_only: bool,
    /// At each `shift`, the prices in units of `1 << shift`, rounded down to bytes.
    bytes: [OnceLock<ByteCosts>; Price::BITS as usize],
    excess: OnceLock<Excess>,
}

/// A [`SplitCost`] rounded down to bytes, for the kernel to look up with one shuffle.
pub(super) struct ByteCosts {
    pub by_size: [u8; BLOCK],
    /// Past [`SHUFFLED`], each secret adds at least this.
    pub slope: u8,
    pub miss: u8,
    shift: u32,
}

/// The largest size that a shuffle reaches at every vector level.
pub(super) const SHUFFLED: usize = 31;

impl SplitCost {
    /// The sum of `by_size` over the parts, plus `miss` if the guess cannot win.
    pub fn sum(by_size: Vec<Price>, miss: Price) -> Self {
        assert!(by_size[0] == 0 && by_size.is_sorted());
        Self {
            by_small_size: Box::new(array::from_fn(|size| by_size[size.min(by_size.len() - 1)])),
            by_size,
            miss,
            dearest_only: false,
            bytes: [const { OnceLock::new() }; _],
            excess: OnceLock::new(),
        }
    }

    /// The highest of `by_size` over the parts.
    pub fn dearest(by_size: Vec<Price>) -> Self {
        Self { dearest_only: true, ..Self::sum(by_size, 0) }
    }

    /// The price of one part.
    pub fn part(&self, size: usize) -> Price {
        self.by_size[size]
    }

    /// The least that a guess pays if it cannot be the secret.
    pub fn miss(&self) -> Price {
        self.miss
    }

    /// The price of a split with these sizes, which end with the winning class.
    pub fn price(&self, sizes: &[u32]) -> Price {
        self.total(sizes.iter().map(|&size| self.by_size[size as usize]), sizes)
    }

    /// The same for a split of at most so many `secrets`, which is quicker if that is a small set.
    #[inline(always)]
    pub fn price_within(&self, secrets: usize, sizes: &[u32]) -> Price {
        if secrets > SMALL_SET {
            return self.price(sizes);
        }
        self.total(sizes.iter().map(|&size| self.by_small_size[usize::from(size as u8)]), sizes)
    }

    #[inline(always)]
    fn total(&self, parts: impl Iterator<Item = Price>, sizes: &[u32]) -> Price {
        let price = if self.dearest_only { parts.max().unwrap_or(0) } else { parts.sum() };
        price + if sizes.last() == Some(&0) { self.miss } else { 0 }
    }

    /// The prices of the first `count` lanes, less any miss, from each class's sizes by lane.
    pub(super) fn prices(&self, classes: &[[u32; BLOCK]], count: usize) -> [Price; BLOCK] {
        // Lanes past the count hold no code, and so any sizes.
        let part = |size: u32| self.by_size.get(size as usize).copied().unwrap_or(0);
        let mut prices = [0; BLOCK];
        // Eight lanes at a time stay in registers.
        for (at, prices) in
            prices.as_chunks_mut::<8>().0.iter_mut().enumerate().take(count.div_ceil(8))
        {
            let parts = classes.iter().map(|sizes| sizes.as_chunks::<8>().0[at].map(part));
            *prices = if self.dearest_only {
                parts.fold([0; 8], |most, parts| array::from_fn(|lane| most[lane].max(parts[lane])))
            } else {
                parts.fold([0; 8], |sum, parts| array::from_fn(|lane| sum[lane] + parts[lane]))
            };
        }
        prices
    }

    pub(super) fn excess(&self) -> &Excess {
        self.excess.get_or_init(|| Excess::new(&self.by_size, MOST_PARTS))
    }

    /// The finest byte prices in which every price under `below` fits.
    pub(super) fn bytes(&self, below: Price) -> &ByteCosts {
        let shift =
            (Price::BITS - below.saturating_sub(1).leading_zeros()).saturating_sub(u8::BITS);
        self.bytes[shift as usize].get_or_init(|| ByteCosts {
            by_size: array::from_fn(|size| {
                coarse(self.by_size[size.min(self.by_size.len() - 1)], shift)
            }),
            slope: if self.dearest_only { 0 } else { self.slope(shift) },
            miss: coarse(self.miss, shift),
            shift,
        })
    }

    /// The least that one more secret adds to a part past the table, up to 4.
    fn slope(&self, shift: u32) -> u8 {
        let steps = self.by_size.windows(2).take(SMALL_SET).skip(SHUFFLED);
        steps.map(|pair| coarse(pair[1] - pair[0], shift)).min().unwrap_or(0).min(4)
    }
}

impl ByteCosts {
    /// The highest byte price that a split priced under `below` can have.
    pub fn highest(&self, below: Price) -> u8 {
        coarse(below.saturating_sub(1), self.shift)
    }
}

fn coarse(price: Price, shift: u32) -> u8 {
    u8::try_from(price >> shift).unwrap_or(u8::MAX)
}

/// `m ln m` for every `m` up to `most`, in units of [`LN_ONE`].
///
/// Integer arithmetic makes these the same on every platform. Each logarithm is the sum of its
/// prime factors', so splits of mathematically equal entropy tie exactly.
pub(crate) fn entropy_terms(most: usize) -> Vec<Price> {
    let mut logs = vec![0; most + 1];
    for prime in 2..=most {
        if logs[prime] == 0 {
            let log = logs[prime - 1] + ln_step(prime as u64);
            let powers = iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= most) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    (0..).zip(logs).map(|(m, log): (Price, u64)| m * log).collect()
}

/// `ln(m / (m - 1))`, by the series of `2 atanh(1 / (2m - 1))`.
fn ln_step(m: u64) -> u64 {
    const GUARD_BITS: u32 = 24;
    let x = 2 * m - 1;
    let powers = iter::successors(Some((LN_ONE << GUARD_BITS) / x), |p| Some(p / (x * x)));
    let terms = powers.take_while(|&power| power > 0).zip((1..).step_by(2));
    let sum: u64 = terms.map(|(power, odd): (u64, u64)| 2 * power / odd).sum();
    (sum + (1 << (GUARD_BITS - 1))) >> GUARD_BITS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entropy_terms_match_floating_point() {
        for (m, term) in entropy_terms(50_000).into_iter().enumerate().skip(1) {
            let ln = term as f64 / LN_ONE as f64 / m as f64;
            assert!((ln - (m as f64).ln()).abs() < 1e-6, "ln {m} = {ln}");
        }
    }

    #[test]
    fn equal_entropies_tie_exactly() {
        let terms = entropy_terms(6);
        assert_eq!(terms[4], 4 * terms[2]);
        assert_eq!(terms[6], 3 * terms[2] + 2 * terms[3]);
    }
}
