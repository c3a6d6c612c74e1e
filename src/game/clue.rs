use std::{fmt, str::FromStr};

use super::{Code, CodeError, Reply, ReplyError, Rules, chars};
use crate::messages::localized;

/// A guess with its reply. It displays as `0123=1S2B`, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    guess: Code,
    reply: Reply,
}

localized! {
    /// Why text is not a clue.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum ClueError: Error in language {
        /// The guess is not valid.
        Guess(error: CodeError) =>
            "bad guess: {cause}",
            "잘못된 추측: {cause}",
            cause = error.localize(language);
        /// The reply is not valid.
        Reply(error: ReplyError) =>
            "bad reply: {cause}",
            "잘못된 결과: {cause}",
            cause = error.localize(language);
        /// Nothing follows the guess.
        NoReply(guess: Code) =>
            "the guess {guess} has no reply; write a clue as {guess}=1S0B",
            "추측 {guess}에 결과가 없습니다. {guess}=1S0B처럼 적으세요";
    }
}

impl Clue {
    /// The clue that `guess` got `reply`.
    pub const fn new(guess: Code, reply: Reply) -> Self {
        Self { guess, reply }
    }

    /// The code that was asked.
    pub const fn guess(self) -> Code {
        self.guess
    }

    /// The reply that it got.
    pub const fn reply(self) -> Reply {
        self.reply
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.reply)
    }
}

impl FromStr for Clue {
    type Err = ClueError;

    /// Reads what `Display` writes, under no rules.
    fn from_str(text: &str) -> Result<Self, ClueError> {
        let (guess, reply) = text.split_once('=').unzip();
        let guess = guess.unwrap_or(text).parse().map_err(ClueError::Guess)?;
        let reply = reply.ok_or(ClueError::NoReply(guess))?.parse().map_err(ClueError::Reply)?;
        Ok(Self { guess, reply })
    }
}

impl Rules {
    /// Reads a guess and its reply: `0123=1S2B`, `0123 1s 2b`, `0 1 2 3: 1A2B` or `[0123, 1, 2]`.
    ///
    /// # Errors
    /// If the guess is not legal, or [`parse_reply`](Self::parse_reply) refuses the rest.
    pub fn parse_clue(&self, text: &str) -> Result<Clue, ClueError> {
        let (guess, reply) = self.cut_clue(text);
        let guess = self.parse_guess(&guess).map_err(ClueError::Guess)?;
        match self.parse_reply(&reply) {
            Ok(reply) => Ok(Clue { guess, reply }),
            Err(ReplyError::Empty) => Err(ClueError::NoReply(guess)),
            Err(error) => Err(ClueError::Reply(error)),
        }
    }

    /// The text of a clue's guess, and that of its reply.
    pub(crate) fn cut_clue(&self, clue: &str) -> (String, String) {
        // Programs print brackets and quotes, and people put signs between a guess and its reply.
        let is_gap = |c| chars::is_gap(c) || "[](){}'\"=:>→".contains(c);
        let clue = chars::fold(clue).replacen("->", " ", 1);
        let mut words = clue.split(is_gap).filter(|word| !word.is_empty()).peekable();
        let mut guess = words.next().unwrap_or_default().to_owned();
        // The digits of a guess may stand apart.
        let apart = if guess.len() == 1 { self.length() - 1 } else { 0 };
        guess.extend((0..apart).map_while(|_| words.next_if(|word| word.len() == 1)));
        words.next_if_eq(&"-");
        (guess, Vec::from_iter(words).join(" "))
    }
}
