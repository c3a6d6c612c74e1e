//! The contests, each as one [`Description`] in a folder of its own.
//!
//! The rest of the library knows a contest only through that. Its folder also holds, for each
//! language, the templates and an *adapter*: the few lines that give numball's driver the face of
//! that contest's judge.

mod description;
mod language;
mod programmers;
mod swea;

pub use description::Group;
pub(crate) use description::{Description, Kit};
#[cfg(feature = "runner")]
pub(crate) use description::{Room, Site};
pub use language::Language;

use crate::{game::Rules, messages::UnknownName, name::named, strategy::Tree};

/// A programming contest that has this game as a problem.
///
/// ```
/// use numball::judge::Contest;
///
/// let contest: Contest = "swea".parse()?;
/// assert_eq!(contest.rules().secrets().len(), 5040);
/// # Ok::<(), numball::judge::UnknownContest>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// SW Expert Academy, problem 1768. It displays as `swea`.
    #[default]
    Swea,
    /// Programmers, problem 451808. It displays as `programmers`.
    Programmers,
}

named!(Contest {
    Swea => "swea",
    Programmers => "programmers",
});

/// The error of parsing a [`Contest`].
pub type UnknownContest = UnknownName;

impl Contest {
    /// Every contest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Swea, Self::Programmers].into_iter()
    }

    pub(crate) fn description(self) -> &'static Description {
        match self {
            Self::Swea => &swea::SWEA,
            Self::Programmers => &programmers::PROGRAMMERS,
        }
    }

    pub(crate) fn kit(self, language: Language) -> Option<&'static Kit> {
        self.description().kits.iter().find(|kit| kit.language == language)
    }

    /// The rules of its game. Its judge may take more guesses than these rules list.
    pub fn rules(self) -> Rules {
        (self.description().rules)()
    }

    /// Its groups of tests, in the order of its statement. A contest that scores the share of cases
    /// that pass has none.
    pub fn groups(self) -> &'static [Group] {
        self.description().groups
    }

    /// A built-in strategy that gets full marks.
    pub fn tree(self) -> &'static Tree {
        (self.description().tree)()
    }
}
