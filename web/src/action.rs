//! What a tap does.

use numball::{
    Clue, Reply,
    messages::Language,
    play::{Event, Input, PlayError},
};
use serde::Deserialize;
use tsify::Tsify;

use crate::{
    paste::Paste,
    setup::Setup,
    state::{Fault, Mark, Screen, State, Worded},
};

/// Whatever was typed comes as text, for the library to read.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Show(Screen),
    Rules(Setup),
    NewGame,
    /// Gives the person's secret to a match that has not begun.
    Mine(String),
    /// A guess of the person's own.
    Guess(String),
    /// A guess that the page advised.
    Choose(String),
    Reply(Reply),
    Change {
        index: usize,
        guess: String,
        reply: Reply,
    },
    Remove(usize),
    Paste(Paste),
    Undo,
    Hint,
    /// Asks for the grade of this guess.
    Try(String),
    /// Moves the note on a digit along, from none to out to in.
    Mark(char),
    GiveUp,
    /// Accepts the result of a match, which shows the computer's secret.
    Confirm,
}

impl Action {
    /// After a refusal the state is not to be kept.
    pub fn apply(
        self,
        state: &mut State,
        seed: u64,
        language: Language,
    ) -> Result<Vec<Event>, Fault> {
        let (before, is_undo) = (state.clone(), matches!(self, Self::Undo));
        let events = self.change(state, seed, language)?;
        if state.assistant != before.assistant && !is_undo {
            state.remember(Screen::Assist, before);
        }
        Ok(events)
    }

    fn change(self, state: &mut State, seed: u64, language: Language) -> Result<Vec<Event>, Fault> {
        let (rules, screen) = (state.player().position().rules().clone(), state.screen);
        let parse = |guess: &str| rules.parse_guess(guess).worded(language);
        let mut input = None;
        match self {
            Self::Show(screen) => state.screen = screen,
            Self::Rules(setup) => setup.change(state, seed, language)?,
            Self::NewGame => {
                Setup::of(state).start(screen, state, &rules, seed);
                return Ok(vec![Event::NewGame]);
            }
            Self::Mine(secret) => {
                let secret = rules.parse_secret(&secret).worded(language)?;
                state.remember(Screen::Play, state.clone());
                state.game = state.game.clone().mine(secret).worded(language)?;
            }
            Self::Paste(paste) => return paste.apply(state, seed, language),
            Self::Hint => state.hint = !state.hint,
            Self::Try(guess) => state.tried = Some(parse(&guess)?),
            Self::Mark(digit) => match state.marks.remove(&digit) {
                None => state.marks.extend([(digit, Mark::Out)]),
                Some(Mark::Out) => state.marks.extend([(digit, Mark::In)]),
                Some(Mark::In) => {}
            },
            Self::Choose(guess) if screen == Screen::Assist => {
                input = Some(Input::Propose(parse(&guess)?));
            }
            Self::Guess(guess) | Self::Choose(guess) => input = Some(Input::Guess(parse(&guess)?)),
            Self::Reply(reply) => input = Some(Input::Reply(reply)),
            Self::Change { index, guess, reply } => {
                let clue = Clue::new(parse(&guess)?, reply);
                let is_new = state.replied().position().clues().get(index) != Some(&clue);
                input = is_new.then_some(Input::Change(index, clue));
            }
            Self::Remove(index) => input = Some(Input::Remove(index)),
            Self::Undo => input = (!state.go_back()).then_some(Input::Undo),
            Self::GiveUp => input = Some(Input::GiveUp),
            Self::Confirm => input = Some(Input::Confirm),
        }
        match (input, screen) {
            (None, _) => Ok(Vec::new()),
            (Some(input), Screen::Assist) => assist(state, input).worded(language),
            (Some(input), Screen::Play) => state.play(input).worded(language),
        }
    }
}

fn assist(state: &mut State, input: Input) -> Result<Vec<Event>, PlayError> {
    // The person's own guess outlasts an edit. An advised one rested on the clue that was wrong.
    let waiting = match input {
        Input::Change(..) | Input::Remove(_) => state.own_waiting(),
        Input::Undo => state.assistant.position().clues().last().map(|clue| clue.guess()),
        _ => None,
    };
    if let Input::Guess(guess) = input {
        state.own_guess = Some(guess);
    }
    let events = state.assistant.apply(input)?;
    waiting.and_then(|guess| state.assistant.apply(Input::Propose(guess)).ok());
    Ok(events)
}
