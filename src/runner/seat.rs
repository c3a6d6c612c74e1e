//! The cases of a run, as the players that share them see them. A case is known by its index.

use std::{
    sync::{Arc, Mutex, atomic::Ordering::Relaxed, mpsc::SyncSender},
    time::{Duration, Instant},
};

use super::{cleanup::lock, error::RunError, patience::Patience, settings::Runner};
use crate::{
    game::{Code, Rules},
    judge::{Case, CaseInPlay, Cases, Fault, Judge},
};

/// Where the players send their cases.
pub(super) type Results = SyncSender<Result<(usize, Case), RunError>>;

/// One player's place at a run.
#[derive(Clone)]
pub(super) struct Seat {
    pub runner: Runner,
    pub judge: Judge,
    pub cases: Arc<Cases>,
    pub results: Option<Results>,
    deck: Arc<Mutex<Deck>>,
}

#[derive(Default)]
struct Deck {
    is_taken: Vec<bool>,
    /// No case before this one is left.
    next: usize,
    patience: Patience,
    given_up: Option<Fault>,
}

impl Seat {
    pub fn new(runner: &Runner, judge: &Judge, cases: &Cases) -> Self {
        let (mut runner, judge) = (runner.clone(), judge.clone());
        runner.abandon = Arc::default();
        let deck = Deck { is_taken: vec![false; cases.ids().len()], ..Deck::default() };
        let (cases, deck) = (Arc::new(cases.clone()), Arc::new(deck.into()));
        Self { runner, judge, cases, results: None, deck }
    }

    pub fn rules(&self) -> &Rules {
        self.cases.rules()
    }

    /// Rules whose guesses the judge takes.
    pub fn guesses(&self) -> &Rules {
        self.judge.guesses(self.rules())
    }

    pub fn secret(&self, index: usize) -> Code {
        self.rules().code(self.cases.ids()[index])
    }

    pub fn start_case(&self, secret: Code) -> CaseInPlay {
        self.judge.start_case(self.rules(), secret)
    }

    pub fn time_limit(&self) -> Duration {
        self.runner.time_limit.unwrap_or(self.judge.contest.description().time_limit)
    }

    /// Takes the first case that is left.
    pub fn take_next(&self) -> Option<usize> {
        let deck = &mut *lock(&self.deck);
        deck.next += deck.is_taken[deck.next..].iter().position(|&is_taken| !is_taken)?;
        deck.is_taken[deck.next] = true;
        deck.given_up.is_none().then_some(deck.next)
    }

    /// Takes those of `wanted` that are left.
    #[cfg(unix)]
    pub fn take(&self, mut wanted: Vec<usize>) -> Vec<usize> {
        let mut deck = lock(&self.deck);
        wanted.retain(|&index| !std::mem::replace(&mut deck.is_taken[index], true));
        wanted
    }

    /// Hands in the cases of one game, which has been played since `start`.
    pub fn report(&self, cases: Vec<(usize, Case)>, start: Instant) {
        let (Some(results), Some((_, case))) = (&self.results, cases.first()) else { return };
        let reason = lock(&self.deck).patience.add(case, start.elapsed());
        if let Some(reason) = reason {
            lock(&self.deck).given_up.get_or_insert(reason);
            self.runner.abandon.store(true, Relaxed);
        }
        // If nobody listens, the run has been abandoned too.
        cases.into_iter().for_each(|case| _ = results.send(Ok(case)));
    }

    /// The fault of the cases that are left, once the judge has given up.
    pub fn given_up(&self) -> Option<Fault> {
        lock(&self.deck).given_up.clone()
    }
}
