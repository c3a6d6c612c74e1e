//! Reading the lines of a dialogue, where one line can change what another means.

use super::{
    Assistant, Game, Input, Line, PlayError, Turn, command,
    scan::{Item, Scan, scan},
    transcript::{Entry, Transcript},
};
use crate::game::{Clue, Code, Rules};

/// How many lines can be undone one by one. Before those, `undo` takes back the last clue.
const UNDO_DEPTH: usize = 200;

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
    /// The clues and the transcript before each line that changed them.
    earlier: Vec<(Vec<Clue>, Transcript)>,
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
        [] => Ok(Line::Blank),
        [.., Line::Doubt(doubt)] => Err(PlayError::Doubt(doubt.clone().into())),
        [_, Line::Input(Input::Guess(guess))] => Err(PlayError::NoReply(*guess)),
        [first, ..] => Ok(first.clone()),
    }
}

impl Reader {
    /// Reads a line for an assistant. It may add clues, correct earlier ones and raise doubts.
    ///
    /// # Errors
    /// If the line cannot be understood, or can be read in two ways, and so changes nothing.
    pub fn read(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        self.lines_read += 1;
        let (rules, before) = (assistant.rules(), self.transcript.clone());
        let asked = match command::command(rules, text) {
            Ok(None) => self.read_edit(assistant, text),
            command => command,
        };
        // `Try 4107` may be a log's way to guess.
        let has_code = text.matches(char::is_numeric).count() >= rules.length();
        self.has_lost_guess |= has_code && matches!(asked, Ok(Some(Line::Try(_))) | Err(_));
        let lines = match asked? {
            None => self.read_entry(assistant, text)?,
            Some(Line::Input(Input::Undo)) => return Ok(self.undo(assistant)),
            Some(line) => {
                if line == Line::Input(Input::New) {
                    self.transcript = Transcript::default();
                }
                if matches!(line, Line::Hint | Line::Input(_)) {
                    self.close();
                }
                vec![line]
            }
        };
        if lines.iter().any(|line| matches!(line, Line::Input(_))) {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH));
            self.earlier.push((assistant.clues().to_vec(), before));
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
        let is_edit = command::about_clue(text, command::FIX) != Ok(None);
        let is_mend = is_edit || command == Ok(Some(Line::Input(Input::Undo)));
        let is_blank = scan.items.is_empty() && scan.is_plain;
        let computer = game.computer().filter(|_| game.players_secret().is_none());
        let line = match (turn, computer) {
            (Turn::Confirm(_), _) if is_blank || command::is_yes(text) => {
                Line::Input(Input::Confirm)
            }
            (Turn::Over(_), _) if command::is_yes(text) => Line::Review,
            (Turn::Reply(_) | Turn::Mend | Turn::Confirm(_), Some(computer)) => {
                // The player makes no guess at this turn, so `10` can only be a reply.
                return match &scan.items[..] {
                    [Item::Unclear(PlayError::TwoReadings(reply, ..))] => {
                        self.read(computer, &reply.to_string())
                    }
                    _ => self.read(computer, text),
                };
            }
            (_, Some(computer)) if is_mend => return self.read(computer, text),
            _ => match (command?, text.parse::<Code>().or_else(|error| scan.guess.ok_or(error))) {
                (Some(command), _) => command,
                (None, Ok(guess)) => {
                    self.close();
                    Line::Input(Input::Guess(guess))
                }
                (None, Err(_)) if is_blank => Line::Blank,
                (None, Err(error)) => return Err(PlayError::Guess(error)),
            },
        };
        self.lines_read += 1;
        Ok(vec![line])
    }

    /// Lets no later line add to an earlier one.
    fn close(&mut self) {
        (self.transcript.is_closed, self.has_lost_guess, self.has_answered) = (true, false, false);
    }

    fn undo(&mut self, assistant: &Assistant) -> Vec<Line> {
        // A line whose move was refused has changed nothing.
        let now = (assistant.clues(), self.transcript.waiting());
        let last = self.earlier.iter().rposition(|(clues, it)| (&clues[..], it.waiting()) != now);
        let Some((clues, transcript)) =
            self.earlier.drain(last.unwrap_or(0)..).next().filter(|_| last.is_some())
        else {
            self.close();
            return vec![Line::Input(Input::Undo)];
        };
        let waiting = transcript.waiting();
        self.transcript = transcript;
        self.close();
        self.transcript.is_closed = waiting.is_none();
        [Input::Replace(clues)]
            .into_iter()
            .chain(waiting.map(Input::Guess))
            .map(Line::Input)
            .collect()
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
        match &scan(rules, &rest).items[..] {
            [Item::Counts(counts)] => transcript.add_answer(old, counts),
            [Item::Unclear(PlayError::TwoReadings(_, _, None))] => {
                transcript.add_answer(old, &rest)
            }
            [Item::Code(guess), Item::Counts(counts)] => {
                transcript.add_answer(guess.clone().map_err(PlayError::Guess)?, counts);
            }
            _ => return Err(PlayError::Incomplete),
        }
        let clue = transcript.entries.last().map(|entry| transcript.clue(rules, entry));
        Ok(clue.transpose()?.map(|clue| Line::Input(Input::Change(index, clue))))
    }

    /// Reads guesses and replies, and gives the moves that bring the assistant up to date.
    fn read_entry(&mut self, assistant: &Assistant, text: &str) -> Result<Vec<Line>, PlayError> {
        let (rules, number) = (assistant.rules(), self.lines_read);
        let scan = scan(rules, text);
        self.transcript.keep_only(rules, assistant.clues());
        let (old, was_waiting) = (self.transcript.clues(rules), self.transcript.waiting());
        let answer = self.answer(assistant, &scan)?;
        match answer {
            Some((guess, counts)) => self.transcript.add_answer(guess, counts),
            None => self.transcript.add(rules, number, text, &scan),
        }
        let is_here = |entry: &Entry| entry.lines.last() == Some(&number);
        if answer.is_none() && !self.transcript.entries.last().is_some_and(is_here) {
            return self.pass_over(rules, &scan);
        } else if answer.is_some() || matches!(scan.items[0], Item::Code(_)) {
            (self.has_lost_guess, self.has_answered) = (false, answer.is_some());
        }

        let (mut added, mut edits, mut doubts) = (Vec::new(), Vec::new(), Vec::new());
        let entries = self.transcript.entries.iter().zip(self.transcript.clues(rules));
        for (at, (entry, new)) in entries.enumerate() {
            let old = old.get(at).and_then(|old| old.clone().ok());
            let index = assistant.clues().iter().rposition(|&clue| Some(clue) == old);
            match (new, index) {
                (Ok(new), _) if old == Some(new) => {}
                (Ok(new), Some(index)) => edits.push(Input::Change(index, new)),
                (Ok(new), None)
                    if old.is_none() && (entry.is_plain || !assistant.clues().contains(&new)) =>
                {
                    added.push(new)
                }
                (Err(cause), _)
                    if entry.lines.is_empty()
                        && at == self.transcript.entries.len() - 1
                        && answer.is_some() =>
                {
                    return Err(cause);
                }
                (Err(cause), _) if is_here(entry) && !matches!(cause, PlayError::NoReply(_)) => {
                    edits.extend(index.map(Input::Remove));
                    doubts.push(entry.doubt(cause));
                }
                _ => {}
            }
        }
        // After a contradiction, a guess that is typed again corrects its reply.
        let retyped =
            |new: Clue| assistant.clues().iter().rposition(|it| it.guess() == new.guess());
        let first = match added[..] {
            [] => None,
            [new] if answer.is_some() => Some(Input::Reply(new.reply())),
            [new] if assistant.position().candidates().is_empty() && retyped(new).is_some() => {
                retyped(new).map(|index| Input::Change(index, new))
            }
            _ => Some(Input::Clues(added)),
        };
        let waiting = self.transcript.waiting().filter(|&guess| Some(guess) != was_waiting);
        let inputs = first.into_iter().chain(edits).chain(waiting.map(Input::Guess));
        let lines =
            Vec::from_iter(inputs.map(Line::Input).chain(doubts.into_iter().map(Line::Doubt)));
        match &lines[..] {
            [Line::Doubt(doubt)] if doubt.lines.len() == 1 => Err(doubt.cause.clone()),
            [Line::Doubt(doubt)] => Err(PlayError::Doubt(doubt.clone().into())),
            _ => Ok(lines),
        }
    }

    /// The waiting guess and its counts, if the line is its reply. A mistyped reply spoils nothing.
    fn answer<'a>(
        &mut self,
        assistant: &Assistant,
        scan: &'a Scan,
    ) -> Result<Option<(Code, &'a str)>, PlayError> {
        let (rules, open) = (assistant.rules(), self.transcript.open());
        let counts = match &scan.items[..] {
            [Item::Counts(counts)] => counts,
            [Item::Unclear(cause)] if scan.talk.len() <= 2 => return Err(cause.clone()),
            _ => return Ok(None),
        };
        let last = self.transcript.entries.last().filter(|_| open.is_some() || self.has_answered);
        let is_half = last.is_some_and(|last| last.continued(rules, counts).is_some());
        // A text that gives its guess a line of its own may well give each count one.
        if is_half
            && open.is_some_and(|it| !scan.is_plain || (it.guess.is_some() && it.lines.len() > 1))
        {
            return Ok(None);
        }
        let reply = rules.parse_reply(counts);
        let reply =
            reply.map_err(|error| PlayError::in_reply(rules, assistant.waiting(), error))?;
        if !scan.is_plain || self.transcript.waiting().is_some() {
            return Ok(None);
        }
        let guess = assistant.waiting().ok_or(PlayError::NoGuess)?;
        let is_echo =
            |it: &Entry| self.transcript.clue(rules, it).is_ok_and(|it| it.reply() == reply);
        let is_unsettled = open.is_some_and(|it| it.fault.is_some() || is_echo(it));
        if is_half || is_unsettled || self.has_lost_guess {
            return Err(PlayError::WhoseReply(Clue::new(guess, reply)));
        }
        Ok(Some((guess, counts)))
    }

    fn pass_over(&mut self, rules: &Rules, scan: &Scan) -> Result<Vec<Line>, PlayError> {
        if scan.is_plain {
            return Ok(vec![Line::Blank]);
        }
        // A word as long as a code may be a guess in words or colours.
        self.has_lost_guess |= scan.letters >= rules.length();
        Err(PlayError::PassedOver)
    }
}
