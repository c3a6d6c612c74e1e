//! Playing a player through a contest's groups of tests, for `judge` and `compare` alike.

use std::{ffi::OsString, io};

use indicatif::ProgressBar;
use numball::{
    Goal, Heuristic, Tree,
    judge::{Case, Cases, Contest, Judge, Summary},
    runner::{Findings, RunError, Runner, Submission},
};

pub enum Player {
    Tree(Tree),
    Heuristic(Heuristic),
    Solution(Submission),
    Program(OsString, Vec<OsString>),
}

/// All that a player is judged by.
#[derive(Clone)]
pub struct Trial {
    pub contest: Contest,
    pub goal: Goal,
    /// The limit on queries that the user gave.
    pub limit: Option<usize>,
    pub cases: Cases,
    pub runner: Runner,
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

impl Trial {
    pub fn has_groups(&self) -> bool {
        !self.contest.groups().is_empty()
    }

    pub fn judge(&self, limit: usize) -> Judge {
        Judge::new(self.goal).contest(self.contest).limit(limit)
    }

    /// Plays every group, and adds the cases to the length of `progress`.
    pub fn run(
        &self,
        player: &Player,
        progress: &ProgressBar,
        witness: Witness<'_>,
    ) -> io::Result<Outcome> {
        let mut groups = self.groups();
        // A player that does not know the limit plays the same games in every group.
        let is_blind = !matches!(player, Player::Solution(it) if !it.ignores_limit());
        let (mut findings, per_run) =
            (Findings::default(), if is_blind { groups.len() } else { 1 });
        progress.inc_length((groups.len() / per_run * self.cases.iter().len()) as u64);
        // The tightest group is the likeliest to fail, so an impatient user learns most from it.
        for sharers in groups.rchunks_mut(per_run) {
            let (limit, mut count) = (sharers[0].limit, 0_u64);
            let (judge, progress) = (self.judge(limit), progress.clone());
            let mut add = |case: &Case| {
                sharers[0].summary.add(case);
                sharers[1..].iter_mut().for_each(|it| it.summary.add(&case.within(it.limit)));
                witness(case, limit)
            };
            let mut guess = |cases: &mut dyn Iterator<Item = Case>| {
                cases.take_while(|_| !self.runner.is_cancelled()).try_for_each(|case| {
                    // A guesser plays too fast for each case to be worth a step of the bar.
                    count += 1;
                    count.is_multiple_of(256).then(|| progress.inc(256));
                    add(&case)
                })
            };
            let run = match player {
                Player::Tree(it) => guess(&mut judge.guesser(it, &self.cases)).map(|()| None)?,
                Player::Heuristic(it) => {
                    guess(&mut judge.guesser(it.guesser(), &self.cases)).map(|()| None)?
                }
                Player::Solution(it) => Some(self.runner.submission(&judge, it, &self.cases)),
                Player::Program(name, rest) => {
                    Some(self.runner.program(&judge, name, rest, &self.cases))
                }
            };
            let mut error = None;
            if let Some(mut run) = run.map(|run| run.watch(move || progress.inc(1))) {
                for case in &mut run {
                    case.map_err(|cause| error = Some(cause)).as_ref().map_or(Ok(()), &mut add)?;
                }
                findings.merge(run.finish());
            }
            // The signal may have come after the last case.
            if let Some(error) = self.runner.is_cancelled().then_some(RunError::Cancelled).or(error)
            {
                return Ok(Outcome { groups, findings, error: Some(error) });
            }
        }
        Ok(Outcome { groups, findings, error: None })
    }

    /// With a limit there is only one group, which is worth all the points.
    fn groups(&self) -> Vec<Group> {
        let size = self.cases.iter().len() as u64;
        let group = |limit, points| Group { limit, points, summary: Summary::default(), size };
        match (self.limit, self.contest.groups()) {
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
            None => group.summary.score().percent(),
        };
        self.groups.iter().map(score).sum()
    }

    /// The group that the figures are of: that with the highest limit, of those that were run.
    pub fn main_group(&self) -> Option<&Group> {
        self.groups.iter().find(|group| group.summary.score().cases() > 0)
    }

    /// The failure to fix first, and its group. One under a higher limit costs more points.
    pub fn first_failure(&self) -> Option<(&Case, &Group)> {
        self.groups.iter().find_map(|group| Some((group.summary.first_failure()?, group)))
    }
}

impl Group {
    /// This is `None` until a case has failed, or all have been judged.
    pub fn has_passed(&self) -> Option<bool> {
        let is_whole = self.summary.score().passed() == self.size;
        (is_whole || self.summary.first_failure().is_some()).then_some(is_whole)
    }

    /// The number of cases that were run.
    pub fn tried(&self) -> u64 {
        self.summary.score().passed() + self.summary.failures().len() as u64
    }
}
