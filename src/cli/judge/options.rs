//! The flags of `numball judge`, and the plan that they make.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, ensure};
use numball::{
    Code, Goal, Heuristic, Rules, Tree,
    judge::{Cases, Contest, Judge},
    messages::{Language, tr},
    runner::Submission,
};

use crate::cli::{
    args,
    destination::Destination,
    files,
    output::note,
    shell,
    strategy::{self, Strategy},
};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(id = "judge")]
pub struct Args {
    /// The contest's input: T, then T secrets [default: standard input]
    #[arg(group = "cases")]
    file: Option<PathBuf>,
    /// Judge every secret
    #[arg(long, group = "cases")]
    all: bool,
    /// Judge this secret. The flag can be repeated
    #[arg(long, group = "cases", value_name = "CODE")]
    secret: Vec<String>,
    /// The built-in strategy to judge [default: optimal]
    #[arg(long, group = "player", value_name = "NAME", value_parser = Strategy::parser())]
    strategy: Option<Strategy>,
    /// Judge a tree that `numball solve --out` saved
    #[arg(long, group = "player", value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Compile and judge a contest submission: .cpp, .java, .py or .js. It runs with no sandbox
    #[arg(long, group = "player", value_name = "FILE")]
    solution: Option<PathBuf>,
    /// The contest to judge as [default: the one that the solution is written for, or swea]
    #[arg(long, value_parser = args::contest())]
    contest: Option<Contest>,
    /// When a game is over: the secret is known, or it has been asked [default: identify]
    #[arg(long, value_parser = args::goal())]
    goal: Option<Goal>,
    /// The most queries that a case may use [default: 2520, or each group's own for programmers]
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<usize>,
    /// Repeat a run of the random strategy
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long `optimal` searches under rules other than the default [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    pub(super) time: Option<Duration>,
    /// How long a solution or program may take over one case [default: 2, or 10 for programmers]
    #[arg(long, value_name = "SECONDS", value_parser = args::some_seconds)]
    time_limit: Option<Duration>,
    /// Pass a solution's prints, or a program's standard error, on to standard error
    #[arg(long)]
    pub(super) show_output: bool,
    /// Build a solution with the compiler's warnings and run-time checks, which name a fault's line
    #[arg(long, requires = "solution")]
    debug: bool,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    pub(super) strict: bool,
    /// Leave out the line for each case
    #[arg(long)]
    pub(super) quiet: bool,
    /// Show every case's queries with their replies
    #[arg(long)]
    pub(super) transcript: bool,
    /// Write the failed secrets, if there are any, as a contest input
    #[arg(long, value_name = "FILE")]
    pub(super) save_failed: Option<PathBuf>,
    /// Print one JSON object, with every case's queries
    #[arg(long)]
    pub(super) json: bool,
    /// A program to judge: it prints one guess to a line, and reads "strikes balls"
    #[arg(last = true, group = "player", value_name = "PROGRAM")]
    command: Vec<OsString>,
}

/// What is to be judged, with every file read.
pub struct Plan {
    pub contest: Contest,
    pub goal: Goal,
    pub judge: Judge,
    pub cases: Cases,
    pub player: Player,
    /// Where the failed secrets go.
    pub destination: Option<Destination>,
}

pub enum Player {
    Tree(Tree),
    Heuristic(Heuristic),
    Solution(PathBuf),
    Program(OsString, Vec<OsString>),
}

impl Player {
    pub fn is_process(&self) -> bool {
        matches!(self, Self::Solution(_) | Self::Program(..))
    }
}

impl Args {
    /// Gives `None` for a tree that loses, which is an answer and not an error.
    pub(super) fn plan(&self, rules: &Rules, language: Language) -> Result<Option<Plan>> {
        // The parser takes a last `--` for nothing at all.
        let ends_open = self.command.is_empty() && env::args_os().any(|word| word == "--");
        ensure!(
            !ends_open,
            tr!(
                language,
                "name the program to judge after `--`",
                "`--` 뒤에 채점할 프로그램을 쓰세요"
            )
        );
        let of_file = || Submission::contest_of(self.solution.as_ref()?);
        let contest = self.contest.or_else(of_file).unwrap_or_default();
        let (rules, goal) =
            (&args::rules_of(contest, rules, language)?, self.goal.unwrap_or(Goal::Identify));

        // A tree for other rules would make good input look bad, so it is read first.
        let mut tree = None;
        if let Some(path) = &self.tree {
            tree = files::load_tree(path, Some(rules), language)?;
            let Some(start) = tree.as_ref().map(Tree::start) else { return Ok(None) };
            ensure!(
                start.clues().is_empty(),
                tr!(
                    language,
                    "{name}: the tree starts after clues, not a whole game",
                    "{name}: 게임의 처음이 아니라 단서가 나온 뒤부터 시작하는 트리입니다",
                    name = path.display()
                )
            );
            if self.goal.is_none() && start.goal() != goal {
                note(
                    language,
                    &tr!(
                        language,
                        "the tree is for --goal {own}, and is judged by {judged}",
                        "--goal {own} 기준으로 만든 트리를 {judged} 기준으로 채점합니다",
                        own = start.goal(),
                        judged = goal
                    ),
                );
            }
        }
        let cases = self.cases(contest, rules, language)?;
        let open = |path| Destination::open(path, language);
        let destination = self.save_failed.as_deref().map(open).transpose()?;

        let player = match (tree, &self.solution, &self.command[..], self.strategy) {
            (Some(tree), ..) => Player::Tree(tree),
            (_, Some(path), ..) => Player::Solution(path.clone()),
            (.., [program, rest @ ..], _) => Player::Program(program.clone(), rest.into()),
            (.., Some(Strategy::Heuristic(Heuristic::Random(_)))) => {
                Player::Heuristic(Heuristic::Random(self.seed.unwrap_or_else(rand::random)))
            }
            (.., Some(Strategy::Heuristic(heuristic))) => Player::Heuristic(heuristic),
            _ => Player::Tree(strategy::optimal_tree(contest, rules, goal, self.time, language)?.0),
        };
        let mut judge =
            Judge::new(goal).contest(contest).show_output(self.show_output).debug(self.debug);
        if let Some(limit) = self.limit {
            judge = judge.limit(limit);
        }
        if let Some(time) = self.time_limit {
            judge = judge.time_limit(time);
        }
        Ok(Some(Plan { contest, goal, judge, cases, player, destination }))
    }

    fn cases(&self, contest: Contest, rules: &Rules, language: Language) -> Result<Cases> {
        if !self.secret.is_empty() {
            let secrets = self.secret.iter().map(|text| args::parse_secret(rules, text, language));
            return Ok(Cases::new(rules, secrets.collect::<Result<Vec<_>>>()?)?);
        }
        // A contest that gives points by groups has no input of its own.
        if self.all || (self.file.is_none() && !contest.groups().is_empty()) {
            return Ok(Cases::all(rules));
        }
        files::read_cases(self.file.as_deref(), rules, language)
    }

    /// The seed that was drawn for the random strategy, if none was given.
    pub(super) fn drawn_seed(&self, player: &Player) -> Option<u64> {
        match player {
            Player::Heuristic(Heuristic::Random(seed)) if self.seed.is_none() => Some(*seed),
            _ => None,
        }
    }

    pub(super) fn player_name(&self) -> String {
        let named = self.tree.as_ref().or(self.solution.as_ref()).map(|path| path.as_os_str());
        match named.or(self.command.first().map(AsRef::as_ref)) {
            Some(name) => name.display().to_string(),
            None => self.strategy.unwrap_or(Strategy::Optimal).to_string(),
        }
    }

    /// The command that judges the same solution or program on these secrets, with this limit.
    pub(super) fn rerun(&self, plan: &Plan, limit: Option<usize>, secrets: &[Code]) -> String {
        const MAX_SECRETS: usize = 20;
        let mut words = vec!["judge".to_owned()];
        match self.file.as_ref().filter(|path| path.is_file()) {
            Some(file) if secrets.len() > MAX_SECRETS => {
                words.push(Path::new(".").join(file).display().to_string());
            }
            _ if secrets.len() > MAX_SECRETS && self.all => words.push("--all".into()),
            _ => {
                words.extend(secrets.iter().flat_map(|code| ["--secret".into(), code.to_string()]))
            }
        }
        if *plan.cases.rules() != plan.contest.rules() {
            words.extend(args::rules_flags(plan.cases.rules()));
        }
        words.extend(self.debug.then(|| "--debug".into()));
        let options = [
            ("--goal", self.goal.map(|goal| goal.to_string())),
            ("--contest", self.contest.map(|contest| contest.to_string())),
            ("--limit", limit.map(|limit| limit.to_string())),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--solution", self.solution.as_ref().map(|path| path.display().to_string())),
        ];
        for (flag, value) in options {
            match value {
                Some(value) if value.starts_with('-') => words.push(format!("{flag}={value}")),
                Some(value) => words.extend([flag.into(), value]),
                None => {}
            }
        }
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command.iter().map(|word| word.display().to_string()));
        }
        shell::command(words)
    }
}
