//! The replies that guesses get under some rules.

use super::{Clue, Code, Reply, Rules, Scoring};

impl Rules {
    /// The reply that `guess` gets from `secret` under these rules.
    pub fn score(&self, guess: Code, secret: Code) -> Reply {
        self.scoring().score(guess, secret)
    }

    /// Whether `secret` would have given the reply of `clue` under these rules.
    pub fn allows(&self, clue: Clue, secret: Code) -> bool {
        self.score(clue.guess(), secret) == clue.reply()
    }

    /// Every reply that [`parse_reply`](Self::parse_reply) can return.
    pub(crate) fn replies(&self) -> impl Iterator<Item = Reply> {
        let length = self.length() as u8;
        (0..=length)
            .flat_map(move |strikes| (0..=length - strikes).map(move |b| Reply::new(strikes, b)))
            .filter(move |&reply| self.has_last_ball() || reply != Reply::new(length - 1, 1))
    }

    /// Whether one digit can be a ball when all the others are strikes, as in 3S1B.
    pub(crate) fn has_last_ball(&self) -> bool {
        self.scoring() == Scoring::EachDigit && self.length() > 1
    }

    /// Whether these rules score `once`, and some secret would fit `clues` under `each-digit`.
    pub(crate) fn would_fit_each_digit(&self, clues: &[Clue]) -> bool {
        let fits =
            |secret, clue: &Clue| Scoring::EachDigit.score(clue.guess(), secret) == clue.reply();
        self.scoring() == Scoring::Once
            && self.secrets().any(|secret| clues.iter().all(|clue| fits(secret, clue)))
    }
}
