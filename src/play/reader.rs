//! Reading the lines of a dialogue, where one line can change what another means.

use super::{
    Assistant, Game, Input, Line, Log, PlayError, Turn, command,
    scan::{Item, Scan, scan},
    transcript::Transcript,
};
use crate::game::{Clue, Code};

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
    /// Whether a line since the last guess was passed over, and may have been a guess itself.
    has_lost_guess: bool,
    /// Whether the last reply answered the guess that was waiting.
    has_answered: bool,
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
        self.catch_up(assistant);
        let before = self.transcript.clone();
        let asked = command::command(rules, text)
            .transpose()
            .or_else(|| self.read_edit(assistant, text).transpose());
        // `Try 4107` may be a log's way to guess.
        let has_code = text.matches(char::is_numeric).count() >= rules.length();
        self.has_lost_guess |= has_code && matches!(asked, Some(Ok(Line::Try(_)) | Err(_)));
        let lines = match asked.transpose()? {
            None => self.read_entry(assistant, text)?,
            Some(Line::Input(Input::Undo)) => return Ok(self.undo(assistant)),
            Some(line @ (Line::Hint | Line::Input(_))) => {
                self.close();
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
        let (command, scan) = (command::command(rules, text), scan(rules, text));
        let is_undo = command == Ok(Some(Line::Input(Input::Undo)));
        let is_mend = is_undo || command::about_clue(text, command::FIX) != Ok(None);
        let is_half = matches!(&scan.items[..], [Item::Counts(Ok(more))]
            if self.transcript.last.continued(rules, more).is_some());
        let is_blank = scan.items.is_empty() && scan.is_plain;
        let guess = text
            .parse::<Code>()
            .or_else(|error| scan.guess.filter(|_| scan.items.len() == 1).ok_or(error));
        let line = match (turn, game.computer().filter(|_| game.players_secret().is_none())) {
            (Turn::Confirm(_), _) if is_blank || command::is_yes(text) => {
                Line::Input(Input::Confirm)
            }
            (Turn::Over(_), _) if command::is_yes(text) => Line::Review,
            (_, Some(computer)) if is_mend => return self.read(computer, text),
            (Turn::Reply(_) | Turn::Mend | Turn::Confirm(_), Some(computer)) => {
                return self.read_reply(computer, text, &scan);
            }
            (_, Some(computer)) if is_half => return self.read_reply(computer, text, &scan),
            _ if is_blank => command?.unwrap_or(Line::Blank),
            _ => command?
                .map_or_else(|| guess.map(|it| Line::Input(Input::Guess(it))), Ok)
                .map_err(PlayError::Guess)?,
        };
        self.lines_read += 1;
        self.close();
        Ok(vec![line])
    }

    /// Reads a reply to the computer.
    fn read_reply(
        &mut self,
        computer: &Assistant,
        text: &str,
        scan: &Scan,
    ) -> Result<Vec<Line>, PlayError> {
        let mut lines = match &scan.items[..] {
            // The player makes no guess at this turn, so `10` can only be a reply.
            [Item::Counts(Err(PlayError::TwoReadings(reply, ..)))] => {
                self.read(computer, &reply.to_string())
            }
            _ => self.read(computer, text),
        }?;
        // An earlier reply that is read again is a correction like any other.
        if let [Line::Input(Input::Replace(new)), ..] = &lines[..]
            && let Some(index) = new.iter().zip(computer.clues()).position(|(new, old)| new != old)
        {
            lines[0] = Line::Input(Input::Change(index, new[index]));
        }
        Ok(lines)
    }

    fn close(&mut self) {
        self.transcript.close();
        (self.has_lost_guess, self.has_answered) = (false, false);
    }

    /// Starts from the assistant's clues, if an edit or a refused move has left them different.
    fn catch_up(&mut self, assistant: &Assistant) {
        let clues = Log::of(&self.transcript, assistant.rules()).0.clues;
        if clues != assistant.clues() || self.transcript.done.len() > MEMORY {
            self.has_lost_guess |= self.transcript.last.guess.is_some() && !self.has_answered;
            self.transcript.restart(assistant.clues());
        }
    }

    fn undo(&mut self, assistant: &Assistant) -> Vec<Line> {
        let now = (assistant.clues(), self.transcript.waiting());
        while let Some(transcript) = self.earlier.pop() {
            let (clues, waiting) =
                (Log::of(&transcript, assistant.rules()).0.clues, transcript.waiting());
            // A line whose move was refused has changed nothing.
            if (&clues[..], waiting) != now {
                self.close();
                self.transcript = transcript;
                if waiting.is_none() {
                    self.transcript.close();
                }
                let inputs = [Input::Replace(clues)].into_iter().chain(waiting.map(Input::Guess));
                return inputs.map(Line::Input).collect();
            }
        }
        self.close();
        vec![Line::Input(Input::Undo)]
    }

    /// Reads `remove NUMBER`, `fix NUMBER REPLY` or `fix NUMBER CLUE`.
    fn read_edit(&self, assistant: &Assistant, text: &str) -> Result<Option<Line>, PlayError> {
        if let Some((index, rest)) = command::about_clue(text, command::REMOVE)? {
            let line = rest.trim().is_empty().then_some(Line::Input(Input::Remove(index)));
            return line.map(Some).ok_or(PlayError::Incomplete);
        }
        let Some((index, rest)) = command::about_clue(text, command::FIX)? else { return Ok(None) };
        let (rules, mut transcript) = (assistant.rules(), self.transcript.clone());
        let old = assistant.clues().get(index).ok_or(PlayError::NoSuchClue(index))?.guess();
        let clue = match scan(rules, &rest).items[..] {
            [Item::Counts(_)] => scan(rules, &format!("{old}={rest}")),
            [Item::Code(_), Item::Counts(_)] => scan(rules, &rest),
            _ => return Err(PlayError::Incomplete),
        };
        transcript.close();
        transcript.add(rules, self.lines_read, text, &clue);
        Ok(Some(Line::Input(Input::Change(index, transcript.clue(rules, &transcript.last)?))))
    }

    /// Adds a line of guesses and replies to the transcript.
    fn take_in(&mut self, assistant: &Assistant, text: &str) -> Result<(), PlayError> {
        let (rules, mut scan) = (assistant.rules(), scan(assistant.rules(), text));
        let answered = self.answered(assistant, &scan);
        // Anything as long as a code may be a guess, in words, colours or oddly spaced figures.
        let has_units = !scan.items.is_empty() && text.contains(char::is_alphabetic);
        let unread = if has_units { &scan.talk } else { text };
        self.has_lost_guess |= unread.replace(char::is_whitespace, "").chars().count()
            >= rules.length()
            && matches!(answered, Ok(_) | Err(PlayError::Reply(_)));
        let has_code = scan.items.iter().any(|item| matches!(item, Item::Code(_)));
        if let Some(guess) = answered? {
            self.close();
            scan.items.insert(0, Item::Code(Ok(guess)));
            self.has_answered = true;
        } else if has_code || (self.transcript.last.guess.is_some() && !scan.items.is_empty()) {
            (self.has_lost_guess, self.has_answered) = (false, false);
        }
        self.transcript.add(rules, self.lines_read, text, &scan);
        Ok(())
    }

    /// Reads guesses and replies, and gives the moves that bring the assistant up to date.
    fn read_entry(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        let (rules, old, number) = (assistant.rules(), assistant.clues(), self.lines_read);
        let was_waiting = self.transcript.waiting();
        self.take_in(assistant, text)?;
        let (Log { clues, waiting, mut doubts, .. }, used) = Log::of(&self.transcript, rules);
        if clues == old && !used.contains(&number) && !text.trim().is_empty() {
            return Err(PlayError::PassedOver);
        }
        // After a contradiction, a guess that is typed again corrects its reply.
        let is_at_odds = assistant.position().candidates().is_empty();
        let retyped =
            |new: Clue| old.iter().rposition(|it| is_at_odds && it.guess() == new.guess());
        let change = match clues.strip_prefix(old) {
            Some([]) => None,
            Some([new]) if self.has_answered => Some(Input::Reply(new.reply())),
            Some(&[new]) if retyped(new).is_some() => {
                self.transcript.close();
                retyped(new).map(|index| Input::Change(index, new))
            }
            Some(more) => Some(Input::Clues(more.into())),
            None => Some(Input::Replace(clues)),
        };
        let waiting = waiting.filter(|&guess| Some(guess) != was_waiting).map(Input::Guess);
        let mut lines = Vec::from_iter(change.into_iter().chain(waiting).map(Line::Input));
        let is_reread = matches!(lines[..], [Line::Input(Input::Replace(_)), ..]);
        doubts.retain(|it| {
            it.lines.contains(&number)
                || (is_reread && matches!(it.cause, PlayError::BullsOrBalls(_)))
        });
        match &doubts[..] {
            [doubt] if lines.is_empty() && doubt.lines.len() == 1 => {
                return Err(doubt.cause.clone());
            }
            _ => lines.extend(doubts.into_iter().map(Line::Doubt)),
        }
        Ok(lines)
    }

    /// The guess on the screen, if the line answers it. A mistyped reply spoils nothing.
    fn answered(&mut self, assistant: &Assistant, scan: &Scan) -> Result<Option<Code>, PlayError> {
        let (rules, last) = (assistant.rules(), &self.transcript.last);
        let [Item::Counts(counts)] = &scan.items[..] else { return Ok(None) };
        if !scan.is_plain {
            // A clue that was typed on one line takes nothing from the talk after it.
            if last.is_plain && last.lines.len() == 1 && last.counts.is_some() {
                self.transcript.close();
            }
            return Ok(None);
        }
        let counts = counts.as_ref().map_err(Clone::clone)?;
        let is_half = last.continued(rules, counts).is_some();
        // A text that gives its guess a line of its own may well give each count one.
        let has_no_rival = last.lines.len() > 1 || assistant.waiting().is_none();
        if is_half && last.guess.is_some() && has_no_rival {
            return Ok(None);
        }
        let reply = rules
            .parse_reply(counts)
            .map_err(|it| PlayError::in_reply(rules, assistant.waiting(), it))?;
        if self.transcript.waiting().is_some() {
            return Ok(None);
        }
        let guess = assistant.waiting().ok_or(PlayError::NoGuess)?;
        let is_unsettled = match self.transcript.clue(rules, last) {
            Ok(clue) => clue.reply() == reply && !self.has_answered,
            Err(PlayError::Guess(_)) => true,
            Err(_) => last.guess.is_some() && !self.has_answered,
        };
        if is_half || is_unsettled || self.has_lost_guess {
            return Err(PlayError::WhoseReply(Clue::new(guess, reply)));
        }
        Ok(Some(guess))
    }
}
