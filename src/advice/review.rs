//! Grading a game, guess by guess.

use std::time::Instant;

use super::{Coach, coach::Thinker};
use crate::{
    game::{Clue, Code, CodeError, Goal, Position, Rules},
    search::{Solution, SolveError},
};

/// The grade of one guess.
///
/// Over a finished game, the guesses played equal those that the best play expects, plus every
/// `cost`, less every `luck`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// The guess and its reply.
    pub clue: Clue,
    /// The candidates before the guess.
    pub before: usize,
    /// The candidates after the reply.
    pub after: usize,
    /// The best guess there: the one played, if it is as good. `None` if the goal was reached.
    pub best: Option<Code>,
    /// How many more guesses this one leads to than the best, on average.
    pub cost: f64,
    /// How many fewer guesses this reply leaves than the guess's average reply.
    pub luck: f64,
    /// Whether these figures rest on complete searches.
    pub proven: bool,
}

/// Why a game cannot be graded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The secret breaks the rules.
    #[error("bad secret: {0}")]
    Secret(CodeError),
    /// This guess has the wrong length, or a digit outside the alphabet.
    #[error("bad guess {0}: {1}")]
    Guess(Code, CodeError),
    /// This guess follows the winning one.
    #[error("the guess {0} comes after the game was won")]
    AfterWin(Code),
    /// A search could not run.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Move {
    /// Whether the guess told nothing: it had one possible reply, and the goal did not need it.
    pub fn is_idle(&self) -> bool {
        let is_needed_win = self.best.is_some() && self.clue.allows(self.clue.guess());
        self.before == self.after && !is_needed_win
    }
}

impl Coach {
    /// Grades `guesses` against `secret`, taking up to the coach's time for each.
    ///
    /// A guess may repeat digits or start with 0, as in casual games. If the rules forbid that, it
    /// can beat the best legal guess, and its cost is then negative.
    ///
    /// # Errors
    /// If a code does not suit the rules, or a guess follows the win.
    pub fn review(
        &self,
        rules: &Rules,
        goal: Goal,
        secret: Code,
        guesses: &[Code],
    ) -> Result<Vec<Move>, ReviewError> {
        rules.check_secret(secret).map_err(ReviewError::Secret)?;
        for &guess in guesses {
            rules.check_casual_guess(guess).map_err(|error| ReviewError::Guess(guess, error))?;
        }
        if let Some(pair) = guesses.windows(2).find(|pair| pair[0] == secret) {
            return Err(ReviewError::AfterWin(pair[1]));
        }
        let thinker = Thinker::new(rules);
        let start = Position::new(rules, goal);
        let mut best = thinker.best(&start, self.deadline(&start))?;
        let moves = guesses.iter().map(|&guess| {
            let clue = Clue::new(guess, guess.score(secret));
            let (graded, next) = grade(&thinker, &best, clue, self.deadline(best.tree().start()))?;
            best = next;
            Ok(graded)
        });
        moves.collect()
    }
}

/// Grades `clue` against the `best` play where it was made, and gives the best play after it.
fn grade(
    thinker: &Thinker<'_>,
    best: &Solution,
    clue: Clue,
    deadline: Option<Instant>,
) -> Result<(Move, Solution), SolveError> {
    let (position, guess) = (best.tree().start(), clue.guess());
    let before = position.candidates().len();
    let (mut total, mut proven) = (before as u64, best.is_proven());
    let (mut unsolved, mut next) = (before, None);
    for (reply, part) in position.outcomes(guess) {
        // Each part gets its share of the time that is left.
        let share = part.candidates().len() as f64 / unsolved as f64;
        let now = Instant::now();
        let deadline = deadline.map(|end| now + end.saturating_duration_since(now).mul_f64(share));
        let solution = thinker.best(&part, deadline)?;
        unsolved -= part.candidates().len();
        total += solution.tree().lengths().total();
        proven &= solution.is_proven();
        next = Some(solution).filter(|_| reply == clue.reply()).or(next);
    }
    let next = next.ok_or(SolveError::Contradiction)?;

    let mut least = best.tree().lengths().total();
    let is_best = total <= least && position.rules().check_guess(guess).is_ok();
    if is_best {
        least = total;
    }
    let graded = Move {
        clue,
        before,
        after: next.tree().start().candidates().len(),
        best: if is_best { Some(guess) } else { best.tree().first_guess() },
        cost: (total as f64 - least as f64) / before as f64,
        luck: (total - before as u64) as f64 / before as f64 - next.tree().lengths().mean(),
        proven,
    };
    Ok((graded, next))
}
