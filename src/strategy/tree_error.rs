//! What can be wrong with a tree.

use std::{io, num::ParseIntError};

use crate::game::{
    ClueError, Code, CodeError, DigitsError, Reply, RulesError, UnknownGoal, UnknownScoring,
};

/// Why a file is not a usable tree.
#[derive(Debug)]
#[non_exhaustive]
pub enum TreeError {
    /// The file cannot be read.
    Io(io::Error),
    /// The file is some other kind of file.
    NotATree,
    /// The file has this format version, from a later release.
    TooNew(u32),
    /// A line breaks the format.
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it, in English.
        cause: String,
        /// What is wrong with it.
        fault: TreeFault,
    },
    /// The tree is well formed, but does not find this secret.
    Loses(Code),
    /// The form of [`Inconsistent`](Self::Inconsistent) that [`Tree::read`](crate::Tree::read)
    /// gives. It has the cause as English text.
    Edited(String),
    /// The tree finds every secret, but it does not match its header, or it has a needless part.
    Inconsistent(TreeFault),
}

/// What is wrong with a tree, or with a line of its file. Each text is an excerpt of that line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeFault {
    /// The line is not text.
    Binary,
    /// The line has more than this many characters.
    LongLine(usize),
    /// Blank lines and comments run on for a million lines, or 64 MB.
    LongGap,
    /// The file ends before its `end`.
    CutShort,
    /// The header line of this name was expected.
    ExpectedField(&'static str, String),
    /// A guess or a secret was expected.
    ExpectedNode(String),
    /// A reply was expected.
    ExpectedReply(String),
    /// A branch or `end` was expected.
    ExpectedEnd(String),
    /// The file goes on after `end`.
    AfterEnd(String),
    /// The header line of this name holds no number.
    Number(&'static str, ParseIntError),
    /// The header line of this name holds neither `yes` nor `no`.
    Switch(&'static str),
    /// The alphabet is malformed.
    Digits(DigitsError),
    /// The goal is unknown.
    Goal(UnknownGoal),
    /// The scoring is not known.
    Scoring(UnknownScoring),
    /// A clue is malformed.
    Clue(ClueError),
    /// The header's rules do not make a playable game.
    Rules(RulesError),
    /// A guess or a secret breaks the rules.
    Code(String, CodeError),
    /// The tree starts after more than this many clues.
    TooManyClues(usize),
    /// A path has more than this many guesses.
    TooDeep(usize),
    /// There are more branches than any tree over these secrets has.
    TooManyBranches,
    /// A branch is indented differently from the other branches of its guess.
    Misaligned,
    /// This guess has two branches for this reply.
    TwoBranches(Code, Reply),
    /// The tree has a branch that no secret reaches.
    UnreachedBranch,
    /// This guess can get only one reply.
    IdleGuess(Code),
    /// A replay contradicts a header line.
    #[non_exhaustive]
    WrongClaim {
        /// The line's name.
        name: &'static str,
        /// Its value.
        said: u64,
        /// What the replay gives.
        real: u64,
    },
    /// The clues leave no secret to find.
    NoSecret,
}

impl TreeFault {
    pub(crate) fn at(self, line: usize) -> TreeError {
        TreeError::Malformed { line, cause: self.to_string(), fault: self }
    }
}

// By hand, as a derived `From` would name the I/O error as a source, and reports would repeat it.
impl From<io::Error> for TreeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl std::error::Error for TreeError {}
