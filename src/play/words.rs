//! Cutting a line into whole words, and telling which of them can be a guess or part of a reply.

use crate::game::{Code, CodeError, Rules, count_units};

/// The polite endings that Korean joins to a guess or a reply.
const ENDINGS: [&str; 10] =
    ["입니다", "이에요", "예요", "이네요", "네요", "이요", "요", "이야", "이다", "임"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A code, or a number so like one that it may have been meant as a guess.
    Code(Result<Code, CodeError>),
    /// A small number, or a word of a reply, with this many units such as `strike` in it.
    Count(usize),
    /// A part of a time, a date or a decimal.
    Stamp,
    Talk,
}

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Where it starts in the line.
    pub start: usize,
    /// The spaces and marks on either side.
    pub before: &'a str,
    pub after: &'a str,
    pub kind: Kind,
}

impl Word<'_> {
    /// How many figures it starts with.
    pub fn figures(&self) -> usize {
        self.text.bytes().take_while(u8::is_ascii_digit).count()
    }

    /// Whether it starts with a number that could be a count.
    pub fn is_small(&self, rules: &Rules) -> bool {
        self.text[..self.figures()].parse().is_ok_and(|count: usize| count <= rules.length())
    }

    /// Whether it is a word such as `strike`, with no count in it.
    pub fn is_unit(&self) -> bool {
        self.kind == Kind::Count(1) && !self.text.contains(char::is_numeric)
    }

    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Code(_))
    }
}

/// The words of a folded line.
pub(super) fn words<'a>(rules: &Rules, line: &'a str) -> Vec<Word<'a>> {
    let mut words = split(line);
    mark_stamps(&mut words);
    let mut at = 0;
    while at < words.len() {
        let follows_code = at > 0 && words[at - 1].is_code();
        let spaced = if follows_code { 0 } else { spaced_digits(&words[at..]) };
        if spaced > 2 && spaced >= rules.length() {
            let digits: String = words[at..at + spaced].iter().map(|word| word.text).collect();
            words[at].kind = Kind::Code(rules.parse_casual_guess(&digits));
            words[at].after = words[at + spaced - 1].after;
            words.drain(at + 1..at + spaced);
        } else if words[at].kind == Kind::Talk {
            words[at].kind = kind(rules, &words[at], follows_code, words.get(at + 1));
        }
        at += 1;
    }
    words
}

/// Laughter such as `ㅋㅋ` parts words as a mark does. `kim_92` and `that's` are single words.
fn split(line: &str) -> Vec<Word<'_>> {
    let is_jamo = |c| ('\u{1100}'..='\u{11ff}').contains(&c);
    let is_letter = |c: char| (c.is_alphanumeric() && !is_jamo(c)) || c == '\u{fffd}';
    let gap = |from: usize| line[from..].split(is_letter).next().unwrap_or_default();
    let (mut words, mut before) = (Vec::new(), gap(0));
    let mut start = before.len();
    while start < line.len() {
        let mut end = start;
        let after = loop {
            end += line[end..].find(|c| !is_letter(c)).unwrap_or(line.len() - end);
            let after = gap(end);
            if !["_", "#", "'", "’"].contains(&after) || end + after.len() == line.len() {
                break after;
            }
            end += after.len();
        };
        let whole = &line[start..end];
        let text = ENDINGS.iter().find_map(|it| whole.strip_suffix(it)).unwrap_or(whole);
        if !text.is_empty() {
            words.push(Word { text, start, before, after, kind: Kind::Talk });
        }
        (start, before) = (end + after.len(), after);
    }
    words
}

fn mark_stamps(words: &mut [Word<'_>]) {
    let is_year = |word: &Word<'_>| {
        word.figures() == 4 && (word.text.starts_with("19") || word.text.starts_with("20"))
    };
    let is_part = |word: &Word<'_>| matches!(word.figures(), 1 | 2) || is_year(word);
    let is_time = |a: &Word<'_>, b: &Word<'_>| {
        matches!(a.figures(), 1 | 2) && a.after == ":" && b.figures() == 2
    };
    let has_time = words.windows(2).any(|pair| is_time(&pair[0], &pair[1]));
    for at in 0..words.len() {
        let parts = match &words[at..] {
            [a, b, c, ..]
                if [a, b, c].into_iter().all(is_part)
                    && a.after == b.after
                    && ["-", "/", ".", ". "].contains(&a.after)
                    && !is_year(b)
                    && a.text.len() + b.text.len() + c.text.len() > 3 =>
            {
                // `1987-1-2` is a clue as well as a date.
                if is_year(a) && !has_time && b.text.len() + c.text.len() == 2 {
                    words[at].kind = Kind::Code(Err(CodeError::NotADigit('-')));
                    continue;
                }
                3
            }
            [a, b, ..] if is_time(a, b) => 2,
            // A row's number, as in `1.4107`, starts its line.
            [a, b, ..] if a.after == "." && is_part(a) && b.figures() > 0 && at > 0 => 2,
            [a, ..] => usize::from(is_year(a) && a.text.ends_with('년')),
            [] => 0,
        };
        words[at..at + parts].iter_mut().for_each(|word| word.kind = Kind::Stamp);
    }
}

/// How many single digits `words` start with, evenly spaced as in `[4, 1, 0, 7]`.
fn spaced_digits(words: &[Word<'_>]) -> usize {
    let is_digit = |it: &Word<'_>| it.kind == Kind::Talk && (it.text.len(), it.figures()) == (1, 1);
    let is_next = |it: &&Word<'_>| is_digit(it) && it.before == words[0].after;
    if is_digit(&words[0]) { 1 + words[1..].iter().take_while(is_next).count() } else { 0 }
}

fn kind(rules: &Rules, word: &Word<'_>, follows_code: bool, next: Option<&Word<'_>>) -> Kind {
    let code = rules.parse_casual_guess(word.text.trim_end_matches(['은', '는']));
    let is_linked = word.figures() > 0 && word.after.starts_with('=') && !follows_code;
    let is_counted = word.text.len() == 1 && next.is_some_and(|next| next.figures() == 0);
    let numerals = word.text.matches(|c: char| "공영일이삼사오육칠팔구".contains(c)).count();
    let is_spelled = numerals >= rules.length().max(3) && numerals == word.text.chars().count();
    let figures = word.text.matches(char::is_numeric).count();
    match count_units(word.text) {
        // In a short or a hexadecimal game, `10` and `1a2b` are both codes and replies.
        Some(_) if code.is_ok() && !follows_code && !is_counted => Kind::Code(code),
        Some(0) if is_linked || is_spelled => Kind::Code(code),
        Some(units) => Kind::Count(units),
        None if code.is_ok() || is_spelled || (word.figures() > 0 && figures > 2) => {
            Kind::Code(code)
        }
        None => Kind::Talk,
    }
}
