//! Finding the mistake among clues that contradict each other.

use std::collections::BTreeMap;

use crate::game::{Clue, Rules, ones};

/// Clues as bits, by their index.
type ClueSet = u64;

/// Why no secret fits some clues, and how one changed reply would mend that.
///
/// ```
/// use numball::{Rules, advice::Conflict};
///
/// let rules = Rules::default();
/// let clues = ["1234=0S0B", "9012=0S2B", "5678=0S1B"].map(|clue| rules.parse_clue(clue).unwrap());
/// let conflict = Conflict::find(&rules, &clues).unwrap();
/// assert_eq!(conflict.clues(), [0, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    clues: Vec<usize>,
    corrections: Vec<Correction>,
}

/// Another reply for one clue, with which all the clues fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The index of the clue.
    pub index: usize,
    /// The clue with its new reply.
    pub clue: Clue,
    /// The secrets that would then be left.
    pub remaining: usize,
}

impl Conflict {
    /// The most clues that [`find`](Self::find) looks at.
    pub const MAX_CLUES: usize = ClueSet::BITS as usize;

    /// The conflict among the first [`MAX_CLUES`](Self::MAX_CLUES) of `clues`, or `None` if some
    /// secret fits them.
    pub fn find(rules: &Rules, clues: &[Clue]) -> Option<Self> {
        let clues = &clues[..clues.len().min(Self::MAX_CLUES)];
        let mut objections = Vec::new();
        let mut mended = BTreeMap::new();
        for secret in rules.secrets() {
            let against = clues.iter().enumerate().filter(|(_, clue)| !clue.allows(secret));
            let against: ClueSet = against.map(|(index, _)| 1 << index).sum();
            if against == 0 {
                return None;
            } else if against.is_power_of_two() {
                let index = against.trailing_zeros() as usize;
                *mended.entry((index, clues[index].guess().score(secret))).or_insert(0) += 1;
            }
            objections.push(against);
        }
        objections.sort_unstable_by_key(|&against| (against.count_ones(), against));
        objections.dedup();

        let smallest = (1..=clues.len()).find_map(|size| cover(&objections, size, 0))?;
        let corrections = mended.into_iter().map(|((index, reply), remaining)| Correction {
            index,
            clue: Clue::new(clues[index].guess(), reply),
            remaining,
        });
        Some(Self { clues: ones(smallest).collect(), corrections: corrections.collect() })
    }

    /// The indices of a smallest set of clues that no secret fits, lowest first.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// Every change of one reply that makes all the clues fit. With two mistakes there may be none.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }
}

/// At most `size` clues, none of them `barred`, that include one from each of `objections`.
fn cover(objections: &[ClueSet], size: usize, mut barred: ClueSet) -> Option<ClueSet> {
    let Some(&first) = objections.first() else { return Some(0) };
    if size == 1 {
        let common = objections
            .iter()
            .try_fold(!barred, |common, against| Some(common & against).filter(|&c| c != 0))?;
        return Some(1 << common.trailing_zeros());
    }
    // Some clue must rule the first secret out. One that failed to is barred from later tries.
    ones(first & !barred).find_map(|index| {
        barred |= 1 << index;
        let rest: Vec<_> =
            objections.iter().copied().filter(|against| against >> index & 1 == 0).collect();
        Some(cover(&rest, size - 1, barred)? | 1 << index)
    })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::Index};

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::config(300))]

        #[test]
        fn conflicts_are_smallest_and_corrections_complete(
            rules in testing::rules(200),
            picks in prop::collection::vec(any::<[Index; 2]>(), 1..7),
        ) {
            let secrets: Vec<_> = rules.secrets().collect();
            let clue = |[guess, secret]: &[Index; 2]| {
                Clue::new(*guess.get(&secrets), guess.get(&secrets).score(*secret.get(&secrets)))
            };
            let clues: Vec<Clue> = picks.iter().map(clue).collect();
            let fitting = |clues: &[Clue]| {
                rules.secrets().filter(|&s| clues.iter().all(|clue| clue.allows(s))).count()
            };
            let at_odds = |set: &[usize]| {
                fitting(&set.iter().map(|&index| clues[index]).collect::<Vec<_>>()) == 0
            };
            let subsets = (0..1 << clues.len()).map(|set| ones(set).collect::<Vec<_>>());
            let smallest = subsets.filter(|set| at_odds(set)).map(|set| set.len()).min();

            let conflict = Conflict::find(&rules, &clues);
            prop_assert_eq!(conflict.as_ref().map(|conflict| conflict.clues().len()), smallest);
            let Some(conflict) = conflict else { return Ok(()) };
            prop_assert!(at_odds(conflict.clues()));
            let mut expected = Vec::new();
            for (index, old) in clues.iter().enumerate() {
                for clue in rules.replies().map(|reply| Clue::new(old.guess(), reply)) {
                    let changed = [&clues[..index], &[clue], &clues[index + 1..]].concat();
                    expected.push(Correction { index, clue, remaining: fitting(&changed) });
                }
            }
            expected.retain(|correction| correction.remaining > 0);
            prop_assert_eq!(conflict.corrections(), expected);
        }
    }
}
