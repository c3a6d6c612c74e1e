//! How a guess is marked.

use super::{Code, Reply};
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
                let held = secret.digit_set();
                let matches = guess.digits().filter(|digit| held >> digit & 1 == 1).count();
                Reply::new(once.strikes(), matches as u8 - once.strikes())
            }
        }
    }
}
