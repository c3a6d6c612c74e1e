//! The flags of `numball judge`, and the plan that they make.

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;
use numball::{
    Code, Heuristic, Rules, Tree,
    judge::{Cases, Contest},
    runner::{BuildError, RunError, Runner, SourceFile},
};

use super::trial::{Player, Terms, Trial};
use crate::cli::{
    args,
    destination::Destination,
    files,
    locale::{InWords, Worded, language, tr},
    output::note,
    shell,
    strategy::{self, OPTIMAL},
    terminal,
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
    #[arg(long, group = "player", value_name = "NAME", value_parser = strategy_names())]
    strategy: Option<String>,
    /// Judge a tree that `numball solve --out` saved
    #[arg(long, group = "player", value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Compile and judge a contest submission: .cpp, .c, .java, .py or .js. It runs with no sandbox
    #[arg(long, group = "player", value_name = "FILE")]
    solution: Option<PathBuf>,
    /// The contest to judge as [default: the one that the solution is written for, or swea]
    #[arg(long, value_parser = args::contest())]
    contest: Option<Contest>,
    #[command(flatten)]
    terms: Terms,
    /// Repeat a run of the random strategy
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Pass a solution's prints, or a program's standard error, on to standard error
    #[arg(long)]
    pub(super) show_output: bool,
    /// Build a solution with the compiler's warnings and run-time checks, which name a fault's line
    #[arg(long, requires = "solution")]
    pub(super) debug: bool,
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

/// What is to be judged, with every file read and built.
pub struct Plan<'a> {
    pub args: &'a Args,
    pub trial: Trial,
    pub player: Player,
    /// The player's source, if it is a solution.
    pub file: Option<SourceFile>,
    /// Where the failed secrets go.
    pub destination: Option<Destination>,
}

impl Args {
    /// Gives `None` for a tree that loses, which is an answer and not an error.
    pub(super) fn plan(&self, given: Option<&Rules>) -> Result<Option<Plan<'_>>> {
        // The parser takes a last `--` for nothing at all.
        ensure!(
            !self.command.is_empty() || env::args_os().all(|word| word != "--"),
            tr!("name the program to judge after `--`", "`--` 뒤에 채점할 프로그램을 쓰세요")
        );
        // The player is read before the input, which may have to be waited for.
        let name = || self.player_name();
        let read = |path| SourceFile::read(path, self.contest).worded().with_context(name);
        let file = self.solution.as_deref().map(read).transpose()?;
        let contest = file.as_ref().map(SourceFile::contest).or(self.contest).unwrap_or_default();
        let mut rules = args::rules_of(contest, given.unwrap_or(&Rules::default()))?;
        let (goal, mut tree) = (self.terms.goal(), None);
        if let Some(path) = &self.tree {
            let is_settled = given.is_some() || contest != Contest::default();
            let Some(read) = files::load_tree(path, is_settled.then_some(&rules))? else {
                return Ok(None);
            };
            self.check_tree(&read).with_context(name)?;
            (rules, tree) = (read.start().rules().clone(), Some(read));
        }
        let cases = self.cases(contest, &rules)?;
        let destination = self.save_failed.as_deref().map(Destination::open).transpose()?;

        let heuristic = self.strategy.as_ref().and_then(|name| name.parse().ok());
        if tree.is_none() && file.is_none() && self.command.is_empty() && heuristic.is_none() {
            tree = Some(strategy::optimal_tree(contest, &rules, goal, self.terms.time)?.0);
        }
        let mut runner = self.terms.runner()?.debug(self.debug);
        if self.show_output {
            runner = runner.show_output(|line| _ = io::stderr().write_all(line));
        }
        let player = match (tree, &file, &self.command[..], heuristic) {
            (Some(tree), ..) => Player::Tree(tree),
            (_, Some(file), ..) => build(&runner, file).with_context(name)?,
            (.., [program, rest @ ..], _) => Player::Program(program.clone(), rest.into()),
            (.., Some(it)) if !matches!(it, Heuristic::Random(_)) => Player::Heuristic(it),
            _ => Player::Heuristic(Heuristic::Random(self.seed.unwrap_or_else(rand::random))),
        };
        let trial =
            Trial { contest, terms: self.terms, cases, runner, progress: self.progress(contest) };
        Ok(Some(Plan { args: self, trial, player, file, destination }))
    }

    fn progress(&self, contest: Contest) -> ProgressBar {
        // On a terminal the lines themselves show the progress.
        let has_lines =
            self.transcript || (io::stdout().is_terminal() && !self.json && !self.quiet);
        match contest.groups().is_empty() {
            _ if self.show_output => ProgressBar::hidden(),
            // Copies do most of their work before most cases end, so the time left cannot be told.
            false => terminal::progress("{bar:30} {pos}/{len}, {elapsed}"),
            true if has_lines => ProgressBar::hidden(),
            true => terminal::progress(
                &("{bar:30} {pos}/{len}, {eta} ".to_owned() + &tr!("left", "남음")),
            ),
        }
    }

    fn check_tree(&self, tree: &Tree) -> Result<()> {
        files::check_start(tree)?;
        let (own, judged) = (tree.start().goal(), self.terms.goal());
        if self.terms.goal.is_none() && own != judged {
            note(tr!(
                "the tree is for --goal {own}, and is judged by {judged}",
                "--goal {own} 기준으로 만든 트리를 {judged} 기준으로 채점합니다",
            ));
        }
        Ok(())
    }

    fn cases(&self, contest: Contest, rules: &Rules) -> Result<Cases> {
        if !self.secret.is_empty() {
            let secrets = self.secret.iter().map(|text| args::parse_secret(rules, text));
            return Ok(Cases::new(rules, secrets.collect::<Result<Vec<_>>>()?)?);
        }
        // A contest that gives points by groups has no input of its own, so none is waited for.
        if self.all || (self.file.is_none() && !contest.groups().is_empty() && !is_redirected()) {
            return Ok(Cases::all(rules));
        }
        files::read_cases(self.file.as_deref(), rules)
    }

    pub(super) fn player_name(&self) -> String {
        let named = self.tree.as_ref().or(self.solution.as_ref()).map(|path| path.as_os_str());
        match named.or(self.command.first().map(AsRef::as_ref)) {
            Some(name) => name.display().to_string(),
            None => self.strategy.clone().unwrap_or(OPTIMAL.into()),
        }
    }

    /// The command that judges the same solution or program on these secrets, with this limit.
    pub(super) fn rerun(&self, trial: &Trial, limit: Option<usize>, secrets: &[Code]) -> String {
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
        if *trial.cases.rules() != trial.contest.rules() {
            words.extend(args::rules_flags(trial.cases.rules()));
        }
        words.extend(self.debug.then(|| "--debug".into()));
        let options = [
            ("--goal", self.terms.goal.map(|goal| goal.to_string())),
            ("--contest", self.contest.map(|contest| contest.to_string())),
            ("--limit", limit.map(|limit| limit.to_string())),
            ("--time-limit", self.terms.time_limit.map(|time| time.as_secs_f64().to_string())),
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

fn strategy_names() -> PossibleValuesParser {
    [&[OPTIMAL], Heuristic::NAMES].concat().into()
}

fn build(runner: &Runner, file: &SourceFile) -> Result<Player> {
    let submission = runner.build(file).map_err(|error| match error {
        BuildError::Run(error) => worded(error),
        error => anyhow!(error.words()),
    })?;
    submission.notes(language()).iter().for_each(note);
    Ok(Player::Solution(submission))
}

/// Whether standard input is a file with something in it.
fn is_redirected() -> bool {
    #[cfg(unix)]
    let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    input.and_then(|it| File::from(it).metadata()).is_ok_and(|it| it.is_file() && it.len() > 0)
}

/// The error in the user's language. An interruption stays as it is, for `main` to know.
pub fn worded(error: RunError) -> anyhow::Error {
    match error {
        RunError::Cancelled => error.into(),
        error => anyhow!(error.words()),
    }
}
