//! What can be wrong with the contest's input.

use crate::{
    game::{Code, CodeError},
    messages::localized,
    text::{TextError, save_as_utf8},
};

pub(super) const MAX_CASES: usize = 10_000_000;

localized! {
    /// Why input is not a list of cases.
    #[derive(Debug)]
    #[non_exhaustive]
    pub enum InputError: Error in language {
        /// The input cannot be read, or is too large.
        Text(error: TextError) = error.localize(language);
        /// A line is not valid.
        #[non_exhaustive]
        Malformed {
            /// The line, counted from 1.
            line: usize,
            /// What is wrong with it.
            fault: InputFault,
        } = language.at_line(line, fault.localize(language));
    }
}

localized! {
    /// What is wrong with a line of the input. Each text is an excerpt of that line.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum InputFault in language {
        /// It is not UTF-8 text.
        NotUtf8 = save_as_utf8(language);
        /// The input has no word at all.
        Empty =>
            "the input is empty; it should hold T, then T secrets",
            "입력이 비어 있습니다. 케이스 수(T)를 쓰고, 이어서 정답을 T개 쓰세요";
        /// The input has only titles.
        NoCount =>
            "the input has only titles; it should hold T, the number of cases, then T secrets",
            "입력에 제목만 있습니다. 케이스 수(T)를 쓰고, 이어서 정답을 T개 쓰세요";
        /// T is not a whole number from 1 to 10,000,000.
        BadCount(text: String) =>
            "T is {text}, and must be a whole number from 1 to 10,000,000",
            "케이스 수(T)는 1~10,000,000 사이의 정수여야 하는데 {text}입니다";
        /// The input starts with this secret instead of T.
        CountMissing(first: Code) =>
            "T seems to be missing: {first} looks like a secret, so put the number of cases above \
             it",
            "케이스 수(T)가 빠진 것 같습니다. 첫 정답({first}) 위에 케이스 수를 쓰세요";
        /// Both the line and this later one give the number of secrets that follow them.
        TwoCounts(other: usize) =>
            "T could be here or on line {other}; put T alone on the first line",
            "케이스 수(T)가 이 줄에 있는지 {other}번째 줄에 있는지 알 수 없습니다. 첫 줄에 T만 \
             쓰세요";
        /// The input ends early.
        #[non_exhaustive]
        TooFewSecrets {
            /// The secrets that it has.
            found: usize,
            /// T.
            count: usize,
            /// The line of T.
            line: usize,
        } =>
            "the input ends after {found} of {count} secrets; T is the number on line {line}",
            "정답 {count}개 중 {found}개만 있습니다. 케이스 수(T)는 {line}번째 줄의 수입니다";
        /// A word is not a secret.
        Secret(text: String, error: CodeError) =>
            "`{text}` is not a secret: {cause}",
            "`{text}`: 정답이 될 수 없습니다. {cause}",
            cause = error.localize(language);
        /// Each secret has a row number before it, and the first would be taken for T.
        RowNumbers =>
            "the secrets have row numbers; remove that column, and put the number of cases on the \
             first line",
            "정답 앞에 행 번호가 있습니다. 그 열을 지우고, 첫 줄에 케이스 수를 쓰세요";
    }
}

impl InputFault {
    pub(super) fn at(self, line: usize) -> InputError {
        InputError::Malformed { line, fault: self }
    }
}
