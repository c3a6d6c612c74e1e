//! Choosing how to play a submission.

use super::{build::Submission, fresh::Fresh, lasting::Lasting, run::Run, settings::Runner};
use crate::judge::{Cases, Judge};

/// The first reply leaves about a quarter of the secrets in one part, which is one player's.
const MAX_WALKS: usize = 4;
/// Up to so many cases whose prints are shown are played one by one, so that each prints in full.
const MAX_READ: usize = 20;

impl Runner {
    /// Plays `submission` on `cases`, as the contest that it was built for does.
    ///
    /// For problem 1768 one process serves all cases, and is restarted after a hang or a crash. For
    /// Programmers each case starts afresh. Where it can, the process then copies itself at each
    /// query, once for each reply, so the work that cases have in common is done only once.
    pub fn submission(&self, judge: &Judge, submission: &Submission, cases: &Cases) -> Run {
        let judge = &judge.clone().contest(submission.contest());
        if let Some(site) = submission.description().site {
            let player = || Box::new(Lasting::new(submission, site)) as _;
            return Run::start(self, judge, cases, 1, &player);
        }
        let is_shown = self.viewer.is_some();
        let is_one_by_one =
            self.case_by_case || cases.ids().len() <= if is_shown { MAX_READ } else { 1 };
        let copies = cfg!(unix) && submission.built.can_copy && !is_one_by_one;
        let players = match copies {
            // Prints from several processes would be mixed up.
            _ if is_shown => 1,
            true => MAX_WALKS,
            false => usize::MAX,
        };
        Run::start(self, judge, cases, players, &|| Box::new(Fresh::new(submission, copies)))
    }
}
