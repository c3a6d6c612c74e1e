//! Pairing each guess in a text with the counts that stand between it and the next guess.

use super::{
    Doubt, PlayError,
    scan::{Item, Scan},
};
use crate::{
    game::{Clue, Code, CodeError, LetterB, Reply, Rules},
    messages::excerpt,
};

/// A doubt quotes at most this many lines.
const QUOTES: usize = 4;

/// The lines that have been read so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    pub entries: Vec<Entry>,
    /// Whether a guess may repeat a digit or start with 0, whatever the rules say.
    is_casual: bool,
    /// Whether the last entry takes no more lines.
    pub is_closed: bool,
    /// How the replies have used the letter.
    styles: Vec<LetterB>,
    has_balls_first: bool,
}

/// A guess and its reply, as far as they have come.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub guess: Option<Code>,
    pub counts: Option<String>,
    pub fault: Option<PlayError>,
    pub lines: Vec<usize>,
    quotes: Vec<String>,
    /// Whether its first line holds nothing but guesses and replies.
    pub is_plain: bool,
    /// The line of the last counts, and its other words.
    counted_at: (usize, Vec<String>),
}

impl Entry {
    /// Whether it is only a number that is no code, such as a count of candidates.
    pub fn is_stray(&self) -> bool {
        self.guess.is_none() && self.counts.is_none()
    }

    /// The counts with `more`, if that can be their second half.
    pub fn continued(&self, rules: &Rules, more: &str) -> Option<String> {
        Some(format!("{} {more}", self.counts.as_ref()?)).filter(|it| rules.parse_reply(it).is_ok())
    }

    pub fn doubt(&self, cause: PlayError) -> Doubt {
        Doubt { lines: self.lines.clone(), cause, quotes: self.quotes.clone() }
    }

    fn add_counts(&mut self, rules: &Rules, more: &str, number: usize, talk: &[String]) {
        // Both halves of a reply come from one speaker, one right after the other.
        let (line, speaker) = &self.counted_at;
        let is_next = line + 1 == number && (talk.is_empty() || talk == speaker);
        match (&self.counts, self.continued(rules, more)) {
            (None, _) => self.counts = Some(more.into()),
            (_, Some(whole)) if is_next => self.counts = Some(whole),
            (Some(counts), _) if rules.parse_reply(counts) == rules.parse_reply(more) => {}
            _ => self.fault = self.fault.take().or(self.guess.map(PlayError::TwoReplies)),
        }
        self.counted_at = (number, talk.into());
    }
}

impl Transcript {
    pub fn casual() -> Self {
        Self { is_casual: true, ..Self::default() }
    }

    /// Takes in line `number`, whose `text` gave `scan`.
    pub fn add(&mut self, rules: &Rules, number: usize, text: &str, scan: &Scan) {
        self.has_balls_first |= scan.has_balls_first;
        let has_code = scan.items.iter().any(|item| matches!(item, Item::Code(_)));
        // A sentence before the first guess explains the rules.
        if !has_code && scan.talk.len() > 2 && self.entries.iter().all(Entry::is_stray) {
            return;
        }
        for (index, item) in scan.items.iter().enumerate() {
            match item {
                Item::Code(code) if self.absorbs(code.clone().ok(), scan, index) => {}
                Item::Code(code) => self.start(rules, code.clone(), scan.is_plain),
                Item::Counts(counts) => self.add_reply(rules, Ok(counts), number, &scan.talk),
                Item::Unclear(cause) => self.add_reply(rules, Err(cause), number, &scan.talk),
            }
            if let Some(entry) =
                self.entries.last_mut().filter(|it| it.lines.last() != Some(&number))
            {
                entry.lines.push(number);
                entry.quotes.extend((entry.quotes.len() < QUOTES).then(|| excerpt(text)));
            }
        }
    }

    /// Takes in a reply to a guess that is not in the text.
    pub fn add_answer(&mut self, guess: Code, counts: &str) {
        let (guess, counts) = (Some(guess), Some(counts.into()));
        self.entries.push(Entry { guess, counts, is_plain: true, ..Entry::default() });
        self.note_style();
        self.is_closed = true;
    }

    /// The last entry, if it takes more lines.
    pub fn open(&self) -> Option<&Entry> {
        self.entries.last().filter(|_| !self.is_closed)
    }

    /// The guess that the text ends with, if it has no reply.
    pub fn waiting(&self) -> Option<Code> {
        self.open().filter(|last| last.counts.is_none() && last.fault.is_none())?.guess
    }

    /// What each entry comes to.
    pub fn clues(&self, rules: &Rules) -> Vec<Result<Clue, PlayError>> {
        self.entries.iter().map(|entry| self.clue(rules, entry)).collect()
    }

    /// Forgets the entries that are not among `clues`, but for the last.
    pub fn keep_only(&mut self, rules: &Rules, clues: &[Clue]) {
        let mut own = self.clues(rules).into_iter();
        self.entries.retain(|_| {
            let clue = own.next().and_then(Result::ok);
            own.len() == 0 || clue.is_some_and(|clue| clues.contains(&clue))
        });
    }

    /// The clue of `entry`. A lone `B` is a ball, unless other replies count cows or white pegs.
    pub fn clue(&self, rules: &Rules, entry: &Entry) -> Result<Clue, PlayError> {
        entry.fault.clone().map_or(Ok(()), Err)?;
        let guess = entry.guess.ok_or(PlayError::NoGuess)?;
        let counts = entry.counts.as_ref().ok_or(PlayError::NoReply(guess))?;
        let reply = rules.parse_reply(counts);
        let reply = reply.map_err(|error| PlayError::in_reply(rules, Some(guess), error))?;
        let has = |style| self.styles.contains(&style);
        if LetterB::of(counts) != LetterB::Lone || !has(LetterB::Bull) || reply.balls() == 0 {
            Ok(Clue::new(guess, reply))
        } else if has(LetterB::Ball) {
            Err(PlayError::BullsOrBalls(reply.balls()))
        } else {
            Ok(Clue::new(guess, Reply::new(reply.balls(), 0)))
        }
    }

    /// Whether the code at `index` of a line belongs to the last entry, as an echo or as a rival.
    fn absorbs(&mut self, code: Option<Code>, scan: &Scan, index: usize) -> bool {
        let Some(last) = self.entries.last_mut().filter(|_| !self.is_closed) else { return false };
        let is_open = last.counts.is_none();
        // A plain clue speaks for itself, and so does a guess that is typed again after a fault.
        let is_clue = matches!(scan.items[..], [Item::Code(_), Item::Counts(_), ..]);
        let is_fresh = scan.is_plain && index == 0 && (is_clue || last.fault.is_some());
        // In `1 bull for 4107` the reply is not that of the guess before.
        let is_late = index == 1 && code.is_some() && !matches!(scan.items[0], Item::Code(_));
        if code.is_some() && code == last.guess && (last.fault.is_none() || !is_fresh) {
            return is_open || !scan.is_plain;
        }
        let is_rival = !last.is_stray() && !is_fresh && (is_open || is_late);
        if is_rival && last.guess.is_some() {
            last.fault.get_or_insert(PlayError::TwoGuesses);
        }
        is_rival
    }

    fn start(&mut self, rules: &Rules, code: Result<Code, CodeError>, is_plain: bool) {
        let check = if self.is_casual { Rules::check_casual_guess } else { Rules::check_guess };
        let fault = code.clone().and_then(|code| check(rules, code)).err().map(PlayError::Guess);
        self.entries.push(Entry { guess: code.ok(), fault, is_plain, ..Entry::default() });
        self.is_closed = false;
    }

    fn add_reply(
        &mut self,
        rules: &Rules,
        counts: Result<&str, &PlayError>,
        number: usize,
        talk: &[String],
    ) {
        if self.open().is_none() {
            self.entries.push(Entry::default());
            self.is_closed = false;
        }
        let Some(entry) = self.entries.last_mut() else { return };
        let is_unordered =
            |counts: &str| self.has_balls_first && !counts.contains(char::is_alphabetic);
        match counts.and_then(|it| if is_unordered(it) { Err(&PlayError::Order) } else { Ok(it) }) {
            Ok(counts) => entry.add_counts(rules, counts, number, talk),
            Err(cause) => {
                entry.fault.get_or_insert(cause.clone());
                entry.counts.get_or_insert_default();
            }
        }
        self.note_style();
    }

    fn note_style(&mut self) {
        let style = self.entries.last().and_then(|last| last.counts.as_deref()).map(LetterB::of);
        self.styles.extend(style.filter(|style| !self.styles.contains(style)));
    }
}
