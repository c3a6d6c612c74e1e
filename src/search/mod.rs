//! The search for the best strategy. docs/search.md explains the method and why it is a proof.
//!
//! Start at `recursion.rs`. Each file imports only those below it:
//!
//! ```text
//! checkpoint                  a search's progress as a file
//! solver, rival               options in, a tree out; the heuristics that it must match
//! engine, solution            the board, memo and threads that searches share; their results
//! passes                      a first tree, improved until it is proven or the time is up
//! plan, draft                 the best tree for a set; a quick one
//! recursion                   branch and bound
//! ordering                    the guesses to try on a set
//! one_move, part_bounds       bounds from the set's real splits; the first bounds on its parts
//! context, scratch            what a search's threads share, and what each keeps
//! status, proofs              the best tree so far, and the bounds that took long to prove
//! size_bound, memo, key, runtime, task
//! ```

mod checkpoint;
mod context;
mod draft;
mod engine;
mod key;
mod memo;
mod one_move;
mod ordering;
mod part_bounds;
mod passes;
mod plan;
mod proofs;
mod recursion;
#[cfg(test)]
mod reference;
mod rival;
mod runtime;
mod scratch;
mod size_bound;
mod solution;
mod solver;
mod status;
mod task;

pub use checkpoint::{Checkpoint, CheckpointError};
pub use solution::{Progress, Solution, SolveError};
pub use solver::Solver;
