use std::fmt;

use crate::messages::{Language, Localize, tr};

/// The answer to a guess. It displays as `1S2B`, and parses from that.
///
/// [`Rules::parse_reply`](crate::Rules::parse_reply) reads it as people type it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reply {
    strikes: u8,
    balls: u8,
}

impl Reply {
    /// The reply with these counts.
    pub const fn new(strikes: u8, balls: u8) -> Self {
        Self { strikes, balls }
    }

    /// The number of right digits in the right place.
    pub const fn strikes(self) -> u8 {
        self.strikes
    }

    /// The number of right digits in the wrong place.
    pub const fn balls(self) -> u8 {
        self.balls
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}S{}B", self.strikes, self.balls))
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reply({self})")
    }
}

impl Localize for Reply {
    /// The counts in words, which cannot be mistaken as `1b` can.
    fn localize(&self, language: Language) -> String {
        let (strikes, balls) = (language.strikes(self.strikes()), language.balls(self.balls()));
        tr!(language, "{strikes}, {balls}", "{strikes} {balls}")
    }
}
