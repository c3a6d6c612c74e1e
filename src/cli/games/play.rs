//! `numball play`

use std::{num::NonZeroUsize, time::Duration};

use anyhow::Result;
use numball::{
    Rules,
    advice::Coach,
    messages::{Language, Localize, excerpt, tr},
    play::{Ending, Game, Input, Line, Outcome, PlayError, Reader, Turn},
};

use super::{
    Answer, args, clues, draw,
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
    /// Your secret in a match. numball gives your replies, and the computer sees only those
    #[arg(long, value_name = "CODE", requires = "versus")]
    mine: Option<String>,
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
        if let Some(text) = &self.mine {
            game = game.mine(args::parse_secret(rules, text, language)?)?;
        }
        // A script that fixes the secret relies on the computer's guesses too.
        if self.secret.is_none() && self.seed.is_none() {
            game = game.shuffled(rand::random());
        }
        let how = tr!(
            language,
            "Type a guess, or `help`.",
            "숫자를 입력하세요. 명령은 `도움말`로 볼 수 있습니다."
        );
        tell!("{}\n{how}", game.localize(language));
        let (coach, prompt) = (Coach::new(THINKING_TIME), Prompt::new(language));
        Session { game, coach, prompt, reader: Reader::default(), language }.run()?;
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
            let text = match self.game.turn() {
                Turn::Over(ending) => return self.finish(ending),
                Turn::Think => {
                    self.think()?;
                    continue;
                }
                Turn::Guess => {
                    let made = self.game.player().position().clues().len();
                    let of = self.game.player().guesses_left().map(|n| format!("/{}", made + n));
                    let turn = format!("{}{}", made + 1, of.unwrap_or_default());
                    self.prompt.read(&tr!(language, "guess {turn}> ", "추측 {turn}> "), language)?
                }
                Turn::Reply(guess) => self.prompt.read(&format!("{guess}> "), language)?,
                Turn::Confirm(_) => {
                    let how = tr!(
                        language,
                        "Press Enter to end the match, or type `undo` if that reply was a slip.",
                        "엔터를 누르면 끝납니다. 결과를 잘못 입력했다면 `되돌리기`를 입력하세요."
                    );
                    tell!("{how}");
                    Some(self.prompt.read_last("> ", language)?.unwrap_or_default())
                }
                _ => self.prompt.read("> ", language)?,
            };
            let Some(text) = text else { return Ok(()) };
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
            match line {
                Line::Help => say!("{}", self.game.help(language))?,
                Line::History => self.history()?,
                Line::List => draw::candidates(self.game.player().position(), language)?,
                Line::Hint => draw::advice(&hint()?, language)?,
                Line::Why => {
                    let why = self.coach.explain(&hint()?, None).localized(language)?;
                    draw::explanation(why.as_ref(), true, language)?;
                }
                Line::Try(guess) => match self.coach.grade(&hint()?, guess).localized(language)? {
                    Some(grade) => say!("{guess}: {}", grade.localize(language))?,
                    None => draw::explanation(None, false, language)?,
                },
                Line::Doubt(doubt) => self.refuse(text, &PlayError::Doubt(doubt.into())),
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
        draw::advice(&advice, language)?;
        Ok(say!("{}", clues::how_to_mend(language))?)
    }

    fn refuse(&self, line: &str, error: &PlayError) {
        let language = self.language;
        let said = match error {
            PlayError::Guess(cause) if self.game.turn() == Turn::Guess => tr!(
                language,
                "`{line}` is not a guess: {cause}. It costs no turn.",
                "`{line}`: {cause}. 기회는 줄지 않습니다.",
                line = excerpt(line),
                cause = cause.localize(language)
            ),
            _ => clues::refusal(line, error, language),
        };
        tell!("{said}");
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

    /// Compares a win with the best play, and offers a review.
    fn finish(&mut self, ending: Ending) -> Result<()> {
        let (position, language) = (self.game.player().position(), self.language);
        if matches!(ending.outcome, Outcome::Won | Outcome::Draw) {
            say!("{}", self.game.par(&self.coach).localized(language)?.localize(language))?;
        }
        if position.clues().is_empty() {
            return Ok(());
        } else if self.prompt.has_terminal() {
            let offer = tr!(language, "Review the game? [y/N] ", "복기할까요? [y/N] ");
            let text = self.prompt.read(&offer, language)?.unwrap_or_default();
            if self.game.read(&text) == Ok(Line::Review) {
                review::show(&self.game.review(&self.coach).localized(language)?, language)?;
            }
            return Ok(());
        }
        let guesses = position.clues().iter().map(|clue| clue.guess());
        let mut words = vec!["review".into()];
        words.extend(args::rules_flags(position.rules()));
        if let Some(left) = self.game.player().guesses_left() {
            words.extend(["--max-guesses".into(), (guesses.len() + left).to_string()]);
        }
        words.extend([ending.secret].into_iter().chain(guesses).map(|code| code.to_string()));
        let command = shell::command(words);
        tell!("{}", tr!(language, "To review the game: {command}", "복기하려면: {command}"));
        Ok(())
    }
}
