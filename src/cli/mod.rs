//! The command line. Each command is one file that parses, calls the library and renders.

mod args;
mod compare;
mod destination;
mod export;
mod figures;
mod files;
mod games;
mod generate;
mod judge;
pub mod locale;
pub mod output;
mod shell;
mod solve;
mod strategy;
mod terminal;
mod verify;

use std::{env, io::Write};

use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use numball::messages::{Language, excerpt};

use self::{
    args::RulesArgs,
    games::{assist, play, review},
    locale::tr,
    output::Answer,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const USAGE: &str = "numball < input.txt    (or: numball input.txt)
       numball <COMMAND> [OPTIONS]";

/// The first page of help is one screen, so it leaves the flags to the page of each command.
const HELP: &str = "{about}

{usage-heading} {usage}

With no command, numball judges the contest's input, and takes all the flags of `numball judge`.

Commands:
{subcommands}

Example: numball judge --all --solution solution.cpp
`numball <COMMAND> --help` lists a command's flags. The manual starts at README.md.
";

/// Number baseball (숫자야구, bulls and cows): a contest judge, a coach and an exact solver.
#[derive(Debug, Parser)]
#[command(name = "numball", version, max_term_width = 100)]
#[command(long_version = format!("{VERSION}\nvector level: {}", numball::vector_level()))]
#[command(override_usage = USAGE, help_template = HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: judge::Args,
    /// The language of messages [default: $NUMBALL_LANGUAGE, or the system's on a terminal, or en]
    #[arg(long, global = true, value_parser = args::named::<Language>(&["en", "ko"]))]
    language: Option<Language>,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Judge a solution to SW Expert Academy 1768 or Programmers 451808, or a strategy
    #[command(after_help = examples(&[
        "judge input.txt",
        "judge --all --solution solution.cpp",
        "judge --all -- python3 solver.py",
    ]))]
    Judge(judge::Args),
    /// Print a contest input of random secrets
    #[command(after_help = examples(&["generate > input.txt", "generate 1000 --seed 7"]))]
    Generate(generate::Args),
    /// Rank the built-in strategies, and your solutions and trees among them
    #[command(after_help = examples(&["compare --goal confirm", "compare class/ mine.cpp my.tree"]))]
    Compare(compare::Args),
    /// Search for the strategy with the fewest queries, always from scratch
    #[command(after_help = examples(&[
        "solve 0123=0S1B",
        "solve --length 5 --time 30 --out five.tree",
    ]))]
    Solve(solve::Args),
    /// Replay a tree file against every secret
    #[command(after_help = examples(&["verify five.tree"]))]
    Verify(verify::Args),
    /// Print a submission for the contest: the optimal one, or one to start from
    #[command(after_help = examples(&["export --starter --lang java", "export --lang cpp --out optimal.cpp"]))]
    Export(export::Args),
    /// Guess a secret that the computer draws
    #[command(after_help = examples(&["play --length 3 --digits 1-9", "play --versus"]))]
    Play(play::Args),
    /// Say what to guess next in a game that you play elsewhere
    #[command(after_help = examples(&["assist", "assist 0123=0S1B 4567 1s 1b", "assist --max-guesses 6 --top 3 0123=0S2B 1245=1S1B"]))]
    Assist(assist::Args),
    /// Grade a game, guess by guess
    #[command(after_help = examples(&["review 1269 0123 4567 1289 1269", "review 0123=0S2B 1245=0S4B"]))]
    Review(review::Args),
    /// Print shell completions
    #[command(after_help = examples(&["completions bash > numball.bash"]))]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// The end of a help page, from the arguments of each example.
fn examples(arguments: &[&str]) -> String {
    let title = if arguments.len() == 1 { "Example:" } else { "Examples:" };
    arguments.iter().fold(title.into(), |text, arguments| format!("{text}\n  numball {arguments}"))
}

impl Cli {
    pub fn run(self) -> Result<Answer> {
        locale::choose(self.language)?;
        let is_misplaced = self.command.is_some() && self.judge != judge::Args::default();
        ensure!(
            !is_misplaced,
            tr!(
                "put the command first, and its options after it",
                "명령을 먼저 쓰고 옵션은 그 뒤에 쓰세요"
            )
        );
        note_vector_level();
        let rules = self.rules.rules()?;
        let given = self.rules.are_given().then_some(&rules);
        match self.command.unwrap_or(Command::Judge(self.judge)) {
            Command::Judge(args) => judge::run(&args, given),
            Command::Generate(args) => args.run(&rules),
            Command::Compare(args) => args.run(&rules),
            Command::Solve(args) => args.run(&rules),
            Command::Verify(args) => args.run(given),
            Command::Export(args) => args.run(&rules),
            Command::Play(args) => args.run(&rules),
            Command::Assist(args) => args.run(&rules),
            Command::Review(args) => args.run(&rules),
            Command::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "numball", &mut script);
                let mut out = output::buffered();
                out.write_all(&script).and_then(|()| out.flush())?;
                Ok(Answer::Yes)
            }
        }
    }
}

/// Says so if `NUMBALL_SIMD` names a level that is not the one in use.
fn note_vector_level() {
    let wanted = excerpt(&env::var("NUMBALL_SIMD").unwrap_or_default());
    let level = numball::vector_level();
    if !wanted.is_empty() && !wanted.eq_ignore_ascii_case(level) {
        output::note(tr!(
            "NUMBALL_SIMD is `{wanted}`, which is not a level that this processor has; using {level}",
            "NUMBALL_SIMD의 `{wanted}`: 이 프로세서에 없는 명령어 집합입니다. 대신 사용: {level}",
        ));
    }
}
