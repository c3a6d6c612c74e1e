//! Reading the contest's input: a count T, then T secrets. docs/input.md has the layouts.

use std::io::Read;

use super::{
    InputError, InputFault,
    words::{Word, Words},
};
use crate::{
    game::{Code, Id, Rules},
    messages::excerpt,
};

pub(super) const MAX_CASES: usize = 10_000_000;
/// The most words before T.
const MAX_TITLE: usize = 1000;

pub(super) struct Input<'a> {
    words: Words<'a>,
    rules: &'a Rules,
    secrets: Vec<Id>,
}

/// T, and how it was found.
struct Count {
    word: Word,
    /// The last line that was read as a title.
    title: Option<usize>,
    /// If T stood among words, the number after its line: T, if that line is a title after all.
    rival: Option<usize>,
}

impl<'a> Input<'a> {
    pub fn new(reader: impl Read + 'a, rules: &'a Rules) -> Self {
        Self { words: Words::new(reader), rules, secrets: Vec::new() }
    }

    /// The secrets, and the line where the input goes on after them. Typed input has no end to
    /// wait for, so it is read no further than its last secret.
    pub fn read(mut self, is_typed: bool) -> Result<(Vec<Id>, Option<usize>), InputError> {
        let Count { word, title, rival } = self.find_count()?;
        let count = parse_count(&word.text, title).map_err(|fault| fault.at(word.line))?;
        self.read_secrets(count)?;
        let (found, is_one_row) =
            (self.secrets.len(), count == 1 && self.words.line() == word.line);
        let goes_on = found > count || found == count && !is_typed && self.goes_on()?;
        let left_out = goes_on.then_some(self.words.line());

        // In `1,1234` and then `2,5678`, the 1 only looks like T.
        let is_second_row = |next: Vec<String>| matches!(&next[..], [two, _] if two == "2");
        if is_one_row && goes_on && self.words.peek(2).is_ok_and(is_second_row) {
            return Err(InputFault::RowNumbers.at(word.line));
        }
        // In "1768 숫자야구", "1234" and then 1234 secrets, only the end tells which number is T.
        if let Some(rival) = rival.filter(|_| found < count || found == count && goes_on)
            && self.read_secrets(rival + 1).is_ok()
            && self.secrets.len() == rival + 1
            && !self.goes_on()?
        {
            return Ok((self.secrets.split_off(1), None));
        }
        // A code of one or two digits is as likely to be a count.
        let secret = self.rules.parse_secret(&word.text).ok().filter(|code| code.length() > 2);
        match secret.filter(|_| rival.is_none()) {
            Some(secret) if found < count || goes_on && word.text.starts_with('0') => {
                Err(InputFault::CountMissing(secret).at(word.line))
            }
            _ if found < count => {
                let line = word.line;
                Err(self.words.fault(InputFault::TooFewSecrets { found, count, line, title }))
            }
            _ => {
                self.secrets.truncate(count);
                Ok((self.secrets, left_out))
            }
        }
    }

    /// Passes over the titles. A line gives T if it starts with a bare number, or if it has one
    /// number among words, as `T=2` and `2 cases` do, and a secret comes next.
    fn find_count(&mut self) -> Result<Count, InputError> {
        let (mut title, mut title_words) = (None, 0);
        loop {
            let word = self.words.next()?.ok_or_else(|| self.words.fault(InputFault::Empty))?;
            let mut line = vec![word.text.clone()];
            if has_figure(&word.text) && word.text.parse::<f64>().is_ok() {
                let is_prose = |text: &str| !has_figure(text) && text.parse::<Code>().is_err();
                let Some(prose) = self.words.next_if(is_prose)? else {
                    return Ok(Count { word, title, rival: None });
                };
                line.push(prose.text);
            }
            while title_words + line.len() <= MAX_TITLE
                && let Some(next) = self.words.next_if(|_| true)?
            {
                line.push(next.text);
            }
            title_words += line.len();
            if title_words > MAX_TITLE {
                return Err(self.words.fault(InputFault::LongTitle(MAX_TITLE)));
            }

            let next = self.words.peek(self.rules.length())?;
            let Some(first) = next.first() else { return Ok(Count { word, title, rival: None }) };
            let is_secret = |text: &str| self.rules.parse_secret(text).is_ok();
            if let Some(text) = lone_number(&line)
                && (is_secret(first) || is_secret(&next.concat()))
            {
                let rival = parse_count(first, None).ok().filter(|_| is_secret(first));
                return Ok(Count { word: Word { text, ..word }, title, rival });
            }
            title = Some(word.line);
        }
    }

    /// Reads until there are `count` secrets, or the input ends.
    fn read_secrets(&mut self, count: usize) -> Result<(), InputError> {
        while self.secrets.len() < count
            && let Some(word) = self.words.next()?
        {
            if word.text.len() == 1 && self.rules.length() > 1 {
                self.read_spaced(word.text, count)?;
            } else {
                self.push(&word.text)?;
            }
        }
        Ok(())
    }

    /// Reads a run of digits that stand apart on one line, up to one secret more than `count`.
    /// Digits left over belong to the last secret, so that `0 1 2 3 9` is refused as `01239` is.
    fn read_spaced(&mut self, mut digits: String, count: usize) -> Result<(), InputError> {
        let length = self.rules.length();
        while self.secrets.len() < count
            && let Some(digit) = self.words.next_if(|text| text.len() == 1)?
        {
            digits += &digit.text;
            if digits.len() == 2 * length {
                self.push(&digits[..length])?;
                digits.drain(..length);
            }
        }
        if self.secrets.len() < count {
            return self.push(&digits);
        }
        // A secret beyond the count is not judged, so it need not be a valid one.
        self.secrets.push(Id::default());
        Ok(())
    }

    fn push(&mut self, text: &str) -> Result<(), InputError> {
        let id = text.parse().and_then(|code| self.rules.secret_id(code));
        let id = id.map_err(|error| self.words.fault(InputFault::Secret(excerpt(text), error)))?;
        self.secrets.push(id);
        Ok(())
    }

    fn goes_on(&mut self) -> Result<bool, InputError> {
        match self.words.peek(1) {
            Ok(words) => Ok(!words.is_empty()),
            Err(InputError::Malformed { .. }) => Ok(true),
            Err(error) => Err(error),
        }
    }
}

fn has_figure(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The number in these words, if they have just one.
fn lone_number(words: &[String]) -> Option<String> {
    let runs = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_digit() && c != '-'));
    let mut numbers = runs.filter(|run| has_figure(run));
    numbers
        .next()
        .filter(|number| number.parse::<i64>().is_ok() && numbers.next().is_none())
        .map(String::from)
}

fn parse_count(text: &str, title: Option<usize>) -> Result<usize, InputFault> {
    let figures = text.strip_prefix(['-', '+']).unwrap_or(text);
    match text.parse() {
        Ok(count @ 1..=MAX_CASES) => Ok(count),
        _ if !figures.is_empty() && figures.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(InputFault::CountOutOfRange { text: excerpt(text), title })
        }
        _ => Err(InputFault::NotACount { text: excerpt(text), title }),
    }
}
