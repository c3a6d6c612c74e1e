//! The least that a set can cost, from its size alone.
//!
//! Let no guess leave more than `k` parts of a set to be solved. A subset splits no finer, and has
//! no more candidates to ask, so every strategy is a tree with at most `k` branches a node.
//!
//! - Under `confirm`, the winning reply leaves nothing to solve and is no branch. A node finds at
//!   most one secret, so at most `k^(d-1)` secrets are found by query `d`. Filling the earliest
//!   queries first gives the bound: 1, 3, 5, ... and then 3 more a secret, 4 more, and so on.
//! - Under `identify`, secrets are leaves. The cheapest tree has all its leaves on two adjacent
//!   levels, as a Huffman code of equal weights does. It grows by turning a shallowest leaf into a
//!   node, which pushes that leaf down too: 0, 2, 3, 4, ... This is not convex, so nothing here
//!   assumes that even parts are best: each real split is priced part by part.
//!
//! Siblings give any guess at most `r` replies, the win included, where `r` is the length of a code.
//! So under either goal at most `r^d` of them have had replies of their own after `d` queries, whatever
//! else the set holds. A cost counts the secrets that are still open after each query. Past the first
//! query that is a sum over families, and so what each family overflows adds up.
//!
//! The two trees are also the shallowest possible, so the secrets that they have no room for within a
//! depth are lost by any strategy. Under `identify` those need a leaf to share, which loses one more.

use std::{cmp::Reverse, iter, sync::OnceLock};

use super::task::{Cost, Depth, NEVER, Objective, Task, trivial_size};
use crate::{
    few::sort_few,
    game::Goal,
    partition::{Board, Price, SMALL_SET, SiblingCost, Split, SplitCost},
};

/// Sets up to this size share short tables, so a large board needs few long ones.
const SHORT: usize = 1024;

/// The size bounds of one search, each table made at first use.
pub(super) struct SizeBounds {
    root_size: usize,
    root_branches: usize,
    /// The most replies that siblings can give to one guess.
    sibling_replies: usize,
    /// The most branches of a set from two families, from three, and so on.
    by_families: Vec<usize>,
    /// By depth, then branches.
    tables: Vec<OnceLock<Vec<Tables>>>,
}

/// By whether losses are counted, then whether the table is long.
type Tables = [[OnceLock<Floors>; 2]; 2];

/// The size bounds for the parts of a set. A guess's *floor* is what it costs if each part costs
/// its bound: `base(size)` plus the price of its split.
pub(super) struct Floors {
    pub prices: SplitCost,
    siblings: OnceLock<SiblingCost>,
    /// Up to this size a part's bound is its cost.
    pub exact_up_to: usize,
    /// What each secret pays for the guess itself.
    per_query: Cost,
    /// What each secret pays later, unless it is the guess. Prices leave it out, to fit in bytes.
    per_secret: Cost,
}

impl SizeBounds {
    /// The bounds for `root` and every set under it.
    pub fn new(board: &Board, root: &Task<'_>) -> Self {
        // Siblings share their matches, so each family gives the replies of one number of matches.
        let mut replies = board.replies_by_matches();
        let sibling_replies = replies.iter().copied().max().unwrap_or(0);
        replies[board.rules().length()] -= usize::from(root.goal == Goal::Confirm);
        sort_few(&mut replies, |&count| Reverse(count));
        Self {
            root_size: root.size(),
            root_branches: root.max_branches.into(),
            sibling_replies,
            by_families: (2..=replies.len()).map(|count| replies[..count].iter().sum()).collect(),
            tables: (0..=Depth::UNLIMITED.0).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The size bound of `task` itself.
    pub fn of(task: &Task<'_>) -> Cost {
        let (objective, depth) = relaxed(task.objective, task.depth);
        least_costs(task.goal, objective, [task.max_branches.into(); 2], depth, task.size())
            [task.size()]
        .min(NEVER)
    }

    /// The bounds for the parts that a guess makes of `task`.
    #[inline]
    pub fn under(&self, task: &Task<'_>) -> &Floors {
        let (objective, depth) = relaxed(task.objective, task.depth.next());
        let (counts_losses, is_long) = (objective == Objective::Losses, task.size() > SHORT);
        let by_branches = self.tables[usize::from(depth.0)]
            .get_or_init(|| (0..=self.root_branches).map(|_| Default::default()).collect());
        let tables = &by_branches[usize::from(task.max_branches)];
        tables[usize::from(counts_losses)][usize::from(is_long)].get_or_init(|| {
            let most = if is_long { self.root_size } else { self.root_size.min(SHORT) };
            let (prices, per_secret) = prices(task, [task.max_branches.into(); 2], most);
            Floors {
                prices: SplitCost::sum(prices, per_secret),
                siblings: OnceLock::new(),
                exact_up_to: trivial_size(task.goal, objective, depth),
                per_query: (!counts_losses).into(),
                per_secret,
            }
        })
    }

    /// The bounds for the same parts by the families of their secrets.
    pub fn by_siblings(&self, task: &Task<'_>) -> &SiblingCost {
        self.under(task).siblings.get_or_init(|| {
            let prices = |branches| prices(task, branches, self.root_size.min(SMALL_SET)).0;
            // A guess that wins has a branch fewer, and one that does not finds no secret.
            let first = self.sibling_replies - usize::from(task.goal == Goal::Confirm);
            let several =
                self.by_families.iter().map(|&most| [most.min(task.max_branches.into()); 2]);
            let by_families = iter::once([first, self.sibling_replies]).chain(several).map(prices);
            SiblingCost::new(&by_families.collect::<Vec<_>>(), &prices([SMALL_SET; 2]))
        })
    }
}

/// The prices of the parts of `task` with up to `most` secrets, and what they leave out for each.
fn prices(task: &Task<'_>, branches: [usize; 2], most: usize) -> (Vec<Price>, Cost) {
    let (objective, depth) = relaxed(task.objective, task.depth.next());
    let mut costs = least_costs(task.goal, objective, branches, depth, most);
    let per_secret = costs[1].min(1);
    (0..).zip(&mut costs).for_each(|(size, cost)| *cost -= per_secret * size);
    (costs, per_secret)
}

impl Floors {
    /// The least cost of a part of `size` secrets.
    pub fn part(&self, size: usize) -> Cost {
        self.prices.part(size) + self.per_secret * size as Cost
    }

    /// The floor of a guess that cuts so many secrets into parts of these `sizes`.
    #[inline]
    pub fn of_guess(&self, secrets: usize, sizes: &[u32]) -> Cost {
        self.base(secrets) + self.prices.price_within(secrets, sizes)
    }

    /// Whether the floor of `split`, which has so many `secrets`, is its cost.
    #[inline]
    pub fn is_exact(&self, secrets: usize, split: &Split<'_>) -> bool {
        secrets <= self.exact_up_to.saturating_mul(split.sizes.len())
            && split.sizes.iter().all(|&size| size as usize <= self.exact_up_to)
    }

    /// What to add to the price of a split of `size` secrets, for the floor of its guess.
    pub fn base(&self, size: usize) -> Cost {
        (self.per_query + self.per_secret) * size as Cost - self.per_secret
    }
}

/// The terms to bound. To ask for the fewest losses as well can only add queries.
fn relaxed(objective: Objective, depth: Depth) -> (Objective, Depth) {
    match objective {
        Objective::QueriesAtFewestLosses => (Objective::Queries, Depth::UNLIMITED),
        Objective::Queries | Objective::Losses => (objective, depth),
    }
}

/// The cost of the best conceivable tree for each size from 0 to `most`. It has so many `branches` at
/// its root, and at each later node.
fn least_costs(
    goal: Goal,
    objective: Objective,
    branches: [usize; 2],
    depth: Depth,
    most: usize,
) -> Vec<Cost> {
    // A wider tree is no dearer, so this is still a bound, and the levels below always grow.
    let (mut branches, later) =
        (branches[0].max(1 + usize::from(goal == Goal::Identify)), branches[1].max(2));
    let mut costs = vec![0; if goal == Goal::Identify { 2 } else { 1 }];
    let (mut queries, mut nodes, mut cost) = (1, 1_usize, 0);
    while costs.len() <= most && depth.allows(queries) {
        // Each node of this level makes room for more secrets, at this many queries each.
        for _ in 0..nodes.min(most) {
            let room = if goal == Goal::Identify { branches - 1 } else { 1 };
            cost += Cost::from(goal == Goal::Identify);
            for _ in 0..room.min((most + 1).saturating_sub(costs.len())) {
                cost += queries as Cost;
                costs.push(cost);
            }
        }
        (queries, nodes, branches) = (queries + 1, nodes.saturating_mul(branches), later);
    }
    let too_many = (costs.len()..=most).map(|size| size as Cost);
    if objective == Objective::Losses {
        let most_won = costs.len() as Cost - 1 - Cost::from(goal == Goal::Identify);
        costs.fill(0);
        costs.extend(too_many.map(|size| size - most_won));
    } else {
        costs.extend(too_many.map(|size| NEVER + size));
    }
    costs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cheapest tree with at most `branches` branches a node, by trying every shape.
    fn by_shapes(goal: Goal, objective: Objective, branches: u8, depth: u8, size: usize) -> Cost {
        fn spread(parts: u8, size: usize, cost: &dyn Fn(usize) -> Cost) -> Cost {
            let split = |first| cost(first) + spread(parts - 1, size - first, cost);
            if parts == 1 { cost(size) } else { (0..=size).map(split).min().unwrap() }
        }
        match (goal, objective, size, depth) {
            (_, _, 0, _) | (Goal::Identify, _, 1, _) => 0,
            (_, Objective::Losses, _, 0) => size as Cost,
            (_, _, _, 0) => NEVER,
            _ => {
                let rest = size - usize::from(goal == Goal::Confirm);
                let below = |part| by_shapes(goal, objective, branches, depth - 1, part);
                let queries = if objective == Objective::Losses { 0 } else { size as Cost };
                queries + spread(branches, rest, &below)
            }
        }
    }

    #[test]
    fn size_bounds_are_the_cheapest_tree_shapes() {
        for goal in [Goal::Identify, Goal::Confirm] {
            for objective in [Objective::Queries, Objective::Losses] {
                for (branches, depth) in [(2, 0), (2, 1), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2)] {
                    let costs =
                        least_costs(goal, objective, [branches.into(); 2], Depth(depth), 10);
                    let shapes =
                        (0..=10).map(|size| by_shapes(goal, objective, branches, depth, size));
                    let agree =
                        costs.into_iter().zip(shapes).all(|(a, b)| a.min(NEVER) == b.min(NEVER));
                    assert!(agree, "{goal} {objective:?} {branches} {depth}");
                }
            }
        }
    }
}
