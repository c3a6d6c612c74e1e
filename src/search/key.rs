//! Names for sets, so that the memo knows one when it meets it again.
//!
//! A key is a 128-bit sum of random numbers: one for each secret, and one for the task's terms.
//!
//! Reordering places and relabelling digits changes no reply, so it changes no cost. A large set is
//! first brought to a standard form in that way, because the same clues in another order give the
//! same set under other names. Any such form is sound; a better one only finds more matches. Where
//! a secret cannot start with 0, that digit and the first place stay where they are.

use std::array;

use super::task::Task;
use crate::{
    few::sort_few,
    game::{Id, MAX_LENGTH},
    partition::Board,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(pub u128);

/// What a random number stands for. No two of these ever share one.
#[derive(Clone, Copy)]
enum Kind {
    Terms = 1,
    Ban,
    Secret,
    StandardSecret,
}

impl Key {
    /// The key of exactly this set.
    pub fn of(task: &Task<'_>) -> Self {
        Self::sum(task, task.secrets.iter().map(|id| random(Kind::Secret, id.0.into())))
    }

    /// A key that this set shares with most of its relabellings.
    pub fn up_to_symmetry(board: &Board, task: &Task<'_>) -> Self {
        let (places, labels) = standard_form(board, task.secrets);
        let base = board.rules().digits().count() as u64;
        // What each digit adds to a code's number in each place.
        let (mut values, mut unit) = ([[0; 16]; MAX_LENGTH], 1);
        for &place in &places[..board.rules().length()] {
            (values[place], unit) = (labels.map(|label| label * unit), unit * base);
        }
        let number = |&secret: &Id| {
            let digits = board.digits(secret).iter().zip(&values);
            random(
                Kind::StandardSecret,
                digits.map(|(&digit, values)| values[usize::from(digit) % 16]).sum(),
            )
        };
        Self::sum(task, task.secrets.iter().map(number))
    }

    fn sum(task: &Task<'_>, secrets: impl Iterator<Item = u128>) -> Self {
        let [low, high] = task.beam_width.unwrap_or(0).to_le_bytes();
        let (goal, objective, only) = (task.goal as u8, task.objective as u8, task.candidates_only);
        let (only, opens) = (only.into(), task.opens_with_candidate.into());
        let terms = u64::from_le_bytes([goal, objective, task.depth.0, only, low, high, opens, 0]);
        let bans = task.banned.iter().map(|id| random(Kind::Ban, id.0.into()));
        Self(secrets.chain(bans).fold(random(Kind::Terms, terms), u128::wrapping_add))
    }
}

/// An order of the places and a label for each digit, from how often each digit is in each place.
fn standard_form(board: &Board, secrets: &[Id]) -> ([usize; MAX_LENGTH], [u64; 16]) {
    let rules = board.rules();
    let (length, pinned) = (rules.length(), usize::from(!rules.leading_zero()));
    let mut counts = [[0_u32; MAX_LENGTH]; 16];
    for &secret in secrets {
        for (place, &digit) in board.digits(secret).iter().enumerate() {
            counts[usize::from(digit)][place] += 1;
        }
    }
    // Each digit, and then each place, gets a signature that no reordering or relabelling changes.
    let mut signatures = [0_u64; MAX_LENGTH];
    for digit in rules.digits().iter() {
        let counts = &counts[usize::from(digit)][..length];
        let of_digit = counts.iter().map(|&count| mix(count.into())).fold(0, u64::wrapping_add);
        for (signature, &count) in signatures.iter_mut().zip(counts) {
            *signature = signature.wrapping_add(mix(of_digit ^ u64::from(count)));
        }
    }
    let mut places: [usize; MAX_LENGTH] = array::from_fn(|place| place);
    sort_few(&mut places[pinned..length], |&place| signatures[place]);

    let column = |digit: u8| {
        let counts = places[..length].iter().map(|&place| counts[usize::from(digit)][place]);
        counts.fold(0, |hash, count| mix(hash ^ u64::from(count)))
    };
    let mut digits = [(0, 0); 16];
    digits.iter_mut().zip(rules.digits().iter()).for_each(|(slot, d)| *slot = (column(d), d));
    let digits = &mut digits[..rules.digits().count()];
    sort_few(&mut digits[pinned..], |&digit| digit);
    let mut labels = [0; 16];
    (0..).zip(digits).for_each(|(label, &mut (_, digit))| labels[usize::from(digit)] = label);
    (places, labels)
}

/// Two outputs of the SplitMix64 generator, at a position that depends on both arguments.
/// A code as a number is under 2^56, so positions never coincide.
fn random(kind: Kind, index: u64) -> u128 {
    let position = (kind as u64) << 57 | index << 1;
    u128::from(mix(position)) << 64 | u128::from(mix(position | 1))
}

fn mix(position: u64) -> u64 {
    let mut bits = position.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Goal, Position, Rules,
        search::task::{Depth, Objective},
    };

    fn key(rules: &Rules, clues: [&str; 2], depth: Depth) -> u128 {
        let clues = clues.map(|clue| rules.parse_clue(clue).unwrap());
        let secrets: Vec<Id> =
            Position::new(rules, Goal::Confirm).after(clues).candidates().ids().collect();
        let task = Task { depth, ..Task::new(rules, Goal::Confirm, Objective::Queries, &secrets) };
        Key::up_to_symmetry(&Board::new(rules), &task).0
    }

    #[test]
    fn a_key_ignores_names_and_nothing_else() {
        let (rules, depth) = (Rules::default(), Depth::UNLIMITED);
        let original = key(&rules, ["0123=0S1B", "1435=0S2B"], depth);
        assert_eq!(original, key(&rules, ["4658=0S2B", "6789=0S1B"], depth));
        assert_ne!(original, key(&rules, ["0123=0S1B", "1435=1S1B"], depth));
        assert_ne!(original, key(&rules, ["0123=0S1B", "1435=0S2B"], Depth(5)));
    }

    #[test]
    fn without_leading_zeros_the_zero_keeps_its_name() {
        let rules = Rules::builder().leading_zero(false).build().unwrap();
        // These secrets all start with 1, so the sets differ in the name of one digit alone.
        let [zero, nine, eight] = ["1230=2S2B", "1239=2S2B", "1238=2S2B"]
            .map(|clue| key(&rules, ["1456=1S0B", clue], Depth::UNLIMITED));
        assert_ne!(zero, nine);
        assert_eq!(eight, nine);
    }
}
