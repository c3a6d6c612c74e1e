//! How guesses split a set of secrets: the hot loop under every strategy and the search.
//!
//! Start at `kernel.rs`. Each file imports only those below it:
//!
//! ```text
//! family_scan                        a scan of the families that are worth one
//! family_bounds, family_filter       a bound for all guesses of one family; a quick kernel for them
//! census, families, lineup, family   the guesses and the secrets by family
//! scan, parts, symmetry              many guesses; one guess; equal guesses
//! kernel                             the vector code
//! siblings, cost, excess             prices of splits
//! board                              codes laid out for the kernel
//! dispatch, level, layout
//! ```

mod board;
mod census;
mod cost;
mod dispatch;
mod excess;
mod families;
mod family;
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
mod siblings;
mod symmetry;

pub use level::vector_level;

pub(crate) use board::{Board, Lanes, Masks};
pub(crate) use census::Census;
pub(crate) use cost::{LN_ONE, SplitCost, entropy_terms};
pub(crate) use excess::MOST_PARTS;
pub(crate) use families::Families;
pub(crate) use family_bounds::FamilyBounds;
pub(crate) use family_scan::{FamilyScan, Wanted};
pub(crate) use layout::{Price, SMALL_SET};
pub(crate) use parts::{Cutter, Parts};
pub(crate) use scan::{Scan, Split, Visit};
pub(crate) use siblings::{Prices, SiblingCost, Siblings};
pub(crate) use symmetry::{OpenDigits, Symmetry, digit_set};
