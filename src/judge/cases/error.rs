//! What can be wrong with the contest's input.

use std::io;

use crate::game::{Code, CodeError};

/// Why input is not a list of cases.
#[derive(Debug)]
#[non_exhaustive]
pub enum InputError {
    /// The input cannot be read.
    Io(io::Error),
    /// A line is not valid.
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it, in English.
        cause: String,
        /// What is wrong with it.
        fault: InputFault,
    },
}

/// What is wrong with a line of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFault {
    /// It is not text.
    Binary,
    /// A word has more than this many characters.
    LongWord(usize),
    /// Over a million blanks follow it.
    LongGap,
    /// More than this many words come before T.
    LongTitle(usize),
    /// The input has no word at all.
    Empty,
    /// The word that should be T is not a whole number.
    #[non_exhaustive]
    NotACount {
        /// An excerpt of the word.
        text: String,
        /// The last line that was read as a title.
        title: Option<usize>,
    },
    /// T is outside 1 to 10,000,000.
    #[non_exhaustive]
    CountOutOfRange {
        /// An excerpt of T.
        text: String,
        /// The last line that was read as a title.
        title: Option<usize>,
    },
    /// The input starts with this secret instead of T.
    CountMissing(Code),
    /// The input ends early.
    #[non_exhaustive]
    TooFewSecrets {
        /// The secrets that it has.
        found: usize,
        /// T.
        count: usize,
        /// The line of T.
        line: usize,
        /// The last line that was read as a title.
        title: Option<usize>,
    },
    /// A word is not a secret. The text is an excerpt of it.
    Secret(String, CodeError),
    /// Each secret has a row number before it, and the first would be taken for T.
    RowNumbers,
}

impl InputFault {
    pub(super) fn at(self, line: usize) -> InputError {
        InputError::Malformed { line, cause: self.to_string(), fault: self }
    }
}

// By hand, as a derived `From` would name the I/O error as a source, and reports would repeat it.
impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl std::error::Error for InputError {}
