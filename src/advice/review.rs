//! Grading a game, guess by guess.

use std::num::NonZeroUsize;

use super::{Choice, Coach, Limits, choice::Ties};
use crate::{
    game::{Clue, Code, CodeError, Goal, Position, Rules},
    search::SolveError,
};

/// A graded game. [Localising](crate::messages::Localize) it gives a summary.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Review {
    /// The secret, if it was given or the clues leave no other.
    pub secret: Option<Code>,
    /// Whether the last guess was the secret.
    pub guessed: bool,
    /// The grade of each guess.
    pub moves: Vec<Move>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) max_guesses: Option<NonZeroUsize>,
}

/// The grade of one guess. [Localising](crate::messages::Localize) it gives one line.
///
/// Over a finished game, the guesses played equal those that the best play expects, plus every
/// `cost`, less every `luck`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "Row"))]
#[non_exhaustive]
pub struct Move {
    /// The guess and its reply.
    pub clue: Clue,
    /// The candidates before the guess.
    pub before: usize,
    /// The candidates after the reply.
    pub after: usize,
    /// The best guess in that position, which is the one played if none is better. It is `None` if
    /// the goal had already been reached. Where guesses are limited, the best is the one that finds
    /// the most secrets in time.
    pub best: Option<Code>,
    /// How many more guesses this one leads to than the best, on average.
    pub cost: f64,
    /// How many fewer guesses this reply leaves than the guess's average reply.
    pub luck: f64,
    /// Whether these figures rest on complete searches.
    pub proven: bool,
    /// Whether the guess could have been the secret.
    pub consistent: bool,
    /// Where guesses are limited, how many of the candidates are found in time after this guess.
    pub won: Option<u64>,
    /// The same after the best guess.
    pub best_won: Option<u64>,
}

/// A [`Move`] as JSON has it.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
struct Row {
    guess: Code,
    reply: crate::Reply,
    before: usize,
    after: usize,
    best: Option<Code>,
    cost: f64,
    luck: f64,
    idle: bool,
    proven: bool,
    consistent: bool,
    won: Option<u64>,
    best_won: Option<u64>,
}

#[cfg(feature = "serde")]
impl From<Move> for Row {
    fn from(played: Move) -> Self {
        let Move { clue, before, after, best, cost, luck, proven, consistent, won, best_won } =
            played;
        let (guess, reply, idle) = (clue.guess(), clue.reply(), played.is_idle());
        Self {
            guess,
            reply,
            before,
            after,
            best,
            cost,
            luck,
            idle,
            proven,
            consistent,
            won,
            best_won,
        }
    }
}

/// Why a game cannot be graded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The secret breaks the rules.
    Secret(CodeError),
    /// This guess has the wrong length, or a digit outside the alphabet.
    Guess(Code, CodeError),
    /// This guess follows the winning one.
    AfterWin(Code),
    /// The clues contradict each other, or a search could not run.
    Solve(SolveError),
    /// The game has more guesses than this limit.
    PastLimit(usize),
}

impl From<SolveError> for ReviewError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl Move {
    /// Whether the guess told nothing: it had one possible reply, and the goal did not need it.
    pub fn is_idle(&self) -> bool {
        let is_needed_win = self.best.is_some()
            && usize::from(self.clue.reply().strikes()) == self.clue.guess().length();
        self.before == self.after && !is_needed_win
    }
}

impl Coach {
    /// Prefer [`review_guesses`](Self::review_guesses). This older form gives only the moves.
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
        self.review_guesses(rules, goal, secret, guesses).map(|review| review.moves)
    }

    /// Like [`review_game`](Self::review_game) with no limit, for `guesses` against `secret`.
    ///
    /// # Errors
    /// If the secret breaks the rules, and otherwise as for [`review_game`](Self::review_game).
    pub fn review_guesses(
        &self,
        rules: &Rules,
        goal: Goal,
        secret: Code,
        guesses: &[Code],
    ) -> Result<Review, ReviewError> {
        rules.check_secret(secret).map_err(ReviewError::Secret)?;
        let clues = guesses.iter().map(|&guess| Clue::new(guess, rules.score(guess, secret)));
        let review = self.review_clues(&Position::new(rules, goal).after(clues))?;
        Ok(Review { secret: Some(secret), ..review })
    }

    /// Prefer [`review_game`](Self::review_game). This older form takes no limit.
    ///
    /// # Errors
    /// As for [`review_game`](Self::review_game).
    pub fn review_clues(&self, end: &Position) -> Result<Review, ReviewError> {
        self.review_game(end, None)
    }

    /// Grades the game that led to `end`, which need not have been won. It takes up to the coach's
    /// time for each guess. With `max_guesses`, it grades by the chance of winning, as hints do.
    ///
    /// A guess may repeat digits or start with 0, as in casual games. If the rules forbid that, it
    /// can beat the best legal guess, and its cost is then negative.
    ///
    /// # Errors
    /// If a guess does not suit the rules, or follows the win or the limit, or if the clues
    /// contradict each other.
    pub fn review_game(
        &self,
        end: &Position,
        max_guesses: Option<NonZeroUsize>,
    ) -> Result<Review, ReviewError> {
        let (rules, clues) = (end.rules(), end.clues());
        for guess in clues.iter().map(|clue| clue.guess()) {
            rules.check_casual_guess(guess).map_err(|error| ReviewError::Guess(guess, error))?;
        }
        if let Some(pair) = clues.windows(2).find(|pair| pair[0].reply() == rules.win()) {
            return Err(ReviewError::AfterWin(pair[1].guess()));
        } else if end.candidates().is_empty() {
            return Err(SolveError::Contradiction.into());
        } else if let Some(most) = max_guesses.filter(|most| clues.len() > most.get()) {
            return Err(ReviewError::PastLimit(most.get()));
        }
        let (mut position, mut moves) = (Position::new(rules, end.goal()), Vec::new());
        let mut best = self.best(&position, Limits::NONE, Ties::Ignored)?;
        for &clue in clues {
            let (mut graded, next) = self.grade(&position, best, clue)?;
            if let Some(most) = max_guesses {
                graded = self.grade_chance(&position, most.get() - moves.len(), graded)?;
            }
            moves.push(graded);
            (position, best) = (position.after([clue]), next);
        }
        let guessed = clues.last().is_some_and(|clue| clue.reply() == rules.win());
        Ok(Review { secret: end.candidates().only(), guessed, moves, max_guesses })
    }

    /// Grades `clue` against the `best` guess in `position`, and gives the best guess after it.
    fn grade(
        &self,
        position: &Position,
        best: Option<Choice>,
        clue: Clue,
    ) -> Result<(Move, Option<Choice>), SolveError> {
        let (guess, before) = (clue.guess(), position.candidates().len());
        let (played, branches) = self.weigh(position, guess, Limits::NONE, Ties::Ignored)?;
        let branch = branches.iter().find(|branch| branch.reply == clue.reply());
        let branch = branch.ok_or(SolveError::Contradiction)?;
        let least = best.map_or(0, |best| best.total);
        let is_best = played.total <= least && position.rules().check_guess(guess).is_ok();
        let mean = |total: u64| total as f64 / before as f64;
        let graded = Move {
            clue,
            before,
            after: branch.remaining,
            best: if is_best { Some(guess) } else { best.map(|best| best.guess) },
            cost: if is_best { 0.0 } else { (played.total as f64 - least as f64) / before as f64 },
            luck: mean(played.total - before as u64)
                - branch.total as f64 / branch.remaining as f64,
            proven: played.proven && best.is_none_or(|best| best.proven),
            consistent: played.can_win,
            won: None,
            best_won: None,
        };
        Ok((graded, branch.next))
    }

    /// Grades a move again, by its chance of winning with `left` guesses.
    fn grade_chance(
        &self,
        position: &Position,
        left: usize,
        graded: Move,
    ) -> Result<Move, SolveError> {
        let limits = Limits { guesses_left: Some(left), ..Limits::NONE };
        let Some(best) = self.best(position, limits, Ties::Ignored)? else {
            return Ok(Move { won: Some(1), best_won: Some(1), ..graded });
        };
        let (played, _) = self.weigh(position, graded.clue.guess(), limits, Ties::Ignored)?;
        let is_best = played.won >= best.won && position.rules().check_guess(played.guess).is_ok();
        let best = match is_best {
            true => Choice { proven: best.proven, ..played },
            false => self.best(position, limits, Ties::Broken)?.unwrap_or(best),
        };
        let proven = graded.proven && played.proven && best.proven;
        Ok(Move { best: Some(best.guess), won: played.won, best_won: best.won, proven, ..graded })
    }
}
