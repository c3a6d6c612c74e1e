//! The `numball` command.

mod cli;

use std::{io, process::ExitCode};

use clap::Parser;
use cli::{Answer, Cli, output::note};
use numball::judge::JudgeError;

fn main() -> ExitCode {
    ExitCode::from(match Cli::parse().run() {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) if matches!(error.downcast_ref(), Some(JudgeError::Cancelled)) => {
            note!("interrupted");
            130
        }
        Err(error) => {
            note!("error: {error:#}");
            2
        }
    })
}

/// Whether the reader of standard output has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
