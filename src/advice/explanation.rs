//! Why a guess is good, or how much worse than the advice it is.

use super::{Advice, Branch, Choice, Coach, ReviewError, choice::Ties};
use crate::game::Code;

/// What a guess leads to, from [`Coach::explain`]. [Localising](crate::messages::Localize) it
/// gives the guess's figures and its [`Grade`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The guess, with its figures.
    pub choice: Choice,
    /// Each reply that it can get, lowest first.
    pub replies: Vec<Branch>,
    /// If the guess is the advice and cannot be the secret, the best guess that can be.
    pub best_candidate: Option<Choice>,
    pub(crate) advised: Choice,
    pub(crate) remaining: usize,
}

/// How much worse a guess is than the best one, from [`Coach::grade`]. It gives away no hint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The guess.
    pub guess: Code,
    /// How many more guesses it leads to than the best one, on average.
    pub cost: f64,
    /// Where guesses are limited, how many fewer secrets it finds in time.
    pub lost: Option<u64>,
    /// Whether these figures rest on complete searches.
    pub proven: bool,
}

impl Grade {
    pub(super) fn new(choice: &Choice, best: &Choice, candidates: usize) -> Self {
        let cost = (choice.total as f64 - best.total as f64) / candidates as f64;
        // A guess that breaks the rules, or got more time, can beat the advice.
        let cost = if choice.rank() < best.rank() { cost.min(0.0) } else { cost };
        let lost = best.won.zip(choice.won).map(|(best, won)| best.saturating_sub(won));
        Self { guess: choice.guess, cost, lost, proven: choice.proven && best.proven }
    }

    /// Whether no guess was found to be better.
    pub fn is_best(&self) -> bool {
        self.lost.unwrap_or(0) == 0 && self.cost <= 0.0
    }
}

impl Coach {
    /// Grades `guess` against `advice`, for a player who has not asked to see that.
    ///
    /// # Errors
    /// As for [`explain`](Self::explain), which also says when the result is `None`.
    pub fn grade(&self, advice: &Advice, guess: Code) -> Result<Option<Grade>, ReviewError> {
        let why = self.explain(advice, Some(guess))?;
        Ok(why.map(|why| Grade::new(&why.choice, &why.advised, why.remaining)))
    }

    /// Compares `guess` with `advice`. If no guess is given, it explains the advice itself. The
    /// result is `None` if the advice has no guess, because the game is over or the clues conflict.
    ///
    /// ```
    /// use std::time::Duration;
    /// use numball::{Goal, Rules, advice::Coach, play::Assistant};
    ///
    /// let coach = Coach::new(Duration::from_secs(1));
    /// let advice = Assistant::new(&Rules::default(), Goal::Confirm).advise(&coach, 1)?;
    /// let tried = coach.explain(&advice, Some("1122".parse()?))?.unwrap();
    /// assert!(tried.choice.total > advice.total.unwrap());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the guess has the wrong length or a digit outside the alphabet, or a search cannot run.
    pub fn explain(
        &self,
        advice: &Advice,
        guess: Option<Code>,
    ) -> Result<Option<Explanation>, ReviewError> {
        let Advice { position, limits, remaining, .. } = advice;
        let Some(&advised) = advice.options.first() else { return Ok(None) };
        let guess = guess.unwrap_or(advised.guess);
        position.rules().check_casual_guess(guess).map_err(|it| ReviewError::Guess(guess, it))?;
        let (choice, replies) = self.weigh(position, guess, *limits, Ties::Broken)?;
        let mut best_candidate = None;
        if guess == advised.guess && !choice.can_win {
            let solver = self.limited(position, *limits).opening_with_a_candidate();
            let found = &solver.best_guesses(position, 1)?[0];
            best_candidate = Choice::first_of(found.tree(), *limits, found.is_proven());
        }
        Ok(Some(Explanation { choice, replies, best_candidate, advised, remaining: *remaining }))
    }
}
