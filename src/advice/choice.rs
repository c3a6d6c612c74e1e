//! The worth of a guess: of the best one in a position, or of any other.

use std::cmp::Reverse;

use super::{Coach, book};
use crate::{
    game::{Code, Position, Reply},
    search::{Solution, SolveError, Solver},
    strategy::Tree,
};

/// A guess, and how the games go with the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Choice {
    /// The guess.
    pub guess: Code,
    /// The guesses to come, this one included, summed over the candidates.
    pub total: u64,
    /// The most guesses to come.
    pub worst: usize,
    /// Whether the guess can be the secret.
    pub can_win: bool,
    /// Where guesses are limited, how many of the candidates are found in time.
    pub won: Option<u64>,
    /// Whether the figures rest on complete searches. In a list of the best guesses, no later guess
    /// is then better. That refers to `won` if it is given, and to `total` otherwise.
    pub proven: bool,
}

/// A reply that a guess can get, and how the games go from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Branch {
    /// The reply.
    pub reply: Reply,
    /// How many secrets it leaves.
    pub remaining: usize,
    /// The guesses to come after it, summed over those secrets.
    pub total: u64,
    /// Where guesses are limited, how many of those secrets are found in time.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub won: Option<u64>,
    /// The best guess after it, unless the goal is reached.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) next: Option<Choice>,
}

/// What a game allows the guesses to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub guesses_left: Option<usize>,
    pub candidates_only: bool,
}

/// Whether to prove the best of the guesses that tie, which hints do and a grade does not need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ties {
    Broken,
    Ignored,
}

impl Limits {
    pub const NONE: Self = Self { guesses_left: None, candidates_only: false };

    pub(super) fn after_a_guess(self) -> Self {
        Self { guesses_left: self.guesses_left.map(|left| left.saturating_sub(1)), ..self }
    }

    fn allow(self, guesses: usize) -> bool {
        self.guesses_left.is_none_or(|left| guesses <= left)
    }
}

impl Choice {
    pub(super) fn first_of(tree: &Tree, limits: Limits, proven: bool) -> Option<Self> {
        let (guess, lengths) = (tree.first_guess()?, tree.lengths());
        let won = |left: usize| lengths.histogram().iter().take(left.saturating_add(1)).sum();
        Some(Self {
            guess,
            total: lengths.total(),
            worst: lengths.worst(),
            can_win: tree.start().candidates().contains(guess),
            won: limits.guesses_left.map(won),
            proven,
        })
    }

    /// The built-in tree's guess. With the least total and every game won, it has the best chance.
    fn known(position: &Position, limits: Limits) -> Option<Self> {
        let tree = Tree::known(position).filter(|_| !limits.candidates_only)?;
        Self::first_of(&tree, limits, limits.allow(tree.lengths().worst()))
    }

    /// What guesses are ranked by, lowest first: the wins in time, and then the total.
    pub fn rank(&self) -> (Reverse<Option<u64>>, u64) {
        (Reverse(self.won), self.total)
    }
}

impl Coach {
    /// The best guess in `position`, or `None` if the goal is reached.
    pub(super) fn best(
        &self,
        position: &Position,
        limits: Limits,
        ties: Ties,
    ) -> Result<Option<Choice>, SolveError> {
        let is_opening = position.clues().len() < 2;
        let looked_up = book::look_up(position)
            .filter(|&(.., worst)| !limits.candidates_only && limits.allow(worst))
            .map(|(guess, total, worst)| {
                let won = limits.guesses_left.map(|_| position.candidates().len() as u64);
                let can_win = position.candidates().contains(guess);
                Choice { guess, total, worst, can_win, won, proven: true }
            })
            .or_else(|| is_opening.then(|| Choice::known(position, limits))?);
        if position.answer().is_some() || looked_up.is_some_and(|best| best.proven) {
            return Ok(looked_up);
        }
        let solver = self.limited(position, limits);
        // The openings of other boards take long enough without a proof of their worst case.
        let found = if ties == Ties::Ignored || (is_opening && limits == Limits::NONE) {
            vec![solver.solve(position)?]
        } else {
            solver.best_guesses(position, 1)?
        };
        Ok(ranked(position, limits, &found).first().copied())
    }

    /// The `top` best guesses, best first.
    pub(super) fn choices(
        &self,
        position: &Position,
        limits: Limits,
        top: usize,
    ) -> Result<Vec<Choice>, SolveError> {
        if top <= 1 {
            return self.best(position, limits, Ties::Broken).map(Vec::from_iter);
        }
        let found = self.limited(position, limits).best_guesses(position, top)?;
        Ok(ranked(position, limits, &found).into_iter().take(top).collect())
    }

    /// How the games go after `guess`, in all and for each reply.
    pub(super) fn weigh(
        &self,
        position: &Position,
        guess: Code,
        limits: Limits,
        ties: Ties,
    ) -> Result<(Choice, Vec<Branch>), SolveError> {
        let (count, deadline) = (position.candidates().len(), self.deadline(position));
        let (mut unweighed, mut branches) = (count as u32, Vec::new());
        for (reply, part) in position.outcomes(guess) {
            // Each part gets its share of the time that is left.
            let remaining = part.candidates().len();
            let share = deadline.saturating_sub(self.now()) / unweighed * remaining as u32;
            unweighed -= remaining as u32;
            let next = self.clone().time(share).best(&part, limits.after_a_guess(), ties)?;
            let total = next.map_or(0, |next| next.total);
            let won = limits.guesses_left.map(|_| next.map_or(1, |next| next.won.unwrap_or(0)));
            branches.push(Branch { reply, remaining, total, won, next });
        }
        let nexts = || branches.iter().filter_map(|branch| branch.next);
        let choice = Choice {
            guess,
            total: count as u64 + nexts().map(|next| next.total).sum::<u64>(),
            worst: 1 + nexts().map(|next| next.worst).max().unwrap_or(0),
            can_win: position.candidates().contains(guess),
            won: branches.iter().map(|branch| branch.won).sum(),
            proven: nexts().all(|next| next.proven),
        };
        Ok((choice, branches))
    }

    /// The solver, set to keep to `limits` and to answer about `position` in the coach's time.
    pub(super) fn limited(&self, position: &Position, limits: Limits) -> Solver {
        let solver = self.timed(position).candidates_only(limits.candidates_only);
        match limits.guesses_left {
            Some(left) => solver.within(left),
            None => solver,
        }
    }
}

/// The guesses that a search found. If it was cut short, the built-in tree's may be the best.
fn ranked(position: &Position, limits: Limits, found: &[Solution]) -> Vec<Choice> {
    let first = |found: &Solution| Choice::first_of(found.tree(), limits, found.is_proven());
    let mut choices: Vec<_> = found.iter().flat_map(first).collect();
    if !found[0].is_proven()
        && let Some(known) = Choice::known(position, limits)
        && choices.iter().all(|found| known.rank() <= found.rank())
    {
        choices.retain(|found| found.guess != known.guess);
        choices.insert(0, known);
    }
    choices
}
