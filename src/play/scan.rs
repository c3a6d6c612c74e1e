//! Finding the guesses and the replies in one line, as whole words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::PlayError;
use crate::game::{Code, CodeError, Reply, ReplyError, Rules, chars::fold, count_units};

/// A time, a decimal, a fraction or a dotted date, which is no word. Or else a word: digits that
/// stand apart, as in `4 1 0 7`, or letters and figures of any script, as in `kim_92` and `1s-2b`.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let stamp = r"\d\d?(?:[:./]\d\d?)+(?:[./]\d{3,4})?[a-z]*\b|\d{4}[./] ?\d\d?[./] ?\d\d?";
    let letters = r"[0-9a-z\x{c0}-\x{10ff}\x{3040}-\x{d7a3}\x{fffd}]+";
    let word = format!(r"\d(?:(?:, ?| )\d){{2,}}\b|[-+]?{letters}(?:[-_#'’]{letters})*");
    Regex::new(&format!("{stamp}|({word})")).expect("the pattern is valid")
});
/// What Korean joins to the end of a guess or a reply.
const ENDINGS: [&str; 11] =
    ["입니다", "이다", "임", "이에요", "예요", "네요", "이요", "요", "이야", "은", "는"];
/// What ends a name or a prompt.
const MARKS: [char; 9] = [':', ']', ')', '>', '=', '|', '?', '"', '\t'];
/// No reply has more words than `1 black peg and 2 white pegs and 1 out`.
const MOST_WORDS: usize = 10;
pub(super) const UNCLEAR: PlayError = PlayError::Reply(ReplyError::NotAReply);

pub(super) enum Item {
    /// A code, or a number so like one that it may have been meant as a guess.
    Code(Result<Code, CodeError>),
    /// The text of a reply or of half of one, or why what may be a reply cannot be trusted.
    Counts(Result<String, PlayError>),
    /// A heading that names balls before strikes.
    BallsFirst,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The spaces and marks on either side.
    before: &'a str,
    after: &'a str,
    /// A word right after a time is a name, even if that is `Red` or `B`.
    follows_time: bool,
    /// If it can be part of a reply, how many units such as `strike` it has.
    units: Option<usize>,
}

/// The items of a line, and the words around them: a speaker's name, a prompt or small talk.
pub(super) fn scan(rules: &Rules, line: &str) -> (Vec<Item>, String) {
    let line = fold(line).replace("(s)", "");
    if let Some(items) = whole_line(rules, &line) {
        return (items, String::new());
    }
    let (mut items, mut talk, words) = (Vec::new(), String::new(), words(&line));
    let mut start = 0;
    for at in 0..=words.len() {
        let code = words.get(at).and_then(|word| code(rules, word, at > 0 && at == start));
        if code.is_some() || at == words.len() {
            let (counts, others) = counts(rules, &words[start..at], start > 0);
            items.extend(counts.into_iter().chain(code.map(Item::Code)));
            talk.extend(others.iter().map(|word| word.text));
            start = at + 1;
        }
    }
    // In `1 bull for 4107` the reply is not that of the guess before.
    if let [Item::Counts(_), Item::Code(_), ..] = items[..] {
        items = vec![Item::Counts(Err(PlayError::NoGuess))];
    }
    (items, talk)
}

/// A line that is exactly a reply or a clue needs no search, however short the codes are.
fn whole_line(rules: &Rules, line: &str) -> Option<Vec<Item>> {
    let (guess, rest) = rules.cut_clue(line);
    let (guess, its_reply) = (rules.parse_casual_guess(&guess).ok(), rules.parse_reply(&rest));
    let guess = guess.filter(|_| its_reply.is_ok() || its_reply == Err(ReplyError::Empty));
    Some(match (rules.parse_reply(line), guess) {
        _ if line.trim_end().ends_with(['?', ':']) => return None,
        (Ok(reply), Some(guess)) if !line.contains('=') => {
            vec![Item::Counts(Err(PlayError::TwoReadings(reply, guess, its_reply.ok())))]
        }
        (_, Some(guess)) if its_reply.is_ok() => {
            vec![Item::Code(Ok(guess)), Item::Counts(Ok(rest))]
        }
        (Ok(_), None) => vec![Item::Counts(Ok(line.into()))],
        _ => return None,
    })
}

fn words(line: &str) -> Vec<Word<'_>> {
    let found = Vec::from_iter(WORD.captures_iter(line).filter_map(|groups| groups.get(1)));
    let word = |at: usize| {
        let whole = found[at].as_str();
        let text = ENDINGS.iter().find_map(|ending| whole.strip_suffix(ending)).unwrap_or(whole);
        let before = &line[at.checked_sub(1).map_or(0, |at| found[at].end())..found[at].start()];
        let after = &line[found[at].end()..found.get(at + 1).map_or(line.len(), |it| it.start())];
        let follows_time =
            before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_numeric));
        let units = count_units(text).filter(|_| !follows_time || has_figure(text));
        Word { text, before, after, follows_time, units }
    };
    (0..found.len()).map(word).collect()
}

/// In a short or a hexadecimal game, `10` and `1a2b` are codes unless they follow one.
fn code(rules: &Rules, word: &Word, follows_code: bool) -> Option<Result<Code, CodeError>> {
    let is_figure = |c: char| c.is_ascii_digit() || "공영일이삼사오육칠팔구".contains(c);
    let is_long = word.text.chars().count() > 2 || word.after.starts_with('=');
    let code = rules.parse_casual_guess(word.text);
    // One wrong key makes `45x7` of a guess.
    let may_slip = word.text.len() == rules.length() && rules.parse_reply(word.text).is_err();
    let others = word.text.matches(|c| !is_figure(c)).count();
    let is_meant = code.is_ok() || (is_long && others <= usize::from(may_slip));
    (is_meant && !(follows_code && word.units.is_some())).then_some(code)
}

/// The reply in the `words` between two codes, and the other words. The less it looks like a reply,
/// the more it must stand alone.
fn counts<'a>(
    rules: &Rules,
    words: &[Word<'a>],
    follows_code: bool,
) -> (Option<Item>, Vec<Word<'a>>) {
    let runs = (0..words.len()).flat_map(|start| {
        let ends = (start..words.len()).take(MOST_WORDS);
        ends.take_while(|&at| words[at].units.is_some()).map(move |last| start..last + 1)
    });
    let replies = runs.clone().filter(|run| is_reply(rules, &words[run.clone()]));
    let Some(run) = replies.max_by_key(|run| run.len()) else {
        let is_heading =
            |run| rules.parse_reply(&(text(&words[run]) + " 1 0")) == Ok(Reply::new(0, 1));
        let heading = runs.clone().any(is_heading).then_some(Item::BallsFirst);
        // What follows `4567=`, or a figure after a guess, was meant as its reply.
        let is_meant = |it: &&Word| it.before == "=" || (follows_code && has_figure(it.text));
        let unclear = words.first().filter(is_meant).map(|_| Item::Counts(Err(UNCLEAR)));
        return (unclear.or(heading), words.into());
    };

    let (reply, after) = (text(&words[run.clone()]), &words[run.end..]);
    let opens = |&at: &usize| words[at].before.contains(MARKS) || words[at - 1].follows_time;
    let opening = (1..=run.start).rfind(opens).unwrap_or(0);
    let (lead, others) = (&words[opening..run.start], [&words[..run.start], after].concat());
    let units: usize = words[run.clone()].iter().filter_map(|word| word.units).sum();
    let letters = reply.matches(char::is_alphabetic).count();
    let is_alone = lead.is_empty() && after.is_empty();
    // `Score: 20`, `I'm out` and `a 4 digit number` are talk.
    let is_talk = match units {
        _ if letters == 0 && run.len() == 1 => !(follows_code && others.is_empty()),
        0 | 1 => !is_alone && (!has_figure(&reply) || (letters < 2 && run.len() > 1)),
        _ => false,
    };
    if is_talk {
        return (None, words.into());
    }
    // A count that is left out is zero, so it must not stand elsewhere in unknown words.
    let is_label = |word: &Word| !has_figure(word.text) && word.after.starts_with(MARKS);
    let is_stray =
        |word: &Word| word.units.is_some_and(|own| own > 0 || units < 2) && !is_label(word);
    let is_prose = after.first().is_some_and(|word| word.before == " ")
        || lead.last().is_some_and(|word| word.units.is_some() && has_figure(word.text))
        || (units < 2 && !is_alone && !is_label(&words[run.start]));
    let is_clear = !is_prose && !others.iter().any(is_stray);
    (Some(Item::Counts(if is_clear { Ok(reply) } else { Err(UNCLEAR) })), others)
}

/// Neither a row number nor a question nor a heading is part of a reply.
fn is_reply(rules: &Rules, run: &[Word]) -> bool {
    let (inner, last) = (&run[..run.len() - 1], run[run.len() - 1]);
    !inner.iter().any(|word| word.units == Some(0) && word.after.starts_with([']', ')', ':']))
        && !last.after.trim_start().starts_with(['?', ':', '='])
        && !matches!(rules.parse_reply(&text(run)), Err(ReplyError::NotAReply | ReplyError::Empty))
}

fn text(run: &[Word]) -> String {
    run.iter().flat_map(|word| [word.before, word.text]).skip(1).collect()
}

fn has_figure(text: &str) -> bool {
    text.contains(char::is_numeric)
}
