//! Bounds that look at a set's real splits, and not at its size alone.
//!
//! Every strategy opens with some guess, and pays at least the bounds of the parts that it leaves.
//! So the least such sum, over all guesses, bounds the set. With size bounds for the parts this is
//! the *one-move bound*, which takes one pass of the kernel.

use std::sync::LazyLock;

use super::{
    Cost, NEVER, Stopped, Task, Width,
    key::Key,
    memo::Bound,
    ordering::Guesses,
    worker::{Set, Worker},
};
use crate::{
    game::Goal,
    partition::{Price, SMALL_SET, Scan, Split, Tariff},
};

/// Below this size a set's own fan seldom tightens a bound.
const OWN_FAN_FROM: usize = 24;

impl Worker<'_> {
    /// What the memo knows of `task`, or else its one-move bound. Any bound of `enough` will do.
    pub fn appraise(&mut self, task: Task<'_>, key: Key, enough: Cost) -> Result<Bound, Stopped> {
        if let Some(bound) = self.search.memo.get(key) {
            return Ok(bound);
        } else if self.width(task) != Width::All {
            return Ok(Bound::new(0, false));
        }
        let bound = self.with_set(task, |worker, set| worker.one_move(task, set, enough));
        self.search.check()?;
        // A bound that stopped at `enough` would hide the full one from a later, greedier caller.
        if bound.cost < enough {
            self.search.memo.put(key, bound);
        }
        Ok(bound)
    }

    fn one_move(&mut self, task: Task<'_>, set: &mut Set, enough: Cost) -> Bound {
        let (search, board) = (self.search, self.search.board);
        let floors = search.bounds.under(task);
        let (base, tariff) = (floors.base(task.size()), &floors.tariff);
        let (mut least, mut exact) = (enough.saturating_sub(base), false);
        let mut lower = |scan: Scan<'_>, floor: Price| {
            board.scan(scan, &mut |split: &Split<'_>| {
                // The size bound of a part of one or two secrets is its cost.
                (least, exact) = (split.price, split.sizes.iter().all(|&size| size <= 2));
                if least > floor { least } else { 0 }
            });
            least
        };

        let (mut below, mut floor) = (enough.saturating_sub(base), 0);
        if task.size() > SMALL_SET {
            let few = self.symmetry(task).guesses();
            let guesses = few.as_ref().unwrap_or(board.guesses());
            lower(Scan { guesses, ..search.scan(set, tariff, below) }, floor);
            return Bound::new(base + least, exact);
        }
        // Families are dismissed only under a tight limit, and the candidates give one cheaply.
        if task.size() < 10 || below > 3 {
            set.lanes.load(board, task.secrets.iter().copied());
            below = lower(Scan { guesses: &set.lanes, ..search.scan(set, tariff, below) }, floor);
            floor = tariff.miss();
        }
        if below > floor {
            let scan = search.scan(set, tariff, below);
            lower(Scan { guesses: board.narrow(scan, &mut self.room), ..scan }, floor);
        }
        Bound::new(base + least, exact)
    }

    /// The most parts that any guess leaves of `task` to be solved, or a number above that.
    pub fn fan(&mut self, task: Task<'_>, set: &Set) -> u8 {
        /// A split's price is its secrets less its parts.
        static BY_PARTS: LazyLock<Tariff> = LazyLock::new(|| {
            Tariff::sum((0..=SMALL_SET as Price).map(|size| size.saturating_sub(1)).collect(), 0)
        });
        let (search, size) = (self.search, task.size());
        if !(OWN_FAN_FROM..=SMALL_SET).contains(&size) || self.width(task) != Width::All {
            return task.fan;
        }
        let mut fan = 0;
        search.board.scan(search.scan(set, &BY_PARTS, Price::MAX), &mut |split| {
            let is_solved = search.goal == Goal::Confirm && split.can_win();
            fan = fan.max(size - split.price as usize - usize::from(is_solved));
            if fan < task.fan.into() { (size - fan) as Price } else { 0 }
        });
        fan as u8
    }

    /// A lower bound from trying every guess for `moves` moves. It needs [`Width::All`].
    pub fn look_ahead(&mut self, task: Task<'_>, moves: usize) -> Result<Cost, Stopped> {
        if let Some(cost) = self.search.obvious(task) {
            return Ok(cost);
        }
        let key = self.key(task);
        let known = self.appraise(task, key, NEVER)?;
        if known.exact || moves == 1 {
            return Ok(known.cost);
        }
        let floors = self.search.bounds.under(task);
        let least = self.with_set(task, |worker, set| {
            set.lanes.load(worker.search.board, task.secrets.iter().copied());
            let mut least = NEVER;
            for choice in worker.choices(task, set, Guesses::All, NEVER)? {
                let mut sum = choice.floor;
                worker.after(choice.guess, &set.lanes, |worker, parts| {
                    for part in parts.unsolved() {
                        if sum < least {
                            let bound = worker.look_ahead(task.part(part), moves - 1)?;
                            sum += bound.saturating_sub(floors.part(part.len()));
                        }
                    }
                    Ok(())
                })?;
                least = least.min(sum);
            }
            Ok(least.max(known.cost))
        })?;
        self.search.memo.put(key, Bound::new(least, false));
        Ok(least)
    }
}
