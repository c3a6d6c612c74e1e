//! Where the queries of a solution or a program go, once all its cases pass.

use std::time::{Duration, Instant};

use anyhow::Result;
use numball::{
    GameLengths, Position, Rules, Solution, Solver, Tree,
    advice::Coach,
    judge::{Analysis, Judge, Loss, Score, Summary, Waste},
    messages::joined,
};

use super::{trial::Trial, wording::guide_step};
use crate::cli::{
    locale::{language, tr},
    output::{note, tell},
    strategy,
};

const LOSSES_SHOWN: usize = 3;
/// How long the search for the worst positions may take, unless `--time` says otherwise.
const LOSSES_TIME: Duration = Duration::from_secs(1);

/// Tells the worst case and the total beside those of optimal play, and what parts them.
pub fn tell_all(trial: &Trial, summary: &Summary, analysis: &Analysis) -> Result<()> {
    if let Some(case) = summary.hardest.as_ref() {
        let (secret, most) = (case.secret(), language().queries(case.count()));
        tell(tr!(
            "Worst case: {most}, for the secret {secret}.",
            "최다 질의: {most} (정답 {secret})."
        ));
    }
    if trial.has_groups() {
        tell(chart(&summary.lengths));
        return Ok(());
    }
    let (distance, optimal) = tell_total(trial, summary.score.total())?;
    tell(chart(&summary.lengths));
    let waste = analysis.waste();
    if waste != Waste::default() || distance > Some(0) {
        tell(waste_table(waste, distance));
    }
    if let (Some(1..), Some(optimal)) = (distance, optimal) {
        tell_losses(analysis, &optimal, trial.terms.time.unwrap_or(LOSSES_TIME));
    }
    if let Some(step) = analysis.guide_step(&summary.score) {
        tell(guide_step(step));
    }
    Ok(())
}

/// Gives the distance from optimal play if it has a meaning, and over every secret a proven tree.
fn tell_total(trial: &Trial, total: u64) -> Result<(Option<i64>, Option<Tree>)> {
    let (cases, goal) = (&trial.cases, trial.terms.goal());
    if !cases.is_all() && *cases.rules() != Rules::default() {
        tell(tr!(
            "Total: {total}. Add --all to compare it with the optimum.",
            "합계: {total}. --all 옵션을 붙이면 최적값과 비교합니다.",
        ));
        return Ok((None, None));
    }
    let (tree, proven) =
        strategy::optimal_tree(trial.contest, cases.rules(), goal, trial.terms.time)?;
    let best = tree.lengths().total();
    if !cases.is_all() {
        let here = Judge::new(goal).guesser(tree, cases).collect::<Score>().total();
        tell(tr!(
            "Total: {total}; optimal play makes {here} on these secrets.\n\
             A few secrets say little: --all judges every one, where the optimum is {best}.",
            "합계: {total}. 최적 전략은 같은 정답들에 {here}회를 씁니다.\n\
             정답 몇 개로는 판단하기 어렵습니다. --all 옵션은 모든 정답을 채점하며, 그때의 최적값은 {best}입니다.",
        ));
        return Ok((Some(total as i64 - here as i64), None));
    }
    let name = match proven {
        true => tr!("optimum", "최적값"),
        false => tr!("best found", "찾아낸 최선값"),
    };
    let distance = total as i64 - best as i64;
    let percent = 100.0 * distance as f64 / best.max(1) as f64;
    tell(tr!(
        "Total: {total}, beside the {name} of {best} ({distance:+}, {percent:+.1}%).",
        "합계: {total}, {name}: {best} ({distance:+}, {percent:+.1}%).",
    ));
    Ok((Some(distance), proven.then_some(tree)))
}

/// Tells the worst positions, of those that can be solved in time.
fn tell_losses(analysis: &Analysis, whole_game: &Tree, time: Duration) {
    let (start, solver) = (Instant::now(), Solver::new());
    let solve = |position: &Position| {
        // One hard position must leave time for the others.
        let left = time.checked_sub(start.elapsed())? / 2;
        let solution = match position.clues().len() {
            0 => return Some(whole_game.clone()),
            // The coach has these from the built-in trees.
            1 => Coach::new(left).solver(solver.clone()).advise(position),
            _ => solver.clone().time(left).solve(position),
        };
        solution.ok().filter(Solution::is_proven).map(Solution::into_tree)
    };
    let mut is_complete = true;
    let losses = analysis.losses(LOSSES_SHOWN, |position| {
        let tree = solve(position);
        is_complete &= tree.is_some();
        tree
    });
    if !losses.is_empty() {
        tell(tr!("Where it loses most:", "가장 손해가 큰 상황:"));
        losses.iter().for_each(|loss| tell(format!("  {}", describe(loss))));
    }
    if !is_complete {
        note(tr!(
            "some positions were not solved in time, and it may lose more there; --time allows \
             more time",
            "시간 안에 풀지 못한 상황이 있어, 그곳의 손해가 더 클 수도 있습니다. --time 값을 \
             늘려 보세요"
        ));
    }
}

fn describe(loss: &Loss) -> String {
    let Loss { position, guess, better, queries, .. } = loss;
    let clues = joined(position.clues(), " ");
    let (left, saved) = (position.candidates().len(), language().queries(queries));
    let when = match clues.is_empty() {
        true => tr!("At the start", "첫 질의"),
        false => tr!("After {clues}", "{clues} 다음"),
    };
    tr!(
        "{when} ({left} left) it asks {guess}; {better} saves {saved}.",
        "{when} (후보 {left}개): {guess} 대신 {better} → {saved} 절약",
    )
}

/// The wasted queries, and with a known `distance` from the optimum, the rest of that.
fn waste_table(waste: Waste, distance: Option<i64>) -> String {
    let Waste { invalid, known, idle, .. } = waste;
    let mut text = tr!(
        "Where the queries go:\n\
             {invalid:>9}  invalid\n\
             {known:>9}  after the secret was known\n\
             {idle:>9}  could tell nothing",
        "낭비한 질의:\n\
             {invalid:>9}  잘못된 질의\n\
             {known:>9}  정답을 이미 안 뒤의 질의\n\
             {idle:>9}  아무것도 알아낼 수 없는 질의",
    );
    if let Some(rest) = distance.map(|distance| distance - (invalid + known + idle) as i64) {
        text += &tr!(
            "\n{rest:>9}  the rest, from the choice of guesses",
            "\n{rest:>9}  나머지 (질의의 선택에서 생긴 차이)",
        );
    }
    text
}

/// A bar for each number of queries, or for each range of them where there are many.
fn chart(lengths: &GameLengths) -> String {
    const MAX_ROWS: usize = 16;
    const MAX_BAR: u64 = 40;
    let least = lengths.histogram().iter().take_while(|&&games| games == 0).count();
    let games = &lengths.histogram()[least..];
    let step = games.len().div_ceil(MAX_ROWS).max(1);
    let rows: Vec<u64> = games.chunks(step).map(|games| games.iter().sum()).collect();
    let tallest = rows.iter().copied().max().unwrap_or(1);
    let mut text = tr!("Passed cases by queries:", "질의 횟수별 통과 케이스:");
    for (from, games) in (least..).step_by(step).zip(rows) {
        let to = if step == 1 { String::new() } else { format!("-{}", from + step - 1) };
        let bar = "#".repeat((MAX_BAR * games).div_ceil(tallest) as usize);
        text += format!("\n{:>9} {games:>6}  {bar}", format!("{from}{to}")).trim_end();
    }
    text
}
