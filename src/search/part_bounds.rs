//! The first bounds on the parts of a guess. They come from families alone, and take no scan.

use super::{
    context::Context,
    scratch::{Part, PartBounds},
    size_bound::Floors,
    task::{Cost, Task},
};
use crate::partition::{FamilyBounds, Parts, Prices};

/// A task, with the tables that bound the parts of any guess.
pub(super) struct Bounder<'a> {
    context: &'a Context<'a>,
    pub task: &'a Task<'a>,
    floors: &'a Floors,
    /// The largest part that is bounded by families, and the floors and prices of its own parts.
    largest: usize,
    next_floors: &'a Floors,
    prices: Prices<'a>,
}

impl<'a> Bounder<'a> {
    pub fn new(context: &'a Context<'a>, task: &'a Task<'a>) -> Self {
        let largest = context.largest_by_family(task).min(context.largest_exact(task));
        let secrets = &task.secrets[..task.size().min(largest)];
        let next = Task { secrets, depth: task.depth.next(), ..*task };
        let [floors, next_floors] = [task, &next].map(|task| context.size_bounds.under(task));
        Self { context, task, floors, largest, next_floors, prices: context.prices(&next) }
    }

    /// Bounds the parts of a `cut` of the task, and returns the bound of its guess. It stops once
    /// that reaches the budget.
    pub fn bound(&self, cut: &Parts<'_>, bounds: &mut PartBounds, budget: Cost) -> Cost {
        let Self { context, task, floors, largest, next_floors, prices } = *self;
        let (board, PartBounds { parts, census, siblings, families }) = (context.board, bounds);
        let (mut total, mut hoped) = (floors.of_guess(task.size(), cut.sizes), 0);
        parts.clear();
        for (class, size) in cut.largest_first().take_while(|part| part.1 > floors.exact_up_to) {
            let mut part = Part { class, size, bound: floors.part(size), hope: 0 };
            if (context.thresholds.family_bound..=largest).contains(&size) {
                if census.is_empty() {
                    census.load(board, context.families(), task.secrets);
                }
                census.count(board, cut, class, siblings);
                let own =
                    families.load(board, context.families(), &census.lineup, siblings, prices);
                let [own, outsiders] =
                    [own, FamilyBounds::of_outsiders(board, siblings, prices.cost)]
                        .map(|price| next_floors.base(size) + price);
                total += part.raise(own.min(outsiders));
                if total >= budget {
                    return total;
                }
                part.hope = own.max(part.bound);
                hoped += part.hope - part.bound;
            }
            parts.push(part);
        }
        // An outsider is seldom the cheapest, so a look at all families is likely to confirm a hope.
        for part in parts.iter_mut().filter(|part| part.hope > part.bound) {
            if total >= budget || total + hoped < budget {
                break;
            }
            let all = &context.families().all;
            census.count(board, cut, part.class, siblings);
            let least = families.load(board, context.families(), all, siblings, prices);
            hoped -= part.hope - part.bound;
            total += part.raise(next_floors.base(part.size) + least);
        }
        total
    }
}

impl Part {
    /// Takes note of another bound, and returns the gain.
    fn raise(&mut self, bound: Cost) -> Cost {
        let gain = bound.saturating_sub(self.bound);
        self.bound += gain;
        gain
    }
}
