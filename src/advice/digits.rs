//! What the clues have settled about single digits.

use crate::game::{Candidates, ones};

/// The digits on which all the candidates agree, as characters.
///
/// ```
/// use numball::{Candidates, Rules, advice::KnownDigits};
///
/// let rules = Rules::default();
/// let mut candidates = Candidates::all(&rules);
/// candidates.narrow(rules.parse_clue("0123=3S0B")?);
/// candidates.narrow(rules.parse_clue("3456=0S0B")?);
/// let digits = KnownDigits::of(&candidates);
/// assert_eq!(digits.present, ['0', '1', '2']);
/// assert_eq!(digits.absent, ['3', '4', '5', '6']);
/// assert_eq!(digits.fixed, [Some('0'), Some('1'), Some('2'), None]);
/// # Ok::<(), numball::ClueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KnownDigits {
    /// The digits that are certainly in the secret.
    pub present: Vec<char>,
    /// The digits that are certainly not in the secret.
    pub absent: Vec<char>,
    /// For each place, its digit if that is certain.
    pub fixed: Vec<Option<char>>,
}

impl KnownDigits {
    /// What `candidates` have in common. If there are no candidates, nothing is known.
    pub fn of(candidates: &Candidates) -> Self {
        let rules = candidates.rules();
        // Sets of digits, as bits.
        let alphabet = if candidates.is_empty() { 0 } else { u64::from(rules.digits().bits()) };
        let (mut in_all, mut in_none) = (alphabet, alphabet);
        let mut places = vec![0_u64; rules.length()];
        for code in candidates.iter() {
            let mut held = 0;
            for (place, digit) in places.iter_mut().zip(code.digits()) {
                *place |= 1 << digit;
                held |= 1 << digit;
            }
            in_all &= held;
            in_none &= !held;
        }
        let symbols = |set| ones(set).filter_map(|digit| char::from_digit(digit as u32, 16));
        let only = |set: u64| symbols(set).next().filter(|_| set.is_power_of_two());
        Self {
            present: symbols(in_all).collect(),
            absent: symbols(in_none).collect(),
            fixed: places.into_iter().map(only).collect(),
        }
    }
}
