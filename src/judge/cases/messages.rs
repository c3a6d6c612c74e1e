//! Faults in the contest's input, in words.

use crate::{
    judge::{InputError, InputFault},
    messages::{Language, Localize, display_in_english, tr},
    text::TextError,
};

display_in_english!(InputError, InputFault);

impl Localize for InputError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.localize(language),
            Self::Malformed { line, fault, .. } => language.at_line(line, fault.localize(language)),
        }
    }
}

impl Localize for InputFault {
    fn localize(&self, language: Language) -> String {
        let with_title = |cause: String, title: &Option<usize>| match title {
            Some(line) => tr!(
                language,
                "{cause} (line {line} was read as a title)",
                "{cause} ({line}번째 줄은 제목으로 읽었습니다)",
            ),
            None => cause,
        };
        match self {
            Self::Binary => TextError::Binary.localize(language),
            Self::LongWord(most) => tr!(
                language,
                "the line runs past {most} characters with no break",
                "띄어쓰기 없이 {most}자가 넘게 이어집니다",
            ),
            Self::LongGap => {
                tr!(language, "over a million blanks follow", "공백이 백만 자 넘게 이어집니다")
            }
            Self::LongTitle(most) => tr!(
                language,
                "the line runs past {most} words, and does not start with T",
                "{most}단어가 지나도록 케이스 수(T)가 나오지 않습니다",
            ),
            Self::Empty => tr!(
                language,
                "the input is empty; it should hold T, then T secrets",
                "입력이 비어 있습니다. 케이스 수(T)를 쓰고, 이어서 정답을 T개 쓰세요",
            ),
            Self::NotACount { text, title } => {
                let cause = tr!(
                    language,
                    "`{text}` is not T, the number of cases",
                    "`{text}`: 케이스 수(T)가 아닙니다",
                );
                with_title(cause, title)
            }
            Self::CountOutOfRange { text, title } => {
                let cause = tr!(
                    language,
                    "T is {text}, and must be from 1 to 10,000,000",
                    "케이스 수(T)는 1~10,000,000 사이여야 하는데 {text}입니다",
                );
                with_title(cause, title)
            }
            Self::CountMissing(first) => tr!(
                language,
                "T seems to be missing: {first} looks like a secret, so put the number of cases \
                 above it",
                "케이스 수(T)가 빠진 것 같습니다. 첫 정답({first}) 위에 케이스 수를 쓰세요",
            ),
            Self::TooFewSecrets { found, count, line, title } => {
                let cause = tr!(
                    language,
                    "the input ends after {found} of {count} secrets; T is the first number, on \
                     line {line}",
                    "정답 {count}개 중 {found}개만 있습니다. 케이스 수(T)는 {line}번째 줄의 첫 수입니다",
                );
                with_title(cause, title)
            }
            Self::RowNumbers => tr!(
                language,
                "the secrets have row numbers; remove that column, and put the number of cases on \
                 the first line",
                "정답 앞에 행 번호가 있습니다. 그 열을 지우고, 첫 줄에 케이스 수를 쓰세요",
            ),
            Self::Secret(text, error) => tr!(
                language,
                "`{text}` is not a secret: {cause}",
                "`{text}`: 정답이 될 수 없습니다. {cause}",
                cause = error.localize(language)
            ),
        }
    }
}
