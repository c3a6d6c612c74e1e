//! Lines that a person types, or that a pipe stands in for.

use std::{
    io::{self, IsTerminal},
    process,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use numball::{
    messages::{Language, Localize, tr},
    text::Lines,
};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

/// The most characters in a piped line.
const MAX_LINE: usize = 10_000;
const LAST_WAIT: Duration = Duration::from_secs(1);

pub enum Prompt {
    Editor(Box<DefaultEditor>),
    Pipe(Box<Lines<'static>>),
}

impl Prompt {
    pub fn new() -> Self {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        // A bracketed paste of several lines would come as one entry.
        let config = Config::builder().bracketed_paste(false).build();
        match has_terminal.then(|| DefaultEditor::with_config(config)) {
            Some(Ok(editor)) => Self::Editor(editor.into()),
            _ => Self::Pipe(Lines::new(io::stdin(), MAX_LINE).into()),
        }
    }

    pub fn has_terminal(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    /// Like [`read`](Self::read), for a line that need not come. A script may hold its pipe open
    /// while it waits for the command to end, so the command ends if a pipe stays silent.
    pub fn read_last(&mut self, prompt: &str, language: Language) -> Result<Option<String>> {
        let (_reading, ended) = mpsc::channel::<()>();
        if !self.has_terminal() {
            thread::spawn(move || {
                if ended.recv_timeout(LAST_WAIT) == Err(RecvTimeoutError::Timeout) {
                    process::exit(0);
                }
            });
        }
        self.read(prompt, language)
    }

    /// The next line. `None` at the end of input, and at Ctrl-C.
    pub fn read(&mut self, prompt: &str, language: Language) -> Result<Option<String>> {
        match self {
            Self::Pipe(lines) => lines.next().transpose().map_err(|error| {
                let cause = language.at_line(lines.number(), error.localize(language));
                anyhow!("{}: {cause}", tr!(language, "standard input", "표준 입력"))
            }),
            Self::Editor(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(editor.add_history_entry(&line).map(|_| Some(line))?),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                // Half a Korean letter, left by a backspace, must not end the game.
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.into()))
                }
                Err(error) => Err(error).context(tr!(
                    language,
                    "cannot read the terminal",
                    "터미널을 읽을 수 없습니다"
                )),
            },
        }
    }
}
