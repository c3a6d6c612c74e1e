//! The built-in optimal trees. `numball solve` wrote them; docs/tree-format.md has the command.

use std::sync::OnceLock;

use super::{Records, Tree};
use crate::game::{Goal, Position, Relabelling, Rules};

impl Tree {
    /// The optimal tree for the default rules: a total of 22,351 under `identify` and 26,274 under
    /// `confirm`. It is built in, so it costs no search.
    pub fn standard(goal: Goal) -> &'static Self {
        static IDENTIFY: OnceLock<Tree> = OnceLock::new();
        static CONFIRM: OnceLock<Tree> = OnceLock::new();
        let (tree, file) = match goal {
            Goal::Identify => (&IDENTIFY, include_str!("../../trees/identify.tree")),
            Goal::Confirm => (&CONFIRM, include_str!("../../trees/confirm.tree")),
        };
        tree.get_or_init(|| Self::built_in(file))
    }

    /// Reads one of the files in `trees`, without a replay.
    pub(crate) fn built_in(file: &str) -> Self {
        let read = Records::new(file).unchecked_tree();
        read.expect("a test replays the built-in trees").0
    }

    /// An optimal tree for `position`, if a built-in one leads there after any first guess.
    pub(crate) fn known(position: &Position) -> Option<Self> {
        if *position.rules() != Rules::default() {
            return None;
        }
        let standard = Self::standard(position.goal());
        let Some(first) = position.clues().first() else { return Some(standard.clone()) };
        position.rules().check_guess(first.guess()).ok()?;
        // All first guesses are alike, so rename the digits until this one is the tree's own 0123.
        standard.subtree(position, &Relabelling::in_order(&[], &[*first]))
    }
}
