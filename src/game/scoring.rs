//! How a guess is marked, and so which replies there can be.

use super::{Clue, Code, Reply, Rules};
use crate::name::named;

/// How the balls of a guess are counted. The two ways differ only where a guess repeats a digit.
///
/// ```
/// use numball::{Reply, Rules, Scoring};
///
/// let (guess, secret) = ("3333".parse()?, "1357".parse()?);
/// assert_eq!(Rules::default().score(guess, secret), Reply::new(1, 0));
/// let rules = Rules::builder().scoring(Scoring::EachDigit).build()?;
/// assert_eq!(rules.score(guess, secret), Reply::new(1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Each digit of the secret matches at most once, as in Mastermind. It displays as `once`.
    #[default]
    Once,
    /// Each digit of the guess is marked on its own. It displays as `each-digit`.
    EachDigit,
}

named!(Scoring {
    Once => "once",
    EachDigit => "each-digit",
});

impl Scoring {
    pub(crate) fn score(self, guess: Code, secret: Code) -> Reply {
        let once = guess.score(secret);
        match self {
            Self::Once => once,
            Self::EachDigit => {
                let held = secret.digits().fold(0_u16, |held, digit| held | 1 << digit);
                let matches = guess.digits().filter(|digit| held >> digit & 1 == 1).count();
                Reply::new(once.strikes(), matches as u8 - once.strikes())
            }
        }
    }
}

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
