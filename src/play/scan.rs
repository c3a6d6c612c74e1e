//! Finding the guesses and the replies in one line, and passing over everything else.

use std::ops::Range;

use super::{
    PlayError,
    words::{Kind, Word, words},
};
use crate::game::{Code, CodeError, Reply, ReplyError, Rules, chars::fold};

/// No reply has more words than `1 black peg and 2 white pegs and 1 out`.
const MOST_WORDS: usize = 10;

#[derive(Debug)]
pub(super) enum Item {
    Code(Result<Code, CodeError>),
    /// The text of a reply or of half of one, or why what may be a reply cannot be trusted.
    Counts(Result<String, PlayError>),
}

#[derive(Debug, Default)]
pub(super) struct Scan {
    pub items: Vec<Item>,
    /// The other words, without their figures: a speaker's name, a prompt or small talk.
    pub talk: String,
    /// Whether the line holds nothing but its items.
    pub is_plain: bool,
    /// Its last code, if nothing but a name or a prompt stands beside that.
    pub guess: Option<Code>,
    /// Whether it names balls before strikes with no counts, as the head of a table may.
    pub has_balls_first: bool,
}

pub(super) fn scan(rules: &Rules, line: &str) -> Scan {
    let line = tidy(line);
    if let Some(items) = whole_line(rules, &line) {
        return Scan { items, is_plain: true, ..Scan::default() };
    }
    let words = words(rules, &line);
    let (scanner, mut scan) = (Scanner { rules, line: &line, words: &words }, Scan::default());
    let (mut from, mut used) = (0, 0);
    for at in (0..=words.len()).filter(|&at| at == words.len() || scanner.is_code(at)) {
        let reply = scanner.reply(from..at);
        used += reply.as_ref().map_or(0, |reply| reply.0);
        scan.items.extend(reply.map(|reply| Item::Counts(reply.1)));
        if let Some(Kind::Code(code)) = words.get(at).map(|word| &word.kind) {
            scan.items.push(Item::Code(code.clone()));
            scan.guess = code.clone().ok().filter(|_| scanner.is_message(&(at..at + 1)));
            (from, used) = (at + 1, used + 1);
        }
    }
    let talk = words.iter().filter(|word| word.kind == Kind::Talk).map(|word| word.text);
    scan.talk = Vec::from_iter(talk)
        .join(" ")
        .replace(|c: char| c.is_numeric() || c.is_ascii_punctuation(), "");
    let mut runs = words.split(|word| !matches!(word.kind, Kind::Count(_)));
    scan.has_balls_first = runs.any(|run| {
        let heading: String = run.iter().flat_map(|word| [word.text, " "]).collect();
        rules.parse_reply(&(heading + "1 0")) == Ok(Reply::new(0, 1))
    });
    Scan { is_plain: used == words.len(), ..scan }
}

/// The folded line. Of a `numball assist` command, which is how a game is copied, only the clues.
fn tidy(line: &str) -> String {
    let line = fold(line).replace("(s)", "").replace("home run", "homerun").replace("out of", "of");
    if !line.starts_with("numball assist") || !line.contains('=') {
        return line;
    }
    let clues = line.split(' ').skip_while(|word| word.starts_with('-') || !word.contains('='));
    Vec::from_iter(clues).join(" ")
}

/// A line that is exactly a reply or a clue needs no search, however short the codes are.
fn whole_line(rules: &Rules, line: &str) -> Option<Vec<Item>> {
    let (guess, rest) = rules.cut_clue(line);
    let (guess, its_reply) = (rules.parse_casual_guess(&guess).ok(), rules.parse_reply(&rest));
    let guess = guess.filter(|_| its_reply.is_ok() || its_reply == Err(ReplyError::Empty));
    match (rules.parse_reply(line), guess) {
        _ if line.trim_end().ends_with(['?', ':']) => None,
        (Ok(reply), Some(guess)) if !line.contains('=') => {
            Some(vec![Item::Counts(Err(PlayError::TwoReadings(reply, guess, its_reply.ok())))])
        }
        (_, Some(guess)) => {
            Some(vec![Item::Code(Ok(guess)), Item::Counts(Ok(rest))]).filter(|_| its_reply.is_ok())
        }
        (reply, None) => reply.ok().map(|_| vec![Item::Counts(Ok(line.into()))]),
    }
}

struct Scanner<'a> {
    rules: &'a Rules,
    line: &'a str,
    words: &'a [Word<'a>],
}

impl Scanner<'_> {
    /// The longest reply in the words `between` two codes, after the number of its words.
    fn reply(&self, between: Range<usize>) -> Option<(usize, Result<String, PlayError>)> {
        let spans = between.clone().flat_map(|start| {
            let words = (start..between.end).take(MOST_WORDS);
            words.take_while(|&at| self.units(at).is_some()).map(move |at| start..at + 1)
        });
        let unclear = PlayError::Reply(ReplyError::NotAReply);
        let Some(span) = spans.filter(|span| self.is_reply(span)).max_by_key(Range::len) else {
            // Whatever follows `4567=` was meant as its reply.
            return (self.words[between].first()?.before == "=").then_some((0, Err(unclear)));
        };
        let counts = self.is_clear(&span, between).then(|| self.text(&span).into());
        Some((span.len(), counts.ok_or(unclear)))
    }

    /// Whether `span` is meant as a reply. The less it looks like one, the more it must stand alone.
    fn is_reply(&self, span: &Range<usize>) -> bool {
        let (text, after) = (self.text(span), self.words[span.end - 1].after.trim_start());
        let is_none =
            matches!(self.rules.parse_reply(text), Err(ReplyError::NotAReply | ReplyError::Empty));
        let units: usize = span.clone().filter_map(|at| self.units(at)).sum();
        match text.matches(char::is_alphabetic).count() {
            // A question or a heading is no reply.
            _ if is_none || after.starts_with(['?', ':', '=']) => false,
            // Nor are `Score: 20` and `Round: 1/3`.
            0 => {
                self.is_message(span)
                    && (span.len() > 1 || span.start == 0 || self.is_code(span.start - 1))
            }
            // Nor are `I'm out`, `the last ball` and `a 4-digit number`.
            1 if span.len() > 1 => self.is_message(span),
            _ => units > 1 || text.contains(char::is_numeric) || self.is_message(span),
        }
    }

    /// Whether `span` is no part of a longer sentence, and no count of its reply was left unread.
    /// A reply with one count gets the closer look, since the other may be in unknown words.
    fn is_clear(&self, span: &Range<usize>, between: Range<usize>) -> bool {
        let (words, length) = (self.words, self.rules.length());
        let is_full = |reply: Reply| usize::from(reply.strikes() + reply.balls()) == length;
        let is_half = span.clone().filter_map(|at| self.units(at)).sum::<usize>() == 1
            && !self.rules.parse_reply(self.text(span)).is_ok_and(is_full);
        let opening = (between.start..=span.start).rfind(|&at| self.opens(at)).unwrap_or(0);
        // In `turn 3 bulls: 1` the 3 is not the count of the bulls.
        let is_labelled = words[span.start].after.contains([':', '=']);
        let is_unread = |at: usize| {
            let Word { text, before, after, .. } = words[at];
            let is_time =
                text.contains(':') && text.ends_with(|c: char| c.is_numeric() || c == 'm');
            let mut numbers =
                text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<usize>);
            let is_small = !is_time && numbers.any(|number| number <= length);
            let is_ahead = at + 1 == span.start && after == " " && !is_labelled;
            let is_beside =
                self.units(at).is_some() && (is_ahead || (at == span.end && before == " "));
            let is_near = at >= opening || before.contains([':', '=']);
            let is_count = is_small && (is_beside || (is_half && is_near));
            is_count || (self.units(at) > Some(0) && text.len() > 1)
        };
        let after = words[span.end..between.end].iter().take_while(|it| it.before == " ").count();
        let is_prose = if is_half { after > 0 || span.start - opening > 4 } else { after > 1 };
        !is_prose && !between.filter(|at| !span.contains(at)).any(is_unread)
    }

    /// Whether `span` is all that follows a name, a prompt or a code.
    fn is_message(&self, span: &Range<usize>) -> bool {
        let is_between_codes =
            span.start > 0 && self.is_code(span.start - 1) && self.is_code(span.end);
        self.opens(span.start) && (span.end == self.words.len() || is_between_codes)
    }

    fn opens(&self, at: usize) -> bool {
        let marks = [':', ']', ')', '>', '=', '|', '?', '"', '\t'];
        at == 0 || self.is_code(at - 1) || self.words[at].before.contains(marks)
    }

    fn is_code(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|word| matches!(word.kind, Kind::Code(_)))
    }

    fn units(&self, at: usize) -> Option<usize> {
        if let Kind::Count(units) = self.words[at].kind { Some(units) } else { None }
    }

    /// The text of `span`, with the sign before it in `+1 -2`.
    fn text(&self, span: &Range<usize>) -> &str {
        let (first, last) = (&self.words[span.start], &self.words[span.end - 1]);
        let is_link = span.start > 0 && first.before == "-";
        let is_signed =
            first.before.ends_with(['+', '-']) && !is_link && first.kind == Kind::Count(0);
        &self.line[first.start - usize::from(is_signed)..last.start + last.text.len()]
    }
}
