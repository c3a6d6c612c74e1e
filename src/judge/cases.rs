//! The contest's input: a count T, then T secrets.

use std::{
    io::{self, Read},
    mem,
};

use crate::{
    encoding::{Chars, is_binary},
    game::{Code, CodeError, Id, Rules, text},
};

const MAX_CASES: usize = 10_000_000;
/// The most characters in a word, or in the title.
const MAX_WORD: usize = 1000;
/// The most characters between two words.
const MAX_GAP: usize = 1_000_000;

/// The secrets to judge, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    rules: Rules,
    secrets: Vec<Id>,
    left_out: Option<usize>,
}

/// Why input is not a list of cases.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The input cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is at fault.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}

impl Cases {
    /// Every secret of `rules`, lowest first.
    pub fn all(rules: &Rules) -> Self {
        Self { rules: rules.clone(), secrets: rules.secret_ids().to_vec(), left_out: None }
    }

    /// These secrets.
    ///
    /// # Errors
    /// If one cannot be a secret under `rules`.
    pub fn new(rules: &Rules, secrets: impl IntoIterator<Item = Code>) -> Result<Self, CodeError> {
        let secrets = secrets.into_iter().map(|secret| rules.secret_id(secret));
        Ok(Self {
            rules: rules.clone(),
            secrets: secrets.collect::<Result<_, _>>()?,
            left_out: None,
        })
    }

    /// Reads the contest's input, in any common encoding and layout. T may be up to 10,000,000.
    ///
    /// ```
    /// use numball::{Rules, judge::Cases};
    ///
    /// let cases = Cases::read("2\r\n0 9 8 7\r\n1234".as_bytes(), &Rules::default())?;
    /// assert_eq!(cases.iter().map(|secret| secret.to_string()).collect::<Vec<_>>(), ["0987", "1234"]);
    /// # Ok::<(), numball::judge::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If T or one of the first T secrets is missing or malformed.
    pub fn read(reader: impl Read, rules: &Rules) -> Result<Self, InputError> {
        let mut words = Words::new(reader);
        let cases = words.cases(rules)?;
        let left_out = match words.advance() {
            Ok(false) => None,
            Ok(true) | Err(InputError::Malformed { .. }) => Some(words.line),
            Err(error) => return Err(error),
        };
        Ok(Self { left_out, ..cases })
    }

    /// Like [`read`](Self::read), but returns at the last secret, for input that someone types.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_typed(reader: impl Read, rules: &Rules) -> Result<Self, InputError> {
        Words::new(reader).cases(rules)
    }

    /// The rules that the secrets follow.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The secrets.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Code> + '_ {
        self.secrets.iter().map(|&id| self.rules.code(id))
    }

    pub(super) fn ids(&self) -> &[Id] {
        &self.secrets
    }

    /// The line where the input went on after the last case, if it did.
    pub fn left_out(&self) -> Option<usize> {
        self.left_out
    }
}

/// Input, one word at a time.
struct Words<R> {
    chars: Chars<R>,
    /// The current word, in ASCII where it was full-width, and its line.
    word: String,
    line: usize,
    /// Whether the current word was only looked at, and so is the next word too.
    is_held: bool,
}

impl<R: Read> Words<R> {
    fn new(reader: R) -> Self {
        Self { chars: Chars::new(reader), word: String::new(), line: 1, is_held: false }
    }

    fn cases(&mut self, rules: &Rules) -> Result<Cases, InputError> {
        if !self.advance()? {
            return Err(self.fault("the input is empty; it should hold T, then T secrets"));
        }
        let first = self.word.clone();
        let title = self.skip_title()?;
        let with_title = |error| match (error, title) {
            (InputError::Malformed { line, cause }, Some(title)) => InputError::Malformed {
                line,
                cause: format!("{cause} (line {title} was read as a title)"),
            },
            (error, _) => error,
        };
        let (count, count_line) = (
            self.count(if title.is_some() { &self.word } else { &first }).map_err(with_title)?,
            self.line,
        );
        let mut secrets = Vec::new();
        while secrets.len() < count {
            if !self.advance()? {
                let found = secrets.len();
                let cause = format!(
                    "the input ends after {found} of {count} secrets; T is the first number, on line {count_line}"
                );
                return Err(with_title(self.fault(cause)));
            }
            secrets.push(self.secret(rules)?);
        }
        Ok(Cases { rules: rules.clone(), secrets, left_out: None })
    }

    /// Moves past a first line that is a title, and gives its number.
    fn skip_title(&mut self) -> Result<Option<usize>, InputError> {
        let (line, first) = (self.line, self.word.clone());
        let has_figure = |word: &str| word.contains(|c: char| c.is_ascii_digit());
        if has_figure(&first) && first.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c)) {
            // A number starts a title only if a plain word follows, as in "1768 숫자야구".
            self.is_held = self.advance_on_line()?;
            if !self.is_held || has_figure(&self.word) || self.word.parse::<Code>().is_ok() {
                return Ok(None);
            }
        }
        for _ in 0..MAX_WORD {
            if !self.advance()? {
                let cause = format!("`{}` is not T, the number of cases", text::excerpt(&first));
                return Err(InputError::Malformed { line, cause });
            } else if self.line > line {
                return Ok(Some(line));
            }
        }
        Err(self.fault(format!("the line runs past {MAX_WORD} words, and does not start with T")))
    }

    fn count(&self, word: &str) -> Result<usize, InputError> {
        let shown = text::excerpt(word);
        let figures = word.strip_prefix(['-', '+']).unwrap_or(word);
        if figures.is_empty() || !figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.fault(format!("`{shown}` is not T, the number of cases")));
        }
        match word.parse() {
            Ok(count @ 1..=MAX_CASES) => Ok(count),
            _ => Err(self.fault(format!("T is {shown}, and must be from 1 to 10,000,000"))),
        }
    }

    /// Reads the secret that starts with the current word. Its digits may stand apart on one line.
    fn secret(&mut self, rules: &Rules) -> Result<Id, InputError> {
        if self.word.len() == 1 {
            let mut joined = self.word.clone();
            while joined.len() < rules.length() && self.advance_on_line()? && self.word.len() == 1 {
                joined += &self.word;
            }
            self.word = joined;
        }
        let id = self.word.parse().and_then(|code| rules.secret_id(code));
        id.map_err(|error| {
            self.fault(format!("`{}` is not a secret: {error}", text::excerpt(&self.word)))
        })
    }

    /// Moves to the next word, and says whether there is one.
    fn advance(&mut self) -> Result<bool, InputError> {
        if mem::take(&mut self.is_held) { Ok(true) } else { self.read_word(usize::MAX) }
    }

    /// Moves to the next word of this line, and says whether there is one.
    fn advance_on_line(&mut self) -> Result<bool, InputError> {
        self.read_word(self.line)
    }

    fn read_word(&mut self, last_line: usize) -> Result<bool, InputError> {
        self.word.clear();
        let (mut gap, mut length) = (0, 0);
        loop {
            let line = self.chars.line();
            if line > last_line {
                return Ok(false);
            }
            match self.chars.read()? {
                Some(c) if !is_gap(c) => {
                    (self.line, length) = (line, length + 1);
                    if is_binary(c) {
                        return Err(self.fault("this is binary data, not text"));
                    } else if length > MAX_WORD {
                        return Err(self.fault(format!(
                            "the line runs past {MAX_WORD} characters without a break"
                        )));
                    }
                    self.word.push(text::narrow(c));
                }
                Some(_) if length == 0 && gap < MAX_GAP => gap += 1,
                Some(_) if length == 0 => {
                    return Err(self.fault("over a million blank characters follow"));
                }
                _ => return Ok(length > 0),
            }
        }
    }

    fn fault(&self, cause: impl Into<String>) -> InputError {
        InputError::Malformed { line: self.line, cause: cause.into() }
    }
}

/// Spreadsheets add quotes and semicolons, and old Windows tools end a file with Ctrl-Z.
fn is_gap(c: char) -> bool {
    text::is_gap(c) || matches!(c, '"' | ';' | '\u{1a}')
}
