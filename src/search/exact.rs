//! Branch and bound.
//!
//! The cost of a set is its size, for the guess that all its secrets pay, plus the costs of the
//! parts that the best guess leaves. Every function here that takes a budget keeps one contract:
//! **a cost under the budget is exact, and any other is a lower bound.**

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::{
    Cost, Depth, NEVER, Stopped, Task,
    key::Key,
    memo::Bound,
    ordering::Choice,
    worker::{PARALLEL_FROM, Set, Worker},
};
use crate::{game::Id, partition::Parts, strategy::Node};

/// With fewer choices than this, looking for symmetry takes longer than trying them all.
const SYMMETRY_FROM: usize = 8;

/// The choices for one set, handed out in order to the threads that try them.
struct Race<'a> {
    waiting: std::slice::Iter<'a, Choice>,
    /// The cost to beat: the caller's budget, then the leader's cost.
    budget: Cost,
    leader: Option<Choice>,
}

/// A part whose cost is still to be found.
struct Open<'a> {
    task: Task<'a>,
    key: Key,
    bound: Bound,
}

impl Worker<'_> {
    /// The least cost of `task`.
    pub fn least(&mut self, task: Task<'_>, budget: Cost) -> Result<Cost, Stopped> {
        if let Some(cost) = self.search.obvious(task) {
            return Ok(cost);
        }
        let key = self.key(task);
        let known = self.appraise(task, key, budget)?;
        Ok(self.settle(task, key, known, budget)?.cost)
    }

    /// The tree that reaches `cost`, which must be the least for `task`.
    pub fn plan(&mut self, task: Task<'_>, cost: Cost) -> Result<Node, Stopped> {
        let board = self.search.board;
        let guess = match *task.secrets {
            [secret] => return Ok(Node::Known(secret)),
            [first, _] => first,
            _ => self.best_guess(task, cost, cost + 1)?.expect("some guess has the least cost").0,
        };
        self.after(guess, &board.lanes(task.secrets.iter().copied()), |worker, parts| {
            let plans = parts.map(|part| {
                let cost = worker.least(task.part(part), NEVER)?;
                Ok((part, worker.plan(task.part(part), cost)?))
            });
            Ok(Node::ask(board.rules(), guess, plans.collect::<Result<Vec<_>, _>>()?))
        })
    }

    /// The least cost of `task`, given what is `known` of it.
    fn settle(
        &mut self,
        task: Task<'_>,
        key: Key,
        known: Bound,
        budget: Cost,
    ) -> Result<Bound, Stopped> {
        if known.exact || known.cost >= budget {
            return Ok(known);
        }
        let best = self.best_guess(task, known.cost, budget)?;
        let bound = Bound::new(best.map_or(budget, |(_, cost)| cost), best.is_some());
        self.search.memo.put(key, bound);
        Ok(bound)
    }

    /// The first guess with the least cost, if that is under the budget. None is under `floor`.
    fn best_guess(
        &mut self,
        task: Task<'_>,
        floor: Cost,
        mut budget: Cost,
    ) -> Result<Option<(Id, Cost)>, Stopped> {
        self.with_set(task, |worker, set| {
            set.lanes.load(worker.search.board, task.secrets.iter().copied());
            let task = Task { fan: worker.fan(task, set), ..task };
            let mut best = None;
            for &guesses in worker.stages(task) {
                if budget <= floor {
                    break;
                }
                let choices = worker.choices(task, set, guesses, budget)?;
                let race = Mutex::new(Race { waiting: choices.iter(), budget, leader: None });
                if task.size() < PARALLEL_FROM {
                    worker.run(&race, task, set, floor)?;
                } else {
                    let threads = (0..rayon::current_num_threads()).into_par_iter();
                    threads.try_for_each(|_| worker.fork().run(&race, task, set, floor))?;
                }
                let race = race.into_inner().unwrap_or_else(PoisonError::into_inner);
                budget = race.budget;
                best = race.leader.map(|leader| (leader.guess, budget)).or(best);
            }
            Ok(best)
        })
    }

    /// Tries choices until none is left that could take the lead.
    fn run(
        &mut self,
        race: &Mutex<Race<'_>>,
        task: Task<'_>,
        set: &Set,
        floor: Cost,
    ) -> Result<(), Stopped> {
        let lock = || race.lock().unwrap_or_else(PoisonError::into_inner);
        let is_long = lock().waiting.len() >= SYMMETRY_FROM;
        let symmetry = is_long.then(|| self.symmetry(task));
        loop {
            let (choice, budget) = {
                let Race { waiting, budget, .. } = &mut *lock();
                match waiting.find(|choice| choice.floor.max(floor) < *budget) {
                    Some(&choice) => (choice, *budget),
                    None => return Ok(()),
                }
            };
            if symmetry.as_ref().is_some_and(|symmetry| symmetry.skips(choice.guess)) {
                continue;
            }
            let cost = self.after(choice.guess, &set.lanes, |worker, parts| {
                worker.cost_of(task, choice, parts, budget)
            })?;
            // A tie goes to the earlier choice, whichever thread finishes first.
            let mut race = lock();
            if cost < budget && (cost, Some(choice)) < (race.budget, race.leader) {
                (race.budget, race.leader) = (cost, Some(choice));
            }
        }
    }

    /// The least cost of `task` when it opens with `choice`, which makes `parts`.
    fn cost_of(
        &mut self,
        task: Task<'_>,
        choice: Choice,
        mut parts: Parts<'_>,
        budget: Cost,
    ) -> Result<Cost, Stopped> {
        let floors = self.search.bounds.under(task);
        let (mut open, mut total) = (Vec::new(), choice.floor);

        // Most choices fall to the one-move bounds of their largest parts. For parts of one or two
        // secrets, the size bounds in the floor are exact.
        while let Some(part) = parts.take_largest(3) {
            let (task, floor) = (task.part(part), floors.part(part.len()));
            let key = self.key(task);
            total -= floor;
            let bound = self.appraise(task, key, budget - total)?.max(Bound::new(floor, false));
            total += bound.cost;
            if total >= budget {
                return Ok(total);
            }
            open.push(Open { task, key, bound });
        }
        // Small parts are the cheapest to settle. But with no tree in hand yet, what matters is
        // the depth limit, and a large part is likelier to break it.
        let has_rival = budget < NEVER / 2;
        if has_rival || task.depth == Depth::UNLIMITED {
            open.reverse();
        }
        // To raise each bound a little takes far less work than to raise a few by a lot. So a part
        // is first asked for its share of the slack, and for all of it only if that was too little.
        for is_shared in [has_rival, false] {
            open.retain(|part| !part.bound.exact);
            let parts_left = (1..=open.len() as Cost).rev();
            for (sharers, Open { task, key, bound }) in parts_left.zip(&mut open) {
                let share = (budget - total).div_ceil(if is_shared { sharers } else { 1 });
                total -= bound.cost;
                *bound = self.settle(*task, *key, *bound, bound.cost + share)?;
                total += bound.cost;
                if total >= budget {
                    return Ok(total);
                }
            }
        }
        Ok(total)
    }
}
