//! Prices that rank guesses by the sizes of the parts they make.

use std::{array, iter, sync::OnceLock};

use super::board::BLOCK;
use crate::game::MAX_LENGTH;

/// What a split costs under some [`Tariff`]. Lower is better.
pub(crate) type Price = u64;

/// The fixed-point unit of [`entropy_terms`]: this value stands for 1.
pub(crate) const LN_ONE: Price = 1 << 24;

/// The price of a split as a function of its part sizes.
pub(crate) struct Tariff {
    /// The price of one part, by its size. It never falls as the size grows.
    by_size: Vec<Price>,
    /// Added for a guess that cannot be the secret.
    miss: Price,
    /// Whether only the dearest part counts, instead of the sum of all.
    pub(super) dearest_only: bool,
    /// `sieves[shift][size]` is a part's price in units of `1 << shift`, rounded down to a byte.
    sieves: Vec<[u8; BLOCK]>,
    shared: OnceLock<Vec<[u8; BLOCK]>>,
}

impl Tariff {
    /// The sum of `by_size` over the parts, plus `miss` if the guess cannot win.
    pub fn sum(by_size: Vec<Price>, miss: Price) -> Self {
        debug_assert!(by_size[0] == 0 && by_size.is_sorted());
        let price = |size: usize| by_size[size.min(by_size.len() - 1)];
        let sieve = |shift| array::from_fn(|size| coarse(price(size), shift));
        let sieves = (0..=shift_for(Price::MAX)).map(sieve).collect();
        Self { by_size, miss, dearest_only: false, sieves, shared: OnceLock::new() }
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
        let parts = sizes.iter().map(|&size| self.by_size[size as usize]);
        let price = if self.dearest_only { parts.max().unwrap_or(0) } else { parts.sum() };
        price + if sizes.last() == Some(&0) { self.miss } else { 0 }
    }

    /// At `[k][size]`, the least byte price of `size` secrets in at most `k + 1` parts.
    pub(super) fn shared(&self) -> &[[u8; BLOCK]] {
        self.shared.get_or_init(|| {
            let one = &self.sieves[0];
            let with_one_more = |rest: &[u8; BLOCK]| {
                let cuts = |size: usize| (0..=size).map(move |part| (part, size - part));
                let price = |(part, others): (usize, usize)| one[part].saturating_add(rest[others]);
                Some(array::from_fn(|size| cuts(size).map(price).min().unwrap_or(0)))
            };
            iter::successors(Some(*one), with_one_more).take(MAX_LENGTH + 1).collect()
        })
    }

    /// Byte prices that pass every split priced under `below`, and few others.
    pub(super) fn sieve(&self, below: Price) -> Sieve<'_> {
        let highest = below.saturating_sub(1);
        let shift = shift_for(highest);
        Sieve {
            by_size: &self.sieves[shift as usize],
            miss: coarse(self.miss, shift),
            highest: coarse(highest, shift),
            shift,
        }
    }
}

/// A [`Tariff`] rounded down to bytes. A split whose byte price is above `highest` is too dear.
pub(super) struct Sieve<'a> {
    pub by_size: &'a [u8; BLOCK],
    pub miss: u8,
    pub highest: u8,
    shift: u32,
}

impl Sieve<'_> {
    /// What `highest` would be for a lower limit, at this sieve's scale.
    pub fn rescale(&self, below: Price) -> u8 {
        coarse(below.saturating_sub(1), self.shift)
    }
}

/// The least shift that brings `price` into a byte.
fn shift_for(price: Price) -> u32 {
    (Price::BITS - price.leading_zeros()).saturating_sub(u8::BITS)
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
