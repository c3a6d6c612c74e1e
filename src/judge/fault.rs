use std::{fmt, time::Duration};

use super::Verdict;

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
    /// A run-time check of a [debug](super::Judge::debug) build failed with these words.
    Check(String, Option<Place>),
    /// A program printed a line of more bytes than this.
    LongLine(usize),
    /// A program printed this line, which is neither a guess nor an answer.
    NotAQuery(String),
    /// A submission wrote this into the judge's pipe.
    WroteToPipe(String),
    /// The judge had given up, after this many time-outs.
    NotRun(usize),
    /// The judge had given up because case after case crashed, and so did a sample of this many
    /// more.
    NotRunAfterCrashes(usize),
    /// A submission returned without writing its answer into `guess`.
    Unfilled,
    /// A submission was still starting up after this time.
    SlowStart(Duration),
    /// A submission held more than this many bytes, and was stopped.
    OutOfMemory(u64),
    /// It asked this, in a contest where a guess that breaks the rules loses the case.
    InvalidGuess(String),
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
            Self::WrongAnswer(_) | Self::NoAnswer | Self::Unfilled | Self::InvalidGuess(_) => {
                Verdict::WrongAnswer
            }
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
            | Self::Check(..)
            | Self::WroteToPipe(_) => Verdict::Crash,
            Self::LongLine(_) | Self::NotAQuery(_) => Verdict::ProtocolError,
            Self::NotRun(_) | Self::NotRunAfterCrashes(_) => Verdict::NotRun,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
