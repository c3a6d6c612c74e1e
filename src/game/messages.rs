//! Faults in rules and codes.

use crate::{
    game::{CodeError, DigitsError, MAX_LENGTH, RulesError},
    messages::{Language, Localize, display_in_english, tr},
};

display_in_english!(CodeError, DigitsError, RulesError);

impl Localize for CodeError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Empty => tr!(language, "it has no digits", "숫자가 없습니다"),
            Self::NotADigit(c) => {
                tr!(language, "{c:?} is not a digit", "숫자가 아닌 글자가 있습니다: {c:?}")
            }
            Self::Signed(c) => {
                tr!(language, "a code has no sign, so drop the {c:?}", "{c:?} 부호는 빼고 쓰세요")
            }
            Self::TooLong => {
                tr!(language, "it has more than {MAX_LENGTH} digits", "{MAX_LENGTH}자리가 넘습니다")
            }
            Self::WrongLength { found, expected } => {
                let found = language.digits(found);
                tr!(
                    language,
                    "it has {found}, not {expected}",
                    "{expected}자리여야 하는데 {found}입니다"
                )
            }
            Self::LostZero(code) => tr!(
                language,
                "it is one digit short; did you mean {code}?",
                "한 자리가 모자랍니다. 혹시 {code}인가요?",
            ),
            Self::OutsideAlphabet(c, digits) => tr!(
                language,
                "{c:?} is not one of the digits {digits}",
                "{digits} 밖의 숫자가 있습니다: {c:?}",
            ),
            Self::Repeated(c) => {
                tr!(language, "it repeats the digit {c}", "같은 숫자가 또 나옵니다: {c}")
            }
            Self::LeadingZero => tr!(language, "it starts with 0", "첫 자리가 0입니다"),
        }
    }
}

impl Localize for DigitsError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Empty => tr!(
                language,
                "no digits are given; write ranges such as 0-9 or 1-9a-f",
                "숫자가 없습니다. 0-9, 1-9a-f처럼 범위를 쓰세요",
            ),
            Self::NotADigit(c) => tr!(
                language,
                "{c:?} is not one of the digits 0-9a-f",
                "0-9a-f 밖의 글자가 있습니다: {c:?}",
            ),
            Self::OpenRange(first) => {
                tr!(language, "the range {first}- has no end", "{first}- 범위에 끝이 없습니다")
            }
            Self::Backwards(first, last) => tr!(
                language,
                "the range {first}-{last} runs backwards",
                "{first}-{last} 범위가 거꾸로입니다",
            ),
            Self::TwoFigures => tr!(
                language,
                "each end of a range is one of 0-9a-f: write ten as a and fifteen as f",
                "범위의 양 끝은 0-9a-f 중 한 글자입니다(열은 a, 열다섯은 f)",
            ),
        }
    }
}

impl Localize for RulesError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Length(length) => tr!(
                language,
                "a code has 1 to {MAX_LENGTH} digits, not {length}",
                "1~{MAX_LENGTH}자리여야 하는데 {length}자리입니다",
            ),
            Self::TooFewDigits(length, digits) => tr!(
                language,
                "no code has {length} distinct digits of {digits}",
                "{digits} 중에서 서로 다른 숫자 {length}개를 고를 수 없습니다",
            ),
            Self::OnlyZero => tr!(
                language,
                "no code exists: 0 is the only digit, and a code may not start with it",
                "만들 수 있는 수가 없습니다. 숫자는 0뿐인데 첫 자리에 쓸 수 없습니다",
            ),
            Self::TooManyGuesses(count) => tr!(
                language,
                "these rules have {count} guesses, and the limit is 1,000,000",
                "이 규칙에서는 가능한 추측이 {count}개로, 한도인 1,000,000개를 넘습니다",
            ),
        }
    }
}
