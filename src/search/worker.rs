//! The state of a search: what its threads share, and what each keeps to itself.

use std::{
    mem,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::{
    Cost, NEVER, Stopped, Task, Width, bounds::SizeBounds, key::Key, memo::Memo, ordering,
};
use crate::{
    game::{Code, Goal, Id},
    partition::{Board, Cutter, Lanes, Masks, Parts, Price, Scan, Symmetry, Tariff},
};

/// Sets up to this size are searched in full at any width. It costs little, and is done once.
const ALWAYS_EXACT: usize = 20;
/// From this size on, a set takes longer to solve than to bring to its standard form.
const STANDARD_FORM_FROM: usize = 32;
/// From this size on, the work on one set is shared between threads.
pub(super) const PARALLEL_FROM: usize = 100;

/// What a running search shows to the outside, and the one way to tell it something.
pub(super) struct Status {
    pub stop: AtomicBool,
    /// The cost of the best tree so far, or [`NEVER`].
    pub total: AtomicU64,
    pub lower_bound: AtomicU64,
    /// The sets that went through the kernel.
    pub nodes: AtomicU64,
}

impl Status {
    pub fn new() -> Self {
        Self { stop: false.into(), total: NEVER.into(), lower_bound: 0.into(), nodes: 0.into() }
    }
}

/// What all threads of one search share.
pub(super) struct Search<'a> {
    pub board: &'a Board,
    pub goal: Goal,
    pub bounds: SizeBounds,
    /// Prices that guess how good a split is.
    pub estimate: Tariff,
    pub memo: Memo,
    pub status: &'a Status,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &'a Board,
        goal: Goal,
        root: Task<'_>,
        memo: Memo,
        status: &'a Status,
    ) -> Self {
        let (bounds, estimate) =
            (SizeBounds::new(goal, root), ordering::estimate(goal, root.size()));
        Self { board, goal, bounds, estimate, memo, status }
    }

    /// Call this after a scan, which ends early when the search is stopped.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.status.stop.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// A scan of every legal guess.
    pub fn scan<'s>(&'s self, set: &'s Set, tariff: &'s Tariff, below: Price) -> Scan<'s> {
        let (guesses, stop) = (self.board.guesses(), Some(&self.status.stop));
        Scan { guesses, secrets: &set.masks, tariff, below, stop }
    }

    /// The cost of a set too small, or a depth too short, to need a search.
    pub fn obvious(&self, task: Task<'_>) -> Option<Cost> {
        let (cost, guesses) = match (self.goal, task.size()) {
            (Goal::Identify, 1) => (Some(0), 0),
            (Goal::Identify, size) => ((size == 2).then_some(2), 1),
            (Goal::Confirm, 1) => (Some(1), 1),
            (Goal::Confirm, size) => ((size == 2).then_some(3), 2),
        };
        if task.depth.allows(guesses) { cost } else { Some(NEVER) }
    }
}

/// A set in the kernel's two layouts: as guesses and as secrets.
#[derive(Default)]
pub(super) struct Set {
    pub lanes: Lanes,
    pub masks: Masks,
}

/// One thread's share of a search.
pub(super) struct Worker<'a> {
    pub search: &'a Search<'a>,
    width: Width,
    /// The guesses that led to the set in hand.
    asked: Vec<Code>,
    nodes: u64,
    /// Room for narrowed lists of guesses.
    pub room: Lanes,
    spare_sets: Vec<Set>,
    spare_cutters: Vec<Cutter>,
}

impl<'a> Worker<'a> {
    pub fn new(search: &'a Search<'a>, width: Width, asked: Vec<Code>) -> Self {
        let (room, spare_sets, spare_cutters) = Default::default();
        Self { search, width, asked, nodes: 0, room, spare_sets, spare_cutters }
    }

    /// A worker for another thread, at the same place in the search.
    pub fn fork(&self) -> Self {
        Self::new(self.search, self.width, self.asked.clone())
    }

    pub fn width(&self, task: Task<'_>) -> Width {
        if task.size() <= ALWAYS_EXACT { Width::All } else { self.width }
    }

    pub fn key(&self, task: Task<'_>) -> Key {
        match self.width(task) {
            // Relabelling changes which of two equal guesses is kept, and so a narrow pass's cost.
            Width::Best(width) => Key::of(task).narrowed(width),
            Width::All if task.size() < STANDARD_FORM_FROM => Key::of(task),
            Width::All => Key::up_to_symmetry(self.search.board, task),
        }
    }

    pub fn symmetry(&self, task: Task<'_>) -> Symmetry<'a> {
        Symmetry::of(self.search.board, &self.asked, task.secrets)
    }

    /// Runs `body` with the secrets of `task` as masks. Their lanes are for `body` to load.
    pub fn with_set<T>(
        &mut self,
        task: Task<'_>,
        body: impl FnOnce(&mut Self, &mut Set) -> T,
    ) -> T {
        self.nodes += 1;
        if self.nodes == 1024 {
            self.report_nodes();
        }
        let mut set = self.spare_sets.pop().unwrap_or_default();
        set.masks.load(self.search.board, task.secrets);
        let result = body(self, &mut set);
        self.spare_sets.push(set);
        result
    }

    /// Runs `body` one move further on, with the parts that `guess` makes of `secrets`.
    pub fn after<T>(
        &mut self,
        guess: Id,
        secrets: &Lanes,
        body: impl FnOnce(&mut Self, Parts<'_>) -> T,
    ) -> T {
        let mut cutter = self.spare_cutters.pop().unwrap_or_default();
        let parts = cutter.cut(self.search.board, guess, secrets);
        self.asked.push(self.search.board.rules().code(guess));
        let result = body(self, parts);
        self.asked.pop();
        self.spare_cutters.push(cutter);
        result
    }

    fn report_nodes(&mut self) {
        self.search.status.nodes.fetch_add(mem::take(&mut self.nodes), Relaxed);
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.report_nodes();
    }
}
