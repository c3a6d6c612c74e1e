//! The question that the search answers, again and again: what does this set cost?

use std::iter;

use crate::{
    game::{Goal, Id, Rules},
    strategy::GameLengths,
};

/// What the [`Objective`] counts, summed over the secrets of a set.
pub(super) type Cost = u64;

/// The cost of a set that no strategy solves within the depth limit. Real costs are far below.
pub(super) const NEVER: Cost = 1 << 28;

/// A cost that no strategy beats, and whether one reaches it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bound {
    pub cost: Cost,
    pub exact: bool,
}

impl Bound {
    pub fn new(cost: Cost, exact: bool) -> Self {
        Self { cost: cost.min(NEVER), exact: exact || cost >= NEVER }
    }
}

/// What the search makes least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Objective {
    /// The queries of all games, none of which may pass the depth.
    Queries,
    /// The games that pass the depth.
    Losses,
    /// The queries of all games, among the strategies with the fewest losses.
    QueriesAtFewestLosses,
}

/// How many more guesses a game may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depth(pub u8);

impl Depth {
    pub const UNLIMITED: Self = Self(u8::MAX);

    /// No sensible tree is as deep as a byte can count, so a longer limit is none.
    pub fn new(guesses: usize) -> Self {
        guesses.try_into().map_or(Self::UNLIMITED, Self)
    }

    /// What is left after one guess.
    pub fn next(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    pub fn allows(self, guesses: usize) -> bool {
        self == Self::UNLIMITED || guesses <= self.0.into()
    }

    /// The games that are too long.
    pub fn losses(self, lengths: &GameLengths) -> Cost {
        let games = lengths.histogram().iter().enumerate();
        games.filter(|&(queries, _)| !self.allows(queries)).map(|(_, games)| games).sum()
    }
}

/// A set of secrets to be told apart, and the terms on which that is done.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    /// Lowest first, unless they are by family, with the lowest first in each.
    pub secrets: &'a [Id],
    pub is_by_family: bool,
    pub goal: Goal,
    pub objective: Objective,
    pub depth: Depth,
    pub candidates_only: bool,
    /// Guesses that may not open this task. Its parts are free to ask them.
    pub banned: &'a [Id],
    /// Whether this task must open with a candidate. Its parts need not.
    pub opens_with_candidate: bool,
    /// If set, only so many of the most promising guesses are tried at each large set. That finds
    /// good trees early, and proves nothing.
    pub beam_width: Option<u16>,
    /// No guess leaves more parts of this set, or of any subset, to be solved.
    pub max_branches: u8,
    /// Hears of each guess that is found to be the best so far for this task, not for its parts.
    pub on_lead: Option<&'a (dyn Fn(Id) + Sync)>,
    /// The task that this is a part of, and the guess that split it.
    pub parent: Option<(&'a Task<'a>, Id)>,
}

impl<'a> Task<'a> {
    /// A task with no limit on its depth or its guesses.
    pub fn new(rules: &Rules, goal: Goal, objective: Objective, secrets: &'a [Id]) -> Self {
        // Under `confirm` the winning reply leaves nothing to solve.
        let max_branches = (rules.replies().count() - usize::from(goal == Goal::Confirm)) as u8;
        Self {
            secrets,
            is_by_family: false,
            goal,
            objective,
            depth: Depth::UNLIMITED,
            candidates_only: false,
            banned: &[],
            opens_with_candidate: false,
            beam_width: None,
            max_branches,
            on_lead: None,
            parent: None,
        }
    }

    pub fn size(&self) -> usize {
        self.secrets.len()
    }

    /// The task that is left when the reply to `guess` narrows this one to `secrets`.
    pub fn part<'b>(&'b self, guess: Id, secrets: &'b [Id]) -> Task<'b> {
        Task {
            secrets,
            depth: self.depth.next(),
            banned: &[],
            opens_with_candidate: false,
            on_lead: None,
            parent: Some((self, guess)),
            ..*self
        }
    }

    /// The same set, with an exact count of its losses as the objective.
    pub fn counting_losses(&self) -> Self {
        Self { objective: Objective::Losses, beam_width: None, on_lead: None, ..*self }
    }

    /// The guesses that led here from the root, the first one first.
    pub fn path(&self) -> Vec<Id> {
        let mut guesses: Vec<Id> = self.path_backwards().collect();
        guesses.reverse();
        guesses
    }

    pub fn path_backwards(&self) -> impl Iterator<Item = Id> {
        iter::successors(self.parent, |(parent, _)| parent.parent).map(|(_, guess)| guess)
    }

    /// The cost of a strategy for this task whose games have these lengths.
    pub fn cost(&self, lengths: &GameLengths) -> Cost {
        match self.objective {
            Objective::Losses => self.depth.losses(lengths),
            Objective::Queries if !self.depth.allows(lengths.worst()) => NEVER,
            Objective::Queries | Objective::QueriesAtFewestLosses => lengths.total(),
        }
    }

    /// Whether the set is so small, or the depth so short, that its size bound is its cost, and any
    /// candidate a best guess.
    pub fn is_trivial(&self) -> bool {
        let is_over = self.depth == Depth(0) && self.objective != Objective::QueriesAtFewestLosses;
        let size = trivial_size(self.goal, self.objective, self.depth);
        is_over || (self.size() <= size && self.banned.is_empty())
    }
}

/// The size up to which every set is [trivial](Task::is_trivial).
pub(super) fn trivial_size(goal: Goal, objective: Objective, depth: Depth) -> usize {
    let can_tell_apart = depth.allows(if goal == Goal::Confirm { 2 } else { 1 });
    if can_tell_apart || objective == Objective::QueriesAtFewestLosses { 2 } else { usize::MAX }
}
