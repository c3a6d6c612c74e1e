//! What a person wants to know after a solution or a program: what failed, and where queries go.

use std::time::{Duration, Instant};

use anyhow::Result;
use numball::{
    Goal, Position, Rules, Solution, Solver, Tree,
    advice::Coach,
    judge::{Analysis, Case, GuideStep, Judge, Score, Summary, Waste},
    messages::{Language, Localize, tr},
    runner::Findings,
};

use super::{Args, options::Plan, run::Outcome};
use crate::cli::{
    output::{note, tell, warn},
    strategy,
};

const QUERIES_SHOWN: usize = 15;
const LOSSES_SHOWN: usize = 3;
/// How long the search for the worst positions may take, unless `--time` says otherwise.
const LOSSES_TIME: Duration = Duration::from_secs(1);

pub struct Diagnosis<'a> {
    pub args: &'a Args,
    pub plan: &'a Plan,
    /// What all the runs have shown.
    pub findings: &'a Findings,
    pub language: Language,
}

impl Diagnosis<'_> {
    /// Tells of the runs, each with its limit on queries.
    pub fn tell(&self, outcomes: &[(Option<usize>, Outcome)], is_finished: bool) -> Result<()> {
        let (language, is_process) = (self.language, self.plan.player.is_process());
        let (has_groups, mut explained) = (!self.plan.contest.groups().is_empty(), None);
        for (limit, Outcome { summary, .. }) in outcomes {
            let failure = summary.first_failure();
            if let Some(limit) = limit.filter(|_| has_groups && failure.is_some()) {
                tell!("{}", tr!(language, "The group with n = {limit}:", "n = {limit}인 그룹:"));
            }
            if failure.is_some() || (!has_groups && (is_process || !is_finished)) {
                tell!("{}", summary.localize(language));
            }
            if let Some(case) = failure.filter(|_| is_process) {
                // Several groups often fail in the very same way.
                if explained.replace(case) != Some(case) {
                    self.explain(case);
                }
                // A case that passes alone gets its command with the warning.
                let mut warnings = self.findings.warnings.iter();
                if warnings.all(|warning| warning.secrets().last() != Some(&case.secret())) {
                    let command = self.args.rerun(self.plan, *limit, &[case.secret()]);
                    tell!(
                        "{}",
                        tr!(
                            language,
                            "Rerun it alone: {command}",
                            "이 케이스만 다시 실행: {command}"
                        )
                    );
                }
            }
        }
        let Some((_, Outcome { summary, analysis: Some(analysis), .. })) =
            outcomes.last().filter(|_| is_process)
        else {
            return Ok(());
        };
        if let Some(guess) = analysis.casual_guess().filter(|_| !has_groups) {
            note(
                language,
                &tr!(
                    language,
                    "invalid guesses such as {guess} would be legal under --any-guess, though not in the contest",
                    "{guess} 같은 잘못된 질의도 --any-guess 규칙에서는 허용됩니다 (대회에서는 허용되지 않습니다)"
                ),
            );
        }
        // The figures of the few cases that passed would only bury a failure.
        if is_finished && 2 * summary.score().passed() >= summary.score().cases() {
            if has_groups {
                language.worst_case(summary).iter().for_each(|worst| tell!("{worst}"));
                tell!("{}", language.passed_by_queries(summary.lengths()));
            } else {
                self.compare(summary, analysis)?;
            }
        }
        if outcomes.iter().flat_map(|(_, it)| &it.analysis).any(Analysis::varies) {
            let upshot = if has_groups {
                tr!(
                    language,
                    "the solution uses chance, so a pass here does not guarantee one on the site",
                    "난수를 쓰는 풀이이므로, 여기서 통과해도 사이트에서는 실패할 수 있습니다"
                )
            } else {
                tr!(
                    language,
                    "the same replies led to different guesses, so the total may vary from run to run",
                    "결과가 같은데 다른 질의를 한 적이 있어, 실행할 때마다 합계가 달라질 수 있습니다"
                )
            };
            note(language, &upshot);
        }
        if has_groups && !self.plan.cases.is_all() {
            let cases = language.cases(self.plan.cases.iter().len());
            note(
                language,
                &tr!(
                    language,
                    "these points are for {cases} only; leave out --secret and the input file to judge every secret",
                    "케이스 {cases}만 채점한 점수입니다. 정답을 지정하지 않으면 모두 채점합니다"
                ),
            );
        }
        self.warn();
        Ok(())
    }

    /// Tells a failure in full.
    fn explain(&self, case: &Case) {
        let language = self.language;
        tell!(
            "{}",
            tr!(
                language,
                "First failure, secret {secret}: {cause}.",
                "첫 실패 (정답 {secret}): {cause}.",
                secret = case.secret(),
                cause = case.faults().localize(language)
            )
        );
        tell!("{}", language.transcript(case, QUERIES_SHOWN));
        if !case.last_errors().is_empty() {
            tell!(
                "{}",
                tr!(language, "The end of its standard error:", "표준 오류의 마지막 부분:")
            );
            case.last_errors().lines().for_each(|line| tell!("  {line}"));
        }
    }

    /// Tells the worst case and the total beside those of optimal play, and what parts them.
    fn compare(&self, summary: &Summary, analysis: &Analysis) -> Result<()> {
        let (language, waste) = (self.language, analysis.waste());
        let (score, mut distance) = (summary.score(), None);
        if let Some(worst) = language.worst_case(summary) {
            tell!("{worst}");
            distance = self.tell_total(summary)?;
            tell!("{}", language.passed_by_queries(summary.lengths()));
        }
        if waste != Waste::default() || distance.as_ref().is_some_and(|(queries, _)| *queries > 0) {
            tell!("{}", language.waste(waste, distance.as_ref().map(|(queries, _)| *queries)));
        }
        if let Some((1.., Some(optimal))) = distance {
            self.tell_losses(analysis, &optimal);
        }
        let fits_guide =
            *self.plan.cases.rules() == Rules::default() && self.plan.goal == Goal::Identify;
        if fits_guide
            && score.passed() == score.cases()
            && let Some(step) = GuideStep::after(score, waste)
        {
            tell!("{}", step.localize(language));
        }
        Ok(())
    }

    /// Tells what was used, and what the site might not take.
    fn warn(&self) {
        let language = self.language;
        tell!("{}", self.findings.localize(language));
        for warning in &self.findings.warnings {
            warn(language, &warning.localize(language));
            if !warning.secrets().is_empty() {
                let command = self.args.rerun(self.plan, self.args.limit, warning.secrets());
                tell!(
                    "{}",
                    tr!(
                        language,
                        "Show the fault: {command}",
                        "이 문제를 재현하는 명령: {command}"
                    )
                );
            }
        }
    }

    /// Gives the distance from optimal play if it has a meaning, and over every secret a proven tree.
    fn tell_total(&self, summary: &Summary) -> Result<Option<(i64, Option<Tree>)>> {
        let Plan { contest, goal, ref cases, .. } = *self.plan;
        let (language, total, is_all) = (self.language, summary.score().total(), cases.is_all());
        if !is_all && *cases.rules() != Rules::default() {
            tell!(
                "{}",
                tr!(
                    language,
                    "Total: {total}. Add --all to compare it with the optimum.",
                    "합계: {total}. --all 옵션을 붙이면 최적값과 비교합니다."
                )
            );
            return Ok(None);
        }
        let (tree, proven) =
            strategy::optimal_tree(contest, cases.rules(), goal, self.args.time, language)?;
        let best = tree.lengths().total();
        let name = if proven {
            tr!(language, "optimum", "최적값")
        } else {
            tr!(language, "best found", "찾아낸 최선값")
        };
        Ok(if summary.first_failure().is_some() {
            tell!(
                "{}",
                tr!(
                    language,
                    "Total, uncapped: {total}; a case with no right answer counts 1000000. \
         The {name} over every secret is {best}.",
                    "상한 없는 합계: {total} (정답을 맞히지 못한 케이스는 1000000회로 셉니다). \
         모든 정답에 대한 {name}: {best}."
                )
            );
            None
        } else if is_all {
            let distance = total as i64 - best as i64;
            let percent = 100.0 * distance as f64 / best.max(1) as f64;
            let shown = format!("{distance:+}, {percent:+.1}%");
            tell!(
                "{}",
                tr!(
                    language,
                    "Total: {total}, beside the {name} of {best} ({distance}).",
                    "합계: {total}, {name}: {best} ({distance}).",
                    distance = shown
                )
            );
            Some((distance, proven.then_some(tree)))
        } else {
            let here = Judge::new(goal).guesser(tree, cases).collect::<Score>().total();
            tell!(
                "{}",
                tr!(
                    language,
                    "Total: {total}; optimal play makes {here} on these secrets.\n\
         A few secrets say little: --all judges every one, where the optimum is {best}.",
                    "합계: {total}. 최적 전략은 같은 정답들에 {here}회를 씁니다.\n\
         정답 몇 개로는 판단하기 어렵습니다. --all 옵션은 모든 정답을 채점하며, 그때의 최적값은 {best}입니다."
                )
            );
            Some((total as i64 - here as i64, None))
        })
    }

    /// Tells the worst positions, of those that can be solved in time.
    fn tell_losses(&self, analysis: &Analysis, whole_game: &Tree) {
        let (language, start, solver) = (self.language, Instant::now(), Solver::new());
        let solve = |position: &Position| {
            // One hard position must leave time for the others.
            let left = self.args.time.unwrap_or(LOSSES_TIME).checked_sub(start.elapsed())? / 2;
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
            tell!("{}", tr!(language, "Where it loses most:", "가장 손해가 큰 상황:"));
            losses.iter().for_each(|loss| tell!("  {}", loss.localize(language)));
        }
        if !is_complete {
            note(
                language,
                &tr!(
                    language,
                    "some positions were not solved in time, and it may lose more there; --time allows more time",
                    "시간 안에 풀지 못한 상황이 있어, 그곳의 손해가 더 클 수도 있습니다. --time 값을 늘려 보세요"
                ),
            );
        }
    }
}
