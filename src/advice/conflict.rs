//! Finding the mistake among clues that contradict each other.

use std::collections::BTreeMap;

use crate::game::{Clue, Rules, ones};

/// The steps between two looks at the clock. A conflict in a small game takes fewer in all.
const STEPS_UNTIMED: usize = 1 << 19;

/// Clues as bits, by their index.
type ClueSet = u64;

/// Why no secret fits some clues, and how changing one reply would fix that.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Conflict {
    #[cfg_attr(feature = "serde", serde(rename = "conflict", serialize_with = "json::numbers"))]
    clues: Vec<usize>,
    corrections: Vec<Correction>,
    smallest: bool,
    per_digit: bool,
    /// Every clue of the game, which the indices point into.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) game: Vec<Clue>,
}

/// Another reply for one clue, with which all the clues fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Correction {
    /// The index of the clue.
    #[cfg_attr(feature = "serde", serde(rename = "clue", serialize_with = "json::number"))]
    pub index: usize,
    /// The clue with its new reply.
    #[cfg_attr(feature = "serde", serde(rename = "reply", serialize_with = "json::reply"))]
    pub clue: Clue,
    /// The secrets that would then be left.
    pub remaining: usize,
}

impl Conflict {
    /// The most clues that [`find`](Self::find) looks at.
    pub const MAX_CLUES: usize = ClueSet::BITS as usize;

    /// The conflict among the first [`MAX_CLUES`](Self::MAX_CLUES) of `clues`, or `None` if some
    /// secret fits them. [`Coach::conflict`](super::Coach::conflict) does the same within a time
    /// limit.
    pub fn find(rules: &Rules, clues: &[Clue]) -> Option<Self> {
        Self::find_until(rules, clues, false, &|| false)
    }

    pub(super) fn find_until(
        rules: &Rules,
        clues: &[Clue],
        any_win: bool,
        is_late: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let clues = &clues[..clues.len().min(Self::MAX_CLUES)];
        let mut at_odds: ClueSet = 0;
        let mut mended = BTreeMap::new();
        for secret in rules.secrets() {
            let mut against = (0..clues.len()).filter(|&index| !rules.allows(clues[index], secret));
            let index = against.next()?;
            at_odds |= 1 << index;
            // A game that was won would not have gone on, unless it waited for the typed reply.
            let may_be = any_win || index + 1 == clues.len() || secret != clues[index].guess();
            if may_be && against.next().is_none() {
                *mended.entry((index, rules.score(clues[index].guess(), secret))).or_insert(0) += 1;
            }
        }
        let corrections = mended.into_iter().map(|((index, reply), remaining)| Correction {
            index,
            clue: Clue::new(clues[index].guess(), reply),
            remaining,
        });
        let per_digit = rules.would_fit_each_digit(clues);

        let mut search = CoverSearch { is_late, steps: 0, is_stopped: false };
        let at_odds = search.shrink(rules, clues, at_odds);
        Some(Self {
            clues: ones(at_odds).collect(),
            corrections: corrections.collect(),
            smallest: !search.is_stopped,
            per_digit,
            game: clues.to_vec(),
        })
    }

    /// The indices of a set of clues that no secret fits, lowest first.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// Whether no smaller set of the clues conflicts. This is true unless the time ran out.
    pub fn is_smallest(&self) -> bool {
        self.smallest
    }

    /// Every change of one reply that makes all the clues fit. The list is empty if no single
    /// change is enough. Only the last reply may become the win, except in a match.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }

    /// Whether the clues would fit under [`Scoring::EachDigit`](crate::Scoring), which some apps
    /// use. That is then the likely cause.
    pub fn fits_per_digit(&self) -> bool {
        self.per_digit
    }
}

/// Set cover: the fewest clues that between them rule out every secret.
struct CoverSearch<'a> {
    is_late: &'a dyn Fn() -> bool,
    steps: usize,
    is_stopped: bool,
}

impl CoverSearch<'_> {
    /// The smallest cover that is found in time, and else `best`, which is a cover too.
    fn shrink(&mut self, rules: &Rules, clues: &[Clue], mut best: ClueSet) -> ClueSet {
        let mut objections: Vec<ClueSet> = Vec::new();
        for secret in rules.secrets() {
            if !self.spend(clues.len()) {
                return best;
            }
            let against =
                clues.iter().enumerate().filter(|&(_, &clue)| !rules.allows(clue, secret));
            objections.push(against.map(|(index, _)| 1 << index).sum());
        }
        objections.sort_unstable_by_key(|&against| (against.count_ones(), against));
        objections.dedup();

        let mut size = best.count_ones();
        while let Some(found) = self.cover(&objections, size, 0) {
            (best, size) = (found, found.count_ones() - 1);
        }
        best
    }

    /// At most `size` clues, none of them `barred`, that include one from each of `objections`.
    fn cover(&mut self, objections: &[ClueSet], size: u32, mut barred: ClueSet) -> Option<ClueSet> {
        let Some(&first) = objections.first() else { return Some(0) };
        if size <= 1 {
            let common = objections
                .iter()
                .try_fold(!barred, |common, against| Some(common & against).filter(|&c| c != 0))?;
            return (size == 1).then_some(1 << common.trailing_zeros());
        }
        // Some clue must rule the first secret out. One that failed to is barred from later tries.
        ones(first & !barred).find_map(|index| {
            self.spend(objections.len()).then_some(())?;
            barred |= 1 << index;
            let rest: Vec<_> =
                objections.iter().copied().filter(|against| against >> index & 1 == 0).collect();
            Some(self.cover(&rest, size - 1, barred)? | 1 << index)
        })
    }

    /// Counts work, and says whether there is time for it.
    fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps;
        if self.steps > STEPS_UNTIMED {
            self.steps = 0;
            self.is_stopped |= (self.is_late)();
        }
        !self.is_stopped
    }
}

/// In JSON, clues count from 1, as people count them.
#[cfg(feature = "serde")]
mod json {
    use serde::{Serialize, Serializer};

    pub fn number<S: Serializer>(index: &usize, to: S) -> Result<S::Ok, S::Error> {
        (index + 1).serialize(to)
    }

    pub fn numbers<S: Serializer>(indices: &[usize], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(indices.iter().map(|index| index + 1))
    }

    pub fn reply<S: Serializer>(clue: &crate::Clue, to: S) -> Result<S::Ok, S::Error> {
        clue.reply().serialize(to)
    }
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
                Clue::new(*guess.get(&secrets), rules.score(*guess.get(&secrets), *secret.get(&secrets)))
            };
            let clues: Vec<Clue> = picks.iter().map(clue).collect();
            let fitting = |clues: &[Clue]| {
                rules.secrets().filter(|&s| clues.iter().all(|&clue| rules.allows(clue, s))).count()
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
            expected.retain(|fix| fix.clue.reply() != rules.win() || fix.index + 1 == clues.len());
            prop_assert_eq!(conflict.corrections(), expected);
        }
    }
}
