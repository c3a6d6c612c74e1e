//! Playing a player through a contest's groups of tests, for `judge` and `compare` alike.

use std::{ffi::OsString, io, time::Duration};

use indicatif::ProgressBar;
use numball::{
    Goal, Heuristic, Tree,
    judge::{Case, Cases, Contest, Judge, Summary},
    runner::{Findings, Run, RunError, Runner, Submission},
};

use crate::cli::{args, terminal};

pub enum Player {
    Tree(Tree),
    Heuristic(Heuristic),
    Solution(Submission),
    Program(OsString, Vec<OsString>),
}

/// The flags that `judge` and `compare` share.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
pub struct Terms {
    /// When a game is over: the secret is known, or it has been asked [default: identify]
    #[arg(long, value_parser = args::goal())]
    pub goal: Option<Goal>,
    /// The most queries that a case may use [default: 2520, or each group's own for programmers]
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// How long `optimal` searches under rules other than the default [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    pub time: Option<Duration>,
    /// How long a solution or program may take over one case [default: 2, or 10 for programmers]
    #[arg(long, value_name = "SECONDS", value_parser = args::some_seconds)]
    pub time_limit: Option<Duration>,
}

/// All that a player is judged by.
pub struct Trial {
    pub contest: Contest,
    pub terms: Terms,
    pub cases: Cases,
    pub runner: Runner,
    pub progress: ProgressBar,
}

/// All that is known of a player.
pub struct Outcome {
    /// From the highest limit to the lowest. Problem 1768 has one group.
    pub groups: Vec<Group>,
    pub findings: Findings,
    /// What ended the trial early.
    pub error: Option<RunError>,
}

/// How a player has done under one limit.
pub struct Group {
    pub limit: usize,
    /// What it gives if every case passes. With none, the score is the share that pass.
    pub points: Option<u64>,
    pub summary: Summary,
    /// The number of cases that it has, whether or not they were judged.
    pub size: u64,
}

/// Is given each case that is played, with its limit.
pub type Witness<'a> = &'a mut dyn FnMut(&Case, usize) -> io::Result<()>;

impl Player {
    pub fn is_process(&self) -> bool {
        matches!(self, Self::Solution(_) | Self::Program(..))
    }
}

impl Terms {
    pub fn goal(&self) -> Goal {
        self.goal.unwrap_or(Goal::Identify)
    }

    /// From here on, a signal stops the run and not the process.
    pub fn runner(&self) -> anyhow::Result<Runner> {
        let runner = Runner::new().cancel_on(terminal::catch_interrupt(Duration::from_secs(1))?);
        Ok(if let Some(time) = self.time_limit { runner.time_limit(time) } else { runner })
    }
}

impl Trial {
    pub fn has_groups(&self) -> bool {
        !self.contest.groups().is_empty()
    }

    pub fn judge(&self, limit: usize) -> Judge {
        Judge::new(self.terms.goal()).contest(self.contest).limit(limit)
    }

    /// Plays every group, and adds the cases to the length of the progress bar.
    pub fn run(&self, player: &Player, witness: Witness<'_>) -> io::Result<Outcome> {
        let mut outcome =
            Outcome { groups: self.groups(), findings: Findings::default(), error: None };
        // A player that does not know the limit plays the same games in every group.
        let is_blind = !matches!(player, Player::Solution(it) if !it.ignores_limit());
        let per_run = if is_blind { outcome.groups.len() } else { 1 };
        self.progress.inc_length((outcome.groups.len() / per_run * self.cases.iter().len()) as u64);
        // The tightest group is the likeliest to fail, so an impatient user learns most from it.
        for sharers in outcome.groups.rchunks_mut(per_run) {
            let limit = sharers[0].limit;
            let mut add = |case: &Case| {
                sharers[0].summary.add(case);
                sharers[1..].iter_mut().for_each(|it| it.summary.add(&case.within(it.limit)));
                witness(case, limit)
            };
            let (judge, cases) = (&self.judge(limit), &self.cases);
            let run = match player {
                Player::Solution(it) => Some(self.runner.submission(judge, it, cases)),
                Player::Program(name, rest) => Some(self.runner.program(judge, name, rest, cases)),
                Player::Tree(it) => self.guess(judge.guesser(it, cases), &mut add)?,
                Player::Heuristic(it) => {
                    self.guess(judge.guesser(it.guesser(), cases), &mut add)?
                }
            };
            let progress = self.progress.clone();
            if let Some(mut run) = run.map(|run| run.watch(move || progress.inc(1))) {
                for case in &mut run {
                    match case {
                        Ok(case) => add(&case)?,
                        Err(error) => outcome.error = Some(error),
                    }
                }
                outcome.findings.merge(run.finish());
            }
            // The signal may have come after the last case.
            if self.runner.is_cancelled() {
                outcome.error = Some(RunError::Cancelled);
            }
            if outcome.error.is_some() {
                break;
            }
        }
        Ok(outcome)
    }

    /// Plays a guesser's cases here and now, so it leaves no run to follow.
    fn guess(
        &self,
        cases: impl Iterator<Item = Case>,
        add: &mut dyn FnMut(&Case) -> io::Result<()>,
    ) -> io::Result<Option<Run>> {
        // It plays too fast for each case to be worth a step of the bar.
        const STEP: u64 = 256;
        for (count, case) in (1_u64..).zip(cases).take_while(|_| !self.runner.is_cancelled()) {
            add(&case)?;
            if count.is_multiple_of(STEP) {
                self.progress.inc(STEP);
            }
        }
        Ok(None)
    }

    /// With a limit there is only one group, which is worth all the points.
    fn groups(&self) -> Vec<Group> {
        let size = self.cases.iter().len() as u64;
        let group = |limit, points| Group { limit, points, summary: Summary::default(), size };
        match (self.terms.limit, self.contest.groups()) {
            (limit, []) => vec![group(limit.unwrap_or(Judge::DEFAULT_LIMIT), None)],
            (Some(limit), _) => vec![group(limit, Some(100))],
            (None, groups) => groups.iter().map(|it| group(it.limit, Some(it.points))).collect(),
        }
    }
}

impl Outcome {
    pub fn score(&self) -> u64 {
        let score = |group: &Group| match group.points {
            Some(points) => points * u64::from(group.has_passed() == Some(true)),
            None => group.summary.score.percent(),
        };
        self.groups.iter().map(score).sum()
    }

    /// The group that the figures are of: that with the highest limit, of those that were run.
    pub fn main_group(&self) -> Option<&Group> {
        self.groups.iter().find(|group| group.summary.score.cases() > 0)
    }

    /// The failure to fix first, and its group. One under a higher limit costs more points.
    pub fn first_failure(&self) -> Option<(&Case, &Group)> {
        self.groups.iter().find_map(|group| Some((group.summary.first_failure.as_ref()?, group)))
    }
}

impl Group {
    /// This is `None` until a case has failed, or all have been judged.
    pub fn has_passed(&self) -> Option<bool> {
        let is_whole = self.summary.score.passed() == self.size;
        (is_whole || self.summary.first_failure.is_some()).then_some(is_whole)
    }
}
