//! The form that sets the rules.

use std::num::NonZeroUsize;

use numball::{
    Goal, Rules, Scoring,
    messages::{Language, tr},
    play::{Assistant, Game, Turn},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::state::{Fault, Screen, State, Worded};

const MOST_TRIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Setup {
    pub length: usize,
    pub digits: String,
    pub repeats: bool,
    pub leading_zero: bool,
    pub any_guess: bool,
    pub each_digit: bool,
    pub tries: Option<usize>,
    pub versus: bool,
}

impl Setup {
    /// What is in force on the screen that is shown.
    pub fn of(state: &State) -> Self {
        let player = state.player();
        let tries = player.guesses_left().map(|left| left + player.position().clues().len());
        Self {
            tries,
            versus: state.game.computer().is_some(),
            ..Self::new(player.position().rules())
        }
    }

    pub fn new(rules: &Rules) -> Self {
        let digits = rules.digits().to_string();
        Self {
            length: rules.length(),
            // The digits 1 and 2 must not be read back as twelve digits.
            digits: if count(&digits).is_some() {
                format!("{0}-{0} {1}", &digits[..1], &digits[1..])
            } else {
                digits
            },
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            any_guess: rules.any_guess(),
            each_digit: rules.scoring() == Scoring::EachDigit,
            tries: None,
            versus: false,
        }
    }

    /// Whether it is Mastermind or Super Mastermind, which are played with colours and pegs.
    pub fn has_pegs(&self) -> bool {
        let board = (self.length, self.digits.as_str());
        self.repeats && self.leading_zero && matches!(board, (4, "0-5") | (5, "0-7"))
    }

    pub fn rules(&self, language: Language) -> Result<Rules, Fault> {
        let digits = match count(&self.digits) {
            Some(count) => (0..count).map(|digit| format!("{digit:x},")).collect(),
            None => self.digits.clone(),
        };
        let rules = Rules::builder().length(self.length).digits(digits.parse().worded(language)?);
        let rules = rules.repeats(self.repeats).leading_zero(self.leading_zero);
        let scoring = if self.each_digit { Scoring::EachDigit } else { Scoring::Once };
        rules.any_guess(self.any_guess).scoring(scoring).build().worded(language)
    }

    /// Starts a game under these rules if they are new. The other screen follows, unless it has a
    /// game or a guess to lose.
    pub fn change(&self, state: &mut State, seed: u64, language: Language) -> Result<(), Fault> {
        let (old, rules) = (Self::of(state), self.rules(language)?);
        if self.tries.is_some_and(|tries| !(1..=MOST_TRIES).contains(&tries)) {
            return Err(Fault::Refused {
                reason: tr!(
                    language,
                    "Give 1 to {most} tries, or leave the box empty for no limit.",
                    "기회는 1~{most}번으로 적거나, 무제한이면 비워 두세요.",
                    most = MOST_TRIES
                ),
                offer: None,
            });
        }
        let are_new = *state.player().position().rules() != rules || self.tries != old.tries;
        let assistant = &state.assistant;
        let is_assistant_free = state.own_waiting().is_none()
            && (assistant.position().clues().is_empty()
                || assistant.solved_in().is_some()
                || assistant.guesses_left() == Some(0));
        let is_game_free = state.game.player().position().clues().is_empty()
            || matches!(state.game.turn(), Turn::Over(_));
        let is_shown = |screen| state.screen == screen;
        let starts_assistant = are_new && (is_shown(Screen::Assist) || is_assistant_free);
        if (are_new || self.versus != old.versus) && (is_shown(Screen::Play) || is_game_free) {
            self.start(Screen::Play, state, &rules, seed);
        }
        if starts_assistant {
            self.start(Screen::Assist, state, &rules, seed);
        }
        Ok(())
    }

    pub fn start(&self, screen: Screen, state: &mut State, rules: &Rules, seed: u64) {
        let (mut fresh, tries) = (State::new(seed), self.tries.and_then(NonZeroUsize::new));
        fresh.assistant = Assistant::new(rules, Goal::Confirm).max_guesses(tries);
        fresh.game = Game::seeded(rules, seed).strict(true).versus(self.versus).max_guesses(tries);
        if self.versus {
            // With the secret's own seed, the computer's first guess would hint at the secret.
            fresh.game = fresh.game.shuffled(seed + 1);
        }
        state.copy(screen, &fresh);
    }
}

/// A plain number from 2 to 16 is meant as a count of digits.
fn count(digits: &str) -> Option<u8> {
    let count = digits.trim().parse().ok().filter(|count| (2..=16).contains(count));
    count.filter(|_| !digits.trim().starts_with('0'))
}
