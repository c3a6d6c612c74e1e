//! `numball review`

use std::{io, num::NonZeroUsize, path::PathBuf, time::Duration};

use anyhow::{Result, anyhow, ensure};
use numball::{
    Clue, Code, Goal, Position, Rules,
    advice::{Coach, Move, Review, ReviewError},
    messages::{Language, Localize, excerpt, tr},
    play::{Assistant, Input, read_casual_clues},
};

use super::{
    Answer, args, batch, draw,
    output::{self, Localized, say, table},
};

pub const MOST_GUESSES: usize = 1000;
/// The time for a guess under other rules than the default, where a search may never end.
const TIME: Duration = Duration::from_secs(2);
/// The cap on the memo in a batch, which would otherwise keep growing.
const BATCH_MEMORY: usize = 64 << 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The secret and then the guesses, or the clues alone, each as 0123=1S2B
    #[arg(required_unless_present = "batch", value_name = "SECRET GUESS|CLUE")]
    #[arg(allow_negative_numbers = true, num_args = 1..=MOST_GUESSES + 1)]
    game: Vec<String>,
    /// Review many games, with one JSON object on each line. Use - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    batch: Option<PathBuf>,
    /// The most guesses that the game allowed. Each guess is then graded by the chance of winning
    #[arg(long, value_name = "N")]
    max_guesses: Option<NonZeroUsize>,
    /// When a game is over: the secret is known, or it has been asked
    #[arg(long, default_value = "confirm", value_parser = args::goal())]
    goal: Goal,
    /// The longest time to think about one guess [default: 2, or no limit under the default rules]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time: Option<Duration>,
    /// The number of threads to search on [default: the number of CPU cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The terms on which games are reviewed.
pub struct Reviewer<'a> {
    pub rules: &'a Rules,
    pub language: Language,
    goal: Goal,
    max_guesses: Option<NonZeroUsize>,
    coach: Coach,
}

impl Args {
    pub fn run(self, rules: &Rules, language: Language) -> Result<Answer> {
        let mut solver = args::solver(self.threads, language);
        if self.batch.is_some() {
            solver = solver.memory(BATCH_MEMORY);
        }
        let time = if *rules == Rules::default() { Duration::MAX } else { TIME };
        let coach = Coach::new(self.time.unwrap_or(time)).solver(solver);
        let (goal, max_guesses) = (self.goal, self.max_guesses);
        let reviewer = Reviewer { rules, language, goal, max_guesses, coach };
        if let Some(path) = &self.batch {
            return batch::run(&reviewer, path);
        }
        let review = if self.has_clues(rules) {
            let end = reviewer.position(&self.game)?;
            // The assistant warns of the first guess that repeats a digit.
            let mut assistant = Assistant::new(rules, goal);
            for clue in end.clues() {
                let events = assistant.apply(Input::Propose(clue.guess())).unwrap_or_default();
                draw::events(&events, language)?;
            }
            if let Some(conflict) = reviewer.coach.conflict(&end) {
                if self.json {
                    output::json(&conflict)?;
                } else {
                    say!("{}", conflict.localize(language))?;
                }
                return Ok(Answer::No);
            }
            reviewer.of_position(&end, None).localized(language)?
        } else {
            let secret = args::parse_secret(rules, &self.game[0], language)?;
            ensure!(
                self.game.len() > 1,
                tr!(
                    language,
                    "give the secret and then the guesses, or clues such as 0123=1S2B",
                    "정답 뒤에 추측을 차례로 적거나, 0123=1S2B 같은 단서를 적으세요"
                )
            );
            reviewer.of_guesses(secret, &self.game[1..])?
        };
        if self.json {
            output::json(&review)?;
        } else {
            show(&review, language)?;
        }
        Ok(Answer::Yes)
    }

    /// Whether the arguments are meant as clues. Codes alone are always a secret and its guesses.
    fn has_clues(&self, rules: &Rules) -> bool {
        let are_codes = self.game.iter().all(|text| rules.parse_casual_guess(text).is_ok());
        let has_reply = self.game.get(1).is_some_and(|text| rules.parse_reply(text).is_ok());
        let are_clues = read_casual_clues(rules, &self.game.join("\n")).is_ok();
        !are_codes && (are_clues || has_reply || self.game.iter().any(|text| text.contains('=')))
    }
}

impl Reviewer<'_> {
    pub fn position(&self, clues: &[String]) -> Result<Position> {
        let clues = read_casual_clues(self.rules, &clues.join("\n"));
        let clues = clues.map_err(|error| anyhow!(self.language.with_flag(&error)))?;
        Ok(Position::new(self.rules, self.goal).after(clues))
    }

    pub fn of_guesses(&self, secret: Code, guesses: &[String]) -> Result<Review> {
        let Self { rules, language, .. } = *self;
        let clue = |(number, text): (usize, &String)| {
            let guess = rules.parse_casual_guess(text).map_err(|error| {
                anyhow!(tr!(
                    language,
                    "guess {number}, `{text}`: {cause}",
                    "추측 {number}, `{text}`: {cause}",
                    text = excerpt(text),
                    cause = error.localize(language)
                ))
            })?;
            Ok(Clue::new(guess, rules.score(guess, secret)))
        };
        let clues = (1..).zip(guesses).map(clue).collect::<Result<Vec<_>>>()?;
        let end = Position::new(rules, self.goal).after(clues);
        self.of_position(&end, Some(secret)).localized(language)
    }

    pub fn of_position(&self, end: &Position, secret: Option<Code>) -> Result<Review, ReviewError> {
        let mut review = self.coach.review_game(end, self.max_guesses)?;
        review.secret = secret.or(review.secret);
        Ok(review)
    }
}

pub fn show(review: &Review, language: Language) -> io::Result<()> {
    let is_limited = review.moves.iter().any(|played| played.won.is_some());
    let row = |(number, played): (usize, &Move)| {
        let [first, second] = match played.won.zip(played.best_won) {
            Some((won, best)) => [won, best].map(|won| format!("{won}/{}", played.before)),
            None => [format!("{:.3}", played.cost), format!("{:+.3}", played.luck)],
        };
        vec![
            number.to_string(),
            played.clue.guess().to_string(),
            played.clue.reply().to_string(),
            played.before.to_string(),
            played.after.to_string(),
            played.best.map_or("-".into(), |best| best.to_string()),
            first,
            second,
            draw::remarks([
                (played.is_idle(), tr!(language, "told nothing new", "새 정보 없음")),
                (!played.proven, tr!(language, "estimate", "추정치")),
            ]),
        ]
    };
    let header = [
        "#".into(),
        tr!(language, "guess", "추측"),
        tr!(language, "reply", "결과"),
        tr!(language, "before", "이전 후보"),
        tr!(language, "after", "이후 후보"),
        tr!(language, "best", "최선"),
        if is_limited { tr!(language, "wins", "성공") } else { tr!(language, "cost", "손해") },
        if is_limited {
            tr!(language, "best wins", "최선의 성공")
        } else {
            tr!(language, "luck", "운")
        },
        String::new(),
    ];
    let table = table(&header, &[0, 3, 4, 6, 7], (1..).zip(&review.moves).map(row));
    say!("{table}\n{}", review.localize(language))
}
