use std::{
    cmp::Reverse,
    sync::OnceLock,
    time::{Duration, Instant},
};

use crate::{
    game::{Candidates, Code, Position, Reply, Rules},
    partition::Board,
    search::{Solution, SolveError, Solver},
    strategy::Tree,
};

/// Gives the best play that it can find in a set time, from any position.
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
    time: Duration,
}

impl Coach {
    /// A coach that thinks for at most `time` about a position.
    pub fn new(time: Duration) -> Self {
        Self { time }
    }

    /// The best plan from `position`. It comes from a built-in tree where one leads there, after
    /// any first guess, and else from a search.
    ///
    /// # Errors
    /// If the clues contradict each other; [`Conflict`](super::Conflict) says how.
    pub fn advise(&self, position: &Position) -> Result<Solution, SolveError> {
        Thinker::new(position.rules()).best(position, self.deadline(position))
    }

    /// When to stop searching, if thinking about `position` starts now.
    pub(super) fn deadline(&self, position: &Position) -> Option<Instant> {
        // A stopped search still has to unwind and hand over a tree with a leaf for each candidate.
        let handover =
            self.time / 8 + Duration::from_nanos(600) * position.candidates().len() as u32;
        Instant::now().checked_add(self.time.saturating_sub(handover))
    }
}

/// Solves positions of one game, and lays its board out once if it must search.
pub(super) struct Thinker<'a> {
    rules: &'a Rules,
    board: OnceLock<Board>,
}

impl<'a> Thinker<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, board: OnceLock::new() }
    }

    pub fn best(
        &self,
        position: &Position,
        deadline: Option<Instant>,
    ) -> Result<Solution, SolveError> {
        if let Some(tree) = Tree::known(position) {
            return Ok(Solution::proven(tree));
        }
        let board = self.board.get_or_init(|| Board::new(self.rules));
        Solver::new().solve_on(board, position, deadline, |_| {})
    }
}

/// The truthful reply to `guess` that leaves the most candidates, or `None` if there is none.
/// It concedes the win only when it must.
pub fn awkward_reply(candidates: &Candidates, guess: Code) -> Option<Reply> {
    // The win is the highest reply, so it loses every tie.
    let parts = candidates.split(guess).into_iter();
    parts.max_by_key(|(reply, part)| (part.len(), Reverse(*reply))).map(|(reply, _)| reply)
}
