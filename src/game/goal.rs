use std::{fmt, str::FromStr};

/// When a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The secret is known, whether or not it has been asked. This is the contest's rule.
    Identify,
    /// The secret has been asked. This is the rule between people, and in the literature.
    Confirm,
}

/// A name that is not a [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct UnknownGoal;

impl FromStr for Goal {
    type Err = UnknownGoal;

    fn from_str(name: &str) -> Result<Self, UnknownGoal> {
        match name {
            "identify" => Ok(Self::Identify),
            "confirm" => Ok(Self::Confirm),
            _ => Err(UnknownGoal),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Identify => "identify",
            Self::Confirm => "confirm",
        })
    }
}
