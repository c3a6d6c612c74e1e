//! What a pasted text means. The page shows that first, and then saves just what it showed.

use numball::{
    Clue, Code,
    messages::{Language, excerpt, tr},
    play::{Assistant, Event, Input, Log},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    setup::{Setup, is_command},
    state::{Fault, State, Worded},
    voice::{Row, Voice, sentence},
};

/// The most characters in a paste. No tap is answered while one is read.
const LONGEST: usize = 100_000;
/// Up to this many lines are listed as doubtful, and as passed over.
const LISTED: usize = 50;

#[derive(Deserialize, Tsify)]
pub struct Pasted {
    text: String,
    /// The rules to read it by, once the person has taken an offer.
    setup: Option<Setup>,
}

/// The assistant's whole game, as a paste would leave it.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Paste {
    setup: Setup,
    clues: Vec<Clue>,
    waiting: Option<Code>,
}

#[derive(Default, Serialize, Tsify)]
pub struct Preview {
    /// What saving would do.
    effect: Option<String>,
    /// The rules that it was read by, unless they are those in force.
    rules: Option<String>,
    pegs: bool,
    /// Each clue that was found, and whether this game has it already.
    clues: Vec<(Row, bool)>,
    waiting: Option<Code>,
    problems: Vec<String>,
    passed_over: Vec<String>,
    /// The ways to save it, each with its label. The likeliest comes first.
    choices: Vec<(String, Paste)>,
    /// Nearby rules that would read it better, with a label.
    offer: Option<(String, Setup)>,
}

impl Paste {
    pub fn apply(
        self,
        state: &mut State,
        seed: u64,
        language: Language,
    ) -> Result<Vec<Event>, Fault> {
        self.setup.change(state, seed, language)?;
        let (assistant, events) = self.play(language)?;
        (state.assistant, state.own_guess) = (assistant, self.waiting);
        Ok(events)
    }

    fn play(&self, language: Language) -> Result<(Assistant, Vec<Event>), Fault> {
        let mut assistant = self.setup.assistant(&self.setup.rules(language)?);
        let events = assistant.apply(Input::Clues(self.clues.clone())).worded(language)?;
        self.waiting.and_then(|guess| assistant.apply(Input::Propose(guess)).ok());
        Ok((assistant, events))
    }
}

impl Preview {
    pub fn new(pasted: Pasted, state: &State, language: Language) -> Result<Self, Fault> {
        if pasted.text.chars().count() > LONGEST {
            return Err(Fault::Refused(tr!(
                language,
                "The text has more than {LONGEST} characters. Paste only the part with the game.",
                "글이 {LONGEST}자를 넘습니다. 게임이 나오는 부분만 붙여 넣으세요."
            )));
        }
        let now = Setup::of(state);
        let copied = now.with_flags_in(&pasted.text, language)?;
        // The command has been read. A blank in its place keeps the numbers of the other lines.
        let lines = Vec::from_iter(
            pasted.text.lines().map(|line| if is_command(line) { "" } else { line }),
        );
        let text = &lines.join("\n");
        let setup = pasted.setup.or(copied).unwrap_or(now.clone());
        let (rules, voice) = (setup.rules(language)?, Voice { language, pegs: setup.has_pegs() });
        let log = Log::read(&rules, text);
        let quote = |&line: &usize| language.at_line(line, excerpt(lines[line - 1]));
        let mut preview = Self {
            rules: (setup != now).then(|| voice.rules(&rules, setup.tries)),
            pegs: voice.pegs,
            clues: log.clues.iter().map(|&clue| (voice.row(clue), false)).collect(),
            waiting: log.waiting,
            problems: listed(log.doubts.iter().map(|it| sentence(it, language)), language),
            passed_over: listed(log.passed_over.iter().map(quote), language),
            offer: better_rules(&setup, text, &log, language),
            ..Self::default()
        };
        if log.clues.is_empty() && log.waiting.is_none() && setup == now {
            preview.effect = Some(tr!(language, "No clues were found.", "단서를 찾지 못했습니다."));
        } else {
            preview.plan(&log, setup, state, language);
        }
        Ok(preview)
    }

    /// Says how `log` stands to the game so far, and how it can be saved.
    fn plan(&mut self, log: &Log, setup: Setup, state: &State, language: Language) {
        let (old, join) = (state.assistant.position().clues(), log.join(&state.assistant));
        let now = Setup::of(state);
        // Allowing any guess is the one change of rules that a game outlasts.
        let can_go_on = Setup { any_guess: now.any_guess, ..setup.clone() } == now
            && setup.any_guess >= now.any_guess;
        let is_open =
            state.assistant.solved_in().is_none() && state.assistant.guesses_left() != Some(0);
        // An older part of this game's log may end with a guess that has had its reply since.
        let waiting = log.waiting.filter(|&guess| old.iter().all(|it| it.guess() != guess));
        let goes_on = can_go_on && !join.is_new_game && (is_open || waiting.is_none());
        if goes_on {
            for ((_, is_old), clue) in self.clues.iter_mut().zip(&log.clues) {
                *is_old = !join.added.contains(clue);
            }
            self.waiting = waiting;
            let is_waiting = waiting.is_none_or(|it| state.assistant.waiting() == Some(it));
            if join.added.is_empty() && is_waiting && setup == now {
                self.effect = Some(tr!(
                    language,
                    "This game has all of that already.",
                    "지금 게임에 이미 모두 들어 있습니다."
                ));
                return;
            }
        }

        let own = state.own_waiting().filter(|&own| log.clues.iter().all(|it| it.guess() != own));
        let clues = [old, &join.added].concat();
        let add = Paste { setup: setup.clone(), clues, waiting: waiting.or(own) };
        let add = (tr!(language, "Add", "추가"), add);
        let anew = Paste { setup, clues: log.clues.clone(), waiting: log.waiting };
        let anew = (tr!(language, "New game", "새 게임"), anew);
        let (effect, likeliest, other) = match goes_on {
            true => (
                tr!(language, "This continues the game.", "지금 게임에 이어집니다."),
                add,
                (!log.clues.starts_with(old)).then_some(anew),
            ),
            false => (
                tr!(
                    language,
                    "This starts a new game. Undo brings the old one back.",
                    "새 게임이 시작됩니다. 되돌리기로 이전 게임에 돌아올 수 있습니다."
                ),
                anew,
                (can_go_on && is_open).then_some(add),
            ),
        };
        match likeliest.1.play(language) {
            Ok((assistant, _)) => {
                (self.effect, self.choices) = (Some(effect), vec![likeliest]);
                self.problems.extend(assistant.position().candidates().is_empty().then(|| {
                    tr!(
                        language,
                        "No secret would fit all of the clues.",
                        "모든 단서에 맞는 정답이 없게 됩니다."
                    )
                }));
            }
            Err(Fault::Refused(reason)) => self.problems.push(reason),
            Err(_) => {}
        }
        self.choices.extend(other.filter(|(_, paste)| paste.play(language).is_ok()));
    }
}

fn listed(mut lines: impl ExactSizeIterator<Item = String>, language: Language) -> Vec<String> {
    let mut shown = Vec::from_iter(lines.by_ref().take(LISTED));
    if let (Some(last), more @ 1..) = (shown.last_mut(), lines.len()) {
        *last = language.and_more(&*last, more);
    }
    shown
}

/// Rules near `setup` under which `text` gives more clues than `log` has, and no doubts.
fn better_rules(
    setup: &Setup,
    text: &str,
    log: &Log,
    language: Language,
) -> Option<(String, Setup)> {
    if log.doubts.is_empty() && !log.clues.is_empty() {
        return None;
    }
    let of_length = |length| {
        let digits = language.digits(length);
        let label = tr!(language, "Read it with {digits}", "{digits} 게임으로 읽기");
        (label, Setup { length, ..setup.clone() })
    };
    let any_guess = (
        tr!(language, "Allow such guesses", "이런 추측도 허용하기"),
        Setup { any_guess: true, ..setup.clone() },
    );
    [any_guess].into_iter().chain([4, 3, 5, 6].map(of_length)).find(|(_, setup)| {
        let other = setup.rules(language).map(|rules| Log::read(&rules, text));
        other.is_ok_and(|it| it.doubts.is_empty() && it.clues.len() > log.clues.len())
    })
}
