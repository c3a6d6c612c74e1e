//! Writing results and notes, with no panic when a stream is closed or full.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use anyhow::anyhow;
use comfy_table::{CellAlignment, Table, presets};
use numball::messages::{Language, Localize, tr};
use serde::Serialize;

/// What a command found, as its exit code tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Writes a line to standard error.
macro_rules! tell {
    ($($arg:tt)*) => {{
        use std::io::Write as _;
        // If this fails there is nowhere left to say so.
        let _ = std::io::stderr().write_all((format!($($arg)*) + "\n").as_bytes());
    }};
}

/// Writes a line to standard output at once. Colour is kept only where it is wanted.
macro_rules! say {
    ($($arg:tt)*) => {
        $crate::cli::output::say_line(&format!($($arg)*))
    };
}

pub(crate) use {say, tell};

pub fn note(language: Language, text: &str) {
    tell!("{}", tr!(language, "note: {text}", "참고: {text}"));
}

pub fn warn(language: Language, text: &str) {
    tell!("{}", tr!(language, "warning: {text}", "경고: {text}"));
}

pub fn say_line(line: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}").map_err(named)
}

/// Writes `value` to standard output as one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = Stdout::new();
    serde_json::to_writer(&mut out, value)?;
    writeln!(out).and_then(|()| out.flush())
}

/// Buffered standard output, for long results. It must be flushed.
pub struct Stdout(BufWriter<StdoutLock<'static>>);

impl Stdout {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(64 << 10, io::stdout().lock()))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(named)
    }
}

/// A failed write to standard output. It travels inside an [`io::Error`], for `main` to word.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OutputError(pub io::Error);

pub fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), OutputError(error))
}

/// Turns the library's error into one that is worded for the user.
pub trait Localized<T> {
    fn localized(self, language: Language) -> anyhow::Result<T>;
}

impl<T, E: Localize> Localized<T> for Result<T, E> {
    fn localized(self, language: Language) -> anyhow::Result<T> {
        self.map_err(|error| anyhow!(error.localize(language)))
    }
}

/// A table with no borders, whose columns in `numeric` are aligned right.
pub fn table(
    header: &[impl Display],
    numeric: &[usize],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numeric.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// The first `most` of `items`, and how many more there are.
pub fn first_few<T: Display>(
    items: impl IntoIterator<Item = T>,
    count: usize,
    most: usize,
    language: Language,
) -> String {
    let shown: Vec<String> = items.into_iter().take(most).map(|item| item.to_string()).collect();
    match count - shown.len() {
        0 => shown.join(" "),
        more => language.and_more(shown.join(" "), more),
    }
}
