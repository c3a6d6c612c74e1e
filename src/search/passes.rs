//! Improving a complete tree in place, so that stopping at any moment leaves the best one so far.

use std::sync::MutexGuard;

use super::{
    context::Context,
    draft::draft,
    ordering::{self, Guesses},
    recursion::Search,
    runtime::{Stopped, lock},
    scratch::Set,
    size_bound::SizeBounds,
    status::Status,
    task::{Bound, Cost, Depth, NEVER, Objective, Task},
};
use crate::{game::Id, partition::Cutter, strategy::Node};

/// One pass over the problem.
#[derive(Clone, Copy)]
enum Pass {
    /// Lowers the cost, with a beam of this width.
    Beam(u16),
    /// Raises the lower bound, by looking this many moves ahead.
    LookAhead(usize),
}

/// The passes over one root.
pub(super) struct Passes<'a> {
    pub context: &'a Context<'a>,
    pub root: Task<'a>,
}

impl Passes<'_> {
    /// Improves the status until its tree is proven. A first tree is completed even when stopped.
    pub fn run(&self, breaks_ties: bool) -> Result<(), Stopped> {
        self.start();
        self.prove()?;
        if self.root.objective == Objective::Losses && self.status().tree.is_some() {
            self.lower_total(if breaks_ties { None } else { Some(2) })?;
        }
        if breaks_ties { self.lower_worst_case() } else { Ok(()) }
    }

    fn start(&self) {
        let (root, mut search) = (&self.root, Search::new(self.context));
        self.raise_bound(SizeBounds::of(root));
        if !root.banned.is_empty() {
            // A ban makes nothing cheaper.
            let fewer = Task { banned: &root.banned[..root.banned.len() - 1], ..*root };
            let cost = self.context.memo.get(self.context.key(&fewer)).unwrap_or_default().cost;
            self.context.memo.put(self.context.key(root), Bound::new(cost, false));
        }
        let kept = self.status().tree.clone();
        let first = kept
            .unwrap_or_else(|| draft(self.context, &mut search.scratch, root.secrets, root.banned));
        self.status().offer(root, first);
        self.recall();
    }

    /// Gives the memo what a checkpoint has kept.
    fn recall(&self) {
        let (context, rules, proofs) =
            (self.context, self.context.board.rules(), self.status().proofs.clone());
        // Paths are in order, so each shares most of its sets with the one before.
        let (mut last, mut sets) = (Vec::new(), vec![self.root.secrets.to_vec()]);
        for (path, proof) in proofs
            .into_iter()
            .flat_map(|proofs| proofs.0)
            .filter(|(_, proof)| proof.bound > Bound::default())
        {
            sets.truncate(1 + path.iter().zip(&last).take_while(|(a, b)| a == b).count());
            for &(guess, reply) in &path[sets.len() - 1..] {
                let fits = |&id: &Id| rules.score(guess, rules.code(id)) == reply;
                sets.push(sets[sets.len() - 1].iter().copied().filter(fits).collect());
            }
            let depth = path.iter().fold(self.root.depth, |depth, _| depth.next());
            context.memo.put(
                context.key(&Task { secrets: &sets[path.len()], depth, ..self.root }),
                proof.bound,
            );
            last = path;
        }
    }

    /// Runs the passes that are left, from quick to complete. The last one proves the tree.
    fn prove(&self) -> Result<(), Stopped> {
        let done = self.status().passes;
        for (index, pass) in self.early_passes().into_iter().enumerate().skip(done) {
            if self.status().is_proven() {
                return Ok(());
            }
            match pass {
                Pass::Beam(width) => {
                    self.improve_root(Task { beam_width: Some(width), ..self.root })?
                }
                Pass::LookAhead(moves) => self.look_ahead_from_root(moves)?,
            }
            self.status().passes = index + 1;
        }
        if !self.status().is_proven() {
            self.improve_root(self.root)?;
            let cost = self.status().cost;
            self.raise_bound(cost);
        }
        Ok(())
    }

    /// Lowers the queries of a tree with the fewest losses, and keeps those.
    fn lower_total(&self, beam_width: Option<u16>) -> Result<(), Stopped> {
        self.improve_root(Task {
            objective: Objective::QueriesAtFewestLosses,
            beam_width,
            ..self.root
        })
    }

    /// Lowers the worst case of a tree with the fewest queries, and keeps those.
    fn lower_worst_case(&self) -> Result<(), Stopped> {
        let mut search = Search::new(self.context);
        loop {
            let Some(lengths) =
                self.status().tree.as_ref().map(|tree| tree.lengths(self.root.goal))
            else {
                return Ok(());
            };
            let (total, depth) = (lengths.total(), Depth::new(lengths.worst().saturating_sub(1)));
            let task = Task { objective: Objective::Queries, depth, ..self.root };
            if self.root.depth.losses(&lengths) > 0
                || task.size() < 2
                || search.min_cost(task, total + 1)? > total
            {
                return Ok(());
            }
            let flatter = plan(&mut search, task, total)?;
            self.status().tree = Some(flatter);
        }
    }

    /// Beams take a small share of the time that the proof will, so a larger board gets wider ones.
    fn early_passes(&self) -> Vec<Pass> {
        let pairs = self.root.size() as u64 * self.context.board.guesses().ids().len() as u64;
        let widest = (pairs.isqrt() / self.context.thresholds.beam_step as u64).max(2);
        let mut passes = vec![Pass::LookAhead(1)];
        for width in [1, 2, 4, 8, 16, 32, 64, 128] {
            if u64::from(width) <= widest && (width > 1 || widest > 8) {
                passes.push(Pass::Beam(width));
                passes.extend(match width {
                    2 if widest > 8 => Some(Pass::LookAhead(2)),
                    16 => Some(Pass::LookAhead(3)),
                    _ => None,
                });
            }
        }
        passes
    }

    fn status(&self) -> MutexGuard<'_, Status> {
        lock(self.context.status)
    }

    fn raise_bound(&self, bound: Cost) {
        let mut status = self.status();
        status.bound = status.bound.max(bound);
    }

    fn look_ahead_from_root(&self, moves: usize) -> Result<(), Stopped> {
        look_ahead(&mut Search::new(self.context), self.root, moves)
            .map(|bound| self.raise_bound(bound))
    }

    fn improve_root(&self, root: Task<'_>) -> Result<(), Stopped> {
        let (mut search, tree) = (Search::new(self.context), self.status().tree.clone());
        if let Some(tree) = tree {
            return self.improve(&mut search, &tree, root).map(drop);
        }
        let cost = search.min_cost(root, NEVER)?;
        if cost < NEVER {
            let tree = plan(&mut search, root, cost)?;
            self.status().offer(&root, tree);
        }
        Ok(())
    }

    /// Makes the tree under `node` as cheap as the beam can, from the leaves up. Returns the saving.
    fn improve(
        &self,
        search: &mut Search<'_>,
        node: &Node,
        task: Task<'_>,
    ) -> Result<Cost, Stopped> {
        let (context, rules, thresholds) =
            (self.context, self.context.board.rules(), &self.context.thresholds);
        context.runtime.check()?;
        if task.is_trivial() {
            return Ok(0);
        }
        let task = search.simplified(task)?;
        let cost = task.cost(&node.lengths(task.goal));
        let (key, is_exact) = (context.key(&task), context.beam_width(&task).is_none());
        if cost <= context.memo.get(key).filter(|_| is_exact).map_or(0, |known| known.cost) {
            return Ok(0);
        }

        let (guess, mut cutter) = (node.id(), Cutter::default());
        let lanes = context.board.lanes(task.secrets.iter().copied());
        let mut parts: Vec<&[Id]> = cutter.cut(context.board, guess, &lanes).unsolved().collect();
        let improve = |search: &mut Search<'_>, part: &[Id]| {
            let reply = rules.score(rules.code(guess), rules.code(part[0]));
            let branch = node.branch(reply).expect("the tree finds every secret");
            self.improve(search, branch, task.part(guess, part))
        };
        let mut saving = 0;
        if task.size() >= thresholds.one_at_a_time && task.beam_width.is_none() {
            parts.sort_by_key(|part| part.len());
            for part in parts {
                saving += improve(search, part)?;
                // At the start of a game few guesses differ, so each part's proof lifts the bound.
                if task.parent.is_none()
                    && task.objective == self.root.objective
                    && context.asked.is_empty()
                {
                    self.look_ahead_from_root(2)?;
                }
            }
        } else if task.size() >= thresholds.parallel {
            let savings =
                context.runtime.map(parts, |part| improve(&mut Search::new(context), part));
            saving = savings.into_iter().sum::<Result<_, _>>()?;
        } else {
            saving = parts.into_iter().map(|part| improve(search, part)).sum::<Result<_, _>>()?;
        }

        let least = search.min_cost(task, cost - saving)?;
        if least < cost - saving {
            let better = plan(search, task, least)?;
            let of_root =
                if task.objective == self.root.objective { cost - saving - least } else { 0 };
            self.status().graft(rules, &task, better, of_root);
            saving = cost - least;
        } else {
            // The tree in hand reaches the bound.
            context.learn(&task, key, Bound::new(least, is_exact));
        }
        Ok(saving)
    }
}

/// The tree that reaches `cost`, which must be the least for `task`.
fn plan(search: &mut Search<'_>, task: Task<'_>, cost: Cost) -> Result<Node, Stopped> {
    let (context, board) = (search.context, search.context.board);
    if task.is_trivial() {
        let node = draft(context, &mut search.scratch, task.secrets, task.banned);
        return context.runtime.check().map(|()| node);
    }
    let task = search.simplified(task)?;
    // Only a forged checkpoint can claim a cost that no guess has.
    let (guess, _) = search.best_guess(task, cost, cost + 1)?.ok_or(Stopped)?;
    let (lanes, mut cutter) = (board.lanes(task.secrets.iter().copied()), Cutter::default());
    let plans = cutter.cut(board, guess, &lanes).map(|secrets| {
        let part = task.part(guess, secrets);
        let cost = search.min_cost(part, NEVER)?;
        Ok((secrets, plan(search, part, cost)?))
    });
    Ok(Node::ask(board.rules(), guess, plans.collect::<Result<Vec<_>, _>>()?))
}

/// A lower bound from trying every guess for `moves` moves, with all that the memo knows.
fn look_ahead(search: &mut Search<'_>, task: Task<'_>, moves: usize) -> Result<Cost, Stopped> {
    if task.is_trivial() {
        return Ok(SizeBounds::of(&task));
    }
    let (context, known) = (search.context, search.quick_bound(task, NEVER)?);
    if known.bound.exact || moves == 1 {
        return Ok(known.bound.cost);
    }
    let (mut set, mut cutter, mut least) = (Set::default(), Cutter::default(), NEVER);
    let floors = context.size_bounds.under(&task);
    set.load(context.board, task.secrets);
    for choice in ordering::choices(context, &mut search.scratch, &task, &set, Guesses::All, NEVER)?
    {
        let parts = cutter.cut(context.board, choice.guess, &set.lanes).unsolved();
        let mut sum = floors.of_guess(task.size(), parts.sizes);
        for part in parts {
            if sum < least {
                let bound = look_ahead(search, task.part(choice.guess, part), moves - 1)?;
                sum += bound.saturating_sub(floors.part(part.len()));
            }
        }
        least = least.min(sum);
    }
    context.memo.put(known.key, Bound::new(least, false));
    Ok(least.max(known.bound.cost))
}
