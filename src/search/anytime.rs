//! Improving a complete tree in place, so that stopping at any moment leaves the best one so far.

use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::{
    Cost, NEVER, Stopped, Task, Width,
    worker::{PARALLEL_FROM, Search, Worker},
};
use crate::{
    game::{Code, Goal, Id},
    strategy::Node,
};

/// The parts of so large a set lead to the same smaller ones under other names. They are proven
/// one at a time, each on all threads, so that two threads do not work on one set unawares.
const ONE_AT_A_TIME_FROM: usize = 2000;

/// One pass over the problem.
#[derive(Clone, Copy)]
enum Pass {
    /// Lowers the total.
    Improve(Width),
    /// Raises the lower bound, by looking this many moves ahead.
    Bound(usize),
}

/// The passes for a problem of `size` secrets, from quick to complete.
///
/// The standard game is proven in the time of one narrow pass over a board a few times larger, so
/// only such boards climb through the wider ones.
fn ladder(size: usize) -> Vec<Pass> {
    use {Pass::*, Width::*};
    let mut passes = vec![Bound(1)];
    if size > 7000 {
        let widths = [1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
        for width in widths.into_iter().filter(|&width| width <= (size / 2500).pow(2)) {
            passes.push(Improve(Best(width)));
            passes.extend(match width {
                2 => Some(Bound(2)),
                12 => Some(Bound(3)),
                _ => None,
            });
        }
    } else {
        passes.push(Improve(Best(2)));
    }
    passes.push(Improve(All));
    passes
}

impl Search<'_> {
    /// The best tree for `root` found before the search ends or is stopped, if there is one.
    /// The status holds its total and a lower bound; they are equal once the tree is proven.
    pub fn climb(&self, root: Task<'_>, asked: &[Code]) -> Option<Node> {
        let status = self.status;
        status.lower_bound.store(self.bounds.whole(root), Relaxed);
        let first = Worker::new(self, Width::All, asked.to_vec()).draft(root);
        let lengths = first.lengths(self.goal);
        let mut best = root.depth.allows(lengths.worst()).then_some(first);
        status.total.store(if best.is_some() { lengths.total() } else { NEVER }, Relaxed);

        for pass in ladder(root.size()) {
            let is_proven = status.lower_bound.load(Relaxed) >= status.total.load(Relaxed);
            if is_proven || self.run(pass, root, asked, &mut best).is_err() {
                break;
            }
        }
        best
    }

    fn run(
        &self,
        pass: Pass,
        root: Task<'_>,
        asked: &[Code],
        best: &mut Option<Node>,
    ) -> Result<(), Stopped> {
        let status = self.status;
        self.check()?;
        let width = match pass {
            Pass::Improve(width) => width,
            Pass::Bound(moves) => {
                let bound =
                    Worker::new(self, Width::All, asked.to_vec()).look_ahead(root, moves)?;
                status.lower_bound.fetch_max(bound, Relaxed);
                return Ok(());
            }
        };
        let mut worker = Worker::new(self, width, asked.to_vec());
        let cost = match best {
            Some(tree) => worker.improve(tree, root)?,
            None => {
                let cost = worker.least(root, NEVER)?;
                if cost < NEVER {
                    *best = Some(worker.plan(root, cost)?);
                    status.total.store(cost, Relaxed);
                }
                cost
            }
        };
        if width == Width::All {
            status.lower_bound.store(cost, Relaxed);
        }
        Ok(())
    }
}

impl Worker<'_> {
    /// Makes `node` as cheap as this width can, from the leaves up, and returns its cost.
    fn improve(&mut self, node: &mut Node, task: Task<'_>) -> Result<Cost, Stopped> {
        let (search, rules) = (self.search, self.search.board.rules());
        let Node::Ask(guess, branches) = node else {
            return Ok(Cost::from(search.goal == Goal::Confirm));
        };
        search.check()?;
        let guess = *guess;
        let secrets = search.board.lanes(task.secrets.iter().copied());
        let below: Cost = self.after(guess, &secrets, |worker, parts| {
            // Branches are made in the order of the parts.
            let parts: Vec<&[Id]> = parts.collect();
            let reply = |part: &&[Id]| rules.code(guess).score(rules.code(part[0]));
            debug_assert!(parts.iter().map(reply).eq(branches.iter().map(|branch| branch.0)));
            let jobs = parts.into_iter().zip(branches).filter(|&(part, _)| part != [guess]);
            let jobs = jobs.map(|(part, (_, node))| (node, task.part(part)));
            let share_sets = worker.width(task) == Width::All && task.size() >= ONE_AT_A_TIME_FROM;
            if task.size() < PARALLEL_FROM || share_sets {
                jobs.map(|(node, task)| worker.improve(node, task)).sum::<Result<_, _>>()
            } else {
                let jobs = jobs.collect::<Vec<_>>().into_par_iter().with_max_len(1);
                jobs.map(|(node, task)| worker.fork().improve(node, task)).sum()
            }
        })?;

        let cost = task.size() as Cost + below;
        let least = self.least(task, cost)?;
        if least < cost {
            *node = self.plan(task, least)?;
            search.status.total.fetch_sub(cost - least, Relaxed);
        }
        Ok(least.min(cost))
    }
}
