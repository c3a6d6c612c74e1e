//! A contest's rules for a case, its input and its score. The processes are in `runner`.

mod analysis;
mod case;
mod cases;
mod error;
mod fault;
mod fault_messages;
mod guide;
mod in_play;
mod messages;
mod playbook;
mod points;
mod score;
mod summary;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

pub use analysis::{Analysis, Loss, Waste};
pub use case::{Case, Query, Verdict};
pub use cases::{Cases, InputError, InputFault};
pub use error::JudgeError;
pub use fault::{Fault, Place};
pub use guide::GuideStep;
pub(crate) use in_play::CaseInPlay;
pub use points::GroupResult;
pub use score::Score;
pub use summary::Summary;

pub use crate::contest::{Contest, Group, UnknownContest};
use crate::{
    contest::Description,
    game::{Code, Goal, Rules},
};

/// The contest counts no more queries than this in a case, and charges it for a wrong answer.
pub(crate) const MAX_QUERIES: usize = 1_000_000;

/// Plays games against given secrets, and scores them as the contest does.
///
/// Judging a guesser of your own:
///
/// ```
/// use numball::judge::{Cases, Judge, Score};
/// use numball::{Code, Goal, Guesser, Position, Rules};
///
/// struct Highest;
///
/// impl Guesser for Highest {
///     fn guess(&mut self, position: &Position) -> Code {
///         position.candidates().iter().last().unwrap()
///     }
/// }
///
/// let cases = Cases::all(&Rules::default());
/// let score: Score = Judge::new(Goal::Identify).guesser(Highest, &cases).collect();
/// assert_eq!((score.percent(), score.total()), (100, 25_226));
/// ```
#[derive(Clone, Debug)]
#[must_use]
#[cfg_attr(not(feature = "runner"), allow(dead_code, reason = "most of these are for processes"))]
pub struct Judge {
    goal: Goal,
    pub(crate) limit: usize,
    pub(crate) contest: Option<Contest>,
    /// Rules whose guesses the contest takes, where those are not the game's own.
    guesses: Option<Rules>,
    time_limit: Option<Duration>,
    pub(crate) show_output: bool,
    pub(crate) debug: bool,
    cancel: Arc<AtomicBool>,
    /// Set when nobody will ask for the cases that are being played ahead.
    pub(crate) is_abandoned: Arc<AtomicBool>,
}

impl Judge {
    /// The most queries that pass a case, unless [`limit`](Self::limit) says otherwise.
    pub const DEFAULT_LIMIT: usize = 2520;

    /// A judge with the query limit of problem 1768.
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            limit: Self::DEFAULT_LIMIT,
            contest: None,
            guesses: None,
            time_limit: None,
            show_output: false,
            debug: false,
            cancel: Arc::default(),
            is_abandoned: Arc::default(),
        }
    }

    /// Judges as `contest` does, which is meant for cases under [its rules](Contest::rules).
    /// Without this, a submission is judged as the contest that it is written for, and any other
    /// player as in problem 1768.
    pub fn contest(self, contest: Contest) -> Self {
        let guesses = contest.description().guesses.map(|rules| rules());
        Self { contest: Some(contest), guesses, ..self }
    }

    /// Sets the most queries that pass a case. A Programmers solution is told this as its `n`.
    pub fn limit(self, queries: usize) -> Self {
        Self { limit: queries.min(MAX_QUERIES), ..self }
    }

    /// Sets how long a submission or program may take over one case. Time spent running or asleep
    /// counts, but time spent waiting for a free CPU does not. The default is 2 s, or 10 s for
    /// Programmers. For problem 1768, a submission's first case may take three times as long.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Sets whether a submission's prints, and a program's standard error, reach this process's
    /// standard error. By default they are dropped.
    pub fn show_output(self, show_output: bool) -> Self {
        Self { show_output, ..self }
    }

    /// Sets whether submissions are built with the compiler's warnings and run-time checks.
    pub fn debug(self, debug: bool) -> Self {
        Self { debug, ..self }
    }

    /// Kills running programs and gives [`JudgeError::Cancelled`] once `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    pub(crate) fn description(&self) -> &'static Description {
        self.contest.unwrap_or_default().description()
    }

    /// Rules whose guesses are taken in a game under `rules`.
    pub(crate) fn guesses<'a>(&'a self, rules: &'a Rules) -> &'a Rules {
        self.guesses.as_ref().unwrap_or(rules)
    }

    pub(crate) fn start_case(&self, rules: &Rules, secret: Code) -> CaseInPlay {
        let refuses_invalid = self.description().refuses_invalid;
        CaseInPlay::new(self.guesses(rules), self.goal, secret, self.limit, refuses_invalid)
    }
}

/// What only the runner needs.
#[cfg(feature = "runner")]
impl Judge {
    pub(crate) fn is_cancelled(&self) -> bool {
        use std::sync::atomic::Ordering::Relaxed;
        self.cancel.load(Relaxed) || self.is_abandoned.load(Relaxed)
    }

    pub(crate) fn time_per_case(&self) -> Duration {
        self.time_limit.unwrap_or(self.description().time_limit)
    }
}
