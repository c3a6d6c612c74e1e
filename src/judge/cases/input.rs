//! Reading the contest's input: a count T, then T secrets. docs/input.md has the layouts.

use std::{borrow::Cow, iter};

use super::{
    error::{InputError, InputFault, MAX_CASES},
    words::{Word, Words, words},
};
use crate::{
    game::{Code, Id, Rules},
    messages::excerpt,
    text::is_garbled,
};

/// The secrets in `text`, and the line where it goes on after them, if it does.
pub(super) fn parse(text: &str, rules: &Rules) -> Result<(Vec<Id>, Option<usize>), InputError> {
    let mut words = words(text);
    let t = find_count(&mut words, rules)?;
    let count = parse_count(t)?;

    let (mut secrets, mut last_line) = (Vec::new(), t.line);
    for (text, line) in codes(&mut words, rules.length()).take(count) {
        let secret = text.parse().and_then(|code| rules.secret_id(code));
        secrets.push(secret.map_err(|error| match is_garbled(&text) {
            true => InputFault::NotUtf8.at(line),
            false => InputFault::Secret(excerpt(&text), error).at(line),
        })?);
        last_line = line;
    }
    let (found, left_out) = (secrets.len(), words.clone().next().map(|word| word.line));

    // A code of one or two digits is as likely to be a count.
    if let Ok(secret) = rules.parse_secret(t.text)
        && secret.length() > 2
        && (found < count || left_out.is_some() && t.text.starts_with('0'))
    {
        Err(InputFault::CountMissing(secret).at(t.line))
    } else if found < count {
        Err(InputFault::TooFewSecrets { found, count, line: t.line }.at(last_line))
    } else if count == 1 && last_line == t.line && starts_row_two(words) {
        Err(InputFault::RowNumbers.at(t.line))
    } else {
        Ok((secrets, left_out))
    }
}

/// Passes over the titles, and takes T.
fn find_count<'a>(words: &mut impl Words<'a>, rules: &Rules) -> Result<Word<'a>, InputError> {
    let mut fault = InputFault::Empty.at(1);
    while let Some(first) = words.clone().next() {
        let line = words.clone().take_while(|word| word.line == first.line);
        if starts_with_count(line.clone()) {
            words.next();
            return Ok(first);
        }
        words.nth(line.clone().count() - 1);
        if let Some(number) = lone_number(line)
            && counts_what_follows(number, words.clone(), rules)?
        {
            return Ok(number);
        }
        let is_text = !is_garbled(first.text);
        fault = if is_text { InputFault::NoCount } else { InputFault::NotUtf8 }.at(first.line);
    }
    Err(fault)
}

/// Whether a line starts with a bare number, as `2` and `2 1234 5678` do, but not `1768 숫자야구`.
fn starts_with_count<'a>(mut line: impl Words<'a>) -> bool {
    let is_number = |word: Word| has_figure(word.text) && word.text.parse::<f64>().is_ok();
    let may_be_code = |word: Word| has_figure(word.text) || word.text.parse::<Code>().is_ok();
    line.next().is_some_and(is_number) && line.next().is_none_or(may_be_code)
}

/// The number in a line such as `T=2` or `2 cases`, if the line has just one.
fn lone_number<'a>(line: impl Words<'a>) -> Option<Word<'a>> {
    let runs = line.flat_map(|word| {
        let runs = word.text.split(|c: char| !c.is_ascii_digit() && c != '-');
        runs.map(move |text| Word { text, ..word })
    });
    let mut numbers = runs.filter(|run| has_figure(run.text));
    numbers.next().filter(|number| number.text.parse::<i64>().is_ok() && numbers.next().is_none())
}

/// Whether a `number` among words is T. It is if a secret comes next, unless that is itself the
/// count of the rest, as in `Sample 2`, `1234` and then 1234 secrets.
fn counts_what_follows<'a>(
    number: Word,
    mut rest: impl Words<'a>,
    rules: &Rules,
) -> Result<bool, InputError> {
    let mut codes = codes(&mut rest, rules.length());
    let Some((next, line)) = codes.next().filter(|next| rules.parse_secret(&next.0).is_ok()) else {
        return Ok(false);
    };
    let after_next = codes.count();
    let next_fits = after_next > 0 && next == after_next.to_string();
    if next_fits && number.text.parse() == Ok(after_next + 1) {
        return Err(InputFault::TwoCounts(line).at(number.line));
    }
    Ok(!next_fits)
}

fn parse_count(t: Word) -> Result<usize, InputError> {
    let count = t.text.parse().ok().filter(|count| (1..=MAX_CASES).contains(count));
    count.ok_or_else(|| InputFault::BadCount(excerpt(t.text)).at(t.line))
}

/// The text and the line of each code. Digits that stand apart on a line are joined, and any that
/// are left over go to the last code, so that `0 1 2 3 9` is refused as `01239` is.
fn codes<'a>(
    words: &mut impl Words<'a>,
    length: usize,
) -> impl Iterator<Item = (Cow<'a, str>, usize)> {
    iter::from_fn(move || {
        let Word { text, line } = words.next()?;
        if text.len() > 1 {
            return Some((text.into(), line));
        }
        let digits = words.clone().take_while(|word| word.line == line && word.text.len() == 1);
        let two_codes = 2 * length - 1;
        let ahead = digits.take(two_codes).count();
        let rest = words.take(if ahead == two_codes { length - 1 } else { ahead });
        Some((iter::once(text).chain(rest.map(|word| word.text)).collect(), line))
    })
}

/// In `1,1234` and then `2,5678`, the 1 only looks like T.
fn starts_row_two<'a>(mut words: impl Words<'a>) -> bool {
    let row = words.next().zip(words.next());
    row.is_some_and(|(number, secret)| number.text == "2" && secret.line == number.line)
}

fn has_figure(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
