//! Cases that run out of time.

use std::fmt;

use super::{Case, Judge, Verdict, bout::Bout};

const MOST_IN_A_ROW: usize = 10;
const MOST_IN_ALL: usize = 30;

/// A judged case, and whether it used up its time, whatever its verdict.
pub(super) struct Outcome {
    pub case: Case,
    pub timed_out: bool,
}

/// Decides when so many cases have timed out that the rest are not worth the wait.
#[derive(Default)]
pub(super) struct Patience {
    in_a_row: usize,
    in_all: usize,
}

impl Patience {
    pub fn note(&mut self, outcome: Outcome) -> Case {
        self.in_a_row = if outcome.timed_out { self.in_a_row + 1 } else { 0 };
        self.in_all += usize::from(outcome.timed_out);
        outcome.case
    }

    pub fn is_spent(&self) -> bool {
        self.in_a_row >= MOST_IN_A_ROW || self.in_all >= MOST_IN_ALL
    }

    pub fn skip(&self, mut bout: Bout) -> Case {
        bout.fail(Verdict::NotRun, format!("the judge stopped after {} time-outs", self.in_all));
        bout.into_case()
    }
}

impl Judge {
    /// The cause of a time-out.
    pub(super) fn too_slow(&self) -> impl fmt::Display {
        format!("it gave no answer within {} s", self.time_limit.as_secs_f64())
    }
}
