//! How guesses split a set of secrets: the hot loop under every strategy and the search.
//!
//! Start at `kernel.rs`. Each file imports only those below it:
//!
//! ```text
//! family_scan                        a scan of the families that are worth one
//! family_bounds, lineup, families    a bound for all guesses of the same digits
//! family_filter, excess              a quicker kernel for one such family; its prices
//! scan, parts, symmetry              many guesses; one guess; equal guesses
//! kernel                             the vector code
//! board, cost                        codes laid out for it; prices of splits
//! dispatch, level, layout
//! ```

mod board;
mod cost;
mod dispatch;
mod excess;
mod families;
mod family_bounds;
mod family_filter;
mod family_scan;
mod kernel;
mod layout;
mod level;
mod lineup;
mod parts;
#[cfg(test)]
mod reference;
mod scan;
mod symmetry;

pub use level::vector_level;

pub(crate) use board::{Board, Lanes, Masks};
pub(crate) use cost::{LN_ONE, Price, SplitCost, entropy_terms};
pub(crate) use excess::MOST_PARTS;
pub(crate) use families::Families;
pub(crate) use family_bounds::FamilyBounds;
pub(crate) use family_scan::{FamilyScan, Wanted};
pub(crate) use layout::{SMALL_SET, classes_with};
pub(crate) use lineup::Lineup;
pub(crate) use parts::{Cutter, Parts};
pub(crate) use scan::{Scan, Split};
pub(crate) use symmetry::{OpenDigits, Symmetry, digit_set};
