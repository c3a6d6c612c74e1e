//! The `numball` command.

mod cli;

use std::{io, process::ExitCode};

use clap::Parser;
use cli::{
    Cli,
    locale::{InWords, tr},
    output::{Answer, tell},
};
use numball::runner::RunError;

fn main() -> ExitCode {
    let answer = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Help is a result like any other, and clap would hide a failure to print it.
        Err(help) => help.print().map(|()| Answer::Yes).map_err(Into::into),
    };
    ExitCode::from(match answer {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(error) => report(&error),
    })
}

/// Says what went wrong, and gives the exit code.
fn report(error: &anyhow::Error) -> u8 {
    let text = match (error.downcast_ref::<io::Error>(), error.downcast_ref()) {
        // The reader of standard output has seen enough, as `head` does.
        (Some(cause), _) if cause.kind() == io::ErrorKind::BrokenPipe => return 0,
        (Some(cause), _) => tr!(
            "cannot write to standard output: {cause}",
            "표준 출력에 쓸 수 없습니다: {cause}",
            cause = cause.words()
        ),
        (_, Some(RunError::Cancelled)) => {
            tell(RunError::Cancelled.words());
            return 130;
        }
        _ => format!("{error:#}"),
    };
    tell(tr!("error: {text}", "오류: {text}"));
    2
}
