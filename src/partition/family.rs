//! The guesses that are made of the same digits.
//!
//! They all match a given secret in the same number of digits, and differ only in how many of those
//! are strikes. Five distinct digits of ten make 252 families of 120 guesses. With repeats, 00112 has
//! a family of 30.
//!
//! The secrets that a family matches in the same number of digits are a *match group*.

use std::ops::Range;

use super::{
    board::Board,
    layout::{BLOCK, LONGEST, TABLE},
};
use crate::game::{Id, ones};

/// Places are looked up in pairs.
pub(super) const PAIRS: usize = LONGEST / 2;
pub(super) const RANKS: usize = 8;
/// The rank of a digit that the family lacks.
const NO_RANK: u8 = RANKS as u8 - 1;
/// The guesses in one table of [`Orders`]: two of the widest vectors.
pub(super) const ORDERS: usize = 2 * BLOCK;

pub(super) struct Family {
    /// One of its guesses.
    pub head: Id,
    /// Where its guesses are among those of all families.
    pub span: Range<usize>,
    /// It has the marks of each digit that are below this.
    pub marks_below: [u8; TABLE],
    /// The rank of each digit among its own.
    pub ranks: [u8; TABLE],
    /// Where its orders start.
    pub orders: usize,
}

/// The strikes of some guesses of a family, by pair of places and then by the secret's ranks there.
#[repr(align(64))]
pub(super) struct Orders(pub [[[u8; ORDERS]; RANKS * RANKS]; PAIRS]);

impl Family {
    pub fn new(board: &Board, head: Id, span: Range<usize>, orders: usize) -> Self {
        let (mut ranks, mut marks_below) = ([NO_RANK; TABLE], [0; TABLE]);
        (0..).zip(ones(board.digit_set(head).into())).for_each(|(rank, digit)| ranks[digit] = rank);
        for (&digit, mark) in
            board.digits(head).iter().zip(&board.row(head)[board.shape.first_mark..])
        {
            marks_below[usize::from(digit)] = mark + 1;
        }
        Self { head, span, marks_below, ranks, orders }
    }
}

impl Orders {
    pub fn new(board: &Board, ranks: &[u8; TABLE], guesses: &[Id]) -> Self {
        let mut pairs = [[[0; ORDERS]; RANKS * RANKS]; PAIRS];
        for (lane, &guess) in guesses.iter().enumerate() {
            for (place, &digit) in board.digits(guess).iter().enumerate() {
                let rank = usize::from(ranks[usize::from(digit)]);
                for other in 0..RANKS {
                    let row =
                        if place % 2 == 0 { rank + RANKS * other } else { other + RANKS * rank };
                    pairs[place / 2][row][lane] += 1;
                }
            }
        }
        Self(pairs)
    }
}
