//! Ways to play: heuristics that choose as they go, and trees that hold a whole plan.

mod guesser;
mod heuristic;
mod lengths;
mod messages;
mod records;
mod standard;
mod tree;
mod tree_error;
mod tree_file;

pub use guesser::Guesser;
pub use heuristic::{Heuristic, UnknownHeuristic};
pub use lengths::GameLengths;
pub use tree::Tree;
pub use tree_error::{TreeError, TreeFault};

pub(crate) use records::{Records, VERSION, version_for, write_position};
pub(crate) use tree::{MAX_DEPTH, Node};
pub(crate) use tree_file::MAGIC;
