use std::io;

use crate::{
    contest::{Contest, Language},
    judge::JudgeError,
    text::TextError,
};

/// Why a file does not become a [`Submission`](super::Submission).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// Its name does not mark it as a C++, Java, Python or JavaScript file.
    UnknownLanguage,
    /// It cannot be read, or is larger than 16 MiB.
    Unreadable(TextError),
    /// It does not define `doUserImplementation` as the contest calls it.
    NoEntry,
    /// No C++ compiler is found, or not the one that `CXX` names, which is given.
    NoCompiler(Option<String>),
    /// No JDK is found.
    NoJdk,
    /// No Python 3 is found.
    NoPython,
    /// A quote is left open in this environment variable.
    OpenQuote(&'static str),
    /// The compiler rejected the file, with this message.
    Rejected(String),
    /// The compiler took over two minutes.
    TimedOut,
    /// Something else failed, or the build was cancelled.
    Judge(JudgeError),
    /// It is written for a contest other than problem 1768, and lacks this entry point.
    Lacks(&'static str),
    /// The contest does not take its language.
    NotTaken(Contest, Language),
    /// No Node.js is found.
    NoNode,
}

impl BuildError {
    /// Whether the file is something other than a submission, and not just a broken one.
    pub fn is_no_submission(&self) -> bool {
        use BuildError::*;
        matches!(self, UnknownLanguage | Unreadable(_) | NoEntry | Lacks(_) | NotTaken(..))
    }
}

impl From<JudgeError> for BuildError {
    fn from(error: JudgeError) -> Self {
        Self::Judge(error)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Judge(error.into())
    }
}

impl From<BuildError> for JudgeError {
    fn from(error: BuildError) -> Self {
        use BuildError::*;
        match error {
            UnknownLanguage | Unreadable(_) | NoEntry | Lacks(_) | NotTaken(..) => {
                Self::NotASubmission(error.to_string())
            }
            NoCompiler(_) | NoJdk | NoPython | NoNode | OpenQuote(_) => {
                Self::MissingTool(error.to_string())
            }
            Rejected(messages) => Self::Compile(messages),
            TimedOut => io::Error::new(io::ErrorKind::TimedOut, error).into(),
            Judge(error) => error,
        }
    }
}
