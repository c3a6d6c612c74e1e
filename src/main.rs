//! The `numball` command.

mod cli;

use std::{io, process::ExitCode};

use clap::{Parser, error::ErrorKind};
use cli::{
    Answer, Cli,
    output::{self, OutputError, tell},
};
use numball::{
    messages::{Language, Localize, tr},
    runner::RunError,
};

fn main() -> ExitCode {
    let mut language = Language::English;
    let answer = match Cli::try_parse() {
        Ok(cli) => cli.language().and_then(|chosen| {
            language = chosen;
            cli.run(language)
        }),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Help is a result like any other, and clap would hide a failure to print it.
        Err(help) => {
            if help.kind() == ErrorKind::DisplayVersion {
                cli::note_vector_level(language);
            }
            help.print().map(|()| Answer::Yes).map_err(|e| output::named(e).into())
        }
    };
    ExitCode::from(match answer {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(error) => report(&error, language),
    })
}

/// Says what went wrong, and gives the exit code.
fn report(error: &anyhow::Error, language: Language) -> u8 {
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        // The reader of standard output has seen enough, as `head` does.
        return 0;
    } else if let Some(RunError::Cancelled) = error.downcast_ref() {
        tell!("{}", tr!(language, "interrupted", "중단했습니다"));
        return 130;
    }
    let text = match io_error.and_then(|error| error.get_ref()?.downcast_ref()) {
        Some(OutputError(cause)) => tr!(
            language,
            "cannot write to standard output: {cause}",
            "표준 출력에 쓸 수 없습니다: {cause}",
            cause = cause.localize(language)
        ),
        None => format!("{error:#}"),
    };
    tell!("{}", tr!(language, "error: {text}", "오류: {text}"));
    2
}
