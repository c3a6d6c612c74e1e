//! The built-in heuristics, as the tree that an unfinished search must at least match.

use std::time::Duration;

use crate::{
    game::Position,
    strategy::{Guesser, Heuristic, Node, Tree},
};

/// A slow processor builds a heuristic's tree at about this many guess-secret pairs a second.
const PAIRS_PER_SECOND: f64 = 1e9;
/// A search with no deadline can spare this long.
const SPARE_TIME: Duration = Duration::from_secs(3);

/// When the heuristics get their turn: a quarter of a second into a search, or a second into
/// one with no deadline, which a person seldom stops sooner.
pub(super) const fn rivals_at_tick(has_deadline: bool) -> usize {
    if has_deadline { 10 } else { 40 }
}

/// The trees of the heuristics that fit in the time. `time_left` is `None` if there is no deadline.
pub(super) fn heuristic_trees(
    position: &Position,
    time_left: impl Fn() -> Option<Duration>,
) -> Vec<Node> {
    let pairs = position.candidates().len() as f64 * position.rules().guesses().len() as f64;
    let fits =
        |_: &Heuristic| pairs <= PAIRS_PER_SECOND * time_left().unwrap_or(SPARE_TIME).as_secs_f64();
    let trees = Heuristic::all(0).take_while(fits).filter_map(|heuristic| {
        let (mut guesser, mut hurried) = (heuristic.guesser(), Heuristic::Elimination.guesser());
        Tree::from_guesser(position, |position: &Position| match time_left() {
            Some(Duration::ZERO) => hurried.guess(position),
            _ => guesser.guess(position),
        })
        .ok()
    });
    trees.map(|tree| tree.root().clone()).collect()
}
