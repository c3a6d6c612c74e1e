use std::fmt;

use super::{
    case::{Case, MAX_QUERIES},
    fault::Verdict,
};

/// The result of a run so far. It displays as the two lines that end the contest's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    cases: u64,
    passed: u64,
    total: u64,
    worst: usize,
}

impl Score {
    /// Counts one more case.
    pub fn add(&mut self, case: &Case) {
        self.cases += 1;
        self.passed += u64::from(case.verdict() == Verdict::Ok);
        self.total += case.count() as u64;
        self.worst = self.worst.max(case.count());
    }

    /// The number of cases.
    pub fn cases(&self) -> u64 {
        self.cases
    }

    /// The number of cases that passed.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// The contest's score: the share of cases that passed, from 0 to 100, rounded down.
    pub fn percent(&self) -> u64 {
        self.passed * 100 / self.cases.max(1)
    }

    /// The sum of the cases' [counts](Case::count). Unlike the printed total, it has no cap.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The highest count of a case.
    pub fn worst(&self) -> usize {
        self.worst
    }
}

impl FromIterator<Case> for Score {
    fn from_iter<I: IntoIterator<Item = Case>>(cases: I) -> Self {
        let mut score = Self::default();
        cases.into_iter().for_each(|case| score.add(&case));
        score
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "total score = {}", self.percent())?;
        writeln!(f, "total query = {}", self.total.min(MAX_QUERIES as u64))
    }
}
