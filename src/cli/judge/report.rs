//! The result of a run. It is written as the cases come, so a long run needs no memory for them.

use std::io::{self, BufWriter, StdoutLock, Write};

use numball::{
    Code,
    judge::{Case, Query, Verdict, Waste},
    runner::Findings,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    options::Args,
    trial::{Group, Outcome},
    wording::{self, transcript},
};
use crate::cli::{
    locale::{InWords, tr},
    output::{buffered, table, tell},
};

pub struct Report<'a> {
    args: &'a Args,
    has_groups: bool,
    out: BufWriter<StdoutLock<'static>>,
    written: usize,
    /// For the JSON of a contest with groups, the cases of the latest run, and its limit.
    held: (Vec<Case>, usize),
}

#[derive(Serialize)]
struct Row<'a> {
    secret: Code,
    queries: &'a [Query],
    answer: Option<Code>,
    verdict: Verdict,
    cause: Option<String>,
}

impl<'a> Report<'a> {
    pub fn new(args: &'a Args, has_groups: bool) -> Self {
        Self { args, has_groups, out: buffered(), written: 0, held: (Vec::new(), 0) }
    }

    /// Takes a case that was played under `limit`.
    pub fn add(&mut self, case: &Case, limit: usize) -> io::Result<()> {
        match (self.args.json, self.has_groups) {
            (true, true) if self.held.1 == limit => self.held.0.push(case.clone()),
            (true, true) => self.held = (vec![case.clone()], limit),
            (true, false) => self.write_row(case)?,
            (false, false) if !self.args.quiet => {
                self.written += 1;
                writeln!(self.out, "#{} {}", self.written, case.count())?;
            }
            (false, _) => {}
        }
        if self.args.transcript {
            let (secret, verdict) = (case.secret(), case.verdict().words());
            let heading = tr!("  secret {secret}: {verdict}", "  정답 {secret}: {verdict}");
            let text = format!("{heading}\n{}", transcript(case, usize::MAX));
            if self.args.json { tell(text) } else { writeln!(self.out, "{text}")? }
        }
        Ok(())
    }

    /// Shows the lines so far. JSON is of no use until it is whole.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.args.json { Ok(()) } else { self.out.flush() }
    }

    /// Prints the score, or nothing if not even the first case could be judged.
    pub fn finish(mut self, outcome: &Outcome, waste: Waste) -> io::Result<()> {
        let Some(main) = outcome.main_group() else { return Ok(()) };
        if self.args.json {
            std::mem::take(&mut self.held.0).iter().try_for_each(|case| self.write_row(case))?;
            // The totals' keys go on in the object that the first row opened.
            writeln!(self.out, "],{}", &self.totals(outcome, main, waste).to_string()[1..])?;
        } else if self.has_groups {
            let header = vec!["n".into(), tr!("points", "배점"), tr!("result", "판정")];
            let row = |it: &Group| {
                let points = it.points.unwrap_or_default();
                vec![it.limit.to_string(), points.to_string(), wording::result(it)]
            };
            writeln!(self.out, "{}", table(header, &[0, 1], outcome.groups.iter().map(row)))?;
            if outcome.groups.iter().all(|group| group.has_passed().is_some()) {
                writeln!(self.out, "total score = {}", outcome.score())?;
            }
        } else if outcome.error.is_none() {
            // An unfinished run gets no score.
            write!(self.out, "{}", main.summary.score)?;
        }
        self.out.flush()
    }

    fn write_row(&mut self, case: &Case) -> io::Result<()> {
        self.out.write_all(if self.written == 0 { br#"{"cases":["# } else { b"," })?;
        self.written += 1;
        let row = Row {
            secret: case.secret(),
            queries: case.queries(),
            answer: case.answer(),
            verdict: case.verdict(),
            cause: case.fault().map(|_| case.faults().words()),
        };
        Ok(serde_json::to_writer(&mut self.out, &row)?)
    }

    fn totals(&self, outcome: &Outcome, Group { summary, .. }: &Group, waste: Waste) -> Value {
        let mut totals = json!({
            "score": outcome.score(),
            "total": summary.score.total(),
            "worst": summary.score.worst(),
            "histogram": summary.lengths,
            "waste": waste,
            "warnings": warnings(&outcome.findings),
            "cpu_seconds": outcome.findings.cpu.map(|cpu| cpu.as_secs_f64()),
            "peak_bytes": outcome.findings.peak_bytes,
        });
        let group = |it: &Group| {
            let failed = Vec::from_iter(it.summary.failures.iter().map(|failure| failure.0));
            json!({"limit": it.limit, "points": it.points, "passed": it.has_passed(), "failed": failed})
        };
        if self.has_groups {
            totals["groups"] = outcome.groups.iter().map(group).collect();
        }
        totals
    }
}

#[derive(Serialize)]
pub struct WarningRow {
    pub kind: &'static str,
    message: String,
}

pub fn warnings(findings: &Findings) -> Vec<WarningRow> {
    let warnings = findings.warnings.iter();
    warnings.map(|it| WarningRow { kind: it.kind(), message: it.words() }).collect()
}
