//! What the page stores, and why a request may come to nothing.

use std::collections::BTreeMap;

use numball::{
    Code, Goal, Rules,
    messages::{Language, Localize},
    play::{Assistant, Game, Input},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{setup::Setup, voice::sentence};

const VERSION: u64 = 1;

/// Every later release must read this, so a new field needs a default.
#[derive(Serialize, Deserialize)]
pub struct State {
    version: u64,
    pub screen: Screen,
    pub assistant: Assistant,
    pub game: Game,
    /// Whether the player has asked for a hint at this turn.
    pub hint: bool,
    /// The guess that the hint grades, in place of the advised one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tried: Option<Code>,
    /// The player's notes on the digits of the game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<char, Mark>,
    /// The last guess that the person gave the assistant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_guess: Option<Code>,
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
    /// The action is not allowed. It would be under the rules on offer, which come with a label.
    Refused {
        reason: String,
        offer: Option<(String, Setup)>,
    },
}

impl Fault {
    pub fn refused(error: impl Localize, language: Language) -> Self {
        Self::Refused { reason: sentence(&error, language), offer: None }
    }
}

/// Words any error of the library's for the page.
pub trait Worded<T> {
    fn worded(self, language: Language) -> Result<T, Fault>;
}

impl<T, E: Localize> Worded<T> for Result<T, E> {
    fn worded(self, language: Language) -> Result<T, Fault> {
        self.map_err(|error| Fault::refused(error, language))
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
