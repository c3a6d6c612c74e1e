use super::case::MAX_QUERIES;
use crate::{
    contest::Contest,
    game::{Goal, Rules},
};

/// Plays games against given secrets, and scores them as the contest does.
/// The [crate's page](crate#judging-your-own-guesser) has an example.
#[derive(Clone, Debug)]
#[must_use]
pub struct Judge {
    pub(super) goal: Goal,
    pub(crate) limit: usize,
    pub(crate) contest: Contest,
    /// Rules whose guesses the contest takes, where those are not the game's own.
    guesses: Option<Rules>,
}

impl Judge {
    /// The most queries that pass a case, unless [`limit`](Self::limit) says otherwise.
    pub const DEFAULT_LIMIT: usize = 2520;

    /// A judge for problem 1768, with its query limit.
    pub fn new(goal: Goal) -> Self {
        Self { goal, limit: Self::DEFAULT_LIMIT, contest: Contest::Swea, guesses: None }
    }

    /// Judges as `contest` does, which is meant for cases under [its rules](Contest::rules).
    pub fn contest(self, contest: Contest) -> Self {
        Self { contest, guesses: contest.description().guesses.map(|rules| rules()), ..self }
    }

    /// Sets the most queries that pass a case. A Programmers solution is told this as its `n`.
    pub fn limit(self, queries: usize) -> Self {
        Self { limit: queries.min(MAX_QUERIES), ..self }
    }

    /// Rules whose guesses are taken in a game under `rules`.
    pub(crate) fn guesses<'a>(&'a self, rules: &'a Rules) -> &'a Rules {
        self.guesses.as_ref().unwrap_or(rules)
    }
}
