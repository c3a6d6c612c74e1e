use std::{fmt, time::Duration};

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

/// Why a case failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It gave this answer, which is not the secret.
    WrongAnswer(String),
    /// A program exited without an answer.
    NoAnswer,
    /// The player made more queries than this.
    OverLimit(usize),
    /// A submission gave no answer in this time.
    TimeOut(Duration),
    /// A program gave no answer in this time, and may have left its output unflushed.
    Unflushed(Duration),
    /// A program asked the secret, but neither answered nor exited in this time.
    NoExit(Duration),
    /// It ended with this status.
    Died(String),
    /// It ended with this status before its first case began.
    NotStarted(String),
    /// A submission called `exit` with this code.
    Exit(i32),
    /// It touched memory that is not its own, and ended with this status.
    BadAccess(String),
    /// It divided by zero.
    DivisionByZero,
    /// It ran out of stack.
    StackOverflow(Option<Place>),
    /// It wrote outside the `guess` array.
    GuessOverrun,
    /// It threw this exception.
    Threw(String, Option<Place>),
    /// A run-time check of a debug build failed with these words.
    Check(String, Option<Place>),
    /// A program printed a line of more bytes than this.
    LongLine(usize),
    /// A program printed this line, which is neither a guess nor an answer.
    NotAQuery(String),
    /// The judge had given up, as time-outs were taking too long.
    NotRunAfterTimeOuts,
    /// The judge had given up, as case after case ended its process.
    NotRunAfterCrashes,
    /// A submission returned without writing its answer into `guess`.
    Unfilled,
    /// A submission was still starting up after this time.
    SlowStart(Duration),
    /// A submission held more than this many bytes, and was stopped.
    OutOfMemory(u64),
    /// It asked this, in a contest where a guess that breaks the rules loses the case.
    InvalidGuess(String),
    /// It asked or answered something that is not an integer, in a contest that takes one.
    WrongType {
        /// Whether this was its answer, and not a guess.
        is_answer: bool,
        /// The type's name.
        name: String,
        /// The value, as its language shows it.
        value: String,
    },
    /// A submission was stopped, as it went on querying far past the limit.
    Endless,
}

/// A line of a source file. It displays as `FILE:LINE`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
}

impl Fault {
    /// The verdict on a case whose first fault this is.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::WrongAnswer(_)
            | Self::NoAnswer
            | Self::Unfilled
            | Self::InvalidGuess(_)
            | Self::WrongType { .. } => Verdict::WrongAnswer,
            Self::OverLimit(_) => Verdict::OverLimit,
            Self::TimeOut(_) | Self::Unflushed(_) | Self::NoExit(_) | Self::SlowStart(_) => {
                Verdict::TimeOut
            }
            Self::Died(_)
            | Self::NotStarted(_)
            | Self::Exit(_)
            | Self::BadAccess(_)
            | Self::DivisionByZero
            | Self::StackOverflow(_)
            | Self::GuessOverrun
            | Self::Endless
            | Self::OutOfMemory(_)
            | Self::Threw(..)
            | Self::Check(..) => Verdict::Crash,
            Self::LongLine(_) | Self::NotAQuery(_) => Verdict::ProtocolError,
            Self::NotRunAfterTimeOuts | Self::NotRunAfterCrashes => Verdict::NotRun,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
