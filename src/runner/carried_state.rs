//! Telling whether a case failed because of the cases that its process had played before.

use super::error::RunError;
use crate::game::Code;

/// The few secrets that make the last of `played` fail, if it passes alone.
///
/// `passes` plays some secrets in a new process, and says whether the last of them passed. A
/// solution that uses chance fails now and then, so each outcome must repeat for so many `rounds`.
pub(super) fn confirm(
    played: &[Code],
    rounds: usize,
    mut passes: impl FnMut(&[Code]) -> Result<bool, RunError>,
) -> Result<Option<&[Code]>, RunError> {
    let last = |count: usize| &played[played.len() - count..];
    if !passes(last(1))? {
        return Ok(None);
    }
    let secrets = if passes(last(2))? { played } else { last(2) };
    for _ in 0..rounds {
        if passes(secrets)? || !passes(last(1))? {
            return Ok(None);
        }
    }
    Ok(Some(secrets))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_repeats_is_confirmed() {
        let played = ["0123", "0124", "0125"].map(|code| code.parse().unwrap());
        let fails_from = |count| confirm(&played, 5, |secrets| Ok(secrets.len() < count)).unwrap();
        assert_eq!(fails_from(1), None);
        assert_eq!(fails_from(2), Some(&played[1..]));
        assert_eq!(fails_from(3), Some(&played[..]));
        assert_eq!(fails_from(4), None);

        let mut by_chance = [true, false, false, true, true].into_iter();
        assert_eq!(confirm(&played, 5, |_| Ok(by_chance.next().unwrap())).unwrap(), None);
    }
}
