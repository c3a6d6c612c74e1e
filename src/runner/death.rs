//! Why a submission's process ended, from its last words or its exit status.

use std::process::ExitStatus;

use super::{build::Origin, error::RunError};
use crate::{judge::Fault, messages::excerpt};

/// A process that holds more than this is stopped. It is four times the usual limit of a site.
pub(super) const MAX_MEMORY: u64 = 1 << 30;
/// How the two sanitizers begin their reports.
const UNDEFINED_ERROR: &str = ": runtime error: ";
const ADDRESS_ERROR: &str = "ERROR: AddressSanitizer: ";

/// The fault that a driver names as it leaves.
pub(super) fn reported(kind: &str, rest: &str, origin: &Origin) -> Result<Fault, RunError> {
    let (first, text) = rest.split_once(' ').unwrap_or((rest, ""));
    Ok(match kind {
        "stack" => Fault::StackOverflow(origin.place(first)),
        "threw" => Fault::Threw(text.into(), origin.place(first)),
        "memory" => Fault::OutOfMemory(MAX_MEMORY),
        "overrun" => Fault::GuessOverrun,
        "endless" => Fault::Endless,
        "invalid" => Fault::InvalidGuess(excerpt(rest)),
        "guess-type" => Fault::GuessType(excerpt(first), excerpt(text)),
        "answer-type" => Fault::AnswerType(excerpt(first), excerpt(text)),
        _ => return Err(RunError::Driver(rest.into())),
    })
}

pub(super) fn of_status(status: ExitStatus) -> Fault {
    #[cfg(unix)]
    {
        use std::os::unix::process::ExitStatusExt;

        use rustix::process::Signal;
        match status.signal().and_then(Signal::from_named_raw) {
            Some(Signal::SEGV | Signal::BUS) => return Fault::BadAccess(status.to_string()),
            Some(Signal::FPE) => return Fault::DivisionByZero,
            _ => {}
        }
    }
    // Windows gives the number of an exception as the exit code.
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => Fault::BadAccess(status.to_string()),
        Some(0xC000_0094) => Fault::DivisionByZero,
        Some(0xC000_00FD) => Fault::StackOverflow(None),
        Some(0x4000_0015 | 0x8000_0000..0xF000_0000) | None => Fault::Died(status.to_string()),
        Some(code) => Fault::Exit(code.cast_signed()),
    }
}

/// What a sanitizer said, with the first place in the user's files that its report names.
pub(super) fn failed_check(prints: &str, origin: &Origin) -> Option<Fault> {
    let marks = [UNDEFINED_ERROR, ADDRESS_ERROR];
    let (before, report) = marks.into_iter().find_map(|mark| prints.rsplit_once(mark))?;
    let place = origin.place(before.lines().last()?).or_else(|| origin.place(report));
    let words = report.lines().next()?;
    Some(match words.split_once(" on ").map_or(words, |(what, _address)| what) {
        "stack-overflow" => Fault::StackOverflow(place),
        what => Fault::Check(what.into(), place),
    })
}

/// A sanitizer's report goes on with a dump of memory, after a blank line.
pub(super) fn without_dump(prints: &str) -> &str {
    let report = prints.rfind(ADDRESS_ERROR).unwrap_or(prints.len());
    &prints[..prints[report..].find("\n\n").map_or(prints.len(), |length| report + length)]
}
