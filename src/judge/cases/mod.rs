//! The secrets to judge, and the contest's input that lists them.

mod error;
mod input;
mod words;

use std::{
    fmt,
    io::{BufRead, Read},
    mem,
};

pub use error::{InputError, InputFault};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    game::{Code, CodeError, Id, Rules, chars},
    text::{self, TextError},
};

/// The most MiB in an input.
const MAX_MIB: u64 = 256;

/// The secrets to judge, in order. They display as the contest's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    rules: Rules,
    secrets: Vec<Id>,
    left_out: Option<usize>,
}

impl Cases {
    /// The most cases in an input.
    pub const MAX: usize = error::MAX_CASES;

    /// Every secret of `rules`, lowest first.
    pub fn all(rules: &Rules) -> Self {
        Self::of(rules, rules.secret_ids().to_vec())
    }

    /// These secrets.
    ///
    /// # Errors
    /// If one cannot be a secret under `rules`.
    pub fn new(rules: &Rules, secrets: impl IntoIterator<Item = Code>) -> Result<Self, CodeError> {
        let secrets = secrets.into_iter().map(|secret| rules.secret_id(secret));
        Ok(Self::of(rules, secrets.collect::<Result<_, _>>()?))
    }

    /// `count` secrets in random order. No secret repeats until all have appeared, and a seed gives
    /// the same ones on every system.
    pub fn random(rules: &Rules, count: usize, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut deck = rules.secret_ids().to_vec();
        // Fisher-Yates on raw words, as `rand` may change its own shuffle between releases.
        let deal = |index| {
            let dealt = index % deck.len();
            let pick = dealt + (rng.random::<u64>() % (deck.len() - dealt) as u64) as usize;
            deck.swap(dealt, pick);
            deck[dealt]
        };
        Self::of(rules, (0..count).map(deal).collect())
    }

    /// Reads the contest's input, of up to 256 MiB, in any common layout. T may be up to 10,000,000.
    ///
    /// ```
    /// use numball::{Rules, judge::Cases};
    ///
    /// let cases = Cases::read("T=2\r\n0 9 8 7\r\n1234".as_bytes(), &Rules::default())?;
    /// assert_eq!(cases.to_string(), "2\n0987\n1234\n");
    /// # Ok::<(), numball::judge::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If T or one of the first T secrets is missing or malformed.
    pub fn read(reader: impl Read, rules: &Rules) -> Result<Self, InputError> {
        Self::parse(&text::read(reader, MAX_MIB).map_err(InputError::Text)?, rules)
    }

    /// Like [`read`](Self::read), but returns at the last secret, for input that someone types.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_typed(reader: impl BufRead, rules: &Rules) -> Result<Self, InputError> {
        use InputFault::{CountMissing, Empty, NoCount, TooFewSecrets};
        /// Up to this many bytes, a slip is told as soon as its line is typed.
        const TYPED: usize = 4096;
        let (mut text, mut due) = (String::new(), 0);
        for line in reader.take(MAX_MIB << 20).split(b'\n') {
            let line = line.map_err(|error| InputError::Text(TextError::Io(error)))?;
            text.extend([&String::from_utf8_lossy(&line), "\n"]);
            if text.len() > TYPED && text.len() < due {
                continue;
            }
            match Self::parse(&text, rules) {
                // A long paste is not parsed again before it can be whole.
                Err(InputError::Malformed {
                    fault: TooFewSecrets { found, count, .. }, ..
                }) => {
                    due = text.len() + (count - found) * rules.length();
                }
                Err(InputError::Malformed { fault: Empty | NoCount | CountMissing(_), .. }) => {}
                done => return done,
            }
        }
        Self::parse(&text, rules)
    }

    fn parse(text: &str, rules: &Rules) -> Result<Self, InputError> {
        let narrow: Option<String> =
            (!text.is_ascii()).then(|| text.chars().map(chars::to_halfwidth).collect());
        let (secrets, left_out) = input::parse(narrow.as_deref().unwrap_or(text), rules)?;
        Ok(Self { left_out, ..Self::of(rules, secrets) })
    }

    /// The rules that the secrets follow.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The secrets.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Code> + '_ {
        self.secrets.iter().map(|&id| self.rules.code(id))
    }

    /// Whether every secret appears exactly once, in any order.
    pub fn is_all(&self) -> bool {
        let mut seen = vec![false; self.rules.guesses().len()];
        self.secrets.len() == self.rules.secrets().len()
            && self.secrets.iter().all(|id| !mem::replace(&mut seen[id.index()], true))
    }

    /// The line where the input went on after the last case, if it did.
    pub fn left_out(&self) -> Option<usize> {
        self.left_out
    }

    pub(crate) fn ids(&self) -> &[Id] {
        &self.secrets
    }

    fn of(rules: &Rules, secrets: Vec<Id>) -> Self {
        Self { rules: rules.clone(), secrets, left_out: None }
    }
}

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.secrets.len())?;
        self.iter().try_for_each(|secret| writeln!(f, "{secret}"))
    }
}
