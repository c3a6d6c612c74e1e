//! Reading the lines of a dialogue, where one line can change what another means.

use super::{
    Assistant, Game, Input, Line, Log, PlayError, Turn,
    command::{FIX, REMOVE, about_clue, command, is_yes},
    scan::{Item, scan},
    transcript::{Transcript, continues},
};
use crate::game::{Clue, Rules};

/// How many entries are remembered, and how many lines can be undone.
const MEMORY: usize = 200;

/// Reads one dialogue, line after line, by the rules of a [`Log`](super::Log).
///
/// A dialogue has one more rule: a line that is nothing but a reply answers the guess that is
/// waiting. It does not if it could be the rest of the last reply, or if it follows a line that may
/// have been a guess. `undo` restores all that a line changed.
///
/// ```
/// use numball::play::{Assistant, Line, Reader};
/// use numball::{Goal, Rules};
///
/// let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
/// let mut reader = Reader::default();
/// for typed in ["1234 1B", "1705 1B 1C"] {
///     for line in reader.read(&assistant, typed)? {
///         let Line::Input(input) = line else { continue };
///         assistant.apply(input)?;
///     }
/// }
/// // Beside cows, B stands for bulls.
/// assert_eq!(assistant.position().clues()[0].to_string(), "1234=1S0B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    transcript: Transcript,
    lines_read: usize,
    /// Whether a line since the last clue may have been a guess.
    has_lost_guess: bool,
    /// The counts of the last clue, if that took one line. No later line adds to such a clue.
    typed: String,
    /// The transcript before each line that changed it.
    earlier: Vec<Transcript>,
}

impl Assistant {
    /// Reads one line on its own: a command, a reply, a guess, or guesses with their replies. A
    /// [`Reader`] also knows the lines before it.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways.
    pub fn read(&self, line: &str) -> Result<Line, PlayError> {
        Reader::default().read(self, line).and_then(only_line)
    }
}

impl Game {
    /// Reads one line on its own: a command, or what this turn waits for.
    ///
    /// # Errors
    /// If the line is neither of those.
    pub fn read(&self, line: &str) -> Result<Line, PlayError> {
        Reader::default().read_in_game(self, line).and_then(only_line)
    }
}

fn only_line(lines: Vec<Line>) -> Result<Line, PlayError> {
    match &lines[..] {
        [.., Line::Doubt(doubt)] => Err(PlayError::Doubt(doubt.clone().into())),
        [_, Line::Input(Input::Guess(guess))] => Err(PlayError::NoReply(*guess)),
        lines => Ok(lines.first().cloned().unwrap_or(Line::Blank)),
    }
}

impl Reader {
    /// Reads a line for an assistant. It may add clues, correct earlier ones and raise doubts.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways, and so changes nothing.
    pub fn read(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        let rules = assistant.rules();
        self.lines_read += 1;
        // An edit or a refused move leaves the assistant with other clues.
        if self.log(rules).clues != assistant.clues() || self.transcript.done.len() > MEMORY {
            self.has_lost_guess |= !self.typed.is_empty() || self.transcript.last.guess.is_some();
            self.transcript.restart(assistant.clues());
        }
        let (before, asked) = (self.transcript.clone(), command(rules, text));
        // `Try 4107` may be a log's way to guess.
        self.has_lost_guess |= matches!(asked, Ok(Some(Line::Try(_))) | Err(_));
        let lines = match asked?.or(self.edit(assistant, text)?) {
            None => self.entry(assistant, text)?,
            Some(Line::Input(Input::Undo)) => return Ok(self.undo(assistant)),
            Some(line @ (Line::Hint | Line::Input(_))) => {
                self.settle();
                if line == Line::Input(Input::New) {
                    self.transcript = Transcript::default();
                }
                vec![line]
            }
            Some(line) => vec![line],
        };
        if lines.iter().any(|line| matches!(line, Line::Input(_))) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MEMORY));
            self.earlier.push(before);
        }
        Ok(lines)
    }

    /// The same for a game.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways.
    pub fn read_in_game(&mut self, game: &Game, text: &str) -> Result<Vec<Line>, PlayError> {
        let (rules, turn) = (game.player().rules(), game.turn());
        let asked = command(rules, text)?;
        // A name or a prompt may stand before a guess.
        let guess =
            text.rsplit([':', ']', '>']).next().unwrap_or(text).trim_end_matches('?').parse();
        let is_own = guess.as_ref().is_ok_and(|&guess| rules.check_casual_guess(guess).is_ok());
        let is_mend = asked == Some(Line::Input(Input::Undo)) || about_clue(text, FIX) != Ok(None);
        let is_half = matches!(&scan(rules, text).0[..], [Item::Counts(Ok(more))]
            if !is_own && continues(rules, &self.typed, more));
        let line = match (turn, game.computer().filter(|_| game.players_secret().is_none())) {
            (Turn::Confirm(_), _) if asked == Some(Line::Blank) || is_yes(text) => {
                Line::Input(Input::Confirm)
            }
            (Turn::Over(_), _) if is_yes(text) => Line::Review,
            (_, Some(computer)) if is_mend => return self.read(computer, text),
            (_, Some(computer)) if turn != Turn::Guess || is_half => {
                return self.reply(computer, text);
            }
            _ => asked
                .map_or(guess.map(Input::Guess).map(Line::Input), Ok)
                .map_err(PlayError::Guess)?,
        };
        self.lines_read += 1;
        self.settle();
        Ok(vec![line])
    }

    /// Reads a reply to the computer.
    fn reply(&mut self, computer: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        let mut lines = match self.read(computer, text) {
            // The player makes no guess at this turn, so `10` can only be a reply.
            Err(PlayError::TwoReadings(reply, ..)) => self.read(computer, &reply.to_string()),
            read => read,
        }?;
        // An earlier reply that is read again is a correction like any other.
        if let [Line::Input(Input::Replace(new)), ..] = &lines[..]
            && let Some(index) = new.iter().zip(computer.clues()).position(|(new, old)| new != old)
        {
            lines[0] = Line::Input(Input::Change(index, new[index]));
        }
        Ok(lines)
    }

    fn log(&self, rules: &Rules) -> Log {
        Log::of(&self.transcript, rules).0
    }

    /// Lets no later line belong to the lines so far.
    fn settle(&mut self) {
        self.transcript.close();
        (self.has_lost_guess, self.typed) = (false, String::new());
    }

    fn undo(&mut self, assistant: &Assistant) -> Vec<Line> {
        let now = self.log(assistant.rules());
        self.settle();
        while let Some(transcript) = self.earlier.pop() {
            let Log { clues, waiting, .. } = Log::of(&transcript, assistant.rules()).0;
            // A line whose move was refused has changed nothing.
            if (&clues, waiting) != (&now.clues, now.waiting) {
                self.transcript = transcript;
                let inputs = [Input::Replace(clues)].into_iter().chain(waiting.map(Input::Guess));
                return inputs.map(Line::Input).collect();
            }
        }
        vec![Line::Input(Input::Undo)]
    }

    /// Reads `remove NUMBER`, `fix NUMBER REPLY` or `fix NUMBER CLUE`.
    fn edit(&self, assistant: &Assistant, text: &str) -> Result<Option<Line>, PlayError> {
        if let Some((index, rest)) = about_clue(text, REMOVE)? {
            let line = rest.trim().is_empty().then_some(Line::Input(Input::Remove(index)));
            return line.map(Some).ok_or(PlayError::Incomplete);
        }
        let Some((index, rest)) = about_clue(text, FIX)? else { return Ok(None) };
        let (rules, mut transcript) = (assistant.rules(), self.transcript.clone());
        let old = assistant.clues().get(index).ok_or(PlayError::NoSuchClue(index))?.guess();
        let clue = match scan(rules, &rest).0[..] {
            [Item::Counts(_)] => format!("{old}={rest}"),
            [Item::Code(_), Item::Counts(_)] => rest,
            _ => return Err(PlayError::Incomplete),
        };
        transcript.add(rules, self.lines_read, text, scan(rules, &clue).0, "");
        Ok(Some(Line::Input(Input::Change(index, transcript.clue(rules, &transcript.last)?))))
    }

    /// Reads guesses and replies, and gives the moves that bring the assistant up to date.
    fn entry(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        let (rules, old, number) = (assistant.rules(), assistant.clues(), self.lines_read);
        let ((mut items, talk), was) = (scan(rules, text), self.log(rules));
        // Anything as long as a code may be a guess, in words, colours or oddly spaced figures.
        let is_reply = rules.parse_reply(text).is_ok()
            || (!items.is_empty()
                && text.contains(char::is_numeric)
                && text.contains(char::is_alphabetic));
        let unread = if is_reply { &talk } else { text };
        self.has_lost_guess |= unread.replace(' ', "").chars().count() >= rules.length();
        if let [Item::Counts(counts)] = &items[..]
            && talk.is_empty()
            && let Some(clue) = self.answered(assistant, &counts.clone()?, was.waiting.is_some())?
        {
            items = clue;
        }
        let is_clue = talk.is_empty() && matches!(items[..], [Item::Code(_), .., Item::Counts(_)]);
        self.transcript.add(rules, number, text, items, &talk);
        let (Log { clues, waiting, mut doubts, .. }, used) = Log::of(&self.transcript, rules);
        if clues == old && !used.contains(&number) {
            return Err(PlayError::PassedOver);
        }
        let is_reread = !clues.starts_with(old);
        doubts.retain(|it| it.lines.contains(&number) || (is_reread && !was.doubts.contains(it)));
        self.has_lost_guess = !doubts.is_empty();
        self.typed = self.transcript.last.counts.clone().filter(|_| is_clue).unwrap_or_default();
        if is_clue {
            self.transcript.close();
        }

        // After a contradiction, a guess that is typed again corrects its reply.
        let is_at_odds = assistant.position().candidates().is_empty();
        let retyped =
            |new: Clue| old.iter().rposition(|it| is_at_odds && it.guess() == new.guess());
        let change = match clues.strip_prefix(old) {
            Some([]) => None,
            Some(&[new]) if retyped(new).is_some() => retyped(new).map(|at| Input::Change(at, new)),
            Some(more) => Some(Input::Clues(more.into())),
            None => Some(Input::Replace(clues)),
        };
        let waiting = waiting.filter(|&guess| Some(guess) != was.waiting).map(Input::Guess);
        let lines = Vec::from_iter(change.into_iter().chain(waiting).map(Line::Input));
        match &doubts[..] {
            [doubt] if lines.is_empty() && doubt.lines.len() == 1 => Err(doubt.cause.clone()),
            _ => Ok(lines.into_iter().chain(doubts.into_iter().map(Line::Doubt)).collect()),
        }
    }

    /// The clue that a line of nothing but `counts` gives, unless it belongs to a guess in the text.
    fn answered(
        &mut self,
        assistant: &Assistant,
        counts: &str,
        has_own_guess: bool,
    ) -> Result<Option<Vec<Item>>, PlayError> {
        let (rules, screen) = (assistant.rules(), assistant.waiting());
        let earlier = self.transcript.last.counts.as_deref().unwrap_or_default();
        let is_half = continues(rules, &self.typed, counts);
        if is_half
            && screen.is_none()
            && let Some(last) = self.transcript.done.pop()
        {
            return Ok(last.guess.map(|guess| {
                vec![Item::Code(Ok(guess)), Item::Counts(Ok(format!("{} {counts}", self.typed)))]
            }));
        } else if continues(rules, earlier, counts) {
            return Ok(None);
        }
        let reply =
            rules.parse_reply(counts).map_err(|it| PlayError::in_reply(rules, screen, it))?;
        if has_own_guess {
            return Ok(None);
        }
        let guess = screen.ok_or(PlayError::NoGuess)?;
        if is_half || self.has_lost_guess || rules.parse_reply(earlier) == Ok(reply) {
            return Err(PlayError::WhoseReply(Clue::new(guess, reply)));
        }
        Ok(Some(vec![Item::Code(Ok(guess)), Item::Counts(Ok(counts.into()))]))
    }
}
