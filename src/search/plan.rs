//! Two walks over the first moves of a set: one builds its best tree, and one bounds its cost.

use super::{
    draft::draft,
    ordering::{self, Guesses},
    recursion::Search,
    runtime::Stopped,
    scratch::Set,
    size_bound::SizeBounds,
    task::{Bound, Cost, NEVER, Task},
};
use crate::{game::Id, partition::Cutter, strategy::Node};

/// The tree that reaches `cost`, which must be the least for `task`.
pub(super) fn plan(search: &mut Search<'_>, task: Task<'_>, cost: Cost) -> Result<Node, Stopped> {
    let context = search.context;
    if task.is_trivial() {
        let node = draft(context, &mut search.scratch, task.secrets, task.banned);
        return context.runtime.check().map(|()| node);
    }
    let task = search.simplified(task)?;
    // Only a forged checkpoint can claim a cost that no guess has.
    let (guess, _) = search.best_guess(task, cost, cost + 1)?.ok_or(Stopped)?;
    plan_after(search, &task, guess)
}

/// The best tree for `task` that opens with `guess`.
pub(super) fn plan_after(
    search: &mut Search<'_>,
    task: &Task<'_>,
    guess: Id,
) -> Result<Node, Stopped> {
    let board = search.context.board;
    let (lanes, mut cutter) = (board.lanes(task.secrets.iter().copied()), Cutter::default());
    let plans = cutter.cut(board, guess, &lanes).map(|secrets| {
        let part = task.part(guess, secrets);
        let cost = search.min_cost(part, NEVER)?;
        Ok((secrets, plan(search, part, cost)?))
    });
    Ok(Node::ask(board.rules(), guess, plans.collect::<Result<Vec<_>, _>>()?))
}

/// A lower bound from trying every guess for `moves` moves, with all that the memo knows.
pub(super) fn look_ahead(
    search: &mut Search<'_>,
    task: Task<'_>,
    moves: usize,
) -> Result<Cost, Stopped> {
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
