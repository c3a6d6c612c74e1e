//! Writing results and notes, with no panic when a stream is closed or full.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use comfy_table::{CellAlignment, Table, presets};

/// Writes a line to standard error.
macro_rules! note {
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

pub(crate) use {note, say};

pub fn say_line(line: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}").map_err(named)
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

fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

/// A table with no borders, whose columns in `numeric` are aligned right.
pub fn table(
    header: &[&str],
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

/// "1 guess" or "2 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None => format!("{count} {noun}{ending}"),
    }
}

/// The first `most` of `items`, and how many more there are.
pub fn some_of<T: Display>(
    items: impl IntoIterator<Item = T>,
    count: usize,
    most: usize,
) -> String {
    let shown: Vec<String> = items.into_iter().take(most).map(|item| item.to_string()).collect();
    match count - shown.len() {
        0 => shown.join(" "),
        more => format!("{} and {more} more", shown.join(" ")),
    }
}
