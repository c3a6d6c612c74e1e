//! How guesses split a set of secrets: the hot loop under every strategy and the search.
//!
//! Start at `kernel.rs`. Each file imports only those below it:
//!
//! ```text
//! survivors                          the guesses that are worth a scan
//! family_bounds, families            a bound for all guesses of the same digits
//! family_filter, anagrams            a quicker kernel for one such family
//! scan, parts, symmetry              many guesses; one guess; equal guesses
//! kernel                             the vector code
//! board, cost                        codes laid out for it; prices of splits
//! dispatch, level, layout
//! ```

mod anagrams;
mod board;
mod cost;
mod dispatch;
mod families;
mod family_bounds;
mod family_filter;
mod kernel;
mod layout;
mod level;
mod parts;
#[cfg(test)]
mod reference;
mod scan;
mod survivors;
mod symmetry;

pub use level::vector_level;

pub(crate) use board::{Board, Lanes, Masks};
pub(crate) use cost::{LN_ONE, Price, SplitCost, entropy_terms};
pub(crate) use families::Families;
pub(crate) use family_bounds::FamilyBounds;
pub(crate) use layout::{SMALL_SET, classes_with};
pub(crate) use parts::{Cutter, Parts};
pub(crate) use scan::{Scan, Split};
pub(crate) use survivors::{Survivors, Wanted};
pub(crate) use symmetry::Symmetry;
