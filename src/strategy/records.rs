//! The lines of a tree file or a checkpoint, and the header lines that give a position.

use std::{
    fmt,
    str::{FromStr, Lines},
};

use super::tree_error::{MAX_CLUES, TreeError, TreeFault};
use crate::{
    game::{Clue, Position, Rules, Scoring},
    messages::excerpt,
    text::is_garbled,
};

/// The most MiB in a tree file or a checkpoint.
pub(crate) const MAX_MIB: u64 = 256;

/// A file, one line at a time, without blank lines and `#` comments.
#[derive(Clone)]
pub(crate) struct Records<'a> {
    rest: Lines<'a>,
    /// The current line, trimmed. It is empty at the end of the file.
    pub text: &'a str,
    /// The blanks before it.
    pub indent: usize,
    /// Its number.
    pub line: usize,
}

impl<'a> Records<'a> {
    /// Starts at the first line.
    pub fn new(file: &'a str) -> Self {
        let mut records = Self { rest: file.lines(), text: "", indent: 0, line: 0 };
        records.advance();
        records
    }

    pub fn advance(&mut self) {
        // Old Windows tools end a file with Ctrl-Z, and joining files leaves byte order marks.
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}');
        self.text = "";
        while self.text.is_empty()
            && let Some(line) = self.rest.next()
        {
            self.line += 1;
            self.indent = line.chars().take_while(|c| c.is_whitespace()).count();
            self.text = line.split('#').next().unwrap_or_default().trim_matches(is_blank);
        }
    }

    /// An error on the current line. A whole file has only `end` on its last line.
    pub fn fault(&self, fault: TreeFault) -> TreeError {
        let fault = match self.rest.clone().next() {
            _ if is_garbled(self.text) => TreeFault::NotUtf8,
            None if self.text != "end" => TreeFault::CutShort,
            _ => fault,
        };
        fault.at(self.line)
    }

    /// The error that the current line does not have this `form`.
    pub fn expected(&self, form: &'static str) -> TreeError {
        self.fault(TreeFault::Expected(form, excerpt(self.text)))
    }

    /// What follows `name` on the current line.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        Some(self.text.strip_prefix(name)?.strip_prefix(char::is_whitespace)?.trim_start())
    }

    /// The format's version, if the current line names the format `magic`.
    pub fn version(&self, magic: &str) -> Option<u32> {
        self.value(magic)?.parse().ok()
    }

    /// Reads a line of this `form`, which is a name and then a description of the value.
    pub fn field<T: FromStr>(&mut self, form: &'static str) -> Result<T, TreeError> {
        self.field_with(form, |text| text.parse().ok())
    }

    fn field_with<T>(
        &mut self,
        form: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, TreeError> {
        let name = form.split(' ').next().unwrap_or(form);
        let value = self.value(name).and_then(parse).ok_or_else(|| self.expected(form))?;
        self.advance();
        Ok(value)
    }

    /// Reads what [`write_position`] writes.
    pub fn position(&mut self) -> Result<Position, TreeError> {
        let switch = |text: &str| matches!(text, "yes" | "no").then_some(text == "yes");
        let line = self.line;
        let mut options = Rules::builder()
            .length(self.field("length N")?)
            .digits(self.field("digits RANGES")?)
            .repeats(self.field_with("repeats yes|no", switch)?)
            .leading_zero(self.field_with("leading-zero yes|no", switch)?)
            .any_guess(self.field_with("any-guess yes|no", switch)?);
        if self.value("scoring").is_some() {
            options = options.scoring(self.field("scoring once|each-digit")?);
        }
        let rules = options.build().map_err(|error| TreeFault::Rules(error).at(line))?;
        let goal = self.field("goal identify|confirm")?;
        // A position takes any clue, so one need not have a legal guess.
        let clue = |text: &str| rules.parse_clue(text).or_else(|_| text.parse::<Clue>()).ok();
        let mut clues = Vec::new();
        while self.value("clue").is_some() {
            if clues.len() == MAX_CLUES {
                return Err(self.fault(TreeFault::TooManyClues));
            }
            clues.push(self.field_with("clue GUESS=REPLY", clue)?);
        }
        Ok(Position::new(&rules, goal).after(clues))
    }
}

/// The oldest format that can hold `rules`, which older releases then read too.
pub(crate) fn version_for(rules: &Rules) -> u32 {
    if rules.scoring() == Scoring::Once { 1 } else { 2 }
}

/// Writes the rules, the goal and the clues, each on its line.
pub(crate) fn write_position(f: &mut impl fmt::Write, position: &Position) -> fmt::Result {
    let (rules, yes_no) = (position.rules(), |on| if on { "yes" } else { "no" });
    writeln!(f, "length {}", rules.length())?;
    writeln!(f, "digits {}", rules.digits())?;
    writeln!(f, "repeats {}", yes_no(rules.repeats()))?;
    writeln!(f, "leading-zero {}", yes_no(rules.leading_zero()))?;
    writeln!(f, "any-guess {}", yes_no(rules.any_guess()))?;
    if rules.scoring() != Scoring::Once {
        writeln!(f, "scoring {}", rules.scoring())?;
    }
    writeln!(f, "goal {}", position.goal())?;
    position.clues().iter().try_for_each(|clue| writeln!(f, "clue {clue}"))
}
