//! How guesses split a set of secrets: the hot loop under every strategy and the search.

mod board;
mod families;
mod kernel;
mod level;
mod parts;
#[cfg(test)]
mod reference;
mod scan;
mod symmetry;
mod tariff;

pub use level::vector_level;

pub(crate) use board::{Board, Lanes, Masks};
pub(crate) use parts::{Cutter, Parts};
pub(crate) use scan::{SMALL_SET, Scan, Split};
pub(crate) use symmetry::Symmetry;
pub(crate) use tariff::{LN_ONE, Price, Tariff, entropy_terms};

/// The number of reply classes for codes of `length` digits. The last one is the win.
const fn class_count(length: usize) -> usize {
    class(length, length) + 1
}

/// The index of the reply with `strikes` strikes among `matches` matching digits.
const fn class(strikes: usize, matches: usize) -> usize {
    matches * (matches + 1) / 2 + strikes
}
