//! `numball compare`

mod entrants;
mod ranking;
mod table;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use numball::{
    Goal, Heuristic, Rules,
    judge::{Cases, Contest, Judge, JudgeError},
    messages::{Language, tr},
};
use rayon::prelude::*;

use self::ranking::{Ranking, Row};
use super::{
    Answer, args, files,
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
        let mut judge = Judge::new(self.goal).contest(contest);
        if let Some(time) = self.time_limit {
            judge = judge.time_limit(time);
        }
        let name = Strategy::Optimal.to_string();
        let mut rows = vec![if cases.is_all() && tree.start().goal() == self.goal {
            Row::of_strategy(contest, name, tree.lengths().clone())
        } else {
            Row::of_strategy(
                contest,
                name,
                judge.guesser(tree, &cases).map(|case| case.count()).collect(),
            )
        }];

        for heuristic in Heuristic::all(self.seed) {
            let progress = terminal::progress("{bar:30} {msg}", cases.iter().len());
            let played = judge.guesser(heuristic.guesser(), &cases).map(|case| case.count());
            let played = progress.with_message(heuristic.to_string()).wrap_iter(played);
            rows.push(Row::of_strategy(contest, heuristic.to_string(), played.collect()));
        }
        if !self.paths.is_empty() {
            let own = judge_all(&entrants, contest, judge, &cases, language)?;
            if own.is_empty() {
                note(
                    language,
                    &tr!(
                        language,
                        "no solution or tree was found, so only the built-in strategies are shown",
                        "풀이나 트리를 찾지 못해 내장 전략만 보여 줍니다"
                    ),
                );
            }
            rows.extend(own);
        }

        let mut ranking = Ranking::new(rows, proven, &cases);
        // Scripts rely on the JSON of the built-in strategies alone keeping their listed order.
        if !self.json || !self.paths.is_empty() {
            ranking.sort();
        }
        if self.json {
            output::json(&ranking)?;
        } else {
            say!(
                "{}",
                table::draw(
                    &ranking,
                    !self.paths.is_empty() || !contest.groups().is_empty(),
                    language
                )
            )?;
        }
        Ok(Answer::Yes)
    }
}

/// The rows of the files that are solutions or trees, judged one on each core.
fn judge_all(
    entrants: &[entrants::Entrant],
    contest: Contest,
    judge: Judge,
    cases: &Cases,
    language: Language,
) -> Result<Vec<Row>> {
    let judge = judge.cancel_on(terminal::stop_on_interrupt()?);
    let steps = entrants.len() * contest.groups().len().max(1) * cases.iter().len();
    let progress = terminal::progress("{bar:30} {elapsed} {wide_msg}", steps);
    let rows = entrants.par_iter().with_max_len(1);
    let rows = rows.map(|entrant| entrant.judge(contest, &judge, cases, &progress, language));
    Ok(rows.collect::<Result<Vec<_>, JudgeError>>()?.into_iter().flatten().collect())
}
