//! Cutting a line into whole words, and telling which of them can be a guess or part of a reply.

use crate::game::{Code, CodeError, Rules, count_units};

/// The polite endings that Korean joins to a guess or a reply.
const ENDINGS: [&str; 10] =
    ["입니다", "이에요", "예요", "이네요", "네요", "이요", "요", "이야", "이다", "임"];

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    /// A code, or a number so like one that it may have been meant as a guess.
    Code(Result<Code, CodeError>),
    /// A small number, or a word of a reply, with this many units such as `strike` in it.
    Count(usize),
    Talk,
}

#[derive(Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Where it starts in the line.
    pub start: usize,
    /// The spaces and marks on either side.
    pub before: &'a str,
    pub after: &'a str,
    pub kind: Kind,
}

/// The words of a folded line.
pub(super) fn words<'a>(rules: &Rules, line: &'a str) -> Vec<Word<'a>> {
    let (mut rest, mut words) = (&split(line)[..], Vec::<Word<'_>>::new());
    while let [word, more @ ..] = rest {
        let follows_code = words.last().is_some_and(|last| matches!(last.kind, Kind::Code(_)));
        // `[4, 1, 0, 7]` is one word.
        let is_digit = |it: &Word<'_>| it.text.len() == 1 && figures(it.text) == 1;
        let spaced =
            1 + more.iter().take_while(|it| is_digit(it) && it.before == word.after).count();
        let is_spaced = is_digit(word) && !follows_code && spaced >= rules.length().max(3);
        let (own, next) = rest.split_at(if is_spaced { spaced } else { 1 });
        let text: String = own.iter().map(|word| word.text).collect();
        let kind =
            kind(rules, &text, word.after, next.first().map_or("", |it| it.text), follows_code);
        words.push(Word { kind, after: own[own.len() - 1].after, ..*word });
        rest = next;
    }
    words
}

/// How many figures `text` starts with.
fn figures(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn is_year(text: &str) -> bool {
    figures(text) == 4 && (text.starts_with("19") || text.starts_with("20"))
}

/// Laughter such as `ㅋㅋ` parts words. `kim_92`, `that's`, `3:14` and `2026-03-04` stay whole.
fn split(line: &str) -> Vec<Word<'_>> {
    let is_jamo = |c| ('\u{1100}'..='\u{11ff}').contains(&c);
    let is_letter = |c: char| (c.is_alphanumeric() && !is_jamo(c)) || c == '\u{fffd}';
    let gap = |from: usize| line[from..].split(is_letter).next().unwrap_or_default();
    let (mut words, mut before) = (Vec::new(), gap(0));
    let (mut start, mut end) = (before.len(), before.len());
    while end < line.len() {
        end += line[end..].find(|c| !is_letter(c)).unwrap_or(line.len() - end);
        let (whole, after) = (&line[start..end], gap(end));
        end += after.len();
        let is_part = |text| matches!(figures(text), 1 | 2) || is_year(text);
        let is_joined = match after {
            "_" | "#" | "'" | "’" => end < line.len(),
            "-" | "/" | "." | ":" => {
                is_part(whole) && whole.ends_with(char::is_numeric) && is_part(&line[end..])
            }
            _ => false,
        };
        if !is_joined {
            let text = ENDINGS.iter().find_map(|it| whole.strip_suffix(it)).unwrap_or(whole);
            words.extend((!text.is_empty()).then_some(Word {
                text,
                start,
                before,
                after,
                kind: Kind::Talk,
            }));
            (start, before) = (end, after);
        }
    }
    words
}

/// Whether `text` is a time, a decimal or a date, like `1987-01-02`, `1987년` or `1987. 1. 2.`.
fn is_stamp(text: &str, after: &str, next: &str) -> bool {
    let is_dated = text.ends_with('년') || (after == ". " && figures(next) > 0);
    // `1987-1-2` may be a clue, and `1-2-1` a reply.
    let shortest = if is_year(text) { "1987-1-2".len() } else { "1-2-1".len() };
    let is_date = text.matches(['-', '/']).count() > 1 && text.len() > shortest;
    text.contains([':', '.']) || is_date || (is_year(text) && is_dated)
}

fn kind(rules: &Rules, text: &str, after: &str, next: &str, follows_code: bool) -> Kind {
    let code = rules.parse_casual_guess(text.trim_end_matches(['은', '는']));
    let is_counted = text.len() == 1 && figures(next) == 0 && count_units(next) == Some(1);
    let is_spelled = text.chars().all(|c| "공영일이삼사오육칠팔구".contains(c))
        && text.chars().count() >= rules.length().max(3);
    let is_number = figures(text) > 0 && text.matches(char::is_numeric).count() > 2;
    match count_units(text) {
        _ if is_stamp(text, after, next) => Kind::Talk,
        // In a short or a hexadecimal game, `10` and `1a2b` are both codes and replies.
        Some(_) if code.is_ok() && !follows_code && !is_counted => Kind::Code(code),
        Some(0) if is_spelled || (after.starts_with('=') && !follows_code) => Kind::Code(code),
        Some(units) => Kind::Count(units),
        None if code.is_ok() || is_spelled || is_number => Kind::Code(code),
        None => Kind::Talk,
    }
}
