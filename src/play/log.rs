//! Reading a whole text: arguments, a chat or a console's log.

use super::{Assistant, Doubt, PlayError, scan::scan, transcript::Transcript};
use crate::{
    advice::Conflict,
    game::{Clue, Code, Position, Rules},
};

/// What a text says about one game.
///
/// Guesses and replies are found as whole words, and everything else is passed over. The counts
/// between one guess and the next are its reply. Where that leaves any doubt, no clue is taken.
///
/// ```
/// use numball::{Rules, play::Log};
///
/// let log = Log::read(&Rules::default(), "Your try? 4107\n1 bull and 2 cows\nTries left: 10\n5678");
/// assert_eq!((log.clues, log.passed_over), (vec!["4107=1S2B".parse()?], vec![3]));
/// assert_eq!(log.waiting, Some("5678".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// The clues. One that stands twice counts once, unless the text has nothing but clues.
    pub clues: Vec<Clue>,
    /// The guess that the text ends with, if it has no reply.
    pub waiting: Option<Code>,
    /// The lines that are not blank and gave nothing, counted from 1.
    pub passed_over: Vec<usize>,
    /// The lines that may hold a clue, from which none was taken.
    pub doubts: Vec<Doubt>,
}

/// What a [`Log`] adds to the clues that are already there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Join {
    /// Whether their game is over, or the log fits a secret only without them.
    pub is_new_game: bool,
    /// The log's clues that are not there yet.
    pub added: Vec<Clue>,
}

impl Log {
    /// Reads `text`, in which a guess must keep the rules.
    pub fn read(rules: &Rules, text: &str) -> Self {
        Self::read_with(false, rules, text)
    }

    /// Reads `text` for a review, in which a guess may repeat a digit or start with 0.
    pub fn read_casual(rules: &Rules, text: &str) -> Self {
        Self::read_with(true, rules, text)
    }

    /// The clues, if there is no doubt and no guess lacks its reply.
    ///
    /// # Errors
    /// The first such fault.
    pub fn into_clues(self) -> Result<Vec<Clue>, PlayError> {
        let doubt = self.doubts.into_iter().next().map(|doubt| PlayError::Doubt(doubt.into()));
        doubt.or(self.waiting.map(PlayError::NoReply)).map_or(Ok(self.clues), Err)
    }

    /// Compares the log with the clues of `assistant`.
    pub fn join(&self, assistant: &Assistant) -> Join {
        let (position, mut added) = (assistant.position(), self.clues.clone());
        for old in position.clues() {
            added.iter().position(|clue| clue == old).map(|index| added.remove(index));
        }
        let fits = |start: Position| !start.after(self.clues.clone()).candidates().is_empty();
        let is_over = assistant.solved_in().is_some() || assistant.guesses_left() == Some(0);
        let is_at_odds =
            !fits(position.clone()) && fits(Position::new(position.rules(), position.goal()));
        Join { is_new_game: !added.is_empty() && (is_over || is_at_odds), added }
    }

    fn read_with(is_casual: bool, rules: &Rules, text: &str) -> Self {
        let mut transcript = Transcript::default();
        transcript.is_casual = is_casual;
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        for (number, line) in lines.clone() {
            let (items, talk) = scan(rules, line);
            transcript.add(rules, number, line, items, &talk);
        }
        let (log, used) = Self::of(&transcript, rules);
        let unused = lines.map(|line| line.0).filter(|number| used.binary_search(number).is_err());
        Self { passed_over: unused.collect(), ..log }
    }

    /// What `transcript` comes to, and the lines that it rests on, in order.
    pub(super) fn of(transcript: &Transcript, rules: &Rules) -> (Self, Vec<usize>) {
        let (mut log, mut used) = (Self::default(), Vec::new());
        for entry in transcript.done.iter().chain([&transcript.last]) {
            let is_won = log.clues.last().is_some_and(|clue| clue.reply() == rules.win());
            let is_aside = entry.may_be_echo && entry.counts.is_none();
            let is_empty = entry.guess.is_none() && entry.counts.is_none() && entry.fault.is_none();
            let clue = transcript.clue(rules, entry).and_then(|clue| match log.clues.len() {
                Conflict::MAX_CLUES => Err(PlayError::TooManyClues(Conflict::MAX_CLUES)),
                _ => Ok(clue),
            });
            match clue {
                Ok(clue) if entry.may_be_echo && log.clues.contains(&clue) => continue,
                Ok(clue) => log.clues.push(clue),
                // In a chat or a log, a number is no guess if it is no code, or follows the win.
                Err(PlayError::Guess(_)) if is_aside => continue,
                Err(_) if (is_aside && is_won) || is_empty => continue,
                Err(PlayError::NoReply(guess)) if std::ptr::eq(entry, &transcript.last) => {
                    log.waiting = Some(guess);
                }
                Err(cause) => log.doubts.push(Doubt::new(&entry.lines, cause)),
            }
            used.extend(entry.lines.iter().map(|line| line.0));
        }
        (log, used)
    }
}

/// Reads any number of clues, on one line or many, as [`Log::read`] does.
///
/// ```
/// use numball::{Rules, play::read_clues};
///
/// let rules = Rules::builder().length(3).build()?;
/// let clues = read_clues(&rules, "123=1S1B 356 1 strike")?;
/// assert_eq!(read_clues(&rules, "[[123, 1, 1], [356, 1, 0]]")?, clues);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a clue is in doubt or lacks its reply, or there are more than [`Conflict::MAX_CLUES`].
pub fn read_clues(rules: &Rules, text: &str) -> Result<Vec<Clue>, PlayError> {
    Log::read(rules, text).into_clues()
}
