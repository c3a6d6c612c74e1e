//! The lines of a tree file, and the header lines that give a position.

use std::{fmt, io::Read, num::ParseIntError, str::FromStr};

use super::{TreeError, TreeFault};
use crate::{
    game::{Clue, Position, Rules, Scoring},
    messages::excerpt,
    text::{Lines, TextError},
};

/// The most characters on a line.
const MAX_LINE: usize = 65_536;
/// The most blank lines and comments in a row. A long one counts again for each 64 bytes.
const MAX_GAP: usize = 1_000_000;
const MAX_CLUES: usize = 10_000;

/// A file, one line at a time, without blank lines and `#` comments.
pub(crate) struct Records<'a> {
    lines: Lines<'a>,
    text: String,
    indent: usize,
}

impl<'a> Records<'a> {
    /// Starts at the first line.
    pub fn new(reader: impl Read + 'a) -> Result<Self, TreeError> {
        Self::start(Lines::new(reader, MAX_LINE))
    }

    /// The same for a file that is built in.
    pub fn of_text(text: &'a str) -> Result<Self, TreeError> {
        Self::start(Lines::of_utf8(text.as_bytes(), MAX_LINE))
    }

    fn start(lines: Lines<'a>) -> Result<Self, TreeError> {
        let mut file = Self { lines, text: String::new(), indent: 0 };
        file.advance().map(|()| file)
    }

    /// The current line, trimmed. It is empty at the end of the file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The blanks before the current line.
    pub fn indent(&self) -> usize {
        self.indent
    }

    /// The number of the current line.
    pub fn line(&self) -> usize {
        self.lines.number()
    }

    pub fn advance(&mut self) -> Result<(), TreeError> {
        // Old Windows tools end a file with Ctrl-Z, and joining files leaves byte order marks.
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}');
        self.text.clear();
        let mut gap = 0;
        while gap <= MAX_GAP {
            let line = match self.lines.next() {
                None => return Ok(()),
                Some(Ok(line)) => line,
                Some(Err(TextError::Io(error))) => return Err(error.into()),
                Some(Err(TextError::Binary | TextError::TooLarge(_))) => {
                    return Err(TreeFault::Binary.at(self.line()));
                }
                Some(Err(TextError::TooLong(most))) => {
                    return Err(TreeFault::LongLine(most).at(self.line()));
                }
            };
            self.indent = line.chars().take_while(|c| c.is_whitespace()).count();
            self.text += line.split('#').next().unwrap_or_default().trim_matches(is_blank);
            if !self.text.is_empty() {
                return Ok(());
            }
            gap += 1 + line.len() / 64;
        }
        Err(TreeFault::LongGap.at(self.line()))
    }

    /// An error on the current line. If the file ends within that line, it was cut short.
    pub fn fault(&self, fault: TreeFault) -> TreeError {
        if self.lines.is_over() { TreeFault::CutShort } else { fault }.at(self.line())
    }

    /// An error that quotes the current line.
    pub fn unexpected(&self, fault: impl FnOnce(String) -> TreeFault) -> TreeError {
        self.fault(fault(excerpt(&self.text)))
    }

    /// What follows `name` on the current line.
    pub fn value(&self, name: &str) -> Option<&str> {
        Some(self.text.strip_prefix(name)?.strip_prefix(char::is_whitespace)?.trim_start())
    }

    /// The format's version, if the current line names the format `magic`.
    pub fn version(&self, magic: &str) -> Option<u32> {
        self.value(magic)?.parse().ok()
    }

    /// Reads the line `name VALUE`.
    pub fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, TreeFault>,
    ) -> Result<T, TreeError> {
        let missing = || self.unexpected(|found| TreeFault::ExpectedField(name, found));
        let value = parse(self.value(name).ok_or_else(missing)?).map_err(|e| self.fault(e))?;
        self.advance().map(|()| value)
    }

    pub fn number<T>(&mut self, name: &'static str) -> Result<T, TreeError>
    where
        T: FromStr<Err = ParseIntError>,
    {
        self.field(name, |text| text.parse().map_err(|error| TreeFault::Number(name, error)))
    }

    pub fn switch(&mut self, name: &'static str) -> Result<bool, TreeError> {
        self.field(name, |text| match text {
            "yes" | "no" => Ok(text == "yes"),
            _ => Err(TreeFault::Switch(name)),
        })
    }

    /// Reads what [`write_position`] writes.
    pub fn position(&mut self) -> Result<Position, TreeError> {
        let line = self.line();
        let rules = Rules::builder()
            .length(self.number("length")?)
            .digits(self.field("digits", |text| text.parse().map_err(TreeFault::Digits))?)
            .repeats(self.switch("repeats")?)
            .leading_zero(self.switch("leading-zero")?)
            .any_guess(self.switch("any-guess")?);
        let scoring = match self.value("scoring") {
            Some(_) => self.field("scoring", |text| text.parse().map_err(TreeFault::Scoring))?,
            None => Scoring::Once,
        };
        let rules =
            rules.scoring(scoring).build().map_err(|error| TreeFault::Rules(error).at(line))?;
        let goal = self.field("goal", |text| text.parse().map_err(TreeFault::Goal))?;
        // A position takes any clue, so one need not have a legal guess.
        let clue = |text: &str| {
            let any = |error| text.parse::<Clue>().map_err(|_| TreeFault::Clue(error));
            rules.parse_clue(text).or_else(any)
        };
        let mut clues = Vec::new();
        while self.value("clue").is_some() {
            if clues.len() == MAX_CLUES {
                return Err(self.fault(TreeFault::TooManyClues(MAX_CLUES)));
            }
            clues.push(self.field("clue", clue)?);
        }
        Ok(Position::new(&rules, goal).after(clues))
    }
}

/// The newest format of a tree or a checkpoint. Format 2 adds the line `scoring`.
pub(crate) const VERSION: u32 = 2;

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
