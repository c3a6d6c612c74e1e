//! The result of `compare`, behind both its table and its JSON.

use std::cmp::Reverse;

use numball::{
    GameLengths,
    judge::{Case, Cases, Contest, JudgeError, Score, Verdict},
    messages::{Language, Localize, tr},
};
use serde::Serialize;

#[derive(Serialize)]
pub struct Ranking {
    #[serde(rename = "strategies")]
    pub rows: Vec<Row>,
    /// Whether `optimal` plays a proven tree.
    pub proven: bool,
    /// The total of `optimal`, which the others are measured against.
    #[serde(skip)]
    pub baseline: u64,
    /// Whether the cases are every secret. On others, luck can beat `optimal`.
    #[serde(skip)]
    pub is_all: bool,
    #[serde(skip)]
    pub cases: usize,
}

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
    /// Whether every case got the right answer, so that the total holds no penalty.
    #[serde(skip)]
    pub is_answered: bool,
}

impl Ranking {
    /// The first of `rows` is that of `optimal`.
    pub fn new(rows: Vec<Row>, proven: bool, cases: &Cases) -> Self {
        let baseline = rows[0].total.unwrap_or_default();
        Self { rows, proven, baseline, is_all: cases.is_all(), cases: cases.iter().len() }
    }

    /// Ranks as the contest does. Rows with no score come last.
    pub fn sort(&mut self) {
        self.rows.sort_by_key(|row| (Reverse(row.score), row.total));
    }
}

impl Row {
    /// The row of a built-in strategy, which finds every secret.
    pub fn of_strategy(contest: Contest, name: String, lengths: GameLengths) -> Self {
        let lost = contest.groups().iter().filter(|group| lengths.worst() > group.limit);
        let score = 100 - lost.map(|group| group.points).sum::<u64>();
        let (total, worst) = (Some(lengths.total()), Some(lengths.worst()));
        let (histogram, score) = (Some(lengths), Some(score));
        Self { name, total, worst, histogram, score, is_answered: true, ..Self::default() }
    }

    pub fn judged(
        name: String,
        played: impl Iterator<Item = Result<Case, JudgeError>>,
        language: Language,
    ) -> Result<Self, JudgeError> {
        let (mut score, mut worst, mut is_answered, mut cause) = (Score::default(), 0, true, None);
        let mut count = |case: Case| {
            score.add(&case);
            let is_right = case.answer() == Some(case.secret());
            is_answered &= is_right;
            worst = worst.max(if is_right { case.count() } else { 0 });
            if let (None, Some(fault)) = (&cause, case.fault()) {
                let (verdict, fault) =
                    (case.verdict().localize(language), fault.localize(language));
                cause = Some(tr!(
                    language,
                    "{verdict}, secret {secret}: {cause}",
                    "{verdict}(정답 {secret}): {cause}",
                    secret = case.secret(),
                    cause = fault
                ));
            }
            (case.verdict() == Verdict::Ok).then(|| case.count())
        };
        let passed = played.filter_map(|case| case.map(&mut count).transpose());
        let histogram = Some(passed.collect::<Result<_, _>>()?);
        let (total, score, worst) = (Some(score.total()), Some(score.percent()), Some(worst));
        Ok(Self { name, total, worst, histogram, score, error: None, cause, is_answered })
    }

    /// The row of a player that is judged once for each of the contest's groups, if it has any. Its
    /// figures are those of the first group, and its cause that of the first to fail.
    pub fn in_groups(
        contest: Contest,
        mut play: impl FnMut(Option<usize>) -> Result<Self, JudgeError>,
    ) -> Result<Self, JudgeError> {
        let mut whole: Option<Self> = None;
        for group in contest.groups() {
            let row = play(Some(group.limit))?;
            let (points, cause) =
                (if row.cause.is_none() { group.points } else { 0 }, row.cause.clone());
            let whole = whole.get_or_insert(Self { score: Some(0), ..row });
            whole.score = whole.score.map(|score| score + points);
            whole.cause = whole.cause.take().or(cause);
        }
        whole.map_or_else(|| play(None), Ok)
    }

    pub fn unjudged(name: String, error: String) -> Self {
        Self { name, error: Some(error), ..Self::default() }
    }
}
