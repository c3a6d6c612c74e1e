//! What a tap does.

use numball::{
    Clue, ClueError, Reply,
    messages::{Language, tr},
    play::{Event, Input, InputError, read_clues},
};
use serde::Deserialize;
use tsify::Tsify;

use crate::{
    setup::Setup,
    state::{Fault, Mark, Screen, State, Worded},
    voice::sentence,
};

/// Whatever was typed comes as text, for the library to read.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Show(Screen),
    Rules(Setup),
    NewGame,
    Guess(String),
    Reply(Reply),
    Change {
        index: usize,
        guess: String,
        reply: Reply,
    },
    Remove(usize),
    /// Replaces every clue of the assistant, and first its rules if there is a setup.
    Paste {
        text: String,
        setup: Option<Setup>,
    },
    /// Goes back to an earlier state: on the screen that is shown, or on both.
    Restore {
        stored: String,
        both: bool,
    },
    /// Takes back the last reply, where no earlier state is known.
    TakeBack,
    Hint,
    /// Has the hint grade this guess.
    Try(String),
    /// Moves the note on a digit along, from none to out to in.
    Mark(char),
    GiveUp,
}

impl Action {
    /// After a refusal the state is not to be kept.
    pub fn apply(
        self,
        state: &mut State,
        seed: u64,
        language: Language,
    ) -> Result<Vec<Event>, Fault> {
        let (rules, screen) = (state.player().position().rules().clone(), state.screen);
        let parse = |guess: &str| rules.parse_guess(guess).worded(language);
        match self {
            Self::Show(screen) => state.screen = screen,
            Self::Rules(setup) => setup.change(state, seed, language)?,
            Self::NewGame => {
                Setup::of(state).start(screen, state, &rules, seed);
                return Ok(vec![Event::NewGame]);
            }
            Self::Restore { stored, both } => {
                let screens = [Screen::Assist, Screen::Play].into_iter();
                let earlier = State::read(&stored)?;
                screens.filter(|&it| both || it == screen).for_each(|it| state.copy(it, &earlier));
            }
            Self::Hint => (state.hint, state.tried) = (!state.hint, None),
            Self::Try(guess) => (state.hint, state.tried) = (true, Some(parse(&guess)?)),
            Self::Mark(digit) => match state.marks.remove(&digit) {
                None => state.marks.extend([(digit, Mark::Out)]),
                Some(Mark::Out) => state.marks.extend([(digit, Mark::In)]),
                Some(Mark::In) => {}
            },
            Self::Paste { text, setup } => {
                setup.map_or(Ok(()), |setup| setup.change(state, seed, language))?;
                return paste(state, &text, language);
            }
            Self::Guess(guess) => return play(state, Input::Guess(parse(&guess)?), language),
            Self::Reply(reply) => return play(state, Input::Reply(reply), language),
            Self::Change { index, guess, reply } => {
                let clue = Clue::new(parse(&guess)?, reply);
                if state.replied().position().clues().get(index) != Some(&clue) {
                    return play(state, Input::Change(index, clue), language);
                }
            }
            Self::Remove(index) => return play(state, Input::Remove(index), language),
            Self::TakeBack => return play(state, Input::Undo, language),
            Self::GiveUp => return play(state, Input::GiveUp, language),
        }
        Ok(Vec::new())
    }
}

/// Makes a move on the screen that is shown.
fn play(state: &mut State, input: Input, language: Language) -> Result<Vec<Event>, Fault> {
    if state.screen == Screen::Play {
        (state.hint, state.tried) = (false, None);
        return state.game.apply(input).worded(language);
    }
    // A guess may have been said aloud, so it goes on waiting while the clues are edited.
    let waiting = match input {
        Input::Guess(guess) => Some(*state.own_guess.insert(guess)),
        Input::Change(..) | Input::Remove(_) => state.assistant.waiting(),
        Input::Undo => state.assistant.position().clues().last().map(|clue| clue.guess()),
        _ => None,
    };
    let events = state.assistant.apply(input).worded(language)?;
    waiting.and_then(|guess| state.assistant.apply(Input::Propose(guess)).ok());
    Ok(events)
}

fn paste(state: &mut State, text: &str, language: Language) -> Result<Vec<Event>, Fault> {
    let (position, waiting) = (state.assistant.position(), state.own_waiting());
    let refusal = |error| Fault::Refused {
        reason: paste_fault(&error, language),
        offer: rules_that_read(state, text, language),
    };
    let (old, mut clues) = (position.clues(), read_clues(position.rules(), text).map_err(refusal)?);
    // A log that is pasted again, under the clues that came from it, adds only what is new.
    if let Some(added) = clues.strip_prefix(old) {
        let repeated = added.iter().zip(old).take_while(|(added, old)| added == old).count();
        clues.drain(old.len()..old.len() + repeated);
    }
    if clues == old {
        return Ok(Vec::new());
    }
    let waiting = waiting.filter(|&guess| clues.iter().all(|clue| clue.guess() != guess));
    state.assistant.apply(Input::New).worded(language)?;
    let events = state.assistant.apply(Input::Clues(clues)).worded(language)?;
    waiting.and_then(|guess| state.assistant.apply(Input::Propose(guess)).ok());
    Ok(events)
}

/// Nearby rules under which `text` can be read, with the label of the button that takes them.
fn rules_that_read(state: &State, text: &str, language: Language) -> Option<(String, Setup)> {
    let now = Setup::of(state);
    let of_length = |length| {
        (
            tr!(
                language,
                "Switch to {digits}",
                "{digits} 게임으로 바꾸기",
                digits = language.digits(length)
            ),
            Setup { length, ..now.clone() },
        )
    };
    let any_guess = (
        tr!(language, "Allow such guesses", "이런 추측도 허용하기"),
        Setup { any_guess: true, ..now.clone() },
    );
    let reads = |setup: &Setup| setup.rules(language).is_ok_and(|it| read_clues(&it, text).is_ok());
    [any_guess].into_iter().chain([4, 3, 5, 6].map(of_length)).find(|(_, setup)| reads(setup))
}

fn paste_fault(error: &InputError, language: Language) -> String {
    let InputError::InClue(_, text, cause) = error else { return sentence(error, language) };
    let cause = match &**cause {
        InputError::Clue(ClueError::Guess(cause)) => sentence(cause, language),
        InputError::Clue(ClueError::Reply(cause)) => sentence(cause, language),
        cause => sentence(cause, language),
    };
    tr!(language, "“{text}” cannot be read. {cause}", "“{text}” 부분을 읽을 수 없습니다. {cause}")
}
