//! Finding the guesses and the replies in one line, and passing over everything else.

use std::ops::Range;

use super::{
    PlayError,
    words::{Kind, Word, words},
};
use crate::game::{Code, CodeError, Reply, ReplyError, Rules, chars::fold};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Code(Result<Code, CodeError>),
    /// The text of a reply, or of a part of one.
    Counts(String),
    /// Something that may be a reply, and cannot be trusted.
    Unclear(PlayError),
}

#[derive(Debug, Default)]
pub(super) struct Scan {
    pub items: Vec<Item>,
    /// The other words, but for dates and times.
    pub talk: Vec<String>,
    /// How many letters the line has.
    pub letters: usize,
    /// Whether the line holds nothing but its items.
    pub is_plain: bool,
    /// Its one code, if nothing but a name or a prompt stands beside that.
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
    let mut scanner = Scanner { rules, line: &line, words: &words, used: 0, scan: Scan::default() };
    let mut from = 0;
    for (at, word) in words.iter().enumerate() {
        if let Kind::Code(code) = &word.kind {
            scanner.find_reply(from..at);
            scanner.scan.items.push(Item::Code(code.clone()));
            scanner.scan.guess = code.clone().ok().filter(|_| scanner.is_message(at..at + 1));
            (scanner.used, from) = (scanner.used + 1, at + 1);
        }
    }
    scanner.find_reply(from..words.len());
    let Scanner { scan, used, .. } = scanner;
    let talk = words.iter().filter(|word| word.kind == Kind::Talk).map(|word| word.text.into());
    let guess = scan.guess.filter(|_| scan.items.len() == 1);
    let letters = line.matches(|c: char| c.is_alphabetic() || c == '\u{fffd}').count();
    Scan { talk: talk.collect(), letters, is_plain: used == words.len(), guess, ..scan }
}

/// The folded line, without the start of a `numball assist` command, which is how a game is copied.
fn tidy(line: &str) -> String {
    let line = fold(line).replace("(s)", "").replace("home run", "homerun").replace("out of", "of");
    let Some(flags) = line.trim_start().strip_prefix("numball assist") else { return line };
    let clues = flags.split(' ').filter(|word| word.contains('=') && !word.starts_with('-'));
    let clues = clues.collect::<Vec<_>>().join(" ");
    if clues.is_empty() { line } else { clues }
}

/// A line that is exactly a reply or a clue needs no search, however short the codes are.
fn whole_line(rules: &Rules, line: &str) -> Option<Vec<Item>> {
    let (guess, rest) = rules.cut_clue(line);
    let (guess, its_reply) = (rules.parse_casual_guess(&guess).ok(), rules.parse_reply(&rest));
    let guess = guess.filter(|_| its_reply.is_ok() || its_reply == Err(ReplyError::Empty));
    match (rules.parse_reply(line), guess) {
        _ if line.trim_end().ends_with('?') => None,
        (Ok(reply), Some(guess)) if !line.contains('=') => {
            Some(vec![Item::Unclear(PlayError::TwoReadings(reply, guess, its_reply.ok()))])
        }
        (_, Some(guess)) => its_reply.ok().map(|_| vec![Item::Code(Ok(guess)), Item::Counts(rest)]),
        (Ok(_), None) if !line.trim_end().ends_with(':') => Some(vec![Item::Counts(line.into())]),
        _ => None,
    }
}

struct Scanner<'a> {
    rules: &'a Rules,
    line: &'a str,
    words: &'a [Word<'a>],
    /// How many of the words are in items.
    used: usize,
    scan: Scan,
}

impl<'a> Scanner<'a> {
    /// Adds the reply in the words `between` two codes, if they have one.
    fn find_reply(&mut self, between: Range<usize>) {
        let is_count = |word: &Word<'_>| matches!(word.kind, Kind::Count(_));
        let is_aside = |a: &Word<'_>, b: &Word<'_>| a.figures() > 0 && b.before.contains('(');
        let words = &self.words[between.clone()];
        let (mut start, mut found) = (between.start, Vec::new());
        for run in words.chunk_by(|a, b| is_count(a) && is_count(b) && !is_aside(a, b)) {
            let range = start..start + run.len();
            start = range.end;
            if is_count(&run[0]) {
                let as_heading = self.rules.parse_reply(&format!("{} 1 0", self.text(&range)));
                self.scan.has_balls_first |= as_heading == Ok(Reply::new(0, 1));
                found.extend(Some(self.trim(range)).filter(|span| self.is_reply(span)));
            }
        }
        let unclear = Item::Unclear(PlayError::Reply(ReplyError::NotAReply));
        let Some(span) = found.first() else {
            // Whatever follows `4567=` was meant as its reply.
            let is_linked = between.start > 0 && words.first().is_some_and(|it| it.before == "=");
            return self.scan.items.extend(is_linked.then_some(unclear));
        };
        let is_one = found.iter().all(|other| self.parse(other) == self.parse(span));
        let is_clear = is_one && (found.len() > 1 || self.is_clear(span, between));
        self.used += found.iter().map(Range::len).sum::<usize>();
        self.scan.items.push(if is_clear { Item::Counts(self.text(span).into()) } else { unclear });
    }

    /// `run` without a name, a turn's number or the like at either end, if a reply is then left.
    fn trim(&self, run: Range<usize>) -> Range<usize> {
        let (words, is_small) = (self.words, |at: usize| self.words[at].is_small(self.rules));
        let has_mark = |at: usize| !words[at].before.trim().is_empty();
        let is_label = |word: &Word<'_>| word.is_unit() && word.after.contains([':', '=']);
        let may_drop = |at: usize| words[at].kind == Kind::Count(0) || words[at].is_unit();
        let starts = run.clone().take(4).take_while(|&at| at == run.start || may_drop(at - 1));
        let starts = starts.filter(|&at| {
            at == run.start || !is_small(at - 1) || has_mark(at) || is_label(&words[at])
        });
        let mut spans = starts.flat_map(|start| {
            let ends = (start + 1..=run.end).rev().take(4);
            ends.take_while(|&at| at == run.end || words[at].kind == Kind::Count(0))
                .filter(|&at| at == run.end || !is_small(at) || has_mark(at))
                .filter(|&at| at == run.end || !is_label(&words[at - 1]))
                .map(move |end| start..end)
        });
        spans.find(|span| self.parse(span) != Err(ReplyError::NotAReply)).unwrap_or(run.clone())
    }

    /// Whether `span` is meant as a reply. The less it looks like one, the more it must stand alone.
    fn is_reply(&self, span: &Range<usize>) -> bool {
        let (text, is_message) = (self.text(span), self.is_message(span.clone()));
        let reads = !matches!(self.parse(span), Err(ReplyError::NotAReply | ReplyError::Empty));
        let has_figures = text.contains(char::is_numeric);
        match (self.units(span), text.matches(char::is_alphabetic).count()) {
            _ if self.words[span.end - 1].after.trim_start().starts_with('?') => false,
            // Bare numbers: `Score: 20` and `Round: 1/3` are no replies.
            (_, 0) => {
                let is_pair = span.len() > 1 && text.contains([' ', '\t', ',']);
                let is_first = span.start == 0 || self.words[span.start - 1].is_code();
                reads && is_message && (is_pair || is_first)
            }
            // `I'm out`, `the last one` and `a 4-digit number` are talk.
            (0 | 1, letters) if !has_figures || (letters == 1 && span.len() > 1) => {
                reads && is_message
            }
            (units, _) => reads || (units > 0 && has_figures),
        }
    }

    /// Whether `span` is no part of a longer sentence, and no count of its reply was left unread.
    fn is_clear(&self, span: &Range<usize>, between: Range<usize>) -> bool {
        let is_running_on = |word: &&Word<'_>| word.kind == Kind::Talk && word.before == " ";
        let running_on = self.words[span.end..].iter().take(2).take_while(is_running_on).count();
        let is_full = |it: Reply| usize::from(it.strikes() + it.balls()) == self.rules.length();
        if self.units(span) != 1 || self.parse(span).is_ok_and(is_full) {
            return running_on < 2;
        }
        let opening = (between.start..=span.start).rfind(|&at| self.opens(at)).unwrap_or_default();
        let is_unread = |at: usize| {
            let word = &self.words[at];
            let is_number = at >= opening && word.kind != Kind::Stamp && word.is_small(self.rules);
            is_number || (word.is_unit() && word.text.len() > 1)
        };
        let is_long = span.start - opening > 4;
        running_on == 0 && !is_long && !between.filter(|at| !span.contains(at)).any(is_unread)
    }

    /// Whether `span` is all that follows a name, a prompt, a time or a code.
    fn is_message(&self, span: Range<usize>) -> bool {
        let follows_code = span.start > 0 && self.words[span.start - 1].is_code();
        let next = self.words[span.end..].iter().find(|word| word.kind != Kind::Stamp);
        let is_heading = self.words[span.end - 1].after.contains(':');
        let is_last = next.is_none_or(|next| follows_code && next.is_code());
        self.opens(span.start) && is_last && !is_heading
    }

    fn opens(&self, at: usize) -> bool {
        let is_break = |word: &Word<'_>| word.is_code() || word.kind == Kind::Stamp;
        at == 0
            || is_break(&self.words[at - 1])
            || self.words[at].before.contains([':', ']', ')', '>', '=', '|', '?', '"', '\t'])
    }

    fn units(&self, span: &Range<usize>) -> usize {
        let units = |word: &Word<'_>| if let Kind::Count(units) = word.kind { units } else { 0 };
        self.words[span.clone()].iter().map(units).sum()
    }

    fn parse(&self, span: &Range<usize>) -> Result<Reply, ReplyError> {
        self.rules.parse_reply(self.text(span))
    }

    /// The text of `span`, with the sign before it in `+1 -2`.
    fn text(&self, span: &Range<usize>) -> &'a str {
        let (first, last) = (&self.words[span.start], &self.words[span.end - 1]);
        let is_link = span.start > 0 && first.before == "-";
        let is_signed = first.before.ends_with(['+', '-']) && !is_link && self.units(span) == 0;
        &self.line[first.start - usize::from(is_signed)..last.start + last.text.len()]
    }
}
