//! Grading a game, guess by guess.

use std::num::NonZeroUsize;

use super::{Branch, Choice, Coach, Limits, choice::Ties};
use crate::{
    game::{Clue, Code, CodeError, Position},
    messages::localized,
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Move {
    /// The guess and its reply.
    #[cfg_attr(feature = "serde", serde(flatten, serialize_with = "guess_and_reply"))]
    pub clue: Clue,
    /// The candidates before the guess.
    pub before: usize,
    /// The candidates after the reply.
    pub after: usize,
    /// The best guess in that position, which is the one played if none is better. It is `None` if
    /// the goal had already been reached. Where guesses are limited, the best is the one that finds
    /// the most secrets in time, and among those the one with the least average.
    pub best: Option<Code>,
    /// How many more guesses this one leads to than the best, on average. With a limit it is
    /// negative for a guess that is quicker on average, and wins less often.
    pub cost: f64,
    /// How many fewer guesses this reply leaves than the guess's average reply.
    pub luck: f64,
    idle: bool,
    /// Whether these figures rest on complete searches.
    pub proven: bool,
    /// Whether the guess could have been the secret.
    pub consistent: bool,
    /// Where guesses are limited, how many of the candidates are found in time after this guess.
    pub won: Option<u64>,
    /// The same after the best guess.
    pub best_won: Option<u64>,
}

/// A clue as two keys of its move.
#[cfg(feature = "serde")]
fn guess_and_reply<S: serde::Serializer>(clue: &Clue, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("guess", clue.guess().to_string()), ("reply", clue.reply().to_string())])
}

localized! {
    /// Why a game cannot be graded.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum ReviewError: Error in language {
        /// This guess has the wrong length, or a digit outside the alphabet.
        Guess(guess: Code, error: CodeError) =>
            "bad guess {guess}: {cause}",
            "잘못된 추측 {guess}: {cause}",
            cause = error.localize(language);
        /// This guess follows the winning one.
        AfterWin(guess: Code) =>
            "the guess {guess} comes after the game was won",
            "정답을 맞힌 뒤에 추측이 더 있습니다: {guess}";
        /// The clues contradict each other, or a search could not run.
        Solve(error: SolveError) = error.localize(language);
        /// The game has more guesses than this limit.
        PastLimit(most: usize) =>
            "the game has more guesses than its limit of {most}",
            "추측이 제한인 {most}번을 넘습니다";
    }
}

impl From<SolveError> for ReviewError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

impl Move {
    /// The grade of the guess that was `played` in `position`, and got the reply of `branch`.
    fn new(position: &Position, best: Option<Choice>, played: Choice, branch: &Branch) -> Self {
        let before = position.candidates().len();
        let is_legal = position.rules().check_guess(played.guess).is_ok();
        let proven = played.proven && best.is_none_or(|best| best.proven);
        let is_as_good =
            |best: Choice| is_legal && (played.guess == best.guess || played.rank() <= best.rank());
        let best = best.map(|best| if is_as_good(best) { played } else { best });
        let is_needed_win = best.is_some() && branch.reply == position.rules().win();
        let mean = |total: u64| total as f64 / before as f64;
        Self {
            clue: Clue::new(played.guess, branch.reply),
            before,
            after: branch.remaining,
            best: best.map(|best| best.guess),
            cost: (played.total as f64 - best.map_or(0, |best| best.total) as f64) / before as f64,
            luck: mean(played.total - before as u64)
                - branch.total as f64 / branch.remaining as f64,
            idle: before == branch.remaining && !is_needed_win,
            proven,
            consistent: played.can_win,
            won: played.won,
            best_won: best.map_or(played.won, |best| best.won),
        }
    }

    /// Whether the guess told nothing: it had one possible reply, and the goal did not need it.
    pub fn is_idle(&self) -> bool {
        self.idle
    }
}

impl Coach {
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
        let mut limits = Limits { guesses_left: max_guesses.map(usize::from), ..Limits::NONE };
        // Where the chance ties, only the hints' own search finds the least average.
        let ties = if max_guesses.is_some() { Ties::Broken } else { Ties::Ignored };
        let mut best = self.best(&position, limits, ties)?;
        for &clue in clues {
            let (played, branches) = self.weigh(&position, clue.guess(), limits, ties)?;
            let branch = branches.iter().find(|branch| branch.reply == clue.reply());
            let branch = branch.ok_or(SolveError::Contradiction)?;
            moves.push(Move::new(&position, best, played, branch));
            (position, limits, best) =
                (position.after([clue]), limits.after_a_guess(), branch.next);
        }
        let guessed = clues.last().is_some_and(|clue| clue.reply() == rules.win());
        Ok(Review { secret: end.candidates().only(), guessed, moves, max_guesses })
    }
}
