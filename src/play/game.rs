//! A game against the computer's secret, alone or as a match.

use std::{cmp::Ordering, num::NonZeroUsize};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Assistant, Ending, Event, Input, InputError, Line, Outcome, chat, typing};
use crate::{
    advice::{Advice, Coach, Review, ReviewError, awkward_reply},
    game::{Clue, Code, CodeError, Goal, Position, Relabelling, Rules},
    search::SolveError,
};

/// A game in which the player guesses the computer's secret.
/// [Localising](crate::messages::Localize) it gives the rules in force.
///
/// ```
/// use numball::Rules;
/// use numball::play::{Event, Game, Input, Outcome};
///
/// let secret = "1269".parse()?;
/// let mut game = Game::new(&Rules::default(), secret)?;
/// let events = game.apply(Input::Guess(secret))?;
/// assert!(matches!(events[..], [Event::Scored(_), Event::Over(end)] if end.outcome == Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Saved"))]
pub struct Game {
    /// `None` for the adversary.
    pub(crate) secret: Option<Code>,
    pub(crate) strict: bool,
    /// What the player knows of the computer's secret.
    player: Assistant,
    /// In a match, what the computer knows of the player's.
    computer: Option<Assistant>,
    gave_up: bool,
    /// The seed of the computer's own names for the digits and places.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    shuffle: Option<u64>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// The player's [`Input::Guess`].
    Guess,
    /// The computer's guess: call [`Game::think`], and apply its guess as [`Input::Propose`].
    Think,
    /// The player's [`Input::Reply`] to this guess of the computer's.
    Reply(Code),
    /// An [`Input::Change`] or [`Input::Undo`], because the player's replies contradict each other.
    /// [`Game::think`] says how.
    Mend,
    /// Nothing, as the game is over.
    Over(Ending),
}

/// How the strategy with the least average fares against a game's secret.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Par {
    /// Its guesses for this secret. A luckier strategy takes fewer.
    pub guesses: usize,
    /// Its guesses over all secrets, on average.
    pub mean: f64,
    /// Whether no strategy has a lower average.
    pub proven: bool,
}

impl Game {
    /// A game against `secret`.
    ///
    /// # Errors
    /// If that code cannot be a secret under the rules.
    pub fn new(rules: &Rules, secret: Code) -> Result<Self, CodeError> {
        Ok(Self { secret: Some(rules.check_secret(secret)?), ..Self::adversary(rules) })
    }

    /// A game against a secret that is drawn from `seed`, uniformly.
    pub fn seeded(rules: &Rules, seed: u64) -> Self {
        Self { secret: draw(rules, seed), ..Self::adversary(rules) }
    }

    /// A game with no fixed secret. Each reply is the truthful one that leaves the most candidates.
    pub fn adversary(rules: &Rules) -> Self {
        let player = Assistant::new(rules, Goal::Confirm);
        Self { secret: None, strict: false, player, computer: None, gave_up: false, shuffle: None }
    }

    /// Ends the game after this many guesses. Hints then aim at the best chance.
    #[must_use]
    pub fn max_guesses(self, most: Option<NonZeroUsize>) -> Self {
        let computer = self.computer.map(|computer| computer.max_guesses(most));
        Self { player: self.player.max_guesses(most), computer, ..self }
    }

    /// Refuses a guess that the rules forbid. Otherwise it may repeat a digit, or start with 0.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Makes the game a match: after each guess of the player's, the computer makes one at a secret
    /// that the player keeps in mind.
    #[must_use]
    pub fn versus(self, versus: bool) -> Self {
        let computer = Assistant::new(self.player.rules(), Goal::Confirm);
        Self { computer: versus.then(|| computer.max_guesses(self.player.max_guesses)), ..self }
    }

    /// Makes the computer shuffle the digits and places of its strategy by `seed`, in a match. It
    /// plays just as well that way. With a new seed for each match, no secret is always slow for it
    /// to find.
    #[must_use]
    pub fn shuffled(self, seed: u64) -> Self {
        Self { shuffle: Some(seed), ..self }
    }

    /// The player's side: their clues and guesses left. Ask it for advice to get a hint.
    pub fn player(&self) -> &Assistant {
        &self.player
    }

    /// The computer's side, in a match.
    pub fn computer(&self) -> Option<&Assistant> {
        self.computer.as_ref()
    }

    /// What comes next.
    pub fn turn(&self) -> Turn {
        let made = self.player.clues().len();
        let (player, mut rival) = (self.player.solved_in(), None);
        if let Some(computer) = self.computer.as_ref().filter(|_| !self.gave_up) {
            rival = computer.solved_in();
            if computer.position.candidates().is_empty() {
                return Turn::Mend;
            } else if rival.is_none() && computer.clues().len() < made {
                return computer.waiting().map_or(Turn::Think, Turn::Reply);
            }
        }
        let (outcome, guesses) = match (player, rival) {
            _ if self.gave_up => (Outcome::GaveUp, made),
            (None, None) if self.player.guesses_left() == Some(0) => (Outcome::OutOfGuesses, made),
            (None, None) => return Turn::Guess,
            (Some(player), None) => (Outcome::Won, player),
            (None, Some(rival)) => (Outcome::Lost, rival),
            (Some(player), Some(rival)) => match player.cmp(&rival) {
                Ordering::Less => (Outcome::Won, player),
                Ordering::Equal => (Outcome::Draw, player),
                Ordering::Greater => (Outcome::Lost, rival),
            },
        };
        Turn::Over(Ending { outcome, secret: self.secret(), guesses })
    }

    /// Makes a move, and says what came of it. A reply can be changed or taken back even after it
    /// has ended a match.
    ///
    /// # Errors
    /// If the move breaks the rules, or is not for this turn. In that case nothing changes.
    pub fn apply(&mut self, input: Input) -> Result<Vec<Event>, InputError> {
        let is_mend = matches!(input, Input::Undo | Input::Change(..));
        let may_reopen = is_mend && self.computer.is_some() && !self.gave_up;
        let mut events = match (self.turn(), &input, &mut self.computer) {
            (Turn::Over(_), ..) if !may_reopen => {
                return Err(InputError::Over(self.player.clues().len()));
            }
            (_, Input::GiveUp, _) => {
                self.gave_up = true;
                Vec::new()
            }
            (Turn::Guess, &Input::Guess(guess), _) => self.score(guess)?,
            (Turn::Think, &Input::Propose(guess), Some(computer)) => {
                [computer.apply(input)?, vec![Event::ComputerGuess(guess)]].concat()
            }
            (_, Input::Reply(_) | Input::Undo, Some(computer)) => computer.apply(input)?,
            // A reply can be changed, but not what the computer asked.
            (_, Input::Change(index, new), Some(computer))
                if computer.clues().get(*index).is_none_or(|old| old.guess() == new.guess()) =>
            {
                computer.apply(input)?
            }
            _ => return Err(InputError::OutOfTurn),
        };
        if let Turn::Over(ending) = self.turn() {
            events.push(Event::Over(ending));
        }
        Ok(events)
    }

    /// Reads a command, or what this turn waits for.
    ///
    /// # Errors
    /// If the line is neither of those.
    pub fn read(&self, line: &str) -> Result<Line, InputError> {
        let rules = self.player.rules();
        if let Some(command) = typing::command(rules, line)? {
            return Ok(command);
        }
        let edit = self.computer.as_ref().map(|computer| computer.read_edit(line));
        Ok(Line::Input(match (edit.transpose()?.flatten(), self.turn(), &self.computer) {
            (Some(edit), ..) => edit,
            (_, Turn::Over(_), _) if typing::is_yes(line) => return Ok(Line::Review),
            (_, Turn::Mend, Some(computer)) => return computer.read(line),
            (_, Turn::Reply(guess), _) => {
                Input::Reply(typing::reply(rules, guess, &chat::bare(rules, line))?)
            }
            _ => Input::Guess(chat::bare(rules, line).parse().map_err(InputError::Guess)?),
        }))
    }

    /// What the computer makes of the player's replies: its next guess, or their conflict. `None`
    /// unless the game is a match.
    ///
    /// # Errors
    /// If the search cannot run.
    pub fn think(&self, coach: &Coach) -> Result<Option<Advice>, SolveError> {
        // Once the player has found the secret, only a guess that can win is of any use.
        let turns = self.player.solved_in().and_then(NonZeroUsize::new).or(self.player.max_guesses);
        let Some(computer) = self.computer.clone() else { return Ok(None) };
        let computer = computer.max_guesses(turns);
        let names = self.shuffle.map(|seed| Relabelling::random(computer.rules(), seed));
        let names = Some(names.unwrap_or_default());
        coach.report(&computer.position, computer.limits(), 1, names).map(Some)
    }

    /// How the best play fares against the secret. Call it when the game is over, because the
    /// result gives a hint about the secret.
    ///
    /// # Errors
    /// If the search cannot run.
    pub fn par(&self, coach: &Coach) -> Result<Par, SolveError> {
        let best = coach.advise(&Position::new(self.player.rules(), Goal::Confirm))?;
        let guesses = best.tree().play(self.secret()).map_or(0, |queries| queries.len());
        Ok(Par { guesses, mean: best.tree().lengths().mean(), proven: best.is_proven() })
    }

    /// Grades the player's guesses, and names the secret. If guesses were limited, it grades them by
    /// the chance of winning.
    ///
    /// # Errors
    /// If the search cannot run.
    pub fn review(&self, coach: &Coach) -> Result<Review, ReviewError> {
        let review = coach.review_game(&self.player.position, self.player.max_guesses)?;
        Ok(Review { secret: Some(self.secret()), ..review })
    }

    fn score(&mut self, guess: Code) -> Result<Vec<Event>, InputError> {
        let position = &self.player.position;
        let check = if self.strict { Rules::check_guess } else { Rules::check_casual_guess };
        check(position.rules(), guess).map_err(InputError::Guess)?;
        let reply = self.secret.map(|secret| position.rules().score(guess, secret));
        let reply = reply.or_else(|| awkward_reply(position.candidates(), guess));
        let clue = Clue::new(guess, reply.expect("truthful replies leave a candidate"));
        self.player.position = position.clone().after([clue]);
        let is_found = self.computer.is_some() && self.player.position.answer().is_some();
        Ok([Event::Scored(clue)].into_iter().chain(is_found.then_some(Event::Found)).collect())
    }

    /// The secret. The adversary's is the lowest that fits its replies.
    fn secret(&self) -> Code {
        let lowest = || self.player.position.candidates().iter().next();
        self.secret.or_else(lowest).expect("truthful replies leave a candidate")
    }
}

fn draw(rules: &Rules, seed: u64) -> Option<Code> {
    let index = ChaCha8Rng::seed_from_u64(seed).random_range(0..rules.secrets().len() as u32);
    rules.secrets().nth(index as usize)
}

/// A game as it is stored. Later releases must read this, so a new field needs a default.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Saved {
    secret: Option<Code>,
    strict: bool,
    player: Assistant,
    computer: Option<Assistant>,
    gave_up: bool,
    shuffle: Option<u64>,
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for Game {
    type Error = InputError;

    fn try_from(saved: Saved) -> Result<Self, InputError> {
        let Saved { secret, strict, player, computer, gave_up, shuffle } = saved;
        let fitting = player.position.candidates();
        let is_whole = secret.map_or(!fitting.is_empty(), |secret| fitting.contains(secret))
            && computer.iter().all(|computer| computer.rules() == player.rules());
        is_whole
            .then_some(Self { secret, strict, player, computer, gave_up, shuffle })
            .ok_or(InputError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn secrets_are_uniform_over_every_digit_order() {
        const EACH: f64 = 20.0;
        let rules = Rules::default();
        let mut counts = HashMap::new();
        for seed in 0..5040 * EACH as u64 {
            *counts.entry(draw(&rules, seed).unwrap()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 5040);
        // With 5039 degrees of freedom the statistic has a mean of 5039 and a deviation of 100.
        let chi_square: f64 = counts.values().map(|count| (count - EACH).powi(2) / EACH).sum();
        assert!((4600.0..5500.0).contains(&chi_square), "{chi_square}");
    }
}
