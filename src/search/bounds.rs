//! The least that a set can cost, from its size alone.
//!
//! Let no guess leave more than `fan` parts of a set to be solved. A subset splits no finer, so
//! `fan` holds all the way down, and every strategy is a tree with at most `fan` branches a node.
//!
//! - Under `confirm`, the winning reply leaves nothing to solve and is no branch. A node finds at
//!   most one secret, so at most `fan^(d-1)` secrets are found by query `d`. Filling the earliest
//!   queries first gives the bound: 1, 3, 5, ... and then 3 more a secret, 4 more, and so on.
//! - Under `identify`, secrets are leaves. The cheapest tree has all its leaves on two adjacent
//!   levels, as a Huffman code of equal weights does. It grows by turning a shallowest leaf into a
//!   node, which pushes that leaf down too: 0, 2, 3, 4, ... This is not convex, so nothing here
//!   assumes that even parts are best: each real split is priced part by part.
//!
//! Both trees are also the shallowest possible, so if they exceed a depth limit, all do.

use std::sync::OnceLock;

use super::{Cost, Depth, NEVER, Task};
use crate::{
    game::Goal,
    partition::{Price, Tariff},
};

/// Sets up to this size share short tables, so a large board needs few long ones.
const SMALL: usize = 1024;

/// The size bounds of one search, each table made at first use.
pub(super) struct SizeBounds {
    goal: Goal,
    largest: usize,
    /// By depth, then fan, then whether the set is large.
    tables: Vec<Vec<[OnceLock<Floors>; 2]>>,
}

/// The size bounds for the parts of a set, and the prices that sum them over a split.
pub(super) struct Floors {
    goal: Goal,
    pub tariff: Tariff,
}

impl SizeBounds {
    /// The bounds for `root` and every set under it.
    pub fn new(goal: Goal, root: Task<'_>) -> Self {
        let depths = if root.depth == Depth::UNLIMITED { 1 } else { usize::from(root.depth.0) + 1 };
        let fans = |_| (0..=root.fan).map(|_| Default::default()).collect();
        Self { goal, largest: root.secrets.len(), tables: (0..depths).map(fans).collect() }
    }

    /// The size bound of `task` itself.
    pub fn whole(&self, task: Task<'_>) -> Cost {
        least_costs(self.goal, task.fan.into(), task.depth, task.size())[task.size()].min(NEVER)
    }

    /// The bounds for the parts that a guess makes of `task`.
    pub fn under(&self, task: Task<'_>) -> &Floors {
        let (depth, is_large) = (task.depth.next(), task.secrets.len() > SMALL);
        let by_fan = &self.tables[usize::from(depth.0).min(self.tables.len() - 1)];
        by_fan[usize::from(task.fan)][usize::from(is_large)].get_or_init(|| {
            let most = if is_large { self.largest } else { self.largest.min(SMALL) };
            Floors::new(self.goal, task.fan.into(), depth, most)
        })
    }
}

impl Floors {
    fn new(goal: Goal, fan: usize, depth: Depth, most: usize) -> Self {
        let mut costs = least_costs(goal, fan, depth, most);
        // Under `confirm` every secret costs a query more, unless it is the guess. Leaving that
        // out keeps prices small enough for bytes.
        let last_query = Price::from(goal == Goal::Confirm);
        (0..).zip(&mut costs).for_each(|(size, cost)| *cost -= last_query * size);
        Self { goal, tariff: Tariff::sum(costs, last_query) }
    }

    /// The least cost of a part of `size` secrets.
    pub fn part(&self, size: usize) -> Cost {
        self.tariff.part(size) + if self.goal == Goal::Confirm { size as Cost } else { 0 }
    }

    /// What to add to the price of a split of `size` secrets, for the least cost of its guess.
    pub fn base(&self, size: usize) -> Cost {
        let size = size as Cost;
        if self.goal == Goal::Confirm { 2 * size - 1 } else { size }
    }
}

/// The cost of the best conceivable tree for each size from 0 to `most`.
fn least_costs(goal: Goal, fan: usize, depth: Depth, most: usize) -> Vec<Cost> {
    // A wider tree is no dearer, so this is still a bound, and the levels below always grow.
    let fan = fan.max(2);
    let mut costs = vec![0; if goal == Goal::Identify { 2 } else { 1 }];
    let (mut queries, mut nodes, mut cost) = (1, 1_usize, 0);
    while costs.len() <= most && depth.allows(queries) {
        // Each node of this level makes room for more secrets, at this many queries each.
        for _ in 0..nodes.min(most) {
            let room = if goal == Goal::Identify { fan - 1 } else { 1 };
            cost += Cost::from(goal == Goal::Identify);
            for _ in 0..room.min((most + 1).saturating_sub(costs.len())) {
                cost += queries as Cost;
                costs.push(cost);
            }
        }
        (queries, nodes) = (queries + 1, nodes.saturating_mul(fan));
    }
    let too_many = (costs.len()..=most).map(|size| NEVER + size as Cost);
    costs.extend(too_many);
    costs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cheapest tree with at most `fan` branches a node, by trying every shape.
    fn by_shapes(goal: Goal, fan: usize, depth: usize, size: usize) -> Cost {
        fn spread(parts: usize, size: usize, cost: &dyn Fn(usize) -> Cost) -> Cost {
            let split = |first| cost(first) + spread(parts - 1, size - first, cost);
            if parts == 1 { cost(size) } else { (0..=size).map(split).min().unwrap() }
        }
        match (goal, size, depth) {
            (_, 0, _) | (Goal::Identify, 1, _) => 0,
            (_, _, 0) => NEVER,
            _ => {
                let rest = size - usize::from(goal == Goal::Confirm);
                size as Cost + spread(fan, rest, &|part| by_shapes(goal, fan, depth - 1, part))
            }
        }
    }

    #[test]
    fn size_bounds_are_the_cheapest_tree_shapes() {
        for goal in [Goal::Identify, Goal::Confirm] {
            for (fan, depth) in [(2, 1), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2)] {
                for (size, cost) in least_costs(goal, fan, Depth(depth), 11).iter().enumerate() {
                    let expected = by_shapes(goal, fan, depth.into(), size).min(NEVER);
                    assert_eq!(expected, NEVER.min(*cost), "{goal} {fan} {depth} {size}");
                }
            }
        }
    }
}
