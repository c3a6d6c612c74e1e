//! `numball judge`
//!
//! `options` reads the flags into a plan, and `run` plays it. `report` prints the result on standard
//! output, and `diagnosis` explains it on standard error.

mod diagnosis;
mod options;
mod report;
mod run;

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use numball::{
    Code, Rules,
    judge::{Cases, GroupResult, Judge, JudgeError},
    messages::{Language, Localize, tr},
    runner::{BuildError, Findings, Submission},
};

pub use self::options::Args;
use self::{
    diagnosis::Diagnosis,
    options::{Plan, Player},
    report::Report,
    run::{Bench, Outcome},
};
use super::{
    Answer,
    output::{note, tell},
    terminal,
};

pub fn run(args: &Args, rules: &Rules, language: Language) -> Result<Answer> {
    let Some(plan) = &args.plan(rules, language)? else { return Ok(Answer::No) };
    let (mut outcomes, mut findings) = (play(args, plan, language)?, Findings::default());
    if io::stderr().is_terminal() {
        tell!(
            "{}",
            tr!(
                language,
                "Player: {player}. Goal: {goal}.",
                "채점 대상: {player}, 목표: {goal}.",
                player = args.player_name(),
                goal = plan.goal
            )
        );
    }
    if let Some(seed) = args.drawn_seed(&plan.player) {
        tell!(
            "{}",
            tr!(
                language,
                "The seed was {seed}; --seed {seed} repeats this run.",
                "시드: {seed}. --seed {seed} 옵션으로 같은 결과를 다시 낼 수 있습니다."
            )
        );
    }
    let error = outcomes.last_mut().and_then(|(_, outcome)| outcome.error.take());
    outcomes.iter().for_each(|(_, outcome)| findings.merge(outcome.findings.clone()));
    outcomes.retain(|(_, outcome)| outcome.summary.score().cases() > 0);

    // The secrets are saved first, as the diagnosis may take a while.
    let saved = save_failed(args, plan, &outcomes, language);
    let diagnosis = Diagnosis { args, plan, findings: &findings, language };
    diagnosis.tell(&outcomes, error.is_none())?;
    saved?;
    let has_failed = outcomes.iter().any(|(_, outcome)| outcome.summary.first_failure().is_some());
    match error {
        Some(error) => Err(worded(error, language)),
        None if has_failed || (args.strict && !findings.warnings.is_empty()) => Ok(Answer::No),
        None => Ok(Answer::Yes),
    }
}

/// Plays the cases and prints the result. It gives the outcome under each limit that it got to, the
/// tightest first. No process or folder outlives this.
fn play(args: &Args, plan: &Plan, language: Language) -> Result<Vec<(Option<usize>, Outcome)>> {
    let cancel = &terminal::stop_on_interrupt()?;
    let judge = plan.judge.clone().cancel_on(Arc::clone(cancel));
    let submission = match &plan.player {
        Player::Solution(path) => Some(build(&judge, path, language)?),
        _ => None,
    };
    let mut groups = GroupResult::all(plan.contest, args.limit, plan.cases.iter().len());
    // On a terminal the lines themselves show the progress.
    let is_watched = io::stdout().is_terminal() && !args.json && !args.quiet && groups.is_empty();
    let template =
        format!("{{bar:30}} {{msg}}{{pos}}/{{len}}, {{eta}} {}", tr!(language, "left", "남음"));
    let progress = match is_watched || args.show_output || args.transcript {
        true => ProgressBar::hidden(),
        false => terminal::progress(&template, groups.len().max(1) * plan.cases.iter().len()),
    };
    let analyses = args.json || plan.player.is_process();
    let (bench, report) =
        (Bench { plan, submission, cancel, progress, analyses }, Report { args, language });
    if groups.is_empty() {
        return Ok(vec![(
            args.limit,
            report.contest_output(bench.start(&judge), &bench.progress)?,
        )]);
    }

    let (mut outcomes, mut cases) = (Vec::new(), Vec::new());
    // The tightest group is the likeliest to fail, so an impatient user learns most from it.
    for result in groups.iter_mut().rev() {
        let limit = result.group.limit;
        bench.progress.set_message(format!("n = {limit}, "));
        let (mut judging, mut kept) = (bench.start(&judge.clone().limit(limit)), Vec::new());
        for case in &mut judging {
            result.add(&case);
            report.transcript(&case)?;
            kept.extend(args.json.then_some(case));
        }
        let is_stopped = judging.outcome.error.is_some();
        cases = if result.judged > 0 { kept } else { cases };
        outcomes.push((Some(limit), judging.outcome));
        if is_stopped {
            break;
        }
    }
    bench.progress.finish_and_clear();
    if let Some((_, last)) = outcomes.iter().rfind(|(_, it)| it.summary.score().cases() > 0) {
        report.groups(&groups, cases, last)?;
    }
    Ok(outcomes)
}

fn save_failed(
    args: &Args,
    plan: &Plan,
    outcomes: &[(Option<usize>, Outcome)],
    language: Language,
) -> Result<()> {
    let mut failed: Vec<Code> = outcomes.iter().flat_map(|(_, it)| it.failed.clone()).collect();
    if outcomes.len() > 1 {
        failed.sort_unstable();
        failed.dedup();
    }
    if let (Some(destination), Some(path), count @ 1..) =
        (&plan.destination, &args.save_failed, failed.len())
    {
        destination.write(Cases::new(plan.cases.rules(), failed)?)?;
        tell!(
            "{}",
            tr!(
                language,
                "Saved {secrets} to {name}.",
                "실패한 케이스 {secrets}를 {name}에 저장했습니다.",
                secrets = language.secrets(count),
                name = path.display()
            )
        );
    }
    Ok(())
}

fn build(judge: &Judge, path: &Path, language: Language) -> Result<Submission> {
    let submission = judge.build(path).map_err(|error| match error {
        BuildError::Judge(error) => worded(error, language),
        error => anyhow!(error.localize(language)),
    });
    let submission = submission.with_context(|| path.display().to_string())?;
    submission.notes(language).iter().for_each(|text| note(language, &text));
    Ok(submission)
}

/// The error in the user's language. An interruption stays as it is, for `main` to know.
fn worded(error: JudgeError, language: Language) -> anyhow::Error {
    match error {
        JudgeError::Cancelled => error.into(),
        error => anyhow!(error.localize(language)),
    }
}
