//! Lines that a person types, or that a pipe stands in for.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

use super::{
    files,
    locale::{Worded, language, tr},
};

/// The most bytes in a piped line.
const MAX_LINE: usize = 65_536;
const LAST_WAIT: Duration = Duration::from_secs(1);

pub enum Prompt {
    Editor(Box<DefaultEditor>),
    Pipe(Receiver<Result<String>>),
}

/// The lines of standard input, each as soon as it has come.
pub fn piped_lines() -> impl Iterator<Item = Result<String>> {
    let read = move |number: usize| {
        let (mut bytes, mut capped) = (Vec::new(), io::stdin().lock().take(MAX_LINE as u64 + 1));
        capped.read_until(b'\n', &mut bytes).worded()?;
        let cause =
            tr!("the line runs past {MAX_LINE} bytes", "한 줄이 {MAX_LINE}바이트를 넘습니다");
        ensure!(bytes.len() <= MAX_LINE, language().at_line(number, cause));
        Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
    };
    let texts =
        (1..).map_while(move |number| read(number).with_context(files::standard_input).transpose());
    let lines = |text: &str| {
        text.trim_matches(['\u{feff}', '\r', '\n']).split('\r').map(|it| Ok(it.into())).collect()
    };
    texts.flat_map(move |text| text.map_or_else(|error| vec![Err(error)], |text| lines(&text)))
}

impl Prompt {
    pub fn new() -> Self {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        // A bracketed paste of several lines would come as one entry.
        let config = Config::builder().bracketed_paste(false).build();
        if let Some(Ok(editor)) = has_terminal.then(|| DefaultEditor::with_config(config)) {
            return Self::Editor(editor.into());
        }
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || piped_lines().try_for_each(|line| sender.send(line).ok()));
        Self::Pipe(lines)
    }

    pub fn has_terminal(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    /// Like [`read`](Self::read), for a line that need not come. A script may hold its pipe open
    /// while it waits for the command to end, so a pipe that stays silent counts as ended.
    pub fn read_last(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Pipe(lines) => lines.recv_timeout(LAST_WAIT).ok().transpose(),
            Self::Editor(_) => self.read(prompt),
        }
    }

    /// The next line. `None` at the end of input, and at Ctrl-C.
    pub fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Pipe(lines) => lines.recv().ok().transpose(),
            Self::Editor(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(editor.add_history_entry(&line).map(|_| Some(line))?),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                // Half a Korean letter, left by a backspace, must not end the game.
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.into()))
                }
                Err(error) => {
                    Err(error).context(tr!("cannot read the terminal", "터미널을 읽을 수 없습니다"))
                }
            },
        }
    }
}
