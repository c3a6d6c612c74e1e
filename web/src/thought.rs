//! The searches behind a view, in rounds that each take longer.

use std::time::Duration;

use numball::{
    SolveError,
    advice::{Advice, Coach, Conflict, Explanation, Grade, Review},
    messages::Language,
    play::{Assistant, Event, Input, Par, Turn},
};

use crate::state::{Fault, Screen, State, Worded};

/// The time for one search in each round.
const ROUNDS: [Duration; 4] = [QUICK, PATIENT, PATIENT, Duration::from_secs(6)];
const QUICK: Duration = Duration::from_millis(400);
const PATIENT: Duration = Duration::from_millis(1500);
/// The best guess must not wait for the rest, so its explanation and its rivals start in these rounds.
const EXPLAINED_FROM: usize = 1;
const RIVALS_FROM: usize = 2;
/// The guesses to choose from.
const TOP: usize = 3;

#[derive(Default)]
pub struct Thought {
    pub advice: Option<Advice>,
    pub explanation: Option<Explanation>,
    pub grade: Option<Grade>,
    pub conflict: Option<Conflict>,
    pub review: Option<Review>,
    pub par: Option<Par>,
    /// Whether another round would add to it.
    pub is_pending: bool,
}

enum Question {
    Advice,
    Grade,
    Conflict,
    ComputerGuess,
    Review,
}

impl Thought {
    /// What stands before any search.
    pub fn none(state: &State) -> Self {
        Self { is_pending: question(state).is_some(), ..Self::default() }
    }

    /// Thinks, and puts a guess that comes of it into `state` to wait for its reply.
    pub fn new(
        state: &mut State,
        events: &mut Vec<Event>,
        coach: &Coach,
        round: usize,
        language: Language,
    ) -> Result<Self, Fault> {
        let patient = &coach.clone().time(PATIENT);
        let coach = &coach.clone().time(ROUNDS[round.min(ROUNDS.len() - 1)]);
        let mut thought = Self::default();
        match question(state) {
            Some(Question::Advice) => {
                // First guesses are all much alike.
                let has_rivals = !state.player().position().clues().is_empty();
                let advice = advise(state.player(), coach, has_rivals && round >= RIVALS_FROM)
                    .worded(language)?;
                // A guess that is on show may have been said aloud, so no later round replaces it.
                if let (Screen::Assist, None, Some(guess)) =
                    (state.screen, state.assistant.waiting(), advice.guess)
                {
                    events.extend(state.assistant.apply(Input::Propose(guess)).worded(language)?);
                }
                if round >= EXPLAINED_FROM {
                    let guess = state.player().waiting();
                    thought.explanation = coach.explain(&advice, guess).worded(language)?;
                }
                let explained = thought.explanation.iter().map(|it| &it.choice);
                thought.is_pending = round < if has_rivals { RIVALS_FROM } else { EXPLAINED_FROM }
                    || advice.options.iter().chain(explained).any(|it| !it.proven);
                thought.grade(state, coach, &advice, language)?;
                thought.advice = Some(advice);
            }
            Some(Question::Grade) => {
                let advice = state.player().advise(coach, 1).worded(language)?;
                thought.grade(state, coach, &advice, language)?;
            }
            Some(Question::Conflict) => {
                thought.conflict = match state.computer() {
                    Some(_) => {
                        state.game.think(patient).worded(language)?.and_then(|it| it.conflict)
                    }
                    None => patient.conflict(state.assistant.position()),
                };
            }
            Some(Question::ComputerGuess) => {
                if let Some(guess) =
                    state.game.think(patient).worded(language)?.and_then(|advice| advice.guess)
                {
                    events.extend(state.game.apply(Input::Propose(guess)).worded(language)?);
                    // A guess that the game answers by itself may end it.
                    thought.is_pending = question(state).is_some();
                }
            }
            Some(Question::Review) => {
                let review = state.game.review(coach).worded(language)?;
                thought.is_pending = review.moves.iter().any(|played| !played.proven);
                thought.review = Some(review);
                thought.par = Some(state.game.par(coach).worded(language)?);
            }
            None => {}
        }
        thought.is_pending &= round < ROUNDS.len() - 1;
        Ok(thought)
    }

    fn grade(
        &mut self,
        state: &State,
        coach: &Coach,
        advice: &Advice,
        language: Language,
    ) -> Result<(), Fault> {
        if let (Screen::Play, Some(guess)) = (state.screen, state.tried) {
            self.grade = coach.grade(advice, guess).worded(language)?;
            self.is_pending |= self.grade.as_ref().is_some_and(|grade| !grade.proven);
        }
        Ok(())
    }
}

fn question(state: &State) -> Option<Question> {
    let assistant = &state.assistant;
    match (state.screen, state.game.turn()) {
        (Screen::Assist, _) if assistant.position().candidates().is_empty() => {
            Some(Question::Conflict)
        }
        (Screen::Assist, _) => {
            let is_open = assistant.solved_in().is_none() && assistant.guesses_left() != Some(0);
            is_open.then_some(Question::Advice)
        }
        (_, Turn::Guess) if state.hint => Some(Question::Advice),
        (_, Turn::Guess) => state.tried.map(|_| Question::Grade),
        (_, Turn::Think) => Some(Question::ComputerGuess),
        (_, Turn::Mend) => Some(Question::Conflict),
        (_, Turn::Over(ending)) => (ending.guesses > 0).then_some(Question::Review),
        _ => None,
    }
}

/// A proven guess stays first whether or not its rivals are wanted, which may tie with it.
fn advise(player: &Assistant, coach: &Coach, with_rivals: bool) -> Result<Advice, SolveError> {
    let mut advice = player.advise(coach, 1)?;
    if with_rivals {
        let ranked = player.advise(coach, TOP)?;
        if !advice.proven {
            return Ok(ranked);
        }
        let rivals = ranked.options.into_iter().filter(|it| Some(it.guess) != advice.guess);
        advice.options.extend(rivals.take(TOP - 1));
    }
    Ok(advice)
}
