//! All that the page draws, already in words.

use numball::{
    Clue, Code, Reply,
    messages::{Language, Localize, tr},
    play::{Assistant, Event, Turn},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    insight::{AdviceView, ConflictView, Facts, GradedMove, Why, Worth},
    paste::Preview,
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
    worth: Option<Worth>,
    /// The guess that the player asked about, and its grade once that is known.
    grade: Option<(Code, Option<String>)>,
    clues: Vec<Row>,
    /// The computer's, in a match.
    computer: Option<Vec<Row>>,
    /// The person's secret, if the match has it.
    mine: Option<Code>,
    can_undo: bool,
    /// Whether the replies that the person gave can be changed.
    can_change: bool,
    can_give_up: bool,
    /// The rules and the clues as text.
    text: String,
    /// Every reply that the rules know.
    replies: Vec<ReplyView>,
    /// Each digit, with the player's note on it.
    keys: Vec<(String, Option<Mark>)>,
    facts: Option<Facts>,
    advice: Option<AdviceView>,
    why: Option<Why>,
    conflict: Option<ConflictView>,
    review: Vec<GradedMove>,
    /// The sentences that sum up the review.
    verdict: Vec<String>,
    preview: Option<Preview>,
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
    /// The person's word that the reply which ended a match was right.
    Confirm {
        ending: String,
    },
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
}

impl View {
    pub fn new(
        state: &State,
        events: &[Event],
        thought: &Thought,
        preview: Option<Preview>,
        language: Language,
    ) -> Self {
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
        let tries_left = guesser.guesses_left().map(|left| language.guesses(left));
        let text =
            [setup.command(rules)].into_iter().chain(position.clues().iter().map(Clue::to_string));

        let worth = thought.advice.as_ref().and_then(|advice| {
            let mut choices =
                advice.options.iter().chain(thought.explanation.iter().map(|it| &it.choice));
            let shown = player.waiting().or(advice.guess);
            Some(voice.worth(advice, choices.find(|choice| Some(choice.guess) == shown)?))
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
            rules: RulesView { brief: voice.rules(rules, setup.tries), pegs: voice.pegs, setup },
            events: events.iter().map(|event| say(event)).collect(),
            note: events
                .iter()
                .find(|&&it| it == Event::RepeatedDigit && !voice.pegs)
                .map(|it| say(it)),
            step,
            tries_left: tries_left.map(|left| tr!(language, "{left} left", "남은 기회 {left}")),
            worth,
            grade: state.tried.map(|guess| (guess, thought.grade.as_ref().map(|it| say(it)))),
            clues: rows(player),
            computer: state.computer().map(rows),
            mine: state.game.players_secret().filter(|_| !is_assist),
            can_undo: state.can_undo(),
            can_change: is_assist || state.game.can_undo(),
            can_give_up: !is_assist && state.game.can_give_up(),
            text: Vec::from_iter(text).join("\n"),
            replies: replies.map(|(reply, _)| voice.reply(reply)).collect(),
            keys: rules.digits().iter().map(key).collect(),
            facts: (is_open && (is_assist || state.hint)).then(|| voice.facts(player)),
            advice: thought.advice.as_ref().and_then(|advice| voice.advice(advice)),
            why: thought.explanation.as_ref().map(|it| voice.why(it)),
            conflict: thought.conflict.as_ref().map(|it| voice.conflict(it)),
            review: moves.map(|played| voice.graded(played, rules)).collect(),
            verdict: review.chain(thought.par.map(|par| say(&par))).collect(),
            preview,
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
                Turn::Confirm(outcome) => {
                    let winners = [side, state.player()].map(Assistant::solved_in);
                    let guesses = winners.into_iter().flatten().min().unwrap_or_default();
                    Self::Confirm { ending: voice.ending(outcome, guesses, true) }
                }
                Turn::Over(it) => {
                    let ending = voice.ending(it.outcome, it.guesses, state.computer().is_some());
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
