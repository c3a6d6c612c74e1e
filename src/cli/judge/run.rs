//! Playing the cases.

use std::{
    mem,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use indicatif::ProgressBar;
use numball::{
    Code,
    judge::{Analysis, Case, Judge, JudgeError, Summary, Verdict},
    runner::{Findings, Run, Submission},
};

use super::options::{Plan, Player};

/// What every run of one command shares.
pub struct Bench<'a> {
    pub plan: &'a Plan,
    /// The plan's solution, compiled.
    pub submission: Option<Submission>,
    pub cancel: &'a AtomicBool,
    pub progress: ProgressBar,
    /// An analysis costs time and memory, so it is made only where it is shown.
    pub analyses: bool,
}

/// A run under way, which yields its cases.
pub struct Judging<'a> {
    bench: &'a Bench<'a>,
    source: Source<'a>,
    pub outcome: Outcome,
}

enum Source<'a> {
    Guesser(Box<dyn Iterator<Item = Case> + 'a>),
    Process(Box<Run<'a>>),
    Spent,
}

/// All that is known of the cases so far.
#[derive(Default)]
pub struct Outcome {
    pub summary: Summary,
    pub analysis: Option<Analysis>,
    /// Kept only if they are to be saved.
    pub failed: Vec<Code>,
    pub findings: Findings,
    /// What ended the run early.
    pub error: Option<JudgeError>,
}

impl Bench<'_> {
    pub fn start(&self, judge: &Judge) -> Judging<'_> {
        let cases = &self.plan.cases;
        let source = match (&self.plan.player, &self.submission) {
            (_, Some(submission)) => Source::Process(judge.submission(submission, cases).into()),
            (Player::Program(name, rest), _) => {
                Source::Process(judge.program(name, rest, cases).into())
            }
            (Player::Tree(tree), _) => Source::Guesser(Box::new(judge.guesser(tree, cases))),
            (Player::Heuristic(it), _) => {
                Source::Guesser(Box::new(judge.guesser(it.guesser(), cases)))
            }
            (Player::Solution(_), None) => unreachable!("a solution is compiled first"),
        };
        let analysis = self.analyses.then(|| Analysis::new(cases.rules(), self.plan.goal));
        Judging { bench: self, source, outcome: Outcome { analysis, ..Outcome::default() } }
    }
}

impl Judging<'_> {
    pub fn is_slow(&self) -> bool {
        matches!(self.source, Source::Process(_))
    }
}

impl Iterator for Judging<'_> {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        let played = match &mut self.source {
            Source::Spent => return None,
            _ if self.bench.cancel.load(Relaxed) => Some(Err(JudgeError::Cancelled)),
            Source::Guesser(cases) => cases.next().map(Ok),
            Source::Process(run) => run.next(),
        };
        let outcome = &mut self.outcome;
        let Some(Ok(case)) = played else {
            outcome.error = played.and_then(Result::err);
            if let Source::Process(run) = mem::replace(&mut self.source, Source::Spent) {
                outcome.findings = run.finish();
            }
            // The signal may have come after the last case.
            if self.bench.cancel.load(Relaxed) {
                outcome.error = Some(JudgeError::Cancelled);
            }
            return None;
        };
        outcome.summary.add(&case);
        if let Some(analysis) = &mut outcome.analysis {
            analysis.add(&case);
        }
        let has_failed = !matches!(case.verdict(), Verdict::Ok | Verdict::NotRun);
        if has_failed && self.bench.plan.destination.is_some() {
            outcome.failed.push(case.secret());
        }
        // A guesser plays too fast for each case to be worth a step of the bar.
        let step = if self.is_slow() { 1 } else { 256 };
        if self.outcome.summary.score().cases().is_multiple_of(step) {
            self.bench.progress.inc(step);
        }
        Some(case)
    }
}
