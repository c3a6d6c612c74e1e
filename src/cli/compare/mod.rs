//! `numball compare`

mod entrants;
mod row;
mod table;

use std::{cmp::Reverse, iter, path::PathBuf};

use anyhow::Result;
use numball::{
    Heuristic, Rules,
    judge::{Cases, Contest},
    runner::RunError,
};
use rayon::prelude::*;

use self::row::Row;
use super::{
    Answer, args, files,
    judge::trial::{Player, Terms, Trial},
    locale::tr,
    output::{self, note, say},
    strategy::{self, OPTIMAL},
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
    #[command(flatten)]
    terms: Terms,
    /// The seed of the random strategy
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, rules: &Rules) -> Result<Answer> {
        let (contest, rules) = (self.contest, &args::rules_of(self.contest, rules)?);
        let entrants = entrants::find(&self.paths)?;
        let cases = match &self.input {
            Some(path) => files::read_cases(Some(path), rules)?,
            None => Cases::all(rules),
        };
        let terms = self.terms;
        let (tree, proven) = strategy::optimal_tree(contest, rules, terms.goal(), terms.time)?;
        let progress = terminal::progress("{bar:30} {elapsed} {wide_msg}");
        let trial = Trial { contest, terms, cases, runner: terms.runner()?, progress };

        let heuristics =
            Heuristic::all(self.seed).map(|it| (it.to_string(), Player::Heuristic(it)));
        let built_in = iter::once((OPTIMAL.into(), Player::Tree(tree))).chain(heuristics);
        let judged = |(name, player)| Row::judged(name, &player, &trial);
        let mut rows: Vec<Row> = built_in.map_while(judged).collect();

        // The files are judged one on each core.
        let own: Vec<Row> =
            entrants.par_iter().with_max_len(1).filter_map(|it| it.judge(&trial)).collect();
        trial.progress.finish_and_clear();
        if own.is_empty() && !self.paths.is_empty() && !trial.runner.is_cancelled() {
            note(tr!(
                "no solution or tree was found, so only the built-in strategies are shown",
                "풀이나 트리를 찾지 못해 내장 전략만 보여 줍니다",
            ));
        }
        rows.extend(own);

        // The others are measured against `optimal`, and ranked as the contest ranks.
        let baseline = rows.first().and_then(|row| row.total).unwrap_or_default();
        rows.sort_by_key(|row| (Reverse(row.score), row.total));
        let shows_score = !self.paths.is_empty() || trial.has_groups() || terms.limit.is_some();
        if self.json {
            output::json(&serde_json::json!({"strategies": rows, "proven": proven}))?;
        } else {
            say(table::draw(&rows, &trial.cases, (baseline, proven), shows_score))?;
        }
        if trial.runner.is_cancelled() { Err(RunError::Cancelled.into()) } else { Ok(Answer::Yes) }
    }
}
