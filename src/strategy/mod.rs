//! Ways to play: heuristics that choose as they go, and trees that hold a whole plan.

mod guesser;
mod heuristic;
mod lengths;
mod records;
mod standard;
mod tree;
mod tree_error;
mod tree_file;

pub use guesser::Guesser;
pub use heuristic::Heuristic;
pub use lengths::GameLengths;
pub use tree::Tree;
pub use tree_error::{TreeError, TreeFault};

pub(crate) use records::{MAX_MIB, Records, version_for, write_position};
pub(crate) use tree::Node;
pub(crate) use tree_error::{MAX_DEPTH, VERSION};
