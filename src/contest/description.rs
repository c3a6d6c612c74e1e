//! A contest's game, its score and its templates.

use super::language::Language;
use crate::{game::Rules, strategy::Tree};

pub(crate) struct Description {
    pub rules: fn() -> Rules,
    /// Rules whose guesses are the ones that its judge takes. A contest that names none can be played
    /// under any rules, and takes their guesses.
    pub guesses: Option<fn() -> Rules>,
    /// Whether any other guess loses the case. If not, it costs a query and gets no reply.
    pub refuses_invalid: bool,
    pub groups: &'static [Group],
    pub tree: fn() -> &'static Tree,
    pub kits: &'static [Kit],
    /// The most bytes in an exported solution.
    pub max_size: usize,
    /// Whether its walkers work out the secret from the replies, or look that up as well.
    pub packs_secrets: bool,
}

/// A contest's templates for one language.
#[derive(Debug)]
pub(crate) struct Kit {
    pub language: Language,
    /// A small solution to improve.
    pub starter: &'static str,
    /// A solution that plays a packed tree.
    pub walker: &'static str,
}

/// A group of tests, which gives its points only if all of them pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The most queries that pass a case.
    pub limit: usize,
    /// The points, out of 100.
    pub points: u64,
}

impl Description {
    pub fn kit(&self, language: Language) -> Option<&'static Kit> {
        self.kits.iter().find(|kit| kit.language == language)
    }
}
