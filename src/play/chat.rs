//! What chats, consoles and notes put around a guess or a reply.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::typing::leading_figures;
use crate::game::{Rules, chars::to_halfwidth};

/// No line has more things than this before its entry.
const MOST_PREFIXES: usize = 6;

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?ix){text}")).expect("the tests use every pattern")
}

/// A date or a time, anywhere in a line.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b (19|20)\d\d [-./년] \s? \d\d? [-./월] \s? \d\d? (\b[.일]? (\s? .요일)? | T)
        | \b \d\d? [-./] \d\d? [-./] (\d{4}|\d\d) \b
        | (오전|오후)? \s? \b \d\d? : \d\d (:\d\d)? (\s? [ap]m)? \b",
    )
});
/// A number such as `1.`, `2)` or `3회`, or a tag such as `[Kim]`, which may stand alone on a line.
static NUMBER_OR_TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^( \#?\d\d? ([.)](\s|$) | 회차? | 번째? | 차 | 턴) :? | \[ [^\]\d]* \] | -{3,} )")
});
/// A speaker or a prompt: `Kim:`, `Guess 2:`, `<kim7>` or `[kim7]`, or what is left of a stamp.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^( [^\d:\[]+ \d*\s*: | [\[<] [^\]>\d]* (\B\d+)? [\]>] | [^\d\t]+\t | [,>|]+ | -\s )")
});
/// The word "guess", or a row's number, right before a guess.
static LEAD_IN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^( (my\s)? guess\s | 추측\s | \d\d? [\s:|] ) [\s|]* \d{3}"));
/// The polite endings, marks and laughter that close a message.
static ENDING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(입니다|이에요|예요|이네요|네요|이요|요|이야|이다|임)? [\s?!.~^ㅋㅎㅠㅜ]* $")
});

/// `line` without what is around its guess or reply: `[가] [오후 3:14] 1볼입니다 ㅋㅋ` becomes `1볼`.
/// A label is dropped only if the line has no reading with it, so that `ball: 1` stays whole.
pub(super) fn bare(rules: &Rules, line: &str) -> String {
    let is_entry = |text: &str| {
        leading_figures(text) > 2
            || rules.parse_reply(text).is_ok()
            || rules.parse_casual_guess(&rules.cut_clue(text).0).is_ok()
    };
    // With two digits, `12:10` is a clue.
    if rules.length() <= 2 && rules.parse_clue(line).is_ok() {
        return line.into();
    }
    let line: String = line.chars().map(to_halfwidth).collect();
    let line = STAMP.replace_all(&line, " ");
    let mut rest = line.trim();
    while let Some(found) =
        NUMBER_OR_TAG.find(rest).filter(|it| !is_entry_in_brackets(rules, it.as_str()))
    {
        rest = rest[found.end()..].trim_start();
    }
    let whole = ENDING.replace(rest, "");
    let mut rest = &*whole;
    for _ in 0..MOST_PREFIXES {
        if is_entry(rest) {
            return rest.into();
        }
        let lead_in = || LEAD_IN.captures(rest)?.get(1);
        let label = LABEL.find(rest).filter(|it| !holds_guess(it.as_str()));
        let Some(prefix) = label.or_else(lead_in) else { break };
        rest = rest[prefix.end()..].trim_start();
    }
    whole.into()
}

/// `[out]` is no tag, and nor is `[abcd]` where those are digits.
fn is_entry_in_brackets(rules: &Rules, tag: &str) -> bool {
    rules.parse_reply(tag).is_ok() || rules.parse_casual_guess(tag.trim_matches(['[', ']'])).is_ok()
}

/// In `guess 1234:` the figures stand alone, which they do not in the name `kim1234:`.
fn holds_guess(label: &str) -> bool {
    label.split(' ').any(|word| leading_figures(word) > 2)
}
