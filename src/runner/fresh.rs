//! Playing a submission whose every case starts afresh, as Programmers does.

use super::{
    build::Submission,
    error::RunError,
    findings::Findings,
    run::Player,
    seat::Seat,
    session::{AMPLE, Session},
};
use crate::{
    game::Code,
    judge::{Case, Verdict},
};

/// A process that has answered is believed once new ones have played so many of its failures alike.
const ENOUGH_REPEATS: usize = 3;

pub(super) struct Fresh {
    submission: Submission,
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix can copy a process"))]
    copies: bool,
    /// A process that has played before. Its driver resets what it can between cases.
    used: Option<Session>,
    /// How many failures of used processes a new one has repeated, unless one has ever differed.
    repeats: Option<usize>,
    may_reuse: bool,
    findings: Findings,
    /// Games that were played by copies, which share their luck.
    copied: Vec<Case>,
}

impl Player for Fresh {
    #[cfg(unix)]
    fn play_many(&mut self, seat: &Seat) -> Result<Vec<usize>, RunError> {
        if !self.copies {
            return Ok(Vec::new());
        }
        let mut session = Session::start(seat, &self.submission, AMPLE, true)?;
        let mut walk = super::copies::Walk::new(seat, &mut session);
        let (result, set_aside) = (walk.follow_all(), walk.set_aside);
        self.copied = walk.longest;
        Session::end(Some(session), &mut self.findings)?;
        result.map(|()| set_aside)
    }

    /// Plays a case in the used process, and again in a new one if that may be why it failed.
    fn play_case(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError> {
        let is_new = self.used.is_none();
        let (case, is_answered) = self.attempt(seat, secret)?;
        // These games may serve the tighter groups too.
        let tightest = seat.judge.contest.groups().iter().map(|group| group.limit).min();
        let has_failed = case.fault().is_some() || Some(case.count()) > tightest;
        // A second try would give a solution that uses chance a second chance.
        let is_believed = self.submission.names_chance() || self.repeats >= Some(ENOUGH_REPEATS);
        if is_new || !has_failed || (is_answered && is_believed) {
            return Ok(case);
        }
        // The used process has compiled its hot code by now, so it is the one to keep.
        let used = self.used.take();
        let (again, _) = self.attempt(seat, secret)?;
        if again.queries() == case.queries() && again.faults() == case.faults() {
            self.repeats = self.repeats.map(|count| count + usize::from(is_answered));
            if let Some(used) = used {
                Session::end(self.used.replace(used), &mut self.findings)?;
            }
        } else {
            self.repeats = None;
            self.may_reuse &= case.verdict() != Verdict::TimeOut;
        }
        Ok(again)
    }

    fn finish(mut self: Box<Self>, seat: &Seat) -> Findings {
        let _ = Session::end(self.used.take(), &mut self.findings);
        self.findings.uses_chance = self.plays_otherwise(seat).unwrap_or(false);
        // The peak would be that of the driver, over many cases.
        Findings { peak_bytes: None, ..self.findings }
    }
}

impl Fresh {
    pub fn new(submission: &Submission, copies: bool) -> Self {
        Self {
            submission: submission.clone(),
            copies,
            used: None,
            repeats: Some(0),
            may_reuse: !submission.is_native(),
            findings: Findings { warnings: submission.warnings(), ..Findings::default() },
            copied: Vec::new(),
        }
    }

    /// Gives the case, and whether it got an answer.
    fn attempt(&mut self, seat: &Seat, secret: Code) -> Result<(Case, bool), RunError> {
        let session = match &mut self.used {
            Some(session) => session,
            none => none.insert(Session::start(seat, &self.submission, AMPLE, false)?),
        };
        let (case, answer) = session.play(secret, &mut session.meter(seat.time_limit()))?;
        if answer.is_none() || !self.may_reuse || session.is_spent() {
            Session::end(self.used.take(), &mut self.findings)?;
        }
        Ok((case, answer.is_some()))
    }

    /// Whether a new process asks something else in one of the longest games that copies played.
    fn plays_otherwise(&mut self, seat: &Seat) -> Result<bool, RunError> {
        if self.submission.seeds_by_clock() {
            return Ok(true);
        }
        let count = if self.submission.names_chance() { usize::MAX } else { 1 };
        self.may_reuse = false;
        for case in std::mem::take(&mut self.copied).iter().rev().take(count) {
            if self.attempt(seat, case.secret())?.0.queries() != case.queries() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
