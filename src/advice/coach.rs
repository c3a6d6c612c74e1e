use std::{cmp::Reverse, time::Duration};

use super::Conflict;
use crate::{
    game::{Candidates, Code, Position, Reply},
    search::{Solution, SolveError, Solver},
    strategy::Tree,
};

/// Gives the best play that it can find from any position, within a set time.
///
/// A coach and its clones keep one [`Solver`], so each search gains from those before it.
///
/// ```
/// use std::time::Duration;
/// use numball::{Goal, Position, Rules, advice::Coach};
///
/// let rules = Rules::default();
/// let position = Position::new(&rules, Goal::Confirm).after([rules.parse_clue("9527 1볼")?]);
/// let advice = Coach::new(Duration::from_secs(1)).advise(&position)?;
/// assert!(advice.is_proven());
/// assert_eq!(advice.tree().lengths().total(), 6495);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    solver: Solver,
    time: Duration,
}

impl Coach {
    /// A coach that thinks for at most `time` about a position.
    pub fn new(time: Duration) -> Self {
        Self { solver: Solver::new(), time }
    }

    /// Searches with this solver: its threads, memory, clock and cancel flag.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver: solver.without_limits(), ..self }
    }

    /// Changes how long the coach may think about a position.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// The plan with the least total from `position`. For the first two guesses it comes from a
    /// built-in tree, if one reaches the position. After that, a tie goes to the plan with the
    /// shortest worst case. An assistant's advice needs no whole plan, and reads the book too.
    ///
    /// # Errors
    /// If the clues contradict each other; [`conflict`](Self::conflict) says how.
    pub fn advise(&self, position: &Position) -> Result<Solution, SolveError> {
        if position.clues().len() < 2 || position.answer().is_some() {
            let known = Tree::known(position).map(Solution::proven);
            return known.map_or_else(|| self.timed(position).solve(position), Ok);
        }
        let found = self.timed(position).best_guesses(position, 1)?.swap_remove(0);
        let known = (!found.is_proven()).then(|| Tree::known(position)).flatten();
        Ok(known.map_or(found, Solution::proven))
    }

    /// How the clues of `position` contradict each other, if they do. If the time runs out, the set
    /// of conflicting clues may not be the smallest.
    pub fn conflict(&self, position: &Position) -> Option<Conflict> {
        self.find_conflict(position, false)
    }

    /// With `any_win`, a correction may make any reply the win, and not only the last.
    pub(super) fn find_conflict(&self, position: &Position, any_win: bool) -> Option<Conflict> {
        let deadline = self.deadline(position);
        let is_late = || self.now() >= deadline || self.solver.is_cancelled();
        let find = || Conflict::find_until(position.rules(), position.clues(), any_win, &is_late);
        position.candidates().is_empty().then(find).flatten()
    }

    /// The solver, set to answer about `position` in the coach's time.
    pub(super) fn timed(&self, position: &Position) -> Solver {
        self.solver.clone().time(self.search_time(position))
    }

    pub(super) fn deadline(&self, position: &Position) -> Duration {
        self.now().saturating_add(self.search_time(position))
    }

    fn search_time(&self, position: &Position) -> Duration {
        // A stopped search still has to unwind and hand over a tree with a leaf for each candidate.
        let handover =
            self.time / 8 + Duration::from_nanos(600) * position.candidates().len() as u32;
        self.time.saturating_sub(handover)
    }

    pub(super) fn now(&self) -> Duration {
        self.solver.now()
    }
}

/// The truthful reply to `guess` that leaves the most candidates, or `None` if there is none.
/// It concedes the win only when it must.
pub fn awkward_reply(candidates: &Candidates, guess: Code) -> Option<Reply> {
    // The win is the highest reply, so it loses every tie.
    let parts = candidates.split(guess).into_iter();
    parts.max_by_key(|(reply, part)| (part.len(), Reverse(*reply))).map(|(reply, _)| reply)
}
