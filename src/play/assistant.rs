//! The clues of a game that is played elsewhere.

use std::num::NonZeroUsize;

use super::{Event, Input, PlayError};
use crate::{
    advice::{Advice, Coach, Conflict, Limits},
    game::{Clue, Code, Goal, Position, Reply, ReplyError, Rules, Scoring},
    search::SolveError,
};

/// Keeps the clues of a game that is played elsewhere, and says what to guess next.
///
/// It takes clues that contradict each other, so that the wrong one can be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Saved"))]
pub struct Assistant {
    pub(super) position: Position,
    pub(crate) max_guesses: Option<NonZeroUsize>,
    candidates_only: bool,
    waiting: Option<Code>,
    has_seen_repeat: bool,
}

impl Assistant {
    /// An assistant with no clues yet.
    pub fn new(rules: &Rules, goal: Goal) -> Self {
        Self {
            position: Position::new(rules, goal),
            max_guesses: None,
            candidates_only: false,
            waiting: None,
            has_seen_repeat: false,
        }
    }

    /// Ends the game after this many guesses in all. Advice then aims at the best chance.
    #[must_use]
    pub fn max_guesses(self, max_guesses: Option<NonZeroUsize>) -> Self {
        Self { max_guesses, ..self }
    }

    /// Advises only codes that can be the secret.
    #[must_use]
    pub fn candidates_only(self, candidates_only: bool) -> Self {
        Self { candidates_only, ..self }
    }

    /// The rules, the clues and the secrets that fit them.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The guess that is waiting for its reply.
    pub fn waiting(&self) -> Option<Code> {
        self.waiting
    }

    /// How many more guesses the game allows, if it has a limit.
    pub fn guesses_left(&self) -> Option<usize> {
        self.max_guesses.map(|most| most.get().saturating_sub(self.clues().len()))
    }

    /// The number of guesses after which the goal was reached, if it is.
    pub fn solved_in(&self) -> Option<usize> {
        self.position.answer()?;
        let mut position = Position::new(self.rules(), self.position.goal());
        let mut count = 0;
        while position.answer().is_none() {
            position = position.after([self.clues()[count]]);
            count += 1;
        }
        Some(count)
    }

    /// Every reply that the rules allow, with the secrets that it would leave after `guess`. A
    /// reply that leaves none contradicts the clues.
    pub fn replies(&self, guess: Code) -> Vec<(Reply, usize)> {
        let parts = self.position.candidates().split(guess);
        let left = |reply| parts.iter().find(|part| part.0 == reply).map_or(0, |part| part.1.len());
        self.rules().replies().map(|reply| (reply, left(reply))).collect()
    }

    /// Thinks about the next guess, and offers up to `top` to choose from.
    ///
    /// # Errors
    /// If the search cannot run. Clues that contradict each other are not an error. The advice says
    /// what is wrong with them.
    pub fn advise(&self, coach: &Coach, top: usize) -> Result<Advice, SolveError> {
        coach.report(&self.position, self.limits(), top, None)
    }

    pub(super) fn limits(&self) -> Limits {
        Limits { guesses_left: self.guesses_left(), candidates_only: self.candidates_only }
    }

    /// Makes a move, and says what came of it.
    ///
    /// # Errors
    /// If the move breaks the rules, or cannot be made now. In that case nothing changes.
    pub fn apply(&mut self, input: Input) -> Result<Vec<Event>, PlayError> {
        let mut clues = self.clues().to_vec();
        let mut events = match input {
            Input::Guess(guess) | Input::Propose(guess) => {
                self.rules().check_guess(guess).map_err(PlayError::Guess)?;
                self.check_room(1)?;
                self.waiting = Some(guess);
                let asked = (input == Input::Guess(guess)).then_some(Event::Waiting(guess));
                return Ok(self.first_repeat().into_iter().chain(asked).collect());
            }
            Input::Reply(reply) => {
                self.check_room(1)?;
                let clue = Clue::new(self.waiting.ok_or(PlayError::NoGuess)?, reply);
                return self.apply(Input::Clues(vec![clue]));
            }
            Input::Clues(more) => {
                self.check_room(more.len())?;
                return self.apply(Input::Replace([clues, more].concat()));
            }
            Input::Change(index, _) | Input::Remove(index) if index >= clues.len() => {
                return Err(PlayError::NoSuchClue(index));
            }
            Input::Change(index, clue) => {
                self.check(clue)?;
                clues[index] = clue;
                vec![Event::Clue(index, clue)]
            }
            Input::Replace(new) => {
                self.check_count(new.len())?;
                let changed = (0..new.len()).filter(|&at| clues.get(at) != Some(&new[at]));
                changed.clone().try_for_each(|at| self.check(new[at]))?;
                let removed = clues.iter().skip(new.len()).rev().map(|&old| Event::Removed(old));
                let events = removed.chain(changed.map(|at| Event::Clue(at, new[at]))).collect();
                clues = new;
                events
            }
            Input::Remove(index) => vec![Event::Removed(clues.remove(index))],
            Input::Undo => vec![Event::Removed(clues.pop().ok_or(PlayError::NothingToUndo)?)],
            Input::New => {
                clues.clear();
                vec![Event::NewGame]
            }
            Input::GiveUp | Input::Confirm => return Err(PlayError::OutOfTurn),
        };
        self.position = match clues.strip_prefix(self.clues()) {
            Some(more) => self.position.clone().after(more.iter().copied()),
            None => Position::new(self.rules(), self.position.goal()).after(clues),
        };
        self.waiting = None;
        events.extend(self.first_repeat());
        Ok(events)
    }

    pub(super) fn rules(&self) -> &Rules {
        self.position.rules()
    }

    pub(super) fn clues(&self) -> &[Clue] {
        self.position.clues()
    }

    fn check(&self, clue: Clue) -> Result<(), PlayError> {
        self.rules().check_guess(clue.guess()).map_err(PlayError::Guess)?;
        check_reply(self.rules(), clue.reply())
    }

    /// Whether the game has room for `more` guesses.
    fn check_room(&self, more: usize) -> Result<(), PlayError> {
        match self.solved_in() {
            Some(guesses) if more > 0 => Err(PlayError::Over(guesses)),
            _ => self.check_count(self.clues().len() + more),
        }
    }

    fn check_count(&self, clues: usize) -> Result<(), PlayError> {
        let most = self.max_guesses.map_or(usize::MAX, usize::from).min(Conflict::MAX_CLUES);
        if clues > most { Err(PlayError::TooManyClues(most)) } else { Ok(()) }
    }

    /// The event to add if a guess repeats a digit, and none has before.
    fn first_repeat(&mut self) -> Option<Event> {
        let repeats = |code: Code| (code.digit_set().count_ones() as usize) < code.length();
        let mut guesses = self.clues().iter().map(|clue| clue.guess()).chain(self.waiting);
        let is_first = !self.has_seen_repeat
            && self.rules().scoring() == Scoring::Once
            && guesses.any(repeats);
        self.has_seen_repeat |= is_first;
        is_first.then_some(Event::RepeatedDigit)
    }
}

fn check_reply(rules: &Rules, reply: Reply) -> Result<(), PlayError> {
    let is_known = rules.replies().any(|known| known == reply);
    if is_known { Ok(()) } else { Err(PlayError::Reply(ReplyError::Impossible)) }
}

/// An assistant as it is stored. Later releases must read this, so a new field needs a default.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Saved {
    position: Position,
    max_guesses: Option<NonZeroUsize>,
    candidates_only: bool,
    waiting: Option<Code>,
    has_seen_repeat: bool,
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for Assistant {
    type Error = PlayError;

    fn try_from(saved: Saved) -> Result<Self, PlayError> {
        let Saved { position, max_guesses, candidates_only, waiting, has_seen_repeat } = saved;
        let (rules, clues) = (position.rules(), position.clues());
        for guess in clues.iter().map(|clue| clue.guess()).chain(waiting) {
            rules.check_casual_guess(guess).map_err(PlayError::Guess)?;
        }
        clues.iter().try_for_each(|clue| check_reply(rules, clue.reply()))?;
        Ok(Self { position, max_guesses, candidates_only, waiting, has_seen_repeat })
    }
}
