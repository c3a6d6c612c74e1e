//! Deciding when the rest of a run is not worth the wait.

use std::time::Duration;

use crate::judge::{Case, Fault, Verdict};

/// How long the judge waits for time-outs in all, or for crashes in a row.
const MOST: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Patience {
    time_outs: Loss,
    crashes: Loss,
}

#[derive(Default)]
struct Loss {
    count: usize,
    time: Duration,
}

impl Patience {
    /// Counts a game that took `time`. If that was one too many, it gives the fault of the rest.
    pub fn add(&mut self, case: &Case, time: Duration) -> Option<Fault> {
        if case.faults().iter().any(|fault| fault.verdict() == Verdict::TimeOut) {
            self.time_outs.is_too_much(time, 2).then_some(Fault::NotRunAfterTimeOuts)
        } else if case.faults().iter().any(ends_process) {
            self.crashes.is_too_much(time, 5).then_some(Fault::NotRunAfterCrashes)
        } else {
            self.crashes = Loss::default();
            None
        }
    }
}

impl Loss {
    fn is_too_much(&mut self, time: Duration, least_count: usize) -> bool {
        (self.count, self.time) = (self.count + 1, self.time + time);
        self.count >= least_count && self.time >= MOST
    }
}

fn ends_process(fault: &Fault) -> bool {
    let is_refused =
        matches!(fault, Fault::InvalidGuess(_) | Fault::GuessType(..) | Fault::AnswerType(..));
    is_refused || fault.verdict() == Verdict::Crash
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Goal, Rules, judge::Judge};

    /// The number of games that are played if these repeat, each taking so many milliseconds.
    fn played(faults: &[Fault], milliseconds: u64) -> Option<usize> {
        let (judge, mut patience) = (Judge::new(Goal::Identify), Patience::default());
        let gives_up = |fault: &Fault| {
            let mut game = judge.start_case(&Rules::default(), "0123".parse().unwrap());
            game.fail(fault.clone());
            patience.add(&game.into_case(), Duration::from_millis(milliseconds)).is_some()
        };
        faults.iter().cycle().take(100).position(gives_up).map(|last| last + 1)
    }

    #[test]
    fn time_outs_add_up_and_crashes_count_only_in_a_row() {
        let [hang, crash, wrong] = [Fault::TimeOut(MOST), Fault::DivisionByZero, Fault::NoAnswer];
        assert_eq!(played(&[Fault::TimeOut(MOST)], 10_000), Some(2));
        assert_eq!(played(&[hang, wrong.clone()], 2000), Some(5));
        assert_eq!(played(&[Fault::Endless], 200), Some(25));
        assert_eq!(played(&[crash, wrong], 9000), None);
    }
}
