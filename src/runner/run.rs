use std::{
    collections::BTreeMap,
    fmt, panic,
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use super::{error::RunError, findings::Findings, seat::Seat, settings::Runner, waiting::Waiting};
use crate::{
    game::Code,
    judge::{Case, Cases, Judge},
};

/// How many cases may wait to be asked for.
const AHEAD: usize = 16;

/// An iterator that judges a submission or a program, and yields the cases in their order. After an
/// error it ends. Dropping it kills whatever still runs.
///
/// If a Programmers run is stopped, it first yields all the cases that were done, which may leave
/// gaps.
#[must_use]
pub struct Run {
    seat: Seat,
    players: Vec<JoinHandle<Findings>>,
    results: Option<Receiver<Result<(usize, Case), RunError>>>,
    early: BTreeMap<usize, Waiting>,
    next: usize,
    error: Option<RunError>,
    on_case: Box<dyn FnMut() + Send>,
}

/// A submission or a program, on a thread of its own.
pub(super) trait Player: Send {
    /// Plays what it can of many cases at once, and gives those that it has taken and not played.
    fn play_many(&mut self, _: &Seat) -> Result<Vec<usize>, RunError> {
        Ok(Vec::new())
    }

    fn play_case(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError>;

    /// The verdicts are in by now, and stand even if this fails or is cancelled.
    fn finish(self: Box<Self>, seat: &Seat) -> Findings;
}

/// Takes cases and reports them, until none is left.
fn play_all(player: &mut dyn Player, seat: &Seat) -> Result<(), RunError> {
    let mut set_aside = player.play_many(seat)?;
    while let Some(index) = set_aside.pop().or_else(|| seat.take_next()) {
        let start = Instant::now();
        seat.report(vec![(index, player.play_case(seat, seat.secret(index))?)], start);
    }
    Ok(())
}

impl Run {
    /// Starts a player on each core, up to `most_players`.
    pub(super) fn start(
        runner: &Runner,
        judge: &Judge,
        cases: &Cases,
        most_players: usize,
        new_player: &dyn Fn() -> Box<dyn Player>,
    ) -> Self {
        let seat = Seat::new(runner, judge, cases);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let (sender, results) = mpsc::sync_channel(if runner.viewer.is_some() { 0 } else { AHEAD });
        let (mut players, mut error) = (Vec::new(), None);
        for _ in 0..most_players.min(cores).min(cases.ids().len()) {
            let (mut player, mut seat) = (new_player(), seat.clone());
            seat.results = Some(sender.clone());
            let play = move || {
                if let (Err(error), Some(results)) =
                    (play_all(&mut *player, &seat), seat.results.take())
                {
                    let _ = results.send(Err(error));
                }
                seat.runner.viewer = None;
                player.finish(&seat)
            };
            match thread::Builder::new().spawn(play) {
                Ok(thread) => players.push(thread),
                Err(cause) => error = Some(cause.into()),
            }
        }
        let (results, early, on_case) = (Some(results), BTreeMap::new(), Box::new(|| {}));
        Self { seat, players, results, early, next: 0, error, on_case }
    }

    /// Calls `on_case` whenever a case is done, which may be long before its turn to be yielded.
    pub fn watch(mut self, on_case: impl FnMut() + Send + 'static) -> Self {
        self.on_case = Box::new(on_case);
        self
    }

    /// Ends the run, and tells what it has shown. A few of a submission's cases may be played again,
    /// to see whether it carries state from case to case, or uses chance.
    pub fn finish(mut self) -> Findings {
        self.seat.runner.abandon.fetch_or(self.size_hint().1 > Some(0), Relaxed);
        self.join()
    }

    fn join(&mut self) -> Findings {
        let mut findings = Findings::default();
        self.results = None;
        for player in self.players.drain(..) {
            findings.merge(player.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        findings
    }

    /// Waits for the next case, for as long as any player is left.
    fn await_next(&mut self) -> Option<Case> {
        let rules = self.seat.guesses();
        while !self.early.contains_key(&self.next) {
            match self.results.as_ref()?.recv().ok()? {
                Ok((index, case)) => {
                    (self.on_case)();
                    if index == self.next {
                        return Some(case);
                    }
                    self.early.insert(index, Waiting::new(case, rules));
                }
                Err(RunError::Cancelled) => {}
                Err(error) => {
                    self.error.get_or_insert(error);
                    self.seat.runner.abandon.store(true, Relaxed);
                }
            }
        }
        self.early.remove(&self.next).map(|it| it.into_case(rules))
    }
}

impl Iterator for Run {
    type Item = Result<Case, RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        let count = self.seat.cases.ids().len();
        if self.next == count {
            return None;
        }
        let case = self.await_next().or_else(|| match self.seat.given_up() {
            Some(reason) if self.error.is_none() => {
                let mut game = self.seat.start_case(self.seat.secret(self.next));
                game.fail(reason);
                Some(game.into_case())
            }
            // Problem 1768 numbers its cases, so it can have no gaps.
            _ if self.seat.judge.contest.groups().is_empty() => None,
            _ => self.early.pop_first().map(|(_, it)| it.into_case(self.seat.guesses())),
        });
        self.next = if case.is_some() { self.next + 1 } else { count };
        Some(case.ok_or_else(|| self.error.take().unwrap_or(RunError::Cancelled)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.seat.cases.ids().len() - self.next))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.seat.runner.abandon.store(true, Relaxed);
        self.join();
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("next", &self.next).finish_non_exhaustive()
    }
}
