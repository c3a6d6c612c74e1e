//! Playing a submission as problem 1768 does: in one process, for as long as that lasts.

use std::{mem, sync::Arc, time::Duration};

use super::{
    build::Submission,
    carried_state,
    error::RunError,
    findings::Findings,
    run::Player,
    seat::Seat,
    session::{AMPLE, Session},
    warning::{Remark, Warning},
};
use crate::{
    contest::{Language, Room, Site},
    game::Code,
    judge::{Case, Fault, Verdict},
};

/// How many failed cases are played again alone, and how often each outcome must then repeat.
const SUSPECTS: usize = 3;
const ROUNDS: usize = 5;

pub(super) struct Lasting {
    submission: Submission,
    site: Site,
    /// The live process, and its CPU time at its last answer.
    session: Option<(Session, Duration)>,
    /// The secrets that the last process has played.
    played: Vec<Code>,
    room: Room,
    /// The longest that a process has taken over its first case, with any one-time set-up.
    set_up: Option<Duration>,
    /// The CPU time of the first case, and that of the cases that needed no set-up, and their number.
    first_cpu: Option<Duration>,
    later_cpu: (Duration, u32),
    /// Failed cases, each at the end of the cases that its process had played, and whether it hung.
    suspects: Vec<(Vec<Code>, bool)>,
    findings: Findings,
}

impl Player for Lasting {
    fn play_case(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError> {
        self.play_with_room(seat, secret).inspect(|case| self.suspect(case))
    }

    fn finish(mut self: Box<Self>, seat: &Seat) -> Findings {
        // The cases that made the judge give up are the ones to look into.
        let seat = &mut seat.clone();
        if seat.given_up().is_some() {
            seat.runner.abandon = Arc::default();
        }
        let _ = self.stop();
        let (later, count) = self.later_cpu;
        let mean = later.checked_div(count).unwrap_or_default();
        self.findings.contest_cpu =
            self.first_cpu.map(|first| first + (self.site.cases - 1) * mean);
        let mut findings = self.findings.clone();
        // One case can show that it is too slow, but not how long 50 take.
        findings.contest_cpu.take_if(|_| count == 0);
        // Run-time checks multiply all three figures.
        let excesses = if self.submission.is_debug { Vec::new() } else { self.excesses() };
        let remarks = excesses.into_iter().chain(self.carried_state(seat).ok().flatten());
        findings.warnings.extend(remarks.map(|remark| Warning(remark, None)));
        findings
    }
}

impl Lasting {
    pub fn new(submission: &Submission, site: Site) -> Self {
        Self {
            submission: submission.clone(),
            site,
            session: None,
            played: Vec::new(),
            room: if submission.file.language == Language::Java { site.room } else { AMPLE },
            set_up: None,
            first_cpu: None,
            later_cpu: (Duration::ZERO, 0),
            suspects: Vec::new(),
            findings: Findings { warnings: submission.warnings(), ..Findings::default() },
        }
    }

    /// Java can tell neither the depth of its stack nor how much of its heap is garbage. So it gets
    /// the site's room for each, until a case needs more.
    fn play_with_room(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError> {
        let case = self.attempt(seat, secret)?;
        let (bytes, ample, remark) = match case.faults().last() {
            Some(Fault::StackOverflow(_)) => {
                (&mut self.room.stack_bytes, AMPLE.stack_bytes, Remark::Stack(None))
            }
            Some(Fault::OutOfMemory(_)) => {
                (&mut self.room.memory_bytes, AMPLE.memory_bytes, Remark::Memory(None))
            }
            _ => return Ok(case),
        };
        if mem::replace(bytes, ample) == ample {
            return Ok(case);
        }
        let again = self.play_with_room(seat, secret)?;
        if again.answer().is_some() {
            self.findings.warnings.push(Warning(remark, None));
        }
        Ok(again)
    }

    /// Plays a case in the live process, or else in a new one.
    fn attempt(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError> {
        let (is_first, mut time) = (self.session.is_none(), seat.time_limit());
        let (session, cpu_before) = match &mut self.session {
            Some(session) => session,
            none => {
                self.played.clear();
                let most = time.saturating_mul(2);
                time = time.saturating_add(self.set_up.unwrap_or(most).min(most));
                let session = Session::start(seat, &self.submission, self.room, false)?;
                none.insert((session, Duration::ZERO))
            }
        };
        self.played.push(secret);
        let mut meter = session.meter(time);
        let (case, answer) = session.play(secret, &mut meter)?;
        if let Some(answer) = &answer {
            let cpu = answer.cpu.saturating_sub(mem::replace(cpu_before, answer.cpu));
            if is_first {
                self.set_up = self.set_up.max(Some(meter.charged.max(cpu)));
                self.first_cpu.get_or_insert(cpu);
            } else {
                self.later_cpu = (self.later_cpu.0 + cpu, self.later_cpu.1 + 1);
            }
            let stack_bytes = Some(answer.stack_bytes).filter(|&bytes| bytes > 0);
            self.findings.stack_bytes = self.findings.stack_bytes.max(stack_bytes);
        }
        if answer.is_none() || session.is_spent() {
            self.stop()?;
        }
        Ok(case)
    }

    fn stop(&mut self) -> Result<(), RunError> {
        Session::end(self.session.take().map(|live| live.0), &mut self.findings)
    }

    /// What is past the site's usual limits.
    fn excesses(&self) -> Vec<Remark> {
        let Findings { stack_bytes, peak_bytes, contest_cpu, .. } = self.findings;
        let (language, room) = (self.submission.file.language, self.site.room);
        let limit = (self.site.seconds)(language);
        let stack = stack_bytes.filter(|&bytes| bytes > room.stack_bytes);
        let is_large = |&bytes: &u64| bytes > room.memory_bytes && language != Language::Java;
        let globals = Some(self.submission.built.global_bytes).filter(is_large);
        let peak = peak_bytes.filter(is_large).map(|bytes| Remark::Memory(Some(bytes)));
        let time = contest_cpu.filter(|&used| used > Duration::from_secs(limit));
        let excesses = [
            stack.map(|bytes| Remark::Stack(Some(bytes))),
            peak.or(globals.map(Remark::UnusedGlobals)),
            time.map(|used| Remark::Time(used, limit, language == Language::Python)),
        ];
        excesses.into_iter().flatten().collect()
    }

    /// Notes a case that may have failed because of those before it. A hang is slow to play again,
    /// so it is the last.
    fn suspect(&mut self, case: &Case) {
        // A seeded generator is carried state too, but it is not the one to fix.
        let is_bad_luck = case.verdict() == Verdict::OverLimit && self.submission.names_chance();
        let has_room = self.suspects.len() < SUSPECTS && self.suspects.iter().all(|it| !it.1);
        if case.fault().is_some() && !is_bad_luck && self.played.len() > 1 && has_room {
            let has_hung = case.faults().iter().any(|fault| fault.verdict() == Verdict::TimeOut);
            self.suspects.push((self.played.clone(), has_hung));
        }
    }

    /// Looks for a failed case that passes alone, and for the few cases that make it fail.
    fn carried_state(&mut self, seat: &Seat) -> Result<Option<Remark>, RunError> {
        for (played, has_hung) in mem::take(&mut self.suspects) {
            let rounds = if has_hung && !self.submission.names_chance() { 0 } else { ROUNDS };
            let passes = |secrets: &[Code]| {
                self.stop()?;
                let play = |_, &secret| Ok(self.attempt(seat, secret)?.fault().is_none());
                secrets.iter().try_fold(false, play)
            };
            if let Some(secrets) = carried_state::confirm(&played, rounds, passes)? {
                return Ok(Some(Remark::CarriedState(secrets.into())));
            }
        }
        Ok(None)
    }
}
