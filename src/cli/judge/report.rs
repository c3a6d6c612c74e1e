//! The result of a run. It is written as the cases come, so a long run needs no memory for them.

use std::{
    cell::RefCell,
    io::{self, Write},
    iter,
};

use indicatif::ProgressBar;
use numball::{
    Code,
    judge::{Analysis, Case, GroupResult, Query, Verdict, Waste},
    messages::{Language, Localize, tr},
};
use serde::{Serialize, Serializer};

use super::{
    Args,
    run::{Judging, Outcome},
};
use crate::cli::output::{self, Stdout, say, table, tell};

pub struct Report<'a> {
    pub args: &'a Args,
    pub language: Language,
}

#[derive(Serialize)]
struct Json<C, T> {
    cases: C,
    #[serde(flatten)]
    totals: T,
}

#[derive(Serialize)]
struct Row<'a> {
    secret: Code,
    queries: &'a [Query],
    answer: Option<Code>,
    verdict: Verdict,
    cause: Option<String>,
}

#[derive(Serialize)]
struct Totals<'a> {
    score: u64,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    groups: &'a [GroupResult],
    total: u64,
    worst: usize,
    histogram: Vec<u64>,
    waste: Option<Waste>,
    warnings: Vec<WarningRow>,
    cpu_seconds: Option<f64>,
    peak_bytes: Option<u64>,
}

#[derive(Serialize)]
struct WarningRow {
    kind: &'static str,
    message: String,
}

/// A case that serialises as its [`Row`].
struct Judged(Case, Language);

/// A value that is computed only when its turn comes to be written.
struct Lazy<F>(F);

/// A sequence that is written as it is iterated.
struct Stream<I>(RefCell<I>);

impl Report<'_> {
    /// Plays a run to its end, and prints it as problem 1768 does, or as JSON.
    pub fn contest_output(
        &self,
        mut run: Judging<'_>,
        progress: &ProgressBar,
    ) -> io::Result<Outcome> {
        if self.args.json {
            self.write_json(&mut run, progress)?;
            return Ok(run.outcome);
        }
        let mut out = Stdout::new();
        while let Some(case) = run.next() {
            if !self.args.quiet {
                writeln!(out, "#{} {}", run.outcome.summary.score().cases(), case.count())?;
            }
            if self.args.transcript {
                writeln!(out, "{}", transcript(&case, self.language))?;
            }
            if run.is_slow() {
                out.flush()?;
            }
        }
        progress.finish_and_clear();
        // An unfinished run gets no score.
        if run.outcome.error.is_none() {
            write!(out, "{}", run.outcome.summary.score())?;
        }
        out.flush().map(|()| run.outcome)
    }

    /// Prints each group's result and the points. The `cases` and `last` are of the last group run.
    pub fn groups(
        &self,
        groups: &[GroupResult],
        cases: Vec<Case>,
        last: &Outcome,
    ) -> io::Result<()> {
        let (language, points) = (self.language, groups.iter().map(GroupResult::points).sum());
        if self.args.json {
            let cases = Stream(cases.into_iter().map(|case| Judged(case, language)).into());
            return output::json(&Json {
                cases,
                totals: Totals { score: points, groups, ..self.totals(last) },
            });
        }
        let row = |it: &GroupResult| {
            vec![it.group.limit.to_string(), it.group.points.to_string(), it.localize(language)]
        };
        let header = ["n".into(), tr!(language, "points", "배점"), tr!(language, "result", "판정")];
        say!("{}", table(&header, &[0, 1], groups.iter().map(row)))?;
        if groups.iter().all(|group| group.passed.is_some()) {
            say!("total score = {points}")?;
        }
        Ok(())
    }

    /// Shows a case's queries if they are wanted. Beside JSON they go to standard error.
    pub fn transcript(&self, case: &Case) -> io::Result<()> {
        match (self.args.transcript, self.args.json) {
            (true, true) => tell!("{}", transcript(case, self.language)),
            (true, false) => say!("{}", transcript(case, self.language))?,
            (false, _) => {}
        }
        Ok(())
    }

    /// Prints one object for the cases done, or nothing if not even the first can be judged.
    fn write_json(&self, run: &mut Judging<'_>, progress: &ProgressBar) -> io::Result<()> {
        let Some(first) = run.next() else { return Ok(()) };
        let run = RefCell::new(run);
        let cases = iter::once(first).chain(iter::from_fn(|| run.borrow_mut().next()));
        let cases = cases.inspect(|case| _ = self.transcript(case));
        let cases = Stream(cases.map(|case| Judged(case, self.language)).into());
        let totals = Lazy(|| {
            progress.finish_and_clear();
            self.totals(&run.borrow().outcome)
        });
        output::json(&Json { cases, totals })
    }

    fn totals(&self, outcome: &Outcome) -> Totals<'static> {
        let (score, findings) = (outcome.summary.score(), &outcome.findings);
        let warnings = findings.warnings.iter().map(|warning| WarningRow {
            kind: warning.kind(),
            message: warning.localize(self.language),
        });
        Totals {
            score: score.percent(),
            groups: &[],
            total: score.total(),
            worst: score.worst(),
            histogram: outcome.summary.lengths().histogram().into(),
            waste: outcome.analysis.as_ref().map(Analysis::waste),
            warnings: warnings.collect(),
            cpu_seconds: findings.cpu.map(|cpu| cpu.as_secs_f64()),
            peak_bytes: findings.peak_bytes,
        }
    }
}

fn transcript(case: &Case, language: Language) -> String {
    let heading = tr!(
        language,
        "  secret {secret}: {verdict}",
        "  정답 {secret}: {verdict}",
        secret = case.secret(),
        verdict = case.verdict().localize(language)
    );
    format!("{heading}\n{}", language.transcript(case, usize::MAX))
}

impl Serialize for Judged {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(case, language) = self;
        let row = Row {
            secret: case.secret(),
            queries: case.queries(),
            answer: case.answer(),
            verdict: case.verdict(),
            cause: case.fault().map(|_| case.faults().localize(*language)),
        };
        row.serialize(serializer)
    }
}

impl<T: Serialize, F: Fn() -> T> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0().serialize(serializer)
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
