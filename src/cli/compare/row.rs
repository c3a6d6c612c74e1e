//! One row of `compare`, behind both its table and its JSON.

use numball::{GameLengths, runner::RunError};
use serde::Serialize;

use crate::cli::{
    judge::{
        report::{self, WarningRow},
        trial::{Player, Trial},
    },
    locale::{InWords, tr},
};

/// A strategy or a file. With an `error` it could not be judged, and has no figures.
#[derive(Default, Serialize)]
pub struct Row {
    pub name: String,
    pub total: Option<u64>,
    /// The most queries of a case that got the right answer.
    pub worst: Option<usize>,
    /// The cases that passed.
    pub histogram: Option<GameLengths>,
    pub score: Option<u64>,
    pub error: Option<String>,
    /// Why its first failed case failed.
    pub cause: Option<String>,
    pub warnings: Vec<WarningRow>,
    /// Whether every case got the right answer, so that the total holds no penalty.
    #[serde(skip)]
    pub is_answered: bool,
}

impl Row {
    /// Plays a player's row. There is none if the trial is interrupted.
    pub fn judged(name: String, player: &Player, trial: &Trial) -> Option<Self> {
        trial.progress.set_message(name.clone());
        let outcome = trial.run(player, &mut |_, _| Ok(())).ok()?;
        let summary = match &outcome.error {
            None => &outcome.main_group()?.summary,
            Some(RunError::Cancelled) => return None,
            Some(error) => {
                return Some(Self::unjudged(name, error.words().lines().take(1).collect()));
            }
        };
        let cause = outcome.first_failure().and_then(|(case, _)| {
            let (verdict, cause) = (case.verdict().words(), case.fault()?.words());
            let secret = case.secret();
            Some(tr!("{verdict}, secret {secret}: {cause}", "{verdict}(정답 {secret}): {cause}"))
        });
        Some(Self {
            name,
            total: Some(summary.score.total()),
            worst: Some(summary.most_answered),
            histogram: Some(summary.lengths.clone()),
            score: Some(outcome.score()),
            error: None,
            cause,
            warnings: report::warnings(&outcome.findings),
            is_answered: summary.score.worst() == summary.most_answered,
        })
    }

    pub fn unjudged(name: String, error: String) -> Self {
        Self { name, error: Some(error), ..Self::default() }
    }
}
