//! The score of a contest that gives points by groups of tests.

use super::{Case, Verdict};
use crate::{
    contest::{Contest, Group},
    game::Code,
};

/// How a solution has done in one group so far, for the `numball` command. It is no part of the
/// API.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GroupResult {
    /// The group.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub group: Group,
    /// Whether all its cases passed. It is `None` until one has failed or all have been judged.
    pub passed: Option<bool>,
    /// The secrets that failed.
    pub failed: Vec<Code>,
    /// How many cases have been judged.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub judged: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) cases: usize,
}

impl GroupResult {
    /// The groups of `contest` before any of their `cases` is judged. With a `limit` there is only
    /// one group, which is worth 100 points.
    pub fn all(contest: Contest, limit: Option<usize>, cases: usize) -> Vec<Self> {
        let groups = match limit {
            Some(limit) if !contest.groups().is_empty() => &[Group { limit, points: 100 }],
            _ => contest.groups(),
        };
        let new = |&group| Self { group, passed: None, failed: Vec::new(), judged: 0, cases };
        groups.iter().map(new).collect()
    }

    /// Counts one more case, which was judged with this group's limit.
    pub fn add(&mut self, case: &Case) {
        self.judged += 1;
        if !matches!(case.verdict(), Verdict::Ok | Verdict::NotRun) {
            self.failed.push(case.secret());
        }
        if case.verdict() != Verdict::Ok || self.judged == self.cases {
            self.passed = Some(self.failed.is_empty());
        }
    }

    /// The points that it has earned.
    pub fn points(&self) -> u64 {
        if self.passed == Some(true) { self.group.points } else { 0 }
    }
}
