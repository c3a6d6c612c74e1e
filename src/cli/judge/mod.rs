//! `numball judge`
//!
//! `options` reads the flags into a plan, and `trial` plays it. `report` prints the result on
//! standard output, and `diagnosis` explains it on standard error.

mod diagnosis;
mod options;
pub mod report;
mod statistics;
pub mod trial;
mod wording;

use std::io::{self, IsTerminal};

use anyhow::Result;
use numball::{
    Code, Heuristic, Rules,
    judge::{Analysis, Case, Cases, Verdict},
};

pub use self::options::Args;
use self::{
    options::{Plan, worded},
    report::Report,
    trial::{Outcome, Player},
};
use super::{
    Answer,
    locale::{language, tr},
    output::{note, tell},
};

/// Judges under the `rules` that the flags give, if they give any.
pub fn run(args: &Args, rules: Option<&Rules>) -> Result<Answer> {
    let Some(plan) = &args.plan(rules)? else { return Ok(Answer::No) };
    let mut analysis = Analysis::new(plan.trial.cases.rules(), plan.trial.terms.goal());
    let played = play(plan, &mut analysis);
    // The secrets are saved first, as the diagnosis may take a while.
    let saved = save_failed(plan, played.as_ref().ok().map(|played| &played.0));
    let (outcome, explained) = played?;
    plan.diagnose(&outcome, &analysis, explained)?;
    if io::stderr().is_terminal() {
        let (player, goal) = (args.player_name(), plan.trial.terms.goal());
        tell(tr!("Player: {player}. Goal: {goal}.", "채점 대상: {player}, 목표: {goal}."));
    }
    if let (Player::Heuristic(Heuristic::Random(seed)), None) = (&plan.player, args.seed) {
        tell(tr!(
            "The seed was {seed}; --seed {seed} repeats this run.",
            "시드: {seed}. --seed {seed} 옵션으로 같은 결과를 다시 낼 수 있습니다.",
        ));
    }
    saved?;
    let is_warned = args.strict && !outcome.findings.warnings.is_empty();
    let answer =
        if outcome.first_failure().is_some() || is_warned { Answer::No } else { Answer::Yes };
    outcome.error.map_or(Ok(answer), |error| Err(worded(error)))
}

/// Plays the cases and prints the result. If it explains a failure as it comes, it gives that limit.
fn play(plan: &Plan<'_>, analysis: &mut Analysis) -> io::Result<(Outcome, Option<usize>)> {
    let Plan { args, trial, player, .. } = plan;
    let mut report = Report::new(args, trial.has_groups());
    let (mut last_limit, mut explained) = (None, None);
    let mut take = |case: &Case, limit| {
        if last_limit.replace(limit).is_some_and(|last| last != limit) {
            *analysis = Analysis::new(trial.cases.rules(), trial.terms.goal());
        }
        // An analysis costs time and memory, so it is made only where it is shown.
        if args.json || player.is_process() {
            analysis.add(case);
        }
        if args.transcript {
            trial.progress.finish_and_clear();
        }
        report.add(case, limit)?;
        if player.is_process() {
            report.flush()?;
            // Too many queries for one group may be the least of its faults.
            let may_wait = trial.has_groups() && case.verdict() == Verdict::OverLimit;
            let has_failed = !matches!(case.verdict(), Verdict::Ok | Verdict::NotRun);
            if has_failed && !may_wait && explained.is_none() {
                trial.progress.suspend(|| plan.explain(case));
                explained = Some(limit);
            }
        }
        Ok(())
    };
    let outcome = trial.run(player, &mut take)?;
    trial.progress.finish_and_clear();
    report.finish(&outcome, analysis.waste()).map(|()| (outcome, explained))
}

/// There is no `outcome` if the result could not be printed.
fn save_failed(plan: &Plan<'_>, outcome: Option<&Outcome>) -> Result<()> {
    let Some(destination) = &plan.destination else { return Ok(()) };
    let groups = outcome.iter().flat_map(|outcome| &outcome.groups);
    let mut failed: Vec<Code> = groups.flat_map(|it| &it.summary.failures).map(|it| it.0).collect();
    if plan.trial.has_groups() {
        failed.sort_unstable();
        failed.dedup();
    }
    // A case that passes alone comes first, after those that make it fail.
    for warning in outcome.iter().flat_map(|outcome| &outcome.findings.warnings) {
        failed.retain(|secret| warning.secrets().last() != Some(secret));
        failed.splice(0..0, warning.secrets().iter().copied());
    }
    let (name, secrets) = (destination.name.display(), language().secrets(failed.len()));
    if failed.is_empty() {
        let why = match outcome {
            Some(_) => tr!("no case failed", "실패한 케이스가 없어"),
            None => tr!("the run was cut short", "채점이 도중에 끝나"),
        };
        note(tr!("{why}, so nothing was saved to {name}", "{why} {name}에 저장하지 않았습니다"));
    } else {
        destination.write(Cases::new(plan.trial.cases.rules(), failed)?)?;
        tell(tr!("Saved {secrets} to {name}.", "실패한 케이스 {secrets}를 {name}에 저장했습니다."));
    }
    Ok(())
}
