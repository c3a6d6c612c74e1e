//! The strategy `optimal`.

use std::time::Duration;

use anyhow::Result;
use numball::{Goal, Position, Rules, Solver, Tree, judge::Contest};

use super::{
    locale::{Worded, tr},
    output::note,
    terminal::search_line,
};

/// The name of the one strategy that is no heuristic.
pub const OPTIMAL: &str = "optimal";
/// How long `optimal` searches under rules with no built-in tree.
const SEARCH_TIME: Duration = Duration::from_secs(2);

/// The tree that `optimal` plays, and whether it is proven. If it is not, a note says so.
pub fn optimal_tree(
    contest: Contest,
    rules: &Rules,
    goal: Goal,
    time: Option<Duration>,
) -> Result<(Tree, bool)> {
    if *rules == Rules::default() {
        return Ok((Tree::standard(goal).clone(), true));
    } else if *rules == contest.rules() {
        // It gets full marks, but the contest takes more guesses than the search has tried.
        return Ok((contest.tree().clone(), false));
    }
    let time = time.unwrap_or(SEARCH_TIME);
    let solution =
        Solver::new().time(time).solve_with(&Position::new(rules, goal), search_line()).worded()?;
    let proven = solution.is_proven();
    if !proven {
        let (total, bound) = (solution.tree().lengths().total(), solution.lower_bound());
        note(tr!(
            "`optimal` is not proven for these rules. In {seconds} s the search found a total of \
             {total}, with a lower bound of {bound}; --time allows it more time.",
            "이 규칙에서는 `optimal` 전략이 최적임을 증명하지 못했습니다. {seconds}초 동안 찾은 합계는 \
             {total}, 하한은 {bound}입니다. --time 옵션으로 시간을 더 줄 수 있습니다.",
            seconds = time.as_secs_f64()
        ));
    }
    Ok((solution.into_tree(), proven))
}
