//! Pairing each guess in a text with the counts that stand between it and the next guess.

use super::{
    PlayError,
    scan::{Item, Scan},
};
use crate::{
    game::{Clue, Code, LetterB, Reply, Rules},
    messages::excerpt,
};

/// An entry remembers at most this many of its lines.
const MOST_LINES: usize = 8;

/// The lines that have been read so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    /// The clues from before the first entry.
    pub known: Vec<Clue>,
    /// The entries before `last`.
    pub done: Vec<Entry>,
    pub last: Entry,
    /// Whether a guess may repeat a digit or start with 0, whatever the rules say.
    pub is_casual: bool,
    /// How the replies have used the letter.
    pub styles: Vec<LetterB>,
    pub has_balls_first: bool,
}

/// A guess and its reply, as far as they have come.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub guess: Option<Code>,
    pub counts: Option<String>,
    pub fault: Option<PlayError>,
    /// The number and the start of each line.
    pub lines: Vec<(usize, String)>,
    /// Whether its first line holds nothing but guesses and replies.
    pub is_plain: bool,
    /// The line of the last counts, and the talk around them.
    counted_at: (usize, String),
}

impl Entry {
    /// Whether it is at most a number that is no code, such as a count of candidates.
    pub fn is_stray(&self) -> bool {
        self.guess.is_none() && self.counts.is_none()
    }

    /// The counts with `more`, if that can be their second half.
    pub fn continued(&self, rules: &Rules, more: &str) -> Option<String> {
        let whole = format!("{} {more}", self.counts.as_ref().filter(|it| !it.is_empty())?);
        rules.parse_reply(&whole).is_ok().then_some(whole)
    }

    fn add_counts(&mut self, rules: &Rules, more: &str, number: usize, talk: &str) {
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

    /// Whether the `code` at `index` of a line belongs to this entry, as an echo or as a rival.
    fn absorbs(&mut self, code: Option<Code>, scan: &Scan, index: usize) -> bool {
        // A plain clue speaks for itself, and so does a guess that is typed again after a fault.
        let is_clue = matches!(scan.items[..], [Item::Code(_), Item::Counts(_), ..]);
        let is_fresh = scan.is_plain && index == 0 && (is_clue || self.fault.is_some());
        // In `1 bull for 4107` the reply is not that of the guess before.
        let is_late = index == 1 && code.is_some() && matches!(scan.items[0], Item::Counts(_));
        if code.is_some() && code == self.guess && (self.fault.is_none() || !is_fresh) {
            return self.counts.is_none() || !scan.is_plain;
        }
        let is_rival = !self.is_stray() && !is_fresh && (self.counts.is_none() || is_late);
        if is_rival && self.guess.is_some() {
            self.fault.get_or_insert(PlayError::TwoGuesses);
        }
        is_rival
    }
}

impl Transcript {
    /// Takes in line `number`, whose `text` gave `scan`.
    pub fn add(&mut self, rules: &Rules, number: usize, text: &str, scan: &Scan) {
        self.has_balls_first |= scan.has_balls_first;
        // A sentence before the first guess explains the rules.
        let is_sentence = match &scan.items[..] {
            [Item::Counts(Ok(_))] => scan.talk.split_whitespace().count() > 2,
            [Item::Counts(Err(_))] => !scan.talk.is_empty(),
            _ => false,
        };
        if is_sentence && self.done.is_empty() && self.last.is_stray() {
            return;
        }
        for (index, item) in scan.items.iter().enumerate() {
            match item {
                Item::Code(code) if self.last.absorbs(code.clone().ok(), scan, index) => {}
                Item::Code(code) => {
                    let check =
                        if self.is_casual { Rules::check_casual_guess } else { Rules::check_guess };
                    let fault = code
                        .clone()
                        .and_then(|code| check(rules, code))
                        .err()
                        .map(PlayError::Guess);
                    self.close();
                    self.last = Entry {
                        guess: code.clone().ok(),
                        fault,
                        is_plain: scan.is_plain,
                        ..Entry::default()
                    };
                }
                // Under the heading `cows bulls`, bare numbers may stand in either order.
                Item::Counts(Ok(counts))
                    if self.has_balls_first && !counts.contains(char::is_alphabetic) =>
                {
                    self.spoil(&PlayError::Order)
                }
                Item::Counts(Ok(counts)) => {
                    self.last.add_counts(rules, counts, number, &scan.talk);
                    let style = self.last.counts.as_deref().map(LetterB::of);
                    self.styles.extend(style.filter(|style| !self.styles.contains(style)));
                }
                Item::Counts(Err(cause)) => self.spoil(cause),
            }
            self.last.lines.retain(|line| line.0 != number);
            self.last.lines.truncate(MOST_LINES - 1);
            self.last.lines.push((number, excerpt(text)));
        }
    }

    /// Lets no later line add to the last entry.
    pub fn close(&mut self) {
        self.done.extend(Some(std::mem::take(&mut self.last)).filter(|last| !last.is_stray()));
    }

    /// Forgets the entries, and goes on from these clues.
    pub fn restart(&mut self, known: &[Clue]) {
        (self.known, self.done, self.last) = (known.into(), Vec::new(), Entry::default());
    }

    /// The guess that the text ends with, if it has no reply.
    pub fn waiting(&self) -> Option<Code> {
        self.last.guess.filter(|_| self.last.counts.is_none() && self.last.fault.is_none())
    }

    /// The clue of `entry`. A lone `B` is a ball, unless other replies count cows or white pegs.
    pub fn clue(&self, rules: &Rules, entry: &Entry) -> Result<Clue, PlayError> {
        entry.fault.clone().map_or(Ok(()), Err)?;
        let guess = entry.guess.ok_or(PlayError::NoGuess)?;
        let counts = entry.counts.as_ref().ok_or(PlayError::NoReply(guess))?;
        let reply =
            rules.parse_reply(counts).map_err(|it| PlayError::in_reply(rules, Some(guess), it))?;
        let has = |style| self.styles.contains(&style);
        if LetterB::of(counts) != LetterB::Lone || !has(LetterB::Bull) || reply.balls() == 0 {
            Ok(Clue::new(guess, reply))
        } else if has(LetterB::Ball) {
            Err(PlayError::BullsOrBalls(reply.balls()))
        } else {
            Ok(Clue::new(guess, Reply::new(reply.balls(), 0)))
        }
    }

    fn spoil(&mut self, cause: &PlayError) {
        self.last.fault.get_or_insert(cause.clone());
        self.last.counts.get_or_insert_default();
    }
}
