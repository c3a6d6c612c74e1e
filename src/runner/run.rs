use std::{fmt, time::Instant};

use super::{Findings, patience::Patience, pool::Pool};
use crate::{
    game::Code,
    judge::{Case, Cases, Fault, Judge, JudgeError},
};

/// How many of the remaining cases must crash too, before the judge gives up on them all.
const SAMPLE: usize = 20;

/// An iterator that judges a submission or a program, one case at a time. Dropping it kills
/// whatever still runs.
#[must_use]
pub struct Run<'a> {
    judge: Judge,
    cases: &'a Cases,
    next: usize,
    patience: Patience,
    player: Box<dyn Player>,
    new_player: Box<NewPlayer<'a>>,
}

/// A submission or a program.
pub(super) trait Player: Send {
    fn play(&mut self, secret: Code) -> Result<Case, JudgeError>;

    fn finish(&mut self) -> Findings;
}

pub(super) type NewPlayer<'a> = dyn Fn(Judge) -> Box<dyn Player> + Send + 'a;

impl<'a> Run<'a> {
    /// If the cases `are_independent`, several players share them, one on each core.
    pub(super) fn new(
        judge: &Judge,
        cases: &'a Cases,
        are_independent: bool,
        new_player: Box<NewPlayer<'a>>,
    ) -> Self {
        let player = match are_independent {
            true => Box::new(Pool::new(judge, cases, &new_player)),
            false => new_player(judge.clone()),
        };
        let patience = Patience::new(judge.description().most_timeouts);
        Self { judge: judge.clone(), cases, next: 0, patience, player, new_player }
    }

    /// Ends the run, and tells what the cases so far have shown. A submission's first few failed
    /// cases are played again alone, to see whether it carries state from case to case.
    pub fn finish(mut self) -> Findings {
        self.player.finish()
    }

    fn play(&mut self, secret: Code) -> Result<Case, JudgeError> {
        let start = Instant::now();
        let case = self.player.play(secret)?;
        self.patience.add(&case, start.elapsed());
        let left = self.cases.ids().len() - self.next;
        if left > SAMPLE && self.patience.wants_sample(left) && self.rest_crashes()? {
            self.patience.given_up = Some(Fault::NotRunAfterCrashes(SAMPLE));
        }
        Ok(case)
    }

    /// Whether every case crashes in a sample that is spread evenly over those that are left.
    fn rest_crashes(&self) -> Result<bool, JudgeError> {
        let mut player = (self.new_player)(self.judge.clone().show_output(false));
        let rest = &self.cases.ids()[self.next..];
        for nth in (0..SAMPLE).rev() {
            let secret = self.cases.rules().code(rest[(2 * nth + 1) * rest.len() / (2 * SAMPLE)]);
            if !Patience::is_crash(&player.play(secret)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Iterator for Run<'_> {
    type Item = Result<Case, JudgeError>;

    fn next(&mut self) -> Option<Self::Item> {
        let rules = self.cases.rules();
        let secret = rules.code(*self.cases.ids().get(self.next)?);
        self.next += 1;
        let Some(reason) = self.patience.given_up.clone() else { return Some(self.play(secret)) };
        let mut game = self.judge.start_case(rules, secret);
        game.fail(reason);
        Some(Ok(game.into_case()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.next..self.cases.ids().len()).size_hint()
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("next", &self.next).finish_non_exhaustive()
    }
}
