//! All that the page draws, already in words.

use numball::{
    Clue, Code, Reply, Rules,
    messages::{Language, Localize, tr},
    play::{Assistant, Event, Outcome, Turn},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    insight::{AdviceView, ConflictView, Facts, Grade, Why},
    setup::Setup,
    state::{Mark, Screen, State},
    thought::Thought,
    voice::{ReplyView, Row, Voice},
};

#[derive(Serialize, Tsify)]
pub struct View {
    pub stored: String,
    /// Whether another round of thinking would add to the view.
    pub pending: bool,
    screen: Screen,
    rules: RulesView,
    /// What has just happened, to be announced.
    events: Vec<String>,
    /// The one of those that has no other place on the screen.
    note: Option<String>,
    step: Step,
    /// The tries that are left to whoever guesses now.
    tries_left: Option<String>,
    /// What the guess that waits, or the hinted one, is worth.
    worth: Option<(Code, String)>,
    clues: Vec<Row>,
    /// The computer's, in a match.
    computer: Option<Vec<Row>>,
    can_take_back: bool,
    /// The clues as text.
    text: String,
    /// Every reply that the rules know.
    replies: Vec<ReplyView>,
    /// Each digit, with the player's note on it.
    keys: Vec<(String, Option<Mark>)>,
    facts: Option<Facts>,
    advice: Option<AdviceView>,
    why: Option<Why>,
    conflict: Option<ConflictView>,
    grades: Vec<Grade>,
    /// The sentences that sum up the grades.
    verdict: Vec<String>,
}

/// What the screen waits for.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Step {
    Guess,
    Think,
    /// One of the replies, of which those in `possible` fit the clues.
    Reply {
        guess: Code,
        possible: Vec<Reply>,
    },
    Mend,
    Over {
        secret: Option<Code>,
        ending: String,
    },
}

#[derive(Serialize, Tsify)]
struct RulesView {
    setup: Setup,
    /// Every rule that is in force.
    brief: String,
    pegs: bool,
    presets: Vec<(String, Setup)>,
}

impl View {
    pub fn new(state: &State, events: &[Event], thought: &Thought, language: Language) -> Self {
        let (player, setup) = (state.player(), Setup::of(state));
        let (position, voice) = (player.position(), Voice { language, pegs: setup.has_pegs() });
        let (rules, is_assist) = (position.rules(), state.screen == Screen::Assist);
        let rows = |side: &Assistant| -> Vec<Row> {
            side.position().clues().iter().map(|&clue| voice.row(clue)).collect()
        };
        let say = |it: &dyn Localize| it.localize(language);
        let is_open = !position.candidates().is_empty() && position.answer().is_none();
        let step = Step::new(state, voice);
        let guesser = if matches!(step, Step::Guess) { player } else { state.replied() };
        let has_given_up =
            matches!(state.game.turn(), Turn::Over(it) if it.outcome == Outcome::GaveUp);
        let gives_replies = is_assist || (state.computer().is_some() && !has_given_up);

        let own = if is_assist { player.waiting() } else { state.tried };
        let worth = thought.advice.as_ref().and_then(|advice| {
            let mut choices =
                advice.options.iter().chain(thought.explanation.iter().map(|it| &it.choice));
            let choice = choices.find(|choice| Some(choice.guess) == own.or(advice.guess))?;
            Some((choice.guess, voice.worth(advice, choice)))
        });
        let key = |digit: u8| {
            let key = char::from_digit(digit.into(), 16).unwrap_or_default();
            (key.into(), state.marks.get(&key).copied().filter(|_| !is_assist))
        };
        // Any guess lists every reply.
        let replies = rules.guesses().take(1).flat_map(|guess| player.replies(guess));
        let moves = thought.review.iter().flat_map(|review| &review.moves);
        let review = thought.review.iter().filter(|it| !it.moves.is_empty()).map(|it| say(it));
        Self {
            stored: state.write(),
            pending: thought.is_pending,
            screen: state.screen,
            rules: RulesView::new(setup, rules, voice),
            events: events.iter().map(|event| say(event)).collect(),
            note: events
                .iter()
                .find(|&&it| it == Event::RepeatedDigit && !voice.pegs)
                .map(|it| say(it)),
            step,
            tries_left: guesser.guesses_left().map(|it| {
                tr!(
                    language,
                    "{guesses} left",
                    "남은 기회 {guesses}",
                    guesses = language.guesses(it)
                )
            }),
            worth,
            clues: rows(player),
            computer: state.computer().map(rows),
            can_take_back: gives_replies && !state.replied().position().clues().is_empty(),
            text: Vec::from_iter(position.clues().iter().map(Clue::to_string)).join("\n"),
            replies: replies.map(|(reply, _)| voice.reply(reply)).collect(),
            keys: rules.digits().iter().map(key).collect(),
            facts: (is_open && (is_assist || state.hint)).then(|| voice.facts(player)),
            advice: thought.advice.as_ref().and_then(|advice| voice.advice(advice)),
            why: thought.explanation.as_ref().map(|it| voice.why(it)),
            conflict: thought.conflict.as_ref().map(|it| voice.conflict(it)),
            grades: moves.map(|played| voice.grade(played, rules)).collect(),
            verdict: review.chain(thought.par.map(|par| say(&par))).collect(),
        }
    }
}

impl Step {
    fn new(state: &State, voice: Voice) -> Self {
        let (side, language) = (state.replied(), voice.language);
        let reply = |guess| {
            let possible = side.replies(guess).into_iter().filter(|&(_, left)| left > 0);
            Self::Reply { guess, possible: possible.map(|(reply, _)| reply).collect() }
        };
        if state.screen == Screen::Play {
            return match state.game.turn() {
                Turn::Guess => Self::Guess,
                Turn::Reply(guess) => reply(guess),
                Turn::Mend => Self::Mend,
                Turn::Over(it) => {
                    let ending = voice.ending(&it, state.computer().is_some());
                    Self::Over { secret: Some(it.secret), ending }
                }
                _ => Self::Think,
            };
        }
        let secret = side.position().candidates().only();
        if side.position().candidates().is_empty() {
            Self::Mend
        } else if let Some(count) = side.solved_in() {
            Self::Over {
                secret,
                ending: tr!(
                    language,
                    "Found in {guesses}.",
                    "{guesses} 만에 찾았습니다.",
                    guesses = language.guesses(count)
                ),
            }
        } else if side.guesses_left() == Some(0) {
            Self::Over {
                secret,
                ending: tr!(language, "No guesses are left.", "남은 기회가 없습니다."),
            }
        } else {
            side.waiting().map_or(Self::Think, reply)
        }
    }
}

impl RulesView {
    fn new(setup: Setup, rules: &Rules, voice: Voice) -> Self {
        let Voice { language, pegs } = voice;
        let preset = |length, digits: &str, repeats| Setup {
            length,
            digits: digits.into(),
            repeats,
            ..Setup::new(&Rules::default())
        };
        let presets = vec![
            (tr!(language, "4 digits", "4자리"), preset(4, "0-9", false)),
            (tr!(language, "3 digits of 1 to 9", "1~9 중 3자리"), preset(3, "1-9", false)),
            (tr!(language, "Mastermind", "마스터마인드"), preset(4, "0-5", true)),
        ];
        Self { brief: voice.rules(rules, setup.tries), pegs, setup, presets }
    }
}
