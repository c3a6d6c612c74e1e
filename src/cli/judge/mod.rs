//! `numball judge`
//!
//! `options` reads the flags into a plan, and `trial` plays it. `report` prints the result on
//! standard output, and `diagnosis` explains it on standard error.

mod diagnosis;
mod guide;
mod options;
pub mod report;
mod statistics;
pub mod trial;
mod wording;

use std::io::{self, IsTerminal};

use anyhow::Result;
use indicatif::ProgressBar;
use numball::{
    Code, Rules,
    judge::{Analysis, Case, Cases, Verdict},
    messages::{Language, tr},
};

pub use self::options::{Args, starts_late};
use self::{
    diagnosis::Diagnosis,
    options::{Plan, worded},
    report::Report,
    trial::Outcome,
};
use super::{
    Answer,
    output::{note, tell},
    terminal,
};

/// Judges under the `rules` that the flags give, if they give any.
pub fn run(args: &Args, rules: Option<&Rules>, language: Language) -> Result<Answer> {
    let Some(plan) = &args.plan(rules, language)? else { return Ok(Answer::No) };
    let diagnosis = Diagnosis { args, plan, language };
    let (mut analysis, mut explained) =
        (Analysis::new(plan.trial.cases.rules(), plan.trial.goal), None);
    let played = play(diagnosis, &mut analysis, &mut explained);
    // The secrets are saved first, as the diagnosis may take a while.
    let saved = save_failed(args, plan, played.as_ref().ok(), language);
    let outcome = played?;
    diagnosis.tell(&outcome, &analysis, explained)?;
    if io::stderr().is_terminal() {
        let (player, goal) = (args.player_name(), plan.trial.goal);
        tell!(
            "{}",
            tr!(language, "Player: {player}. Goal: {goal}.", "채점 대상: {player}, 목표: {goal}.")
        );
    }
    if let Some(seed) = args.drawn_seed(&plan.player) {
        let text = tr!(
            language,
            "The seed was {seed}; --seed {seed} repeats this run.",
            "시드: {seed}. --seed {seed} 옵션으로 같은 결과를 다시 낼 수 있습니다.",
        );
        tell!("{text}");
    }
    saved?;
    let is_warned = args.strict && !outcome.findings.warnings.is_empty();
    let answer =
        if outcome.first_failure().is_some() || is_warned { Answer::No } else { Answer::Yes };
    outcome.error.map_or(Ok(answer), |error| Err(worded(error, language)))
}

/// Plays the cases and prints the result. A failure is explained as it comes, and then `explained`
/// gets its limit.
fn play(
    diagnosis: Diagnosis<'_>,
    analysis: &mut Analysis,
    explained: &mut Option<usize>,
) -> io::Result<Outcome> {
    let Diagnosis { args, plan: Plan { trial, player, .. }, language } = diagnosis;
    // On a terminal the lines themselves show the progress.
    let is_watched = io::stdout().is_terminal() && !args.json && !args.quiet && !trial.has_groups();
    // Copies do most of their work before most cases end, so the time left cannot be told.
    let time = if trial.has_groups() {
        "{elapsed}".into()
    } else {
        tr!(language, "{{eta}} left", "{{eta}} 남음")
    };
    let template = format!("{{bar:30}} {{pos}}/{{len}}, {time}");
    let progress = match is_watched || args.show_output || (args.transcript && !trial.has_groups())
    {
        true => ProgressBar::hidden(),
        false => terminal::progress(&template, 0),
    };
    let (mut report, mut last_limit) = (Report::new(args, trial.has_groups(), language), None);
    let mut take = |case: &Case, limit| {
        if last_limit.replace(limit).is_some_and(|last| last != limit) {
            *analysis = Analysis::new(trial.cases.rules(), trial.goal);
        }
        // An analysis costs time and memory, so it is made only where it is shown.
        if args.json || player.is_process() {
            analysis.add(case);
        }
        if args.transcript {
            progress.finish_and_clear();
        }
        report.add(case, limit)?;
        if player.is_process() {
            report.flush()?;
            // Too many queries for one group may be the least of its faults.
            let may_wait = trial.has_groups() && case.verdict() == Verdict::OverLimit;
            let has_failed = !matches!(case.verdict(), Verdict::Ok | Verdict::NotRun);
            if has_failed && !may_wait && explained.is_none() {
                progress.suspend(|| diagnosis.explain(case));
                *explained = Some(limit);
            }
        }
        Ok(())
    };
    let outcome = trial.run(player, &progress, &mut take)?;
    progress.finish_and_clear();
    report.finish(&outcome, analysis.waste()).map(|()| outcome)
}

/// There is no `outcome` if the result could not be printed.
fn save_failed(
    args: &Args,
    plan: &Plan,
    outcome: Option<&Outcome>,
    language: Language,
) -> Result<()> {
    let (Some(destination), Some(path)) = (&plan.destination, &args.save_failed) else {
        return Ok(());
    };
    let groups = outcome.iter().flat_map(|outcome| &outcome.groups);
    let mut failed: Vec<Code> =
        groups.flat_map(|it| it.summary.failures()).map(|it| it.0).collect();
    if plan.trial.has_groups() {
        failed.sort_unstable();
        failed.dedup();
    }
    // A case that passes alone comes first, after those that make it fail.
    for warning in outcome.iter().flat_map(|outcome| &outcome.findings.warnings) {
        failed.retain(|secret| warning.secrets().last() != Some(secret));
        failed.splice(0..0, warning.secrets().iter().copied());
    }
    let (name, secrets) = (path.display(), language.secrets(failed.len()));
    if failed.is_empty() {
        let why = match outcome {
            Some(_) => tr!(language, "no case failed", "실패한 케이스가 없어"),
            None => tr!(language, "the run was cut short", "채점이 도중에 끝나"),
        };
        note(
            language,
            &tr!(
                language,
                "{why}, so nothing was saved to {name}",
                "{why} {name}에 저장하지 않았습니다"
            ),
        );
    } else {
        destination.write(Cases::new(plan.trial.cases.rules(), failed)?)?;
        tell!(
            "{}",
            tr!(
                language,
                "Saved {secrets} to {name}.",
                "실패한 케이스 {secrets}를 {name}에 저장했습니다."
            )
        );
    }
    Ok(())
}
