use std::{fmt, str::FromStr};

use super::chars;
use crate::messages::localized;

/// An alphabet: a set of one to sixteen of the digits `0-9a-f`.
///
/// ```
/// let digits: numball::Digits = "1-5a".parse()?;
/// assert_eq!(digits.iter().collect::<Vec<_>>(), [1, 2, 3, 4, 5, 10]);
/// # Ok::<(), numball::DigitsError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digits(u16);

localized! {
    /// Why text is not an alphabet.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum DigitsError: Error in language {
        /// The text names no digit.
        Empty =>
            "no digits are given; write ranges such as 0-9 or 1-9a-f",
            "숫자가 없습니다. 0-9, 1-9a-f처럼 범위를 쓰세요";
        /// A character is outside `0-9a-f`.
        NotADigit(c: char) =>
            "{c:?} is not one of the digits 0-9a-f",
            "0-9a-f 밖의 글자가 있습니다: {c:?}";
        /// A range has no digit after its dash.
        OpenRange(first: char) => "the range {first}- has no end", "{first}- 범위에 끝이 없습니다";
        /// A range ends below its start.
        Backwards(first: char, last: char) =>
            "the range {first}-{last} runs backwards",
            "{first}-{last} 범위가 거꾸로입니다";
        /// A range ends in a number such as 15 instead of a digit.
        TwoFigures =>
            "each end of a range is one of 0-9a-f: write ten as a and fifteen as f",
            "범위의 양 끝은 0-9a-f 중 한 글자입니다(열은 a, 열다섯은 f)";
    }
}

impl Digits {
    /// The digits `0-9`.
    pub const DECIMAL: Self = Self(0x3ff);

    pub(crate) const ONE_TO_NINE: Self = Self(0x3fe);

    /// Whether `digit` is in the alphabet.
    pub fn contains(self, digit: u8) -> bool {
        digit < 16 && self.0 >> digit & 1 == 1
    }

    /// The digits, lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..16).filter(move |&digit| self.contains(digit))
    }

    pub(crate) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Bit `d` is set for each digit `d`.
    pub(crate) fn bits(self) -> u16 {
        self.0
    }
}

/// The character that writes `digit`.
pub(super) fn symbol(digit: u8) -> char {
    b"0123456789abcdef"[usize::from(digit)].into()
}

/// The digit that `c` writes, in either case or width.
pub(super) fn value(c: char) -> Option<u8> {
    chars::to_halfwidth(c).to_digit(16).map(|digit| digit as u8)
}

impl FromStr for Digits {
    type Err = DigitsError;

    fn from_str(ranges: &str) -> Result<Self, DigitsError> {
        let digit = |c| value(c).ok_or(DigitsError::NotADigit(c));
        // People write `1~9` and `0 - 9` too.
        let ranges: Vec<&str> = ranges.split(['-', '－', '–', '~', '～']).map(str::trim).collect();
        let ranges = ranges.join("-");
        let mut chars = ranges.chars().map(chars::to_halfwidth).peekable();
        let mut bits = 0_u16;
        while let Some(first) = chars.find(|&c| !chars::is_gap(c)) {
            let low = digit(first)?;
            let mut high = low;
            if chars.next_if_eq(&'-').is_some() {
                let last = chars.next().ok_or(DigitsError::OpenRange(first))?;
                high = digit(last)?;
                // `1-12` must not pass as the digits 1 and 2, nor `0-15` as 0, 1 and 5.
                if high == 1 && chars.peek().is_some_and(char::is_ascii_digit) {
                    return Err(DigitsError::TwoFigures);
                } else if high < low {
                    return Err(DigitsError::Backwards(first, last));
                }
            }
            for digit in low..=high {
                bits |= 1 << digit;
            }
        }
        if bits == 0 { Err(DigitsError::Empty) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: Vec<u8> = self.iter().collect();
        for run in digits.chunk_by(|&a, &b| a + 1 == b && b != 10) {
            match *run {
                [first, _, .., last] => write!(f, "{}-{}", symbol(first), symbol(last))?,
                _ => run.iter().try_for_each(|&digit| write!(f, "{}", symbol(digit)))?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digits({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_alphabet_reads_back_as_written() {
        for bits in 1..=u16::MAX {
            assert_eq!(Digits(bits).to_string().parse(), Ok(Digits(bits)));
        }
        assert_eq!(Digits(u16::MAX).to_string(), "0-9a-f");
    }

    #[test]
    fn a_range_may_have_a_tilde_or_spaces() {
        for ranges in ["1~9", "1 - 9", "１～９"] {
            assert_eq!(ranges.parse::<Digits>().unwrap().to_string(), "1-9");
        }
    }

    #[test]
    fn two_figure_range_ends_are_refused() {
        for ranges in ["0-10", "0-15", "1-10", "1-12", "1-16", "2-10", "10-15"] {
            assert!(ranges.parse::<Digits>().is_err(), "{ranges}");
        }
    }

    #[test]
    fn each_fault_has_its_own_error() {
        assert_eq!("".parse::<Digits>(), Err(DigitsError::Empty));
        assert_eq!("0-z".parse::<Digits>(), Err(DigitsError::NotADigit('z')));
        assert_eq!("0-".parse::<Digits>(), Err(DigitsError::OpenRange('0')));
        assert_eq!("9-0".parse::<Digits>(), Err(DigitsError::Backwards('9', '0')));
    }
}
