//! Input as words with line numbers, in bounded time and memory whatever it holds.

use std::io::Read;

use super::InputError;
use crate::{
    encoding::{Chars, is_binary},
    game::text,
};

/// The most characters in a word.
const MAX_WORD: usize = 1000;
/// The most characters between two words.
const MAX_GAP: usize = 1_000_000;

pub(super) struct Word {
    /// In ASCII where it was full-width.
    pub text: String,
    pub line: usize,
}

pub(super) struct Words<R> {
    chars: Chars<R>,
    peeked: Option<Word>,
    /// The line of the last word read.
    line: usize,
}

impl<R: Read> Words<R> {
    pub fn new(reader: R) -> Self {
        Self { chars: Chars::new(reader), peeked: None, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next(&mut self) -> Result<Option<Word>, InputError> {
        self.peeked.take().map_or_else(|| self.read(usize::MAX), |word| Ok(Some(word)))
    }

    /// The next word, if it is on the same line and is `wanted`. It never waits for another line.
    pub fn next_if(&mut self, wanted: impl Fn(&str) -> bool) -> Result<Option<Word>, InputError> {
        if self.peeked.is_none() {
            self.peeked = self.read(self.line)?;
        }
        Ok(self.peeked.take_if(|word| wanted(&word.text)))
    }

    /// An error on the line of the last word.
    pub fn fault(&self, cause: impl Into<String>) -> InputError {
        InputError::Malformed { line: self.line, cause: cause.into() }
    }

    fn read(&mut self, last_line: usize) -> Result<Option<Word>, InputError> {
        let (mut text, mut gap, mut length) = (String::new(), 0, 0);
        while self.chars.line() <= last_line {
            let line = self.chars.line();
            match self.chars.read()? {
                Some(c) if !is_gap(c) => {
                    (self.line, length) = (line, length + 1);
                    if is_binary(c) {
                        return Err(self.fault("this is binary data, not text"));
                    } else if length > MAX_WORD {
                        let cause =
                            format!("the line runs past {MAX_WORD} characters with no break");
                        return Err(self.fault(cause));
                    }
                    text.push(text::narrow(c));
                }
                Some(_) if length == 0 && gap < MAX_GAP => gap += 1,
                Some(_) if length == 0 => return Err(self.fault("over a million blanks follow")),
                _ => break,
            }
        }
        Ok((length > 0).then_some(Word { text, line: self.line }))
    }
}

/// Spreadsheets add quotes and semicolons, and old Windows tools end a file with Ctrl-Z.
fn is_gap(c: char) -> bool {
    text::is_gap(c) || matches!(c, '"' | ';' | '\u{1a}')
}
