//! The search for the fewest queries. docs/search.md explains the method and why it is a proof.

mod anytime;
mod bounds;
mod draft;
mod exact;
mod key;
mod lookahead;
mod memo;
mod ordering;
#[cfg(test)]
mod reference;
mod solver;
mod worker;

pub use solver::{Progress, Solution, SolveError, Solver};

use crate::game::Id;

/// Queries summed over the secrets of a set.
type Cost = u64;

/// The cost of a set that no strategy solves within the depth limit. Real costs are far below.
const NEVER: Cost = 1 << 28;

/// How many more guesses a game may take.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Depth(u8);

impl Depth {
    const UNLIMITED: Self = Self(u8::MAX);

    /// What is left after one guess.
    fn next(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    fn allows(self, guesses: usize) -> bool {
        self == Self::UNLIMITED || guesses <= self.0.into()
    }
}

/// A set of secrets to be told apart.
#[derive(Clone, Copy)]
struct Task<'a> {
    /// Lowest first.
    secrets: &'a [Id],
    depth: Depth,
    /// No guess leaves more parts of this set, or of any subset, to be solved.
    fan: u8,
}

impl Task<'_> {
    fn size(self) -> usize {
        self.secrets.len()
    }

    /// The task that is left when a guess narrows this one to `secrets`.
    fn part(self, secrets: &[Id]) -> Task<'_> {
        Task { secrets, depth: self.depth.next(), fan: self.fan }
    }
}

/// How many guesses are tried at each set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    /// Only the most promising few, which finds good trees early and proves nothing.
    Best(usize),
    All,
}

/// The search was told to stop, so the value in hand means nothing.
struct Stopped;
