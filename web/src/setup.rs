//! The form that sets the rules.

use std::num::NonZeroUsize;

use numball::{
    Digits, Goal, Rules, Scoring,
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
        Self {
            length: rules.length(),
            digits: unlike_a_count(&rules.digits().to_string()),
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
            None => self.digits.clone(),
            Some(count @ ..=9) => format!("1-{count}"),
            Some(count @ ..=16) => format!("0-{:x}", count - 1),
            Some(count) => {
                return Err(Fault::Refused(tr!(
                    language,
                    "There are at most 16 digits, not {count}. To list single digits, put commas \
                     between them.",
                    "숫자는 {count}개가 아니라 최대 16개입니다. 숫자를 하나씩 적으려면 쉼표로 나누세요."
                )));
            }
        };
        if self.length == 0 {
            return Err(Fault::Refused(tr!(
                language,
                "Give the length as a number, such as 4.",
                "자릿수를 4처럼 숫자로 적으세요."
            )));
        } else if self.tries.is_some_and(|tries| !(1..=MOST_TRIES).contains(&tries)) {
            return Err(Fault::Refused(tr!(
                language,
                "Give 1 to {MOST_TRIES} tries, or leave the box empty for no limit.",
                "기회는 1~{MOST_TRIES}번으로 적거나, 무제한이면 비워 두세요."
            )));
        }
        let rules = Rules::builder().length(self.length).digits(digits.parse().worded(language)?);
        let rules = rules.repeats(self.repeats).leading_zero(self.leading_zero);
        let scoring = if self.each_digit { Scoring::EachDigit } else { Scoring::Once };
        rules.any_guess(self.any_guess).scoring(scoring).build().worded(language)
    }

    /// Starts a game under these rules if they are new. The other screen follows, unless it has a
    /// game or a guess to lose.
    pub fn change(&self, state: &mut State, seed: u64, language: Language) -> Result<(), Fault> {
        let (old, rules) = (Self::of(state), self.rules(language)?);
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
        fresh.assistant = self.assistant(rules);
        fresh.game = Game::seeded(rules, seed).strict(true).versus(self.versus).max_guesses(tries);
        if self.versus {
            // With the secret's own seed, the computer's first guess would hint at the secret.
            fresh.game = fresh.game.shuffled(seed + 1);
        }
        if screen == Screen::Play {
            state.remember(screen, state.clone());
        }
        state.copy(screen, &fresh);
    }

    pub fn assistant(&self, rules: &Rules) -> Assistant {
        Assistant::new(rules, Goal::Confirm).max_guesses(self.tries.and_then(NonZeroUsize::new))
    }

    /// The command that has these rules. It heads the clues that the page copies.
    pub fn command(&self, rules: &Rules) -> String {
        let tries = self.tries.map(|tries| format!(" --max-guesses {tries}")).unwrap_or_default();
        format!("numball assist {rules}{tries}")
    }

    /// This setup with the rules of the [`command`](Self::command) in `text`, if it has one.
    pub fn with_flags_in(&self, text: &str, language: Language) -> Result<Option<Self>, Fault> {
        let mut commands = text.lines().filter(|line| is_command(line));
        let Some(command) = commands.next() else { return Ok(None) };
        if commands.any(|other| other != command) {
            return Err(Fault::Refused(tr!(
                language,
                "The text gives rules twice. Paste one game at a time.",
                "규칙이 두 번 나옵니다. 한 번에 한 게임만 붙여 넣으세요."
            )));
        }
        let words = Vec::from_iter(command.split_whitespace().flat_map(|word| word.split('=')));
        let value = |flag| words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
        let number = |flag| value(flag).map(|value| value.parse().unwrap_or(0));
        let digits: Digits = value("--digits").unwrap_or("0-9").parse().worded(language)?;
        Ok(Some(Self {
            length: number("--length").unwrap_or(0),
            digits: unlike_a_count(&digits.to_string()),
            repeats: words.contains(&"--repeats"),
            leading_zero: !words.contains(&"--no-leading-zero"),
            any_guess: words.contains(&"--any-guess"),
            each_digit: value("--scoring") == Some("each-digit"),
            tries: number("--max-guesses"),
            versus: self.versus,
        }))
    }
}

/// Whether a line is a [`Setup::command`], which always gives the length.
pub fn is_command(line: &str) -> bool {
    line.contains("--length")
}

/// A plain number up to 100 is meant as a count of digits.
fn count(digits: &str) -> Option<u8> {
    let count = digits.trim().parse().ok().filter(|&count| count <= 100);
    count.filter(|_| !digits.trim().starts_with('0'))
}

/// Keeps the digits 1 and 2 from being read back as twelve digits.
fn unlike_a_count(digits: &str) -> String {
    match count(digits) {
        Some(_) => format!("{},{}", &digits[..1], &digits[1..]),
        None => digits.into(),
    }
}
