//! The contests, each as one [`Description`] in a folder of its own.
//!
//! The judge, the runner and `export` know a contest only through its description. Its folder also
//! holds, for each language, the templates and an *adapter*: the few lines that give numball's driver
//! the face of that contest's judge.

mod description;
mod language;
mod programmers;
mod swea;

pub(crate) use description::{CppNames, Description, JavaNames, Kit, Site};
pub use language::Language;

use crate::{
    game::Rules,
    name::{UnknownName, named},
    strategy::Tree,
};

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

/// A group of tests, which gives its points only if all of them pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Group {
    /// The most queries that pass a case.
    pub limit: usize,
    /// The points, out of 100.
    pub points: u64,
}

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

    /// The contest that `source` is written for. If it has no contest's marks, this is the first
    /// that takes its language.
    pub(crate) fn of(language: Language, source: &str) -> Self {
        let takers = || Self::all().filter(|contest| contest.description().kit(language).is_some());
        let is_marked = |it: &Self| it.description().marks.iter().all(|mark| source.contains(mark));
        takers().find(is_marked).or(takers().next()).unwrap_or_default()
    }
}
