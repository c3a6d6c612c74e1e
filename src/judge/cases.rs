//! The contest's input: a count T, then T secrets.

use std::io::{self, Read};

use super::words::{Word, Words};
use crate::game::{Code, CodeError, Id, Rules, text::excerpt};

const MAX_CASES: usize = 10_000_000;
/// The most words in a title.
const MAX_TITLE: usize = 1000;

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
    /// let secrets: Vec<String> = cases.iter().map(|secret| secret.to_string()).collect();
    /// assert_eq!(secrets, ["0987", "1234"]);
    /// # Ok::<(), numball::judge::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If T or one of the first T secrets is missing or malformed.
    pub fn read(reader: impl Read, rules: &Rules) -> Result<Self, InputError> {
        let mut words = Words::new(reader);
        let cases = Self::from_words(&mut words, rules)?;
        let goes_on = match words.next() {
            Ok(word) => word.is_some(),
            Err(InputError::Malformed { .. }) => true,
            Err(error) => return Err(error),
        };
        Ok(Self { left_out: cases.left_out.or(goes_on.then_some(words.line())), ..cases })
    }

    /// Like [`read`](Self::read), but returns at the last secret, for input that someone types.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_typed(reader: impl Read, rules: &Rules) -> Result<Self, InputError> {
        Self::from_words(&mut Words::new(reader), rules)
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

    fn from_words(words: &mut Words<impl Read>, rules: &Rules) -> Result<Self, InputError> {
        let empty = "the input is empty; it should hold T, then T secrets";
        let first = words.next()?.ok_or_else(|| words.fault(empty))?;
        let first_line = first.line;
        let count_word = past_title(words, first)?;
        let title = match count_word.line > first_line {
            true => format!(" (line {first_line} was read as a title)"),
            false => String::new(),
        };
        let count = count(&count_word.text).map_err(|cause| words.fault(cause + &title))?;

        let mut secrets = Vec::new();
        while secrets.len() < count {
            let Some(word) = words.next()? else {
                let (found, line) = (secrets.len(), count_word.line);
                return Err(words.fault(format!(
                    "the input ends after {found} of {count} secrets; \
                     T is the first number, on line {line}{title}"
                )));
            };
            if word.text.len() == 1 && rules.length() > 1 {
                spaced_secrets(words, rules, word.text, count, &mut secrets)?;
            } else {
                secrets.push(secret(words, rules, &word.text)?);
            }
        }
        let left_out = (secrets.len() > count).then_some(words.line());
        secrets.truncate(count);
        Ok(Self { rules: rules.clone(), secrets, left_out })
    }
}

/// The word that should be T: `first`, or the word after its line if that line is a title.
fn past_title(words: &mut Words<impl Read>, first: Word) -> Result<Word, InputError> {
    let has_figure = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_plain = |text: &str| !has_figure(text) && text.parse::<Code>().is_err();
    let is_number = first.text.chars().all(|c| c.is_ascii_digit() || "+-.".contains(c));
    // A number starts a title only if a plain word follows, as in "1768 숫자야구".
    if is_number && has_figure(&first.text) && words.next_if(is_plain)?.is_none() {
        return Ok(first);
    }
    for _ in 0..MAX_TITLE {
        match words.next()? {
            Some(word) if word.line == first.line => {}
            word => return Ok(word.unwrap_or(first)),
        }
    }
    Err(words.fault(format!("the line runs past {MAX_TITLE} words, and does not start with T")))
}

fn count(text: &str) -> Result<usize, String> {
    let figures = text.strip_prefix(['-', '+']).unwrap_or(text);
    if figures.is_empty() || !figures.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("`{}` is not T, the number of cases", excerpt(text)));
    }
    match text.parse() {
        Ok(count @ 1..=MAX_CASES) => Ok(count),
        _ => Err(format!("T is {}, and must be from 1 to 10,000,000", excerpt(text))),
    }
}

fn secret(words: &Words<impl Read>, rules: &Rules, text: &str) -> Result<Id, InputError> {
    let id = text.parse().and_then(|code| rules.secret_id(code));
    id.map_err(|error| words.fault(format!("`{}` is not a secret: {error}", excerpt(text))))
}

/// Reads a run of digits that stand apart on one line, up to one secret more than `count`.
/// Digits left over belong to the last secret, so that `0 1 2 3 9` is refused as `01239` is.
fn spaced_secrets(
    words: &mut Words<impl Read>,
    rules: &Rules,
    mut digits: String,
    count: usize,
    secrets: &mut Vec<Id>,
) -> Result<(), InputError> {
    while secrets.len() < count
        && let Some(digit) = words.next_if(|text| text.len() == 1)?
    {
        digits += &digit.text;
        if digits.len() == 2 * rules.length() {
            secrets.push(secret(words, rules, &digits[..rules.length()])?);
            digits.drain(..rules.length());
        }
    }
    // A secret beyond the count is not judged, so it need not be a valid one.
    secrets.push(if secrets.len() < count {
        secret(words, rules, &digits)?
    } else {
        Id::default()
    });
    Ok(())
}
