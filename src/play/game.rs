//! A game against the computer's secret, alone or as a match.

use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Assistant, Ending, Event, Input, Outcome, PlayError};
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
    /// The player's secret, which serves only to answer the computer's guesses.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    mine: Option<Code>,
    /// Whether a typed reply has ended the match, and can still be taken back.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    unconfirmed: bool,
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
    /// An [`Input::Confirm`], because a typed reply has ended the match this way. Until then the
    /// secret is hidden, and a reply can be changed or taken back.
    Confirm(Outcome),
    /// Nothing, as the game is over for good.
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
        let index = ChaCha8Rng::seed_from_u64(seed).random_range(0..rules.secrets().len() as u32);
        Self { secret: rules.secrets().nth(index as usize), ..Self::adversary(rules) }
    }

    /// A game with no fixed secret. Each reply is the truthful one that leaves the most candidates.
    pub fn adversary(rules: &Rules) -> Self {
        Self {
            secret: None,
            strict: false,
            player: Assistant::new(rules, Goal::Confirm),
            computer: None,
            gave_up: false,
            shuffle: None,
            mine: None,
            unconfirmed: false,
        }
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
        let computer = versus.then(|| computer.max_guesses(self.player.max_guesses));
        Self { computer, mine: self.mine.filter(|_| versus), ..self }
    }

    /// Makes the game a match in which it answers the computer's guesses at the player's `secret`.
    /// The computer's strategy sees only those replies.
    ///
    /// # Errors
    /// If that code cannot be a secret under the rules.
    pub fn mine(self, secret: Code) -> Result<Self, CodeError> {
        Ok(Self { mine: Some(self.player.rules().check_secret(secret)?), ..self.versus(true) })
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

    /// The secret that was given to [`mine`](Self::mine).
    pub fn players_secret(&self) -> Option<Code> {
        self.mine
    }

    /// Whether the player has typed a reply that can still be changed or taken back.
    pub fn can_undo(&self) -> bool {
        let has_reply = self.computer.as_ref().is_some_and(|it| !it.clues().is_empty());
        has_reply && self.mine.is_none() && !matches!(self.turn(), Turn::Over(_))
    }

    /// Whether the game goes on, and the player has not found the secret.
    pub fn can_give_up(&self) -> bool {
        self.player.solved_in().is_none()
            && !matches!(self.turn(), Turn::Confirm(_) | Turn::Over(_))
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
            (Some(player), Some(rival)) if player == rival => (Outcome::Draw, player),
            (Some(player), _) if rival.is_none_or(|rival| player < rival) => (Outcome::Won, player),
            (_, rival) => (Outcome::Lost, rival.unwrap_or(made)),
        };
        if self.unconfirmed {
            return Turn::Confirm(outcome);
        }
        Turn::Over(Ending { outcome, secret: self.secret(), guesses })
    }

    /// Makes a move, and says what came of it. Nothing takes back what the player has learnt: their
    /// own guesses stay made, and a game that has shown its secret stays over.
    ///
    /// # Errors
    /// If the move breaks the rules, or is not for this turn. In that case nothing changes.
    pub fn apply(&mut self, input: Input) -> Result<Vec<Event>, PlayError> {
        let (mut events, is_typed) = match (self.turn(), input) {
            (Turn::Over(_), _) => return Err(PlayError::Over(self.player.clues().len())),
            (Turn::Confirm(_), Input::Confirm) => (Vec::new(), false),
            (_, Input::GiveUp) if self.can_give_up() => {
                self.gave_up = true;
                (Vec::new(), false)
            }
            (Turn::Guess, Input::Guess(guess)) => (self.score(guess)?, false),
            (Turn::Think, Input::Propose(guess)) => (self.ask(guess)?, false),
            (_, input) => (self.answer(input)?, true),
        };
        self.unconfirmed = false;
        match self.turn() {
            Turn::Over(ending) if is_typed => {
                self.unconfirmed = true;
                events.push(Event::Decided(ending.outcome));
            }
            Turn::Over(ending) => events.push(Event::Over(ending)),
            _ => {}
        }
        Ok(events)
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

    /// Grades the player's guesses, and names the secret if the game is over. If guesses were
    /// limited, it grades them by the chance of winning first.
    ///
    /// # Errors
    /// If the search cannot run.
    pub fn review(&self, coach: &Coach) -> Result<Review, ReviewError> {
        let review = coach.review_game(&self.player.position, self.player.max_guesses)?;
        let secret = matches!(self.turn(), Turn::Over(_)).then(|| self.secret());
        Ok(Review { secret, ..review })
    }

    /// Makes the computer's guess, and answers it if the player's secret is known.
    fn ask(&mut self, guess: Code) -> Result<Vec<Event>, PlayError> {
        let computer = self.computer.as_mut().ok_or(PlayError::OutOfTurn)?;
        let mut events = computer.apply(Input::Propose(guess))?;
        events.push(Event::ComputerGuess(guess));
        if let Some(secret) = self.mine {
            events.extend(computer.apply(Input::Reply(computer.rules().score(guess, secret)))?);
        }
        Ok(events)
    }

    /// Gives, changes or takes back a reply to the computer.
    fn answer(&mut self, input: Input) -> Result<Vec<Event>, PlayError> {
        let made = self.player.clues().len();
        let Some(computer) = self.computer.as_mut().filter(|_| self.mine.is_none()) else {
            let is_undo = input == Input::Undo && made > 0;
            return Err(if is_undo { PlayError::AlreadySeen } else { PlayError::OutOfTurn });
        };
        let old = computer.clues().to_vec();
        let input = match input {
            Input::Reply(_) | Input::Undo => input,
            Input::Clues(ref new) if new.iter().map(|it| it.guess()).eq(computer.waiting()) => {
                input
            }
            Input::Replace(ref new) if new.len() <= made => input,
            Input::Change(index, new) => match old.get(index) {
                None => return Err(PlayError::NoSuchClue(index)),
                Some(&clue) if clue == new => return Ok(vec![Event::Clue(index, new)]),
                // The later guesses rested on the wrong reply.
                Some(clue) if clue.guess() == new.guess() => {
                    Input::Replace([&old[..index], &[new]].concat())
                }
                Some(_) => return Err(PlayError::OutOfTurn),
            },
            _ => return Err(PlayError::OutOfTurn),
        };
        let mut events = computer.apply(input)?;
        // The guess whose reply was taken back is asked again.
        if let Some([asked, ..]) = old.strip_prefix(computer.clues()) {
            events.extend(self.ask(asked.guess()).unwrap_or_default());
        }
        Ok(events)
    }

    fn score(&mut self, guess: Code) -> Result<Vec<Event>, PlayError> {
        let position = &self.player.position;
        let check = if self.strict { Rules::check_guess } else { Rules::check_casual_guess };
        check(position.rules(), guess).map_err(PlayError::Guess)?;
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
    mine: Option<Code>,
    #[serde(default)]
    unconfirmed: bool,
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for Game {
    type Error = PlayError;

    fn try_from(saved: Saved) -> Result<Self, PlayError> {
        let Saved { secret, strict, player, computer, gave_up, shuffle, mine, unconfirmed } = saved;
        let fits = |side: &Assistant, code| side.position.candidates().contains(code);
        if player.position.candidates().is_empty()
            || secret.is_some_and(|secret| !fits(&player, secret))
            || computer.iter().any(|computer| computer.rules() != player.rules())
            || mine.is_some_and(|mine| !computer.iter().any(|computer| fits(computer, mine)))
        {
            return Err(PlayError::Damaged);
        }
        Ok(Self { secret, strict, player, computer, gave_up, shuffle, mine, unconfirmed })
    }
}
