//! Which guesses to try first. The order changes how long a proof takes, never its result.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    Cost, NEVER, Stopped, Task, Width,
    worker::{Set, Worker},
};
use crate::{
    game::{Goal, Id},
    partition::{LN_ONE, Price, SMALL_SET, Scan, Split, Tariff, entropy_terms},
};

/// Up to this size the candidates are tried first. They are few, and one is often best.
const CANDIDATES_FIRST_UP_TO: usize = 64;

/// A guess worth trying. Choices sort by promise, in a way that depends on the set alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub estimate: Price,
    pub guess: Id,
    /// No strategy that opens with the guess costs less.
    pub floor: Cost,
}

/// Prices that follow the real cost of a part: its entropy, with weights tuned on five digits.
pub(super) fn estimate(goal: Goal, most: usize) -> Tariff {
    let tenths = |n: Price| n * LN_ONE / 10;
    let (per_secret, per_part, miss) = match goal {
        Goal::Confirm => (tenths(12), 0, tenths(28)),
        Goal::Identify => (0, tenths(28), 0),
    };
    let mut prices = entropy_terms(most);
    for (others, price) in (0..).zip(&mut prices[1..]).skip(1) {
        *price += others * per_secret + per_part;
    }
    Tariff::sum(prices, miss)
}

/// Which guesses a list of choices is drawn from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guesses {
    All,
    Candidates,
    /// The one most promising guess. Under a loose budget, it spares listing nearly all the others.
    Likeliest,
    /// Those that are no candidates.
    Others,
}

impl Worker<'_> {
    /// The lists to draw in turn. A good guess in one lowers the budget, and so shortens the next.
    pub fn stages(&self, task: Task<'_>) -> &'static [Guesses] {
        if self.width(task) == Width::All && task.size() <= CANDIDATES_FIRST_UP_TO {
            &[Guesses::Candidates, Guesses::Likeliest, Guesses::Others]
        } else {
            &[Guesses::All]
        }
    }

    /// The guesses to try for a cost under `budget`, the most promising first.
    pub fn choices(
        &mut self,
        task: Task<'_>,
        set: &Set,
        from: Guesses,
        budget: Cost,
    ) -> Result<Vec<Choice>, Stopped> {
        let search = self.search;
        let width = if from == Guesses::Likeliest { Width::Best(1) } else { self.width(task) };
        let (board, floors) = (search.board, search.bounds.under(task));
        let base = floors.base(task.size());
        let scan = search.scan(set, &floors.tariff, budget.saturating_sub(base));
        let few = (task.size() > SMALL_SET).then(|| self.symmetry(task).guesses()).flatten();
        let guesses = match from {
            Guesses::Candidates => &set.lanes,
            Guesses::Likeliest | Guesses::Others if scan.below <= floors.tariff.miss() => {
                return Ok(Vec::new());
            }
            Guesses::All | Guesses::Likeliest => few.as_ref().unwrap_or(board.guesses()),
            Guesses::Others => board.narrow(scan, &mut self.room),
        };
        // A guess with one reply tells nothing, and trying it would never end.
        let tells = |split: &Split<'_>| !split.sizes.contains(&(task.size() as u32));

        let mut choices = Vec::new();
        if let Width::Best(width) = width {
            // The budget must not shape the list, or the cost would depend on who asks.
            let mut list = Shortlist::new(width);
            let scan = Scan { guesses, tariff: &search.estimate, below: Price::MAX, ..scan };
            board.scan(scan, &mut |split| {
                let floor = base + floors.tariff.price(split.sizes);
                if floor < NEVER && tells(split) {
                    list.offer(split, floor);
                }
                list.limit()
            });
            choices.extend(list.best.into_iter().map(|kept| kept.0));
        } else {
            board.scan(Scan { guesses, ..scan }, &mut |split| {
                if tells(split) && !(from == Guesses::Others && split.can_win()) {
                    let estimate = search.estimate.price(split.sizes);
                    choices.push(Choice {
                        estimate,
                        guess: split.guess,
                        floor: base + split.price,
                    });
                }
                scan.below
            });
            choices.sort_unstable();
        }
        search.check().map(|()| choices)
    }
}

/// The few most promising guesses of a scan. Of those with equal part sizes it keeps the first,
/// so the list is varied, and the same with or without symmetry.
struct Shortlist {
    width: usize,
    best: Vec<(Choice, u64)>,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        Self { width, best: Vec::new() }
    }

    /// Takes a split priced by the estimate.
    fn offer(&mut self, split: &Split<'_>, floor: Cost) {
        let sizes = FxBuildHasher.hash_one(split.sizes);
        let choice = Choice { estimate: split.price, guess: split.guess, floor };
        let at = self.best.partition_point(|kept| kept.0 < choice);
        let mut ties = self.best[..at].iter().rev().take_while(|k| k.0.estimate == split.price);
        if ties.all(|kept| kept.1 != sizes) {
            self.best.insert(at, (choice, sizes));
            self.best.truncate(self.width);
        }
    }

    /// The price that later splits must beat.
    fn limit(&self) -> Price {
        self.best.get(self.width - 1).map_or(Price::MAX, |last| last.0.estimate)
    }
}
