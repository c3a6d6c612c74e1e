//! What the page stores, and why a request may come to nothing.

use std::collections::BTreeMap;

use numball::{
    Code, Goal, Rules,
    messages::{Language, Localize},
    play::{Assistant, Event, Game, Input, PlayError},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::voice::sentence;

const VERSION: u64 = 1;
/// The steps that Undo can go back on each screen.
const UNDONE: usize = 30;

/// Every later release must read this, so a new field needs a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    version: u64,
    pub screen: Screen,
    pub assistant: Assistant,
    pub game: Game,
    /// Whether the player has asked for a hint at this turn.
    pub hint: bool,
    /// The guess whose grade the player has asked for at this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tried: Option<Code>,
    /// The player's notes on the digits of the game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<char, Mark>,
    /// The last guess that the person gave the assistant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_guess: Option<Code>,
    #[serde(default, skip_serializing_if = "Past::is_empty")]
    past: Past,
}

/// The states that Undo brings back on each screen, the latest last. They stay as text, because
/// reading a game works out its candidates.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Past {
    assist: Vec<String>,
    /// Only the games that a new one replaced. Going back within a game would refund its guesses.
    play: Vec<String>,
}

impl Past {
    fn is_empty(&self) -> bool {
        self.assist.is_empty() && self.play.is_empty()
    }

    fn of(&mut self, screen: Screen) -> &mut Vec<String> {
        match screen {
            Screen::Assist => &mut self.assist,
            Screen::Play => &mut self.play,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Out,
    In,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Assist,
    Play,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Damaged,
    TooNew,
    /// The action is not allowed, for this reason.
    Refused(String),
}

/// Words any error of the library's for the page.
pub trait Worded<T> {
    fn worded(self, language: Language) -> Result<T, Fault>;
}

impl<T, E: Localize> Worded<T> for Result<T, E> {
    fn worded(self, language: Language) -> Result<T, Fault> {
        self.map_err(|error| Fault::Refused(sentence(&error, language)))
    }
}

impl State {
    pub fn new(seed: u64) -> Self {
        let rules = Rules::default();
        // The page shows this first guess before the core is loaded.
        let mut assistant = Assistant::new(&rules, Goal::Confirm);
        rules.guesses().next().and_then(|first| assistant.apply(Input::Propose(first)).ok());
        Self {
            version: VERSION,
            screen: Screen::Assist,
            assistant,
            game: Game::seeded(&rules, seed).strict(true),
            hint: false,
            tried: None,
            marks: BTreeMap::new(),
            own_guess: None,
            past: Past::default(),
        }
    }

    pub fn read(stored: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match serde_json::from_str(stored) {
            Ok(Header { version: VERSION }) => serde_json::from_str(stored).or(Err(Fault::Damaged)),
            Ok(Header { version }) if version > VERSION => Err(Fault::TooNew),
            _ => Err(Fault::Damaged),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// Takes one screen's game from `other`.
    pub fn copy(&mut self, screen: Screen, other: &Self) {
        if screen == Screen::Assist {
            (self.assistant, self.own_guess) = (other.assistant.clone(), other.own_guess);
        } else {
            (self.game, self.marks) = (other.game.clone(), other.marks.clone());
            (self.hint, self.tried) = (other.hint, other.tried);
        }
    }

    /// Lets Undo bring back the game that `earlier` has on `screen`.
    pub fn remember(&mut self, screen: Screen, earlier: Self) {
        let past = self.past.of(screen);
        past.push(Self { past: Past::default(), ..earlier }.write());
        past.drain(..past.len().saturating_sub(UNDONE));
    }

    /// Brings back the last game that was remembered on this screen. Says whether there was one.
    pub fn go_back(&mut self) -> bool {
        let earlier = self.past.of(self.screen).pop().and_then(|it| Self::read(&it).ok());
        earlier.map(|earlier| self.copy(self.screen, &earlier)).is_some()
    }

    /// Whether there is a game to bring back on this screen, or else a reply to take back.
    pub fn can_undo(&self) -> bool {
        match self.screen {
            Screen::Assist => {
                !(self.past.assist.is_empty() && self.assistant.position().clues().is_empty())
            }
            Screen::Play => !self.past.play.is_empty() || self.game.can_undo(),
        }
    }

    /// Makes a move in the game. Undo is then about this game, and no longer the one before it.
    pub fn play(&mut self, input: Input) -> Result<Vec<Event>, PlayError> {
        (self.hint, self.tried) = (false, None);
        self.past.play.clear();
        self.game.apply(input)
    }

    /// The guess that waits in the assistant, if it is the person's own.
    pub fn own_waiting(&self) -> Option<Code> {
        self.own_guess.filter(|&guess| self.assistant.waiting() == Some(guess))
    }

    /// The person's own guesses on this screen.
    pub fn player(&self) -> &Assistant {
        match self.screen {
            Screen::Assist => &self.assistant,
            Screen::Play => self.game.player(),
        }
    }

    /// The computer's guesses, if this screen shows a match.
    pub fn computer(&self) -> Option<&Assistant> {
        self.game.computer().filter(|_| self.screen == Screen::Play)
    }

    /// The side whose replies the person gives, and so may get wrong.
    pub fn replied(&self) -> &Assistant {
        self.computer().unwrap_or(self.player())
    }
}
