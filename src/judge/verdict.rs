use std::fmt;

use crate::messages::{Language, Localize, tr};

/// How a case ended. The first fault decides. It displays as `ok`, `wrong-answer` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Verdict {
    /// The right answer, within the limits.
    Ok,
    /// An answer that is not the secret, or none.
    WrongAnswer,
    /// More queries than the limit.
    OverLimit,
    /// No answer within the time limit.
    TimeOut,
    /// The program died.
    Crash,
    /// The program printed a line that is neither a guess nor an answer.
    ProtocolError,
    /// The judge gave up before this case, after time-outs or crashes.
    NotRun,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::WrongAnswer => "wrong-answer",
            Self::OverLimit => "over-limit",
            Self::TimeOut => "time-out",
            Self::Crash => "crash",
            Self::ProtocolError => "protocol-error",
            Self::NotRun => "not-run",
        })
    }
}

impl Localize for Verdict {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Ok => tr!(language, "{self}", "통과"),
            Self::WrongAnswer => tr!(language, "{self}", "오답"),
            Self::OverLimit => tr!(language, "{self}", "질의 횟수 초과"),
            Self::TimeOut => tr!(language, "{self}", "시간 초과"),
            Self::Crash => tr!(language, "{self}", "런타임 에러"),
            Self::ProtocolError => tr!(language, "{self}", "출력 형식 오류"),
            Self::NotRun => tr!(language, "{self}", "실행 안 함"),
        }
    }
}
