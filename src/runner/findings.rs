//! What a run shows beyond its verdicts.

use std::time::Duration;

use super::{
    child::Exit,
    warning::{Warning, seconds, size},
};
use crate::messages::{Language, Localize, joined, tr};

/// What a submission or program used, and what the contest's site might not take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The CPU time of all its processes.
    pub cpu: Option<Duration>,
    /// The most memory that one of them held.
    pub peak_bytes: Option<u64>,
    /// The deepest stack of a C++ submission.
    pub stack_bytes: Option<u64>,
    /// The CPU time of a submission's set-up and 50 average cases, as in the contest.
    pub contest_cpu: Option<Duration>,
    /// Whether a Programmers submission was seen to use chance, in a way that its cases cannot show.
    pub uses_chance: bool,
    /// The reasons why it may fail on the contest's site.
    pub warnings: Vec<Warning>,
}

impl Findings {
    pub(super) fn add(&mut self, process: Exit) {
        *self.cpu.get_or_insert_default() += process.cpu;
        self.peak_bytes = self.peak_bytes.max(Some(process.peak_bytes).filter(|&bytes| bytes > 0));
    }

    /// Adds what another run of the same player has shown.
    pub fn merge(&mut self, other: Self) {
        self.cpu = self.cpu.into_iter().chain(other.cpu).reduce(|one, other| one + other);
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
        self.stack_bytes = self.stack_bytes.max(other.stack_bytes);
        self.contest_cpu = self.contest_cpu.max(other.contest_cpu);
        self.uses_chance |= other.uses_chance;
        for warning in other.warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }
}

/// What was used, in one line. The warnings speak for themselves.
impl Localize for Findings {
    fn localize(&self, language: Language) -> String {
        let figures = [
            self.cpu
                .map(seconds)
                .map(|time| tr!(language, "{time} s of CPU time", "CPU 시간 {time}초")),
            self.contest_cpu.map(seconds).map(|time| {
                tr!(language, "{time} s for the set-up and 50 cases", "초기화 + 50케이스: {time}초")
            }),
            self.peak_bytes
                .map(size)
                .map(|size| tr!(language, "{size} of memory", "메모리 {size}")),
            self.stack_bytes.map(size).map(|size| tr!(language, "{size} of stack", "스택 {size}")),
        ];
        let figures = joined(figures.iter().flatten(), ", ");
        tr!(language, "Used: {figures}.", "사용량: {figures}.")
    }
}
