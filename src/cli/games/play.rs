//! `numball play`

use std::{num::NonZeroUsize, time::Duration};

use anyhow::Result;
use numball::{
    Rules,
    advice::Coach,
    messages::{Language, Localize, excerpt, tr},
    play::{Ending, Game, Input, InputError, Line, Outcome, Reader, Turn},
};

use super::{
    Answer, args, draw,
    output::{Localized, say, tell},
    prompt::Prompt,
    review, shell,
};

const THINKING_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Play against this secret
    #[arg(long, group = "source", value_name = "CODE")]
    secret: Option<String>,
    /// Draw the secret from this seed, to repeat a game
    #[arg(long, group = "source", value_name = "N")]
    seed: Option<u64>,
    /// Play against no fixed secret: each reply is the truthful one that helps you least
    #[arg(long, group = "source")]
    adversary: bool,
    /// Play a match: you think of a secret too, and take turns with the computer
    #[arg(long)]
    versus: bool,
    /// End the game after this many guesses. Hints then aim at the best chance of winning
    #[arg(long, value_name = "N")]
    max_guesses: Option<NonZeroUsize>,
    /// Refuse a guess that the rules do not allow, such as one that repeats a digit
    #[arg(long)]
    strict: bool,
}

impl Args {
    pub fn run(self, rules: &Rules, language: Language) -> Result<Answer> {
        let game = match &self.secret {
            Some(text) => Game::new(rules, args::parse_secret(rules, text, language)?)?,
            None if self.adversary => Game::adversary(rules),
            None => Game::seeded(rules, self.seed.unwrap_or_else(rand::random)),
        };
        let mut game = game.max_guesses(self.max_guesses).strict(self.strict).versus(self.versus);
        // A script that fixes the secret relies on the computer's guesses too.
        if self.secret.is_none() && self.seed.is_none() {
            game = game.shuffled(rand::random());
        }
        tell!(
            "{}\n{}",
            game.localize(language),
            tr!(
                language,
                "Type a guess, or `help`.",
                "숫자를 입력하세요. 명령은 `도움말`로 볼 수 있습니다."
            )
        );
        let coach = Coach::new(THINKING_TIME);
        Session { game, coach, prompt: Prompt::new(), reader: Reader::default(), language }
            .run()?;
        Ok(Answer::Yes)
    }
}

struct Session {
    game: Game,
    coach: Coach,
    prompt: Prompt,
    reader: Reader,
    language: Language,
}

impl Session {
    fn run(mut self) -> Result<()> {
        let language = self.language;
        loop {
            let prompt = match self.game.turn() {
                Turn::Over(ending) if self.finish(ending)? => return Ok(()),
                Turn::Over(_) => continue,
                Turn::Think => {
                    self.think()?;
                    continue;
                }
                Turn::Guess => {
                    let made = self.game.player().position().clues().len();
                    let of = self.game.player().guesses_left().map(|n| format!("/{}", made + n));
                    tr!(
                        language,
                        "guess {turn}> ",
                        "추측 {turn}> ",
                        turn = format!("{}{}", made + 1, of.unwrap_or_default())
                    )
                }
                Turn::Reply(guess) => format!("{guess}> "),
                _ => "> ".into(),
            };
            let Some(text) = self.prompt.read(&prompt, language)? else { return Ok(()) };
            match self.reader.read_in_game(&self.game, &text) {
                Ok(lines) if lines == [Line::Quit] => return Ok(()),
                Ok(lines) => self.answer(&text, lines)?,
                Err(error) => self.refuse(&text, &error),
            }
        }
    }

    /// Does what the `lines` of `text` ask for.
    fn answer(&mut self, text: &str, lines: Vec<Line>) -> Result<()> {
        let (language, mut has_moved) = (self.language, false);
        for line in lines {
            let hint = || self.game.player().advise(&self.coach, 1).localized(language);
            let explain = |guess| -> Result<()> {
                let explanation = self.coach.explain(&hint()?, guess).localized(language)?;
                Ok(draw::explanation(explanation.as_ref(), true, language)?)
            };
            match line {
                Line::Help => say!("{}", self.game.help(language))?,
                Line::History => self.history()?,
                Line::List => draw::candidates(self.game.player().position(), language)?,
                Line::Hint => draw::advice(&hint()?, language)?,
                Line::Why => explain(None)?,
                Line::Try(guess) => explain(Some(guess))?,
                Line::Input(input) => match self.game.apply(input) {
                    Ok(events) => {
                        draw::events(&events, language)?;
                        has_moved = true;
                    }
                    Err(error) => self.refuse(text, &error),
                },
                _ => {}
            }
        }
        if has_moved && self.game.turn() == Turn::Mend { self.think() } else { Ok(()) }
    }

    /// Makes the computer's guess, or shows why it has none.
    fn think(&mut self) -> Result<()> {
        let language = self.language;
        let Some(advice) = self.game.think(&self.coach).localized(language)? else { return Ok(()) };
        if let Some(guess) = advice.guess {
            let events = self.game.apply(Input::Propose(guess)).localized(language)?;
            return Ok(draw::events(&events, language)?);
        }
        Ok(say!(
            "{}\n{}",
            advice.localize(language),
            tr!(
                language,
                "Change one with `fix CLUE REPLY`, as in `fix 1 0s 2b`, or `undo` the last.",
                "`수정 1 0스 2볼`처럼 단서를 고치거나, `되돌리기`로 마지막 단서를 취소하세요."
            )
        )?)
    }

    fn refuse(&self, line: &str, error: &InputError) {
        let (line, cause) = (excerpt(line), error.localize(self.language));
        match error {
            InputError::Guess(_) => tell!(
                "{}",
                tr!(
                    self.language,
                    "`{text}` is not a guess: {cause}. It costs no turn.",
                    "`{text}`: {cause}. 기회는 줄지 않습니다.",
                    text = line
                )
            ),
            _ => tell!("`{line}`: {cause}."),
        }
    }

    fn history(&self) -> Result<()> {
        let clues = self.game.player().position().clues();
        if clues.is_empty() {
            say!("{}", tr!(self.language, "No guesses yet.", "아직 추측이 없습니다."))?;
        }
        for (turn, &clue) in (1..).zip(clues) {
            say!("{turn:>2}. {}  {}", clue.guess(), draw::scoreboard(clue, self.language))?;
        }
        if let Some(computer) = self.game.computer() {
            draw::clues(computer.position(), self.language)?;
        }
        Ok(())
    }

    /// Compares a win with the best play, and offers a review. It says whether that is the end, which
    /// it is not if the player mends a reply.
    fn finish(&mut self, ending: Ending) -> Result<bool> {
        let (position, language) = (self.game.player().position(), self.language);
        if matches!(ending.outcome, Outcome::Won | Outcome::Draw) {
            say!("{}", self.game.par(&self.coach).localized(language)?.localize(language))?;
        }
        let may_mend = self.game.computer().is_some() && ending.outcome != Outcome::GaveUp;
        if position.clues().is_empty() {
            return Ok(true);
        } else if may_mend {
            tell!(
                "{}",
                tr!(
                    language,
                    "If your last reply was a slip, type `undo`.",
                    "마지막 결과를 잘못 입력했다면 `되돌리기`를 입력하세요."
                )
            );
        }
        if !self.prompt.has_terminal() {
            let guesses = position.clues().iter().map(|clue| clue.guess());
            let mut words = vec!["review".into()];
            words.extend(args::rules_flags(position.rules()));
            if let Some(left) = self.game.player().guesses_left() {
                words.extend(["--max-guesses".into(), (guesses.len() + left).to_string()]);
            }
            words.extend([ending.secret].into_iter().chain(guesses).map(|code| code.to_string()));
            tell!(
                "{}",
                tr!(
                    language,
                    "To review the game: {command}",
                    "복기하려면: {command}",
                    command = shell::command(words)
                )
            );
            if !may_mend {
                return Ok(true);
            }
        }
        let text = self
            .prompt
            .read_last(&tr!(language, "Review the game? [y/N] ", "복기할까요? [y/N] "), language)?
            .unwrap_or_default();
        let lines = match self.reader.read_in_game(&self.game, &text) {
            // Any other word is a no to the review, but a mistyped `fix` gets another try.
            Err(error) if may_mend && !matches!(error, InputError::Guess(_)) => {
                self.refuse(&text, &error);
                return Ok(false);
            }
            read => read.unwrap_or_default(),
        };
        match lines[..] {
            [Line::Review] if self.prompt.has_terminal() => {
                review::show(&self.game.review(&self.coach).localized(language)?, language)?;
            }
            [Line::Input(Input::Undo | Input::Change(..)), ..] if may_mend => {
                return self.answer(&text, lines).map(|()| false);
            }
            _ => {}
        }
        Ok(true)
    }
}
