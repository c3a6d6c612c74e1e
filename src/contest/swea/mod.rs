//! SW Expert Academy, problem 1768.

#[cfg(feature = "runner")]
pub(super) mod harness;

use super::{
    description::{Description, Kit},
    language::Language,
};
use crate::{
    game::{Goal, Rules},
    strategy::Tree,
};

pub(super) static SWEA: Description = Description {
    rules: Rules::default,
    guesses: None,
    refuses_invalid: false,
    groups: &[],
    tree: || Tree::standard(Goal::Identify),
    kits: &[
        Kit {
            language: Language::Cpp,
            starter: include_str!("starter.cpp"),
            walker: include_str!("walker.cpp"),
        },
        Kit {
            language: Language::Java,
            starter: include_str!("Starter.java"),
            walker: include_str!("Walker.java"),
        },
        Kit {
            language: Language::Python,
            starter: include_str!("starter.py"),
            walker: include_str!("walker.py"),
        },
    ],
    max_size: 16 << 10,
    packs_secrets: false,
};
