//! Memory that one thread reuses from set to set, to spare allocations.

use super::task::Cost;
use crate::{
    game::Id,
    partition::{Board, Census, Cutter, FamilyBounds, FamilyScan, Lanes, Masks, Siblings},
};

/// A set in the kernel's two layouts: as guesses and as secrets.
#[derive(Default)]
pub(super) struct Set {
    pub lanes: Lanes,
    pub masks: Masks,
}

impl Set {
    pub fn load(&mut self, board: &Board, secrets: &[Id]) {
        self.lanes.load(board, secrets.iter().copied());
        self.masks.load(board, secrets);
    }
}

/// What the guesses for one set are tried with.
#[derive(Default)]
pub(super) struct Trial {
    pub cutter: Cutter,
    pub bounds: PartBounds,
}

/// The first bounds on the parts of one guess.
#[derive(Default)]
pub(super) struct PartBounds {
    /// The parts whose cost is still open, largest first.
    pub parts: Vec<Part>,
    /// Empty until a part needs it. Clear it for each new set.
    pub census: Census,
    pub siblings: Siblings,
    pub families: FamilyBounds,
}

/// A part whose secrets are not listed yet.
pub(super) struct Part {
    pub class: usize,
    pub size: usize,
    pub bound: Cost,
    /// The bound of the cheapest among the set's own families.
    pub hope: Cost,
}

/// Values that each level of the recursion takes, and gives back when it is done.
#[derive(Default)]
pub(super) struct Spares<T>(Vec<T>);

impl<T: Default> Spares<T> {
    pub fn take(&mut self) -> T {
        self.0.pop().unwrap_or_default()
    }

    pub fn give_back(&mut self, spare: T) {
        self.0.push(spare);
    }
}

#[derive(Default)]
pub(super) struct Scratch {
    pub sets: Spares<Set>,
    pub trials: Spares<Trial>,
    /// The set whose one-move bound is being worked out.
    pub bounded: Set,
    pub family_scan: FamilyScan,
}
