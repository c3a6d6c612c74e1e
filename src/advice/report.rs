//! All that a player is told about one position.

use super::{Choice, Coach, Conflict, KnownDigits, Limits};
use crate::{
    game::{Clue, Code, Position, Relabelling},
    search::SolveError,
};

/// What to guess next and why, from [`Assistant::advise`](crate::play::Assistant::advise).
///
/// It localises as the text of `numball assist`, and serialises as its JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Advice {
    /// The clues so far.
    pub clues: Vec<Clue>,
    /// How many secrets fit them.
    pub remaining: usize,
    /// Those secrets, lowest first.
    pub candidates: Vec<Code>,
    /// The guess to make. `None` if the game is over, or the clues contradict each other.
    pub guess: Option<Code>,
    /// The guesses to come, summed over the candidates.
    pub total: Option<u64>,
    /// The most guesses to come.
    pub worst: Option<usize>,
    /// Whether it is proven that no guess is better. That refers to `won` if guesses are limited,
    /// and to `total` otherwise.
    pub proven: bool,
    /// Where guesses are limited, how many of the candidates are found in time.
    pub won: Option<u64>,
    /// The best guesses, best first.
    pub options: Vec<Choice>,
    /// What is certain about single digits.
    pub digits: KnownDigits,
    /// How the clues contradict each other, if they do.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub conflict: Option<Conflict>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) limits: Limits,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) position: Position,
}

impl Advice {
    /// The guesses to come after `choice`, on average.
    pub fn mean(&self, choice: &Choice) -> f64 {
        choice.total as f64 / self.remaining as f64
    }
}

impl Coach {
    /// The advice in `position`, with up to `top` guesses to choose from. In a match, the computer
    /// thinks in `computers_names`.
    pub(crate) fn report(
        &self,
        position: &Position,
        limits: Limits,
        top: usize,
        computers_names: Option<Relabelling>,
    ) -> Result<Advice, SolveError> {
        let conflict = self.find_conflict(position, computers_names.is_some());
        let is_solved = position.answer().is_some();
        let is_open = conflict.is_none() && !is_solved && limits.guesses_left != Some(0);
        let options = match computers_names {
            _ if !is_open => Vec::new(),
            None => self.choices(position, limits, top)?,
            Some(names) => {
                let choices = self.choices(&names.position(position), limits, top)?.into_iter();
                choices.map(|it| Choice { guess: names.inverse().code(it.guess), ..it }).collect()
            }
        };
        let best = options.first().copied();
        let won = best.and_then(|best| best.won).unwrap_or(is_solved.into());
        Ok(Advice {
            clues: position.clues().to_vec(),
            remaining: position.candidates().len(),
            candidates: position.candidates().iter().collect(),
            guess: best.map(|best| best.guess),
            total: best.map(|best| best.total).or(is_solved.then_some(0)),
            worst: best.map(|best| best.worst).or(is_solved.then_some(0)),
            proven: best.map_or(conflict.is_none(), |best| best.proven),
            won: limits.guesses_left.map(|_| won),
            options,
            digits: KnownDigits::of(position.candidates()),
            conflict,
            limits,
            position: position.clone(),
        })
    }
}
