//! The contest's input as words.

use crate::game::chars;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The line, counted from 1.
    pub line: usize,
}

/// The words that are left. A clone looks ahead.
pub(super) trait Words<'a>: Iterator<Item = Word<'a>> + Clone {}

impl<'a, T: Iterator<Item = Word<'a>> + Clone> Words<'a> for T {}

/// The words of `text`, without comments (`// …`, `# …`) and case numbers (`#1`).
pub(super) fn words(text: &str) -> impl Words<'_> {
    let of_line = |(text, line)| {
        before_slashes(text)
            .split(is_gap)
            .filter(|text| !text.is_empty() && !is_case_number(text))
            .take_while(|text| !text.starts_with('#'))
            .map(move |text| Word { text, line })
    };
    text.lines().zip(1..).flat_map(of_line)
}

fn before_slashes(line: &str) -> &str {
    &line[..line.as_bytes().windows(2).position(|pair| pair == b"//").unwrap_or(line.len())]
}

/// Spreadsheets write `"0987"`, `'0987` or `="0987"` to keep a zero, and old Windows tools end a
/// file with Ctrl-Z.
fn is_gap(c: char) -> bool {
    chars::is_gap(c) || matches!(c, ';' | '"' | '“' | '”' | '\'' | '‘' | '’' | '=' | '\u{1a}')
}

fn is_case_number(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|rest| rest.trim_end_matches(':').parse::<u32>().is_ok())
}
