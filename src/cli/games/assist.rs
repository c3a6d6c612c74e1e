//! `numball assist`

use std::{num::NonZeroUsize, time::Duration};

use anyhow::{Context, Result};
use clap::value_parser;
use numball::{
    Code, Goal, Rules,
    advice::{Advice, Branch, Choice, Coach},
    messages::Language,
    play::{Assistant, Event, Input, InputError, Line, Reader},
    text::excerpt,
};
use serde::Serialize;

use super::{
    Answer, args, draw,
    output::{self, Localized, note, say},
    prompt::Prompt,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The clues so far, each as 0123=1S2B. With none, a dialogue starts
    #[arg(value_name = "CLUE", allow_negative_numbers = true)]
    clues: Vec<String>,
    /// When a game is over: the secret is known, or it has been asked
    #[arg(long, default_value = "confirm", value_parser = args::goal())]
    goal: Goal,
    /// Advise the best chance of winning within this many guesses, counting the clues
    #[arg(long, value_name = "N")]
    max_guesses: Option<NonZeroUsize>,
    /// Show this many of the best guesses
    #[arg(long, value_name = "K", default_value = "1")]
    #[arg(value_parser = value_parser!(u8).range(1..=100))]
    top: u8,
    /// Advise only codes that can be the secret
    #[arg(long)]
    candidates_only: bool,
    /// Show each reply that the guess can get, and what it leaves
    #[arg(long)]
    explain: bool,
    /// Grade this guess before you play it
    #[arg(long = "try", value_name = "CODE")]
    tried: Option<String>,
    /// Open the dialogue after the clues
    #[arg(long, conflicts_with = "json")]
    interactive: bool,
    /// The longest time to think about one guess
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = args::seconds)]
    time: Duration,
    /// The number of threads to search on [default: the number of CPU cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Answer once, as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    advice: &'a Advice,
    /// These two are left out unless they were asked for, and null if there is no guess to grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<Option<Choice>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replies: Option<Option<&'a [Branch]>>,
}

impl Args {
    pub fn run(self, rules: &Rules, language: Language) -> Result<Answer> {
        let coach = Coach::new(self.time).solver(args::solver(self.threads, language));
        let clues = args::parse_clues(rules, &self.clues, language)?;
        let tried = self.tried.as_ref().map(|text| {
            let guess = rules.parse_casual_guess(text).localized(language);
            guess.with_context(|| format!("--try `{}`", excerpt(text)))
        });
        let tried = tried.transpose()?;
        let is_dialogue = self.interactive || (clues.is_empty() && !self.json && tried.is_none());
        let mut assistant = Assistant::new(rules, self.goal)
            .max_guesses(self.max_guesses)
            .candidates_only(self.candidates_only);
        let mut events = assistant.apply(Input::Clues(clues)).localized(language)?;
        events.retain(|event| !self.json || *event == Event::RepeatedDigit);
        draw::events(&events, language)?;

        let (top, explains) = (self.top.into(), self.explain);
        let advice = assistant.advise(&coach, top).localized(language)?;
        let answer = if advice.conflict.is_some() { Answer::No } else { Answer::Yes };
        let mut dialogue = Dialogue { assistant, advice, coach, top, explains, language };
        if is_dialogue {
            note!("{}", language.type_each_reply());
            dialogue.propose(tried)?;
            return dialogue.run();
        } else if self.json {
            let Dialogue { advice, coach, .. } = &dialogue;
            let why = (explains || tried.is_some()).then(|| coach.explain(advice, tried));
            let why = why.transpose().localized(language)?.flatten();
            let replies = explains.then(|| why.as_ref().map(|why| &why.replies[..]));
            let tried = tried.map(|_| why.as_ref().map(|why| why.choice));
            output::json(&Report { advice, tried, replies })?;
        } else {
            dialogue.show(tried)?;
        }
        Ok(answer)
    }
}

struct Dialogue {
    assistant: Assistant,
    advice: Advice,
    coach: Coach,
    top: usize,
    /// Whether every advice is explained unasked.
    explains: bool,
    language: Language,
}

impl Dialogue {
    fn run(mut self) -> Result<Answer> {
        let (mut prompt, mut reader, language) = (Prompt::new(), Reader::default(), self.language);
        loop {
            let waiting = self.assistant.waiting().map_or(String::new(), |code| code.to_string());
            let Some(text) = prompt.read(&format!("{waiting}> "), language)? else { break };
            let refuse =
                |error: InputError| note!("`{}`: {}.", excerpt(&text), language.with_flag(&error));
            let mut needs_advice = false;
            for line in reader.read(&self.assistant, &text).map_err(refuse).unwrap_or_default() {
                let position = self.assistant.position();
                match line {
                    Line::Quit => return Ok(Answer::Yes),
                    Line::Help => say!("{}", language.assist_help())?,
                    Line::Hint => needs_advice = true,
                    Line::Why => self.explain(self.assistant.waiting(), true)?,
                    Line::Try(guess) => self.explain(Some(guess), true)?,
                    Line::History if position.clues().is_empty() => {
                        say!("{}", language.no_clues_yet())?;
                    }
                    Line::History => draw::clues(position, language)?,
                    Line::List => draw::candidates(position, language)?,
                    Line::Input(input) => {
                        let Ok(events) = self.assistant.apply(input).map_err(refuse) else { break };
                        draw::events(&events, language)?;
                        needs_advice = self.assistant.waiting().is_none();
                    }
                    _ => {}
                }
            }
            if needs_advice {
                self.advice = self.assistant.advise(&self.coach, self.top).localized(language)?;
                self.propose(None)?;
            }
        }
        Ok(Answer::Yes)
    }

    fn show(&self, tried: Option<Code>) -> Result<()> {
        draw::advice(&self.advice, self.language)?;
        if tried.is_some() || (self.explains && self.advice.remaining > 1) {
            self.explain(tried, self.explains)?;
        }
        Ok(())
    }

    fn explain(&self, guess: Option<Code>, with_replies: bool) -> Result<()> {
        let explanation = self.coach.explain(&self.advice, guess).localized(self.language)?;
        Ok(draw::explanation(explanation.as_ref(), with_replies, self.language)?)
    }

    fn propose(&mut self, tried: Option<Code>) -> Result<()> {
        self.show(tried)?;
        let (advice, language) = (&self.advice, self.language);
        if let Some(guess) = advice.guess {
            // An assistant with no room for another clue refuses this, and the advice still stands.
            let events = self.assistant.apply(Input::Propose(guess)).unwrap_or_default();
            draw::events(&events, language)?;
        } else if let Some(guesses) = self.assistant.solved_in() {
            say!("{}", language.solved_in(language.guesses(guesses)))?;
        } else if advice.conflict.is_some() {
            say!("{}", language.how_to_mend())?;
        }
        Ok(())
    }
}
