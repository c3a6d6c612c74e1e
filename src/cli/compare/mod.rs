//! `numball compare`

mod entrants;
mod ranking;
mod table;

use std::{iter, path::PathBuf, time::Duration};

use anyhow::Result;
use numball::{
    Goal, Heuristic, Rules,
    judge::{Cases, Contest},
    messages::{Language, tr},
    runner::{RunError, Runner},
};
use rayon::prelude::*;

use self::{
    entrants::Entrant,
    ranking::{Ranking, Row},
};
use super::{
    Answer, args, files,
    judge::trial::{Player, Trial},
    output::{self, note, say},
    strategy::{self, Strategy},
    terminal,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Solutions and trees to rank, and folders to search for them. They run with no sandbox
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The contest to rank as
    #[arg(long, default_value = "swea", value_parser = args::contest())]
    contest: Contest,
    /// Compare on this contest input, not on every secret
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// When a game is over: the secret is known, or it has been asked
    #[arg(long, default_value = "identify", value_parser = args::goal())]
    goal: Goal,
    /// The most queries that a case may use [default: 2520, or each group's own for programmers]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// The seed of the random strategy
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long `optimal` searches under rules other than the default [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time: Option<Duration>,
    /// How long a solution may take over one case [default: 2, or 10 for programmers]
    #[arg(long, value_name = "SECONDS", value_parser = args::some_seconds)]
    time_limit: Option<Duration>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, rules: &Rules, language: Language) -> Result<Answer> {
        let (contest, rules) = (self.contest, &args::rules_of(self.contest, rules, language)?);
        let entrants = entrants::find(&self.paths, language)?;
        let cases = match &self.input {
            Some(path) => files::read_cases(Some(path), rules, language)?,
            None => Cases::all(rules),
        };
        let (tree, proven) =
            strategy::optimal_tree(contest, rules, self.goal, self.time, language)?;
        let mut runner = Runner::new().cancel_on(terminal::stop_on_interrupt()?);
        if let Some(time) = self.time_limit {
            runner = runner.time_limit(time);
        }
        let trial = Trial { contest, goal: self.goal, limit: self.limit, cases, runner };

        let heuristics =
            Heuristic::all(self.seed).map(|it| (it.to_string(), Player::Heuristic(it)));
        let built_in =
            iter::once((Strategy::Optimal.to_string(), Player::Tree(tree))).chain(heuristics);
        let judged = |(name, player): (String, Player)| {
            let progress = terminal::progress("{bar:30} {msg}", 0).with_message(name.clone());
            Row::judged(name, &player, &trial, &progress, language)
        };
        let mut rows: Vec<Row> = built_in.map_while(judged).collect();

        // The files are judged one on each core.
        let progress = terminal::progress("{bar:30} {elapsed} {wide_msg}", 0);
        let judged = |entrant: &Entrant| entrant.judge(&trial, &progress, language);
        let own: Vec<Row> = entrants.par_iter().with_max_len(1).filter_map(judged).collect();
        progress.finish_and_clear();
        if own.is_empty() && !self.paths.is_empty() && !trial.runner.is_cancelled() {
            let text = tr!(
                language,
                "no solution or tree was found, so only the built-in strategies are shown",
                "풀이나 트리를 찾지 못해 내장 전략만 보여 줍니다",
            );
            note(language, &text);
        }
        rows.extend(own);

        let ranking = Ranking::new(rows, proven, &trial.cases);
        let shows_score = !self.paths.is_empty() || trial.has_groups() || self.limit.is_some();
        if self.json {
            output::json(&ranking)?;
        } else {
            say!("{}", table::draw(&ranking, shows_score, language))?;
        }
        if trial.runner.is_cancelled() { Err(RunError::Cancelled.into()) } else { Ok(Answer::Yes) }
    }
}
