//! The core of numball's page: a [`Request`] in, a [`View`] to draw out, both as JSON.
//!
//! A request brings the whole state with it, so any worker can answer it, and a worker can be
//! ended in the middle of a search with nothing lost.

mod action;
mod insight;
mod paste;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod thought;
mod view;
mod voice;

use std::{sync::LazyLock, time::Duration};

use numball::{Solver, advice::Coach};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    action::Action,
    paste::{Pasted, Preview},
    state::{Fault, State},
    thought::Thought,
    view::View,
};

/// What a phone can spare for the search's memo.
const MEMORY: usize = 64 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Clue = string;
export type Code = string;
export type Reply = string;
export type Answer = { Ok: View } | { Err: Fault };";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Deserialize, Tsify)]
struct Request {
    /// The `stored` of the last view, or none for a first visit.
    stored: Option<String>,
    language: String,
    /// Draws the secret, if a game starts.
    seed: u32,
    action: Option<Action>,
    /// A text whose preview the view is to have.
    pasted: Option<Pasted>,
    /// How many times the view has been thought about already. With none there is no search.
    round: Option<usize>,
}

/// Answers a `Request` with an `Answer`.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    static COACH: LazyLock<Coach> = LazyLock::new(|| {
        let solver = Solver::new().clock(|| Duration::from_secs_f64(now() / 1e3)).memory(MEMORY);
        Coach::new(Duration::ZERO).solver(solver)
    });
    Ok(serde_json::to_string(&respond(serde_json::from_str(request)?, &COACH))?)
}

fn respond(request: Request, coach: &Coach) -> Result<View, Fault> {
    let (language, seed) = (request.language.parse().unwrap_or_default(), request.seed.into());
    let mut state = request.stored.map_or_else(|| Ok(State::new(seed)), |it| State::read(&it))?;
    let mut events = match request.action {
        Some(action) => action.apply(&mut state, seed, language)?,
        None => Vec::new(),
    };
    let thought = match request.round {
        Some(round) => Thought::new(&mut state, &mut events, coach, round, language)?,
        None => Thought::none(&state),
    };
    let preview = request.pasted.map(|it| Preview::new(it, &state, language)).transpose()?;
    Ok(View::new(&state, &events, &thought, preview, language))
}
