//! Pairing each guess in a text with the counts that stand between it and the next guess.

use super::{
    PlayError,
    scan::{Item, UNCLEAR},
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
    pub done: Vec<Entry>,
    pub last: Entry,
    /// Whether a guess may repeat a digit or start with 0, whatever the rules say.
    pub is_casual: bool,
    /// How the replies have used the letter.
    styles: Vec<LetterB>,
    has_balls_first: bool,
    has_talk: bool,
}

/// A guess and its reply, as far as they have come.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub guess: Option<Code>,
    pub counts: Option<String>,
    pub fault: Option<PlayError>,
    /// The number and the start of each line.
    pub lines: Vec<(usize, String)>,
    /// Whether it is from a chat or a log, which may print a clue again.
    pub may_be_echo: bool,
    /// The words around the last counts.
    speaker: String,
}

impl Transcript {
    /// Takes in line `number`, whose `text` has these `items` and this `talk`.
    pub fn add(&mut self, rules: &Rules, number: usize, text: &str, items: Vec<Item>, talk: &str) {
        let is_plain_clue =
            talk.is_empty() && matches!(items[..], [Item::Code(_), Item::Counts(_)]);
        for item in items {
            let last = &mut self.last;
            match item {
                Item::BallsFirst => {
                    self.has_balls_first = true;
                    continue;
                }
                // A sentence before the first guess explains the rules.
                Item::Counts(Err(UNCLEAR)) if self.done.is_empty() && last.lines.is_empty() => {
                    continue;
                }
                Item::Counts(counts) => self.add_counts(rules, counts, number, talk),
                Item::Code(code) => {
                    let check =
                        if self.is_casual { Rules::check_casual_guess } else { Rules::check_guess };
                    let code = code.and_then(|code| check(rules, code)).map_err(PlayError::Guess);
                    // A plain line can start afresh after a doubt.
                    let is_fresh = is_plain_clue || (talk.is_empty() && last.fault.is_some());
                    if last.guess.is_none() || last.counts.is_some() || is_fresh {
                        self.has_talk |= !talk.is_empty();
                        self.close();
                        (self.last.guess, self.last.may_be_echo) =
                            (code.clone().ok(), self.has_talk);
                        self.last.fault = code.err();
                    } else if code.ok() != last.guess {
                        last.fault = Some(PlayError::TwoGuesses);
                    }
                }
            }
            self.last.lines.retain(|line| line.0 != number);
            self.last.lines.truncate(MOST_LINES - 1);
            self.last.lines.push((number, excerpt(text)));
        }
    }

    fn add_counts(
        &mut self,
        rules: &Rules,
        more: Result<String, PlayError>,
        number: usize,
        talk: &str,
    ) {
        let (last, is_bare) = (&mut self.last, |text: &str| !text.contains(char::is_alphabetic));
        // An echo comes from the same speaker. So does a second half, right after the first.
        let is_same = talk.is_empty() || talk == last.speaker;
        let is_next = is_same && last.lines.last().is_some_and(|line| line.0 + 1 == number);
        let counts = more.and_then(|more| match &last.counts {
            _ if self.has_balls_first && is_bare(&more) => Err(PlayError::Order),
            None => Ok(more),
            Some(old) if is_next && continues(rules, old, &more) => Ok(format!("{old} {more}")),
            Some(old) if is_same && rules.parse_reply(old) == rules.parse_reply(&more) => {
                Ok(old.clone())
            }
            Some(_) => Err(last.guess.map_or(PlayError::NoGuess, PlayError::TwoReplies)),
        });
        let style = counts.as_deref().ok().map(LetterB::of);
        self.styles.extend(style.filter(|style| !self.styles.contains(style)));
        last.fault = last.fault.take().or(counts.clone().err());
        (last.counts, last.speaker) = (Some(counts.unwrap_or_default()), talk.into());
    }

    /// Lets no later line add to the last entry. A number that is no code and got no reply, such as
    /// a count of candidates or a refused guess, is dropped.
    pub fn close(&mut self) {
        let last = std::mem::take(&mut self.last);
        self.done.extend((last.guess.is_some() || last.counts.is_some()).then_some(last));
    }

    /// Forgets the entries, and goes on from these clues.
    pub fn restart(&mut self, clues: &[Clue]) {
        let entry = |clue: &Clue| {
            let counts = format!("{} {}", clue.reply().strikes(), clue.reply().balls());
            Entry { guess: Some(clue.guess()), counts: Some(counts), ..Entry::default() }
        };
        (self.done, self.last) = (clues.iter().map(entry).collect(), Entry::default());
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
}

/// Whether `more` can be the rest of the reply that starts with `counts`.
pub(super) fn continues(rules: &Rules, counts: &str, more: &str) -> bool {
    !counts.is_empty() && rules.parse_reply(&format!("{counts} {more}")).is_ok()
}
