use super::{case::Case, fault::Verdict, score::Score};
use crate::{game::Code, strategy::GameLengths};

/// What passed and what failed in a run so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The contest's figures.
    pub score: Score,
    /// The passed cases by their queries.
    pub lengths: GameLengths,
    /// The most queries of a case that got the right answer, whether or not it passed.
    pub most_answered: usize,
    /// The secret and the verdict of each case that was run and failed, in order.
    pub failures: Vec<(Code, Verdict)>,
    /// The first of those cases.
    pub first_failure: Option<Case>,
    /// The first case that was not run, whose fault says why the judge gave up.
    pub first_not_run: Option<Case>,
    /// The first of the passed cases with the most queries.
    pub hardest: Option<Case>,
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
}
