//! The record of one judged game.

use std::{fmt, sync::Arc};

use super::fault::{Fault, Verdict};
use crate::game::{Clue, Code};

/// The contest counts no more queries than this in a case, and charges it for a wrong answer.
pub(crate) const MAX_QUERIES: usize = 1_000_000;

/// One query. It displays as what was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Query {
    /// A legal guess, with its reply.
    Scored(Clue),
    /// Anything else, as text. It counts as a query, and gets -1 strikes and -1 balls.
    Invalid(Box<str>),
}

impl Query {
    /// The guess and its reply, unless it was invalid.
    pub fn clue(&self) -> Option<Clue> {
        if let Self::Scored(clue) = self { Some(*clue) } else { None }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scored(clue) => clue.guess().fmt(f),
            Self::Invalid(text) => text.fmt(f),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Query {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One secret's game, and the verdict on it. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) secret: Code,
    pub(crate) queries: Arc<Vec<Query>>,
    pub(super) answer: Option<Code>,
    pub(super) failure: Option<Arc<Failure>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Failure {
    pub faults: Vec<Fault>,
    pub last_errors: String,
}

impl Case {
    /// The hidden code.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// What was asked, in order.
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }

    /// The code that was given as the secret, if one was.
    pub fn answer(&self) -> Option<Code> {
        self.answer
    }

    /// How the case ended.
    pub fn verdict(&self) -> Verdict {
        self.fault().map_or(Verdict::Ok, Fault::verdict)
    }

    /// The first thing that went wrong, which gives the verdict.
    pub fn fault(&self) -> Option<&Fault> {
        self.faults().first()
    }

    /// All that went wrong, in order. The slice can be [localised](crate::messages::Localize).
    pub fn faults(&self) -> &[Fault] {
        self.failure.as_ref().map_or(&[], |failure| &failure.faults)
    }

    /// The last lines that a process wrote to standard error before it failed this case.
    pub fn last_errors(&self) -> &str {
        self.failure.as_ref().map_or("", |failure| &failure.last_errors)
    }

    /// The contest's count: the number of queries, or 1,000,000 without the right answer.
    pub fn count(&self) -> usize {
        if self.answer == Some(self.secret) { self.queries.len() } else { MAX_QUERIES }
    }

    /// The same game under a tighter `limit`, for a player that is not told the limit.
    pub fn within(&self, limit: usize) -> Self {
        let mut case = self.clone();
        if self.queries.len() > limit {
            let faults = &mut Arc::make_mut(case.failure.get_or_insert_default()).faults;
            faults.retain(|fault| fault.verdict() != Verdict::OverLimit);
            faults.insert(0, Fault::OverLimit(limit));
        }
        case
    }

    /// The same lost game for a `secret` that would have given the same replies.
    #[cfg(feature = "runner")]
    pub(crate) fn lost_to(&self, secret: Code) -> Option<Self> {
        let is_found = [self.secret, secret].map(Some).contains(&self.answer);
        (!is_found).then(|| Self { secret, ..self.clone() })
    }
}
