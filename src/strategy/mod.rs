//! Ways to play: heuristics that choose as they go, and trees that hold a whole plan.

mod guesser;
mod heuristic;
mod lengths;
mod standard;
mod tree;
mod tree_file;

pub use guesser::Guesser;
pub use heuristic::Heuristic;
pub use lengths::GameLengths;
pub use tree::Tree;
pub use tree_file::TreeError;

pub(crate) use tree::Node;
