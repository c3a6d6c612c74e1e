//! The contest's input as words with line numbers, in bounded time and memory whatever it holds.

use std::{collections::VecDeque, io::Read};

use super::{InputError, InputFault};
use crate::{
    game::chars,
    text::{Lines, TextError},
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

/// The words of the input, without comments (`// …`, `# …`) and case numbers (`#1`).
pub(super) struct Words<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Word>,
    /// The line of the last word that was read.
    line: usize,
    /// The last line that had a comment.
    comment_line: usize,
}

impl<'a> Words<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        let lines = Lines::new(reader, MAX_GAP);
        Self { lines, ahead: VecDeque::new(), line: 1, comment_line: 0 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn next(&mut self) -> Result<Option<Word>, InputError> {
        self.read_ahead(1, false)?;
        Ok(self.ahead.pop_front())
    }

    /// The next word, if it is on the same line and is `wanted`. It never waits for another line.
    pub fn next_if(&mut self, wanted: impl Fn(&str) -> bool) -> Result<Option<Word>, InputError> {
        self.read_ahead(1, true)?;
        let is_wanted = self.ahead.front().is_some_and(|word| wanted(&word.text));
        Ok(if is_wanted { self.ahead.pop_front() } else { None })
    }

    /// The next word and up to `count - 1` more on its line, which are all left to be read.
    pub fn peek(&mut self, count: usize) -> Result<Vec<String>, InputError> {
        self.read_ahead(1, false)?;
        self.read_ahead(count, true)?;
        Ok(self.ahead.iter().take(count).map(|word| word.text.clone()).collect())
    }

    /// An error on the line of the last word.
    pub fn fault(&self, fault: InputFault) -> InputError {
        fault.at(self.line)
    }

    /// Reads until `count` words are ahead. A line may hold ten million, so it comes in pieces.
    fn read_ahead(&mut self, count: usize, same_line: bool) -> Result<(), InputError> {
        let mut gap = 0;
        while self.ahead.len() < count && !(same_line && self.lines.is_line_over()) {
            let piece = match self.lines.read_to(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))
            {
                Ok(Some(piece)) => piece,
                Ok(None) => break,
                Err(error) => {
                    self.line = self.lines.number();
                    return Err(match error {
                        TextError::Io(error) => error.into(),
                        TextError::Binary | TextError::TooLarge(_) => {
                            self.fault(InputFault::Binary)
                        }
                        TextError::TooLong(_) => self.fault(InputFault::LongWord(MAX_WORD)),
                    });
                }
            };
            if gap > MAX_GAP {
                return Err(self.fault(InputFault::LongGap));
            }
            gap += piece.len() + 1;
            self.split(piece)?;
        }
        Ok(())
    }

    fn split(&mut self, piece: String) -> Result<(), InputError> {
        let line = self.lines.number();
        let is_number = piece.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && (1..=MAX_WORD).contains(&piece.len()) && line != self.comment_line {
            // Nearly every piece is a bare secret, which need not be searched or copied.
            self.line = line;
            self.ahead.push_back(Word { text: piece, line });
            return Ok(());
        }
        for word in piece.split(is_gap).filter(|word| !word.is_empty()) {
            if line == self.comment_line || is_case_number(word) {
                continue;
            }
            let comment = word.as_bytes().windows(2).position(|pair| pair == b"//");
            let comment = if word.starts_with('#') { Some(0) } else { comment };
            self.comment_line = comment.map_or(0, |_| line);
            let word = &word[..comment.unwrap_or(word.len())];
            if word.len() > MAX_WORD && word.chars().count() > MAX_WORD {
                self.line = line;
                return Err(self.fault(InputFault::LongWord(MAX_WORD)));
            } else if !word.is_empty() {
                self.line = line;
                self.ahead.push_back(Word {
                    text: word.chars().map(chars::to_halfwidth).collect(),
                    line,
                });
            }
        }
        Ok(())
    }
}

/// Spreadsheets write `"0987"`, `'0987` or `="0987"` to keep a zero, and old Windows tools end a
/// file with Ctrl-Z.
fn is_gap(c: char) -> bool {
    chars::is_gap(c) || matches!(c, '"' | '“' | '”' | '\'' | '‘' | '’' | '=' | '\u{1a}')
}

fn is_case_number(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|rest| rest.trim_end_matches(':').parse::<u32>().is_ok())
}
