use std::{fmt, iter, str::FromStr};

use super::{Digits, Reply, chars, digits};
use crate::messages::localized;

/// The most digits in a code. Two digits already make over a million longer codes.
pub(crate) const MAX_LENGTH: usize = 20;

/// A string of digits: a secret or a guess.
///
/// Parsing a `Code` checks only its syntax. [`Rules`](crate::Rules) say whether it may be played.
/// Codes of one length sort as numbers do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(
    /// Four bits for each digit, after a 1 that marks the length: 0123 is `0x1_0123`.
    u128,
);

localized! {
    /// Why text or a code cannot be played.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum CodeError: Error in language {
        /// There are no digits.
        Empty => "it has no digits", "숫자가 없습니다";
        /// A character is not a digit in any alphabet.
        NotADigit(c: char) => "{c:?} is not a digit", "숫자가 아닌 글자가 있습니다: {c:?}";
        /// The text starts with a plus or a minus sign.
        Signed(c: char) => "a code has no sign, so drop the {c:?}", "{c:?} 부호는 빼고 쓰세요";
        /// There are more digits than any rules allow.
        TooLong => "it has more than {MAX_LENGTH} digits", "{MAX_LENGTH}자리가 넘습니다";
        /// The code is not as long as the rules require.
        #[non_exhaustive]
        WrongLength {
            /// The length of the code.
            found: usize,
            /// The length that the rules want.
            expected: usize,
        } =>
            "it has {found}, not {expected}",
            "{expected}자리여야 하는데 {found}입니다",
            found = language.digits(found);
        /// The code is one digit short, and would fit with a zero in front. Spreadsheets drop such
        /// zeros.
        LostZero(code: Code) =>
            "it is one digit short; did you mean {code}?",
            "한 자리가 모자랍니다. 혹시 {code}인가요?";
        /// A digit is outside the alphabet.
        OutsideAlphabet(c: char, digits: Digits) =>
            "{c:?} is not one of the digits {digits}",
            "{digits} 밖의 숫자가 있습니다: {c:?}";
        /// A digit appears twice where the rules forbid it.
        Repeated(c: char) => "it repeats the digit {c}", "같은 숫자가 또 나옵니다: {c}";
        /// The code starts with a zero where the rules forbid it.
        LeadingZero => "it starts with 0", "첫 자리가 0입니다";
    }
}

impl Code {
    /// The start of every code, for [`push`](Self::push) to build on.
    pub(crate) const EMPTY: Self = Self(1);

    /// The code with these digits, or `None` unless they are 1 to 20 values below 16.
    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let fits = (1..=MAX_LENGTH).contains(&digits.len()) && digits.iter().all(|&d| d < 16);
        fits.then(|| digits.iter().copied().fold(Self::EMPTY, Self::push))
    }

    /// The number of digits.
    pub fn length(self) -> usize {
        self.0.ilog2() as usize / 4
    }

    /// The digits, from the left.
    pub fn digits(self) -> impl ExactSizeIterator<Item = u8> {
        let mut rest = self.0 << self.0.leading_zeros() << 1;
        (0..self.length()).map(move |_| {
            rest = rest.rotate_left(4);
            rest as u8 & 15
        })
    }

    /// The reply that this guess gets from `secret`. Each digit of the secret matches at most once.
    /// [`Rules::score`](crate::Rules::score) follows the scoring of any rules.
    ///
    /// Codes of different lengths line up as numbers do, so the extra digits can only be balls.
    pub fn score(self, secret: Self) -> Reply {
        // For each digit, how many more of it the secret has shown than the guess.
        let mut surplus = [0_i8; 16];
        let (mut strikes, mut matches) = (0, 0);
        let (mut guess, mut secret) = (self.0, secret.0);
        while guess > 1 && secret > 1 {
            let (asked, hidden) = (guess as usize & 15, secret as usize & 15);
            strikes += u8::from(asked == hidden);
            matches += u8::from(surplus[asked] > 0);
            surplus[asked] -= 1;
            matches += u8::from(surplus[hidden] < 0);
            surplus[hidden] += 1;
            (guess, secret) = (guess >> 4, secret >> 4);
        }
        let (mut extra, sign) = if guess > 1 { (guess, 1) } else { (secret, -1) };
        while extra > 1 {
            let unmatched = &mut surplus[extra as usize & 15];
            matches += u8::from(sign * *unmatched > 0);
            *unmatched -= sign;
            extra >>= 4;
        }
        Reply::new(strikes, matches - strikes)
    }

    /// The digits that it holds, one to a bit.
    pub(crate) fn digit_set(self) -> u16 {
        let shorter = iter::successors(Some(self.0), |rest| Some(rest >> 4));
        shorter.take_while(|&rest| rest > 1).fold(0, |set, rest| set | 1 << (rest as u8 & 15))
    }

    /// This code with one more digit at its end.
    pub(crate) fn push(self, digit: u8) -> Self {
        Self(self.0 << 4 | u128::from(digit))
    }

    /// The digit in this place, counted from the left.
    pub(crate) fn digit(self, place: usize) -> u8 {
        (self.0 >> (4 * (self.length() - 1 - place))) as u8 & 15
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Reads digits of either case or width. Spaces and commas may stand between them.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let mut code = Self::EMPTY;
        for (place, c) in typed.chars().filter(|&c| !chars::is_gap(c)).enumerate() {
            code = match digits::value(c) {
                Some(_) if place == MAX_LENGTH => return Err(CodeError::TooLong),
                Some(digit) => code.push(digit),
                None if place == 0 && matches!(chars::to_halfwidth(c), '+' | '-') => {
                    return Err(CodeError::Signed(c));
                }
                None => return Err(CodeError::NotADigit(c)),
            };
        }
        if code == Self::EMPTY { Err(CodeError::Empty) } else { Ok(code) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [0; MAX_LENGTH];
        text.iter_mut().zip(self.digits()).for_each(|(byte, d)| *byte = digits::symbol(d) as u8);
        f.pad(str::from_utf8(&text[..self.length()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        text.parse().unwrap()
    }

    #[test]
    fn scores_follow_the_worked_examples() {
        for (guess, secret, reply) in [
            ("4139", "1234", "1S2B"),
            ("2567", "1234", "0S1B"),
            ("0768", "1234", "0S0B"),
            ("1111", "1234", "1S0B"),
            ("5255", "5543", "1S1B"),
            ("0012", "1269", "0S2B"),
            ("12", "1234", "0S2B"),
            ("11234", "1534", "3S0B"),
            ("51234", "1534", "3S1B"),
        ] {
            assert_eq!(code(guess).score(code(secret)).to_string(), reply);
        }
    }

    #[test]
    fn spacing_width_and_case_do_not_matter() {
        for typed in ["0 9 a 7", "0,9,A,7", "０９ａ７", " 09a7\u{a0}"] {
            assert_eq!(code(typed).to_string(), "09a7");
        }
    }

    #[test]
    fn each_fault_has_its_own_error() {
        assert_eq!(" ".parse::<Code>(), Err(CodeError::Empty));
        assert_eq!("gksd".parse::<Code>(), Err(CodeError::NotADigit('g')));
        assert_eq!("+123".parse::<Code>(), Err(CodeError::Signed('+')));
        assert_eq!("1".repeat(21).parse::<Code>(), Err(CodeError::TooLong));
        assert_eq!(Code::from_digits(&[1, 16]), None);
        assert_eq!(Code::from_digits(&[]), None);
    }
}
