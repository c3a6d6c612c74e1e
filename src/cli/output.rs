//! Writing results and notes, with no panic when a stream is closed or full.
//!
//! Any other I/O error is worded where it happens, so `main` takes a bare one for a failure to print.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use comfy_table::{CellAlignment, Table, presets};
use numball::messages::joined;
use serde::Serialize;

use super::locale::{language, tr};

/// What a command found, as its exit code tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn note(text: impl Display) {
    tell(tr!("note: {text}", "참고: {text}"));
}

pub fn warn(text: impl Display) {
    tell(tr!("warning: {text}", "경고: {text}"));
}

/// Writes a line to standard output at once. Colour is kept only where it is wanted.
pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}")
}

/// Writes `value` to standard output as one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = buffered();
    serde_json::to_writer(&mut out, value)?;
    writeln!(out).and_then(|()| out.flush())
}

/// Standard output for long results. It must be flushed.
pub fn buffered() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// A table with no borders, whose columns in `numeric` are aligned right.
pub fn table(
    header: Vec<String>,
    numeric: &[usize],
    rows: impl Iterator<Item = Vec<String>>,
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
pub fn first_few(mut items: impl Iterator<Item: Display>, most: usize) -> String {
    let shown = joined(items.by_ref().take(most), " ");
    match items.count() {
        0 => shown,
        more => language().and_more(shown, more),
    }
}
