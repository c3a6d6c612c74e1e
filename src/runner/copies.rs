//! Following every reply at once.
//!
//! Cases that start afresh have done the same work for as long as they have had the same replies.
//! So one process starts on all of them, and copies itself wherever they part. Each case is a path
//! through the copies. One copy runs at a time, and those on the path to it wait for it to end.
//!
//! ```text
//! driver: asks 700          process 700 has logged a query, and more than one secret is possible
//! judge:  700 1 0 4139      let a copy (1) reply as for 4139, which is not yet known (0)
//! driver: copy 701          the copy speaks from here on, and asks no more once its secret is known
//! driver: ended 0           700 again, with the wait status of 701
//! judge:  700 0 1 4193      for the last reply no copy is needed
//! ```
//!
//! Threads are not copied, so a driver that has some says `threads` where it would ask.

use std::{
    collections::BTreeMap,
    os::unix::process::ExitStatusExt,
    process::ExitStatus,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};

use super::{
    error::RunError,
    log::spell,
    meter::Meter,
    process::Event,
    seat::Seat,
    session::{Ending, Session},
};
use crate::{few::sort_few, judge::Case};

const KEPT: usize = 8;
/// How long a process may take to copy itself, or to end.
const DEADLINE: Duration = Duration::from_secs(60);

/// One player's walk through the copies.
pub(super) struct Walk<'a> {
    seat: &'a Seat,
    session: &'a mut Session,
    /// A few of the longest games that have got an answer, shortest first.
    pub longest: Vec<Case>,
    /// Cases that it has taken, and could not follow because of threads.
    pub set_aside: Vec<usize>,
}

/// Where a process runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Runs {
    /// Every player starts on all the cases, and they share them out where those first part.
    First,
    InCopy(u32),
}

impl<'a> Walk<'a> {
    pub fn new(seat: &'a Seat, session: &'a mut Session) -> Self {
        Self { seat, session, longest: Vec::new(), set_aside: Vec::new() }
    }

    pub fn follow_all(&mut self) -> Result<(), RunError> {
        let mut meter = self.session.meter(self.seat.time_limit());
        let start = Instant::now();
        let event = self.session.begin(self.seat.secret(0), &mut meter)?;
        self.follow(Runs::First, (0..self.seat.cases.ids().len()).collect(), event, meter, start)
    }

    /// Follows the process that plays `cases`, from its first `event` to its end.
    fn follow(
        &mut self,
        runs: Runs,
        mut cases: Vec<usize>,
        mut event: Event,
        mut meter: Meter,
        mut start: Instant,
    ) -> Result<(), RunError> {
        while let Some(id) = number_after("asks", &event) {
            let (mut parts, pause) = (self.split(cases)?, Instant::now());
            if runs == Runs::First && parts.len() > 1 {
                // With the largest parts first, the players end at about the same time.
                let mut taken = parts.into_iter().rev().map(|part| self.seat.take(part));
                return taken.try_for_each(|part| self.copy(id, part, &meter, pause));
            }
            // The process itself goes on with the largest part, so few copies wait at once.
            cases = parts.pop().unwrap_or_default();
            if !parts.is_empty() {
                parts.into_iter().try_for_each(|part| self.copy(id, part, &meter, pause))?;
                (meter, start) = (meter.resumed(pause), Instant::now());
            }
            self.reply(id, false, &cases);
            event = self.session.process.next(&mut meter)?;
        }

        let ending = match (&event, number_after("ended", &event)) {
            (Event::Line(line), _) if line == "threads" => None,
            (_, Some(status)) => Some(Ending::Died(ExitStatus::from_raw(status.cast_signed()))),
            _ => Some(self.session.ending(event, &meter)?),
        };
        self.end(runs, ending.as_ref())?;
        let Some(ending) = ending else {
            self.set_aside.extend(cases.into_iter().filter(|_| runs != Runs::First));
            return Ok(());
        };
        let cases = if runs == Runs::First { self.seat.take(cases) } else { cases };
        let secrets: Vec<_> = cases.iter().map(|&index| self.seat.secret(index)).collect();
        let played = self.session.cases(&ending, &secrets)?;
        self.longest.extend(played.first().filter(|case| case.answer().is_some()).cloned());
        sort_few(&mut self.longest, |case| case.queries().len());
        self.longest.drain(..self.longest.len().saturating_sub(KEPT));
        self.seat.report(cases.into_iter().zip(played).collect(), start);
        Ok(())
    }

    /// The cases by their reply to the last query, with the largest part last.
    fn split(&mut self, cases: Vec<usize>) -> Result<Vec<Vec<usize>>, RunError> {
        let guess = spell(&self.session.log.queries(1)?, self.seat.rules());
        let Ok(guess) = guess else { return Ok(vec![cases]) };
        let mut parts = BTreeMap::<_, Vec<usize>>::new();
        for index in cases {
            let reply = self.seat.rules().score(guess, self.seat.secret(index));
            parts.entry(reply).or_default().push(index);
        }
        let mut parts = Vec::from_iter(parts.into_values());
        sort_few(&mut parts, Vec::len);
        Ok(parts)
    }

    /// Follows a copy of the process `id`, whose meter has been on hold since `pause`.
    fn copy(
        &mut self,
        id: u32,
        cases: Vec<usize>,
        meter: &Meter,
        pause: Instant,
    ) -> Result<(), RunError> {
        if cases.is_empty() {
            return Ok(());
        }
        let start = Instant::now();
        self.reply(id, true, &cases);
        let (copy, mut meter) = (self.wait_for("copy")?, meter.resumed(pause));
        let event = self.session.process.next(&mut meter)?;
        self.follow(Runs::InCopy(copy), cases, event, meter, start)
    }

    /// The line names its process, since one that is killed may leave it for another to read.
    fn reply(&mut self, id: u32, copies: bool, cases: &[usize]) {
        let secret = self.seat.secret(cases[0]);
        let is_known = cases.iter().all(|&index| self.seat.secret(index) == secret);
        self.session.send(&format!("{id} {} {} {secret}", u8::from(copies), u8::from(is_known)));
    }

    /// Sees that a process has ended, so that the log and the pipes are its parent's again.
    fn end(&mut self, runs: Runs, ending: Option<&Ending>) -> Result<(), RunError> {
        match (runs, ending) {
            (Runs::First, _) => return self.session.process.stop().map(drop),
            (_, Some(Ending::Died(_))) => return Ok(()),
            (_, Some(Ending::Answered(_) | Ending::Reported(_))) => {}
            (Runs::InCopy(id), _) => {
                _ = Pid::from_raw(id.cast_signed()).map(|id| kill_process(id, Signal::KILL))
            }
        }
        self.wait_for("ended").map(drop)
    }

    /// Skips to the line that starts with `word`, and gives its number.
    fn wait_for(&mut self, word: &str) -> Result<u32, RunError> {
        let mut meter = Meter::start(DEADLINE, u64::MAX);
        loop {
            let event = self.session.process.next(&mut meter)?;
            match (number_after(word, &event), event) {
                (Some(number), _) => return Ok(number),
                (_, Event::Line(line)) if !line.starts_with("driver ") => {}
                _ => return Err(RunError::Driver("it cannot copy its process".into())),
            }
        }
    }
}

fn number_after(word: &str, event: &Event) -> Option<u32> {
    let Event::Line(line) = event else { return None };
    line.strip_prefix(word)?.trim().parse().ok()
}
