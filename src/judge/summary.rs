use super::{case::Case, score::Score, verdict::Verdict};
use crate::{game::Code, strategy::GameLengths};

/// What passed and what failed in a run so far.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    score: Score,
    lengths: GameLengths,
    most_answered: usize,
    failures: Vec<(Code, Verdict)>,
    first_failure: Option<Case>,
    first_not_run: Option<Case>,
    hardest: Option<Case>,
}

impl Summary {
    /// Counts one more case.
    pub fn add(&mut self, case: &Case) {
        self.score.add(case);
        if case.answer() == Some(case.secret()) {
            self.most_answered = self.most_answered.max(case.count());
        }
        match case.verdict() {
            Verdict::Ok => {
                if case.count() >= self.lengths.histogram().len() {
                    self.hardest = Some(case.clone());
                }
                self.lengths.add(case.count());
            }
            Verdict::NotRun => _ = self.first_not_run.get_or_insert_with(|| case.clone()),
            verdict => {
                self.failures.push((case.secret(), verdict));
                self.first_failure.get_or_insert_with(|| case.clone());
            }
        }
    }

    /// The contest's figures.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// The passed cases by their queries.
    pub fn lengths(&self) -> &GameLengths {
        &self.lengths
    }

    /// The most queries of a case that got the right answer, whether or not it passed.
    pub fn most_answered(&self) -> usize {
        self.most_answered
    }

    /// The first of the passed cases with the most queries.
    pub fn hardest(&self) -> Option<&Case> {
        self.hardest.as_ref()
    }

    /// The secret and the verdict of each case that was run and failed, in order.
    pub fn failures(&self) -> &[(Code, Verdict)] {
        &self.failures
    }

    /// The first of those cases.
    pub fn first_failure(&self) -> Option<&Case> {
        self.first_failure.as_ref()
    }

    /// The first case that was not run, whose fault says why the judge gave up.
    pub fn first_not_run(&self) -> Option<&Case> {
        self.first_not_run.as_ref()
    }
}
