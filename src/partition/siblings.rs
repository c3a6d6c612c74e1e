//! Higher prices for parts whose secrets come from few families.
//!
//! *Siblings* are secrets of one family. Every guess matches them all in the same number of digits,
//! so it can tell them apart only by their strikes: five digits leave them 5 replies of the 20.
//! Deep in a game a set holds only a few families, and that gives two bounds on each part:
//!
//! - A part from few families has few branches, and so has a higher size bound.
//! - Each family *overflows* on its own. Of 9 siblings and one other secret, the next guess leaves
//!   some of the 9 together, although two families could have had 10 replies between them.

use super::{
    cost::SplitCost,
    excess::{Curve, Excess},
    layout::{LONGEST, Price},
};

/// The secrets of a set, counted by family.
#[derive(Default)]
pub(crate) struct Siblings {
    pub(super) secrets: usize,
    /// Each family, and how many of the secrets it has.
    pub(super) counts: Vec<(u32, u32)>,
}

/// The prices of parts by size, and perhaps higher ones by their siblings.
#[derive(Clone, Copy)]
pub(crate) struct Prices<'a> {
    pub cost: &'a SplitCost,
    pub siblings: Option<&'a SiblingCost>,
}

/// The prices of parts by the families of their secrets, for the family filter.
pub(crate) struct SiblingCost {
    /// By the number of families, from 1. Any more families have the last prices.
    by_families: Box<[Excess; LONGEST + 1]>,
    /// For a part that one guess could tell apart.
    pub(super) plain: Excess,
    /// What each family's siblings add to that.
    pub(super) overflow: Curve,
    /// By the number of parts from 1, the least excess of any group that holds so many siblings.
    pub(super) crowds: [Curve; LONGEST],
}

impl SiblingCost {
    /// Takes prices by size: those of parts from one family, from two and so on, and the `plain` ones.
    pub fn new(by_families: &[Vec<Price>], plain: &[Price]) -> Self {
        let overflow = by_families[0].iter().zip(plain).map(|(one, plain)| one - plain);
        let overflow: Vec<u8> = overflow.map(|price| price.min(u8::MAX.into()) as u8).collect();
        let last = by_families.len() - 1;
        let by_families: Box<[_; LONGEST + 1]> = Box::new(std::array::from_fn(|index| {
            Excess::new(&by_families[index.min(last)], LONGEST)
        }));
        // With fewer siblings than parts, another secret can lower the excess.
        let crowd = |parts: usize| {
            let least =
                |size| if size < parts { 0 } else { by_families[0].in_parts(parts).at(size) };
            Curve::new(&(0..plain.len()).map(least).collect::<Vec<_>>())
        };
        Self {
            crowds: std::array::from_fn(|index| crowd(index + 1)),
            by_families,
            plain: Excess::new(plain, 1),
            overflow: Curve::new(&overflow),
        }
    }

    #[inline(always)]
    pub(super) fn of_families(&self, count: usize) -> &Excess {
        &self.by_families[count.wrapping_sub(1).min(LONGEST)]
    }
}
