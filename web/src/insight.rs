//! What the searches found, in words: advice, its reasons, conflicts and grades.

use numball::{
    Code, Rules,
    advice::{Advice, Choice, Conflict, Correction, Explanation, KnownDigits, Move},
    messages::{Localize, tr},
    play::Assistant,
};
use serde::Serialize;
use tsify::Tsify;

use crate::voice::{ReplyView, Row, Voice};

/// Up to this many secrets are listed.
const FEW: usize = 24;

/// What the clues settle with no search.
#[derive(Serialize, Tsify)]
pub struct Facts {
    left: String,
    /// Empty unless they are few.
    secrets: Vec<Code>,
    present: Vec<char>,
    absent: Vec<char>,
}

#[derive(Serialize, Tsify)]
pub struct AdviceView {
    guess: Code,
    proven: bool,
    standing: String,
    /// The best guesses, each with its figures.
    options: Vec<(Code, Vec<String>)>,
}

#[derive(Serialize, Tsify)]
pub struct Worth {
    guess: Code,
    /// Its chance where tries are limited, or else its average.
    text: String,
    /// Whether it is as good as the advice.
    is_best: bool,
}

#[derive(Serialize, Tsify)]
pub struct Why {
    guess: Code,
    text: String,
    /// The headings of the figures.
    columns: Vec<String>,
    replies: Vec<(ReplyView, Vec<String>)>,
}

#[derive(Serialize, Tsify)]
pub struct ConflictView {
    headline: String,
    suspects: Vec<usize>,
    cause: Option<String>,
    remedy: String,
    /// The index of a clue, and each reply that it could have, with the secrets then left.
    corrections: Vec<(usize, Vec<(ReplyView, String)>)>,
}

#[derive(Serialize, Tsify)]
pub struct GradedMove {
    clue: Row,
    left: String,
    /// The length of the bar, from 0 to 1.
    bar: f64,
    /// In guesses saved, like `luck`.
    skill: f64,
    luck: f64,
    remarks: Vec<String>,
}

impl Voice {
    pub fn facts(self, player: &Assistant) -> Facts {
        let candidates = player.position().candidates();
        let KnownDigits { present, absent, .. } = KnownDigits::of(candidates);
        let secrets = if candidates.len() <= FEW { candidates.iter().collect() } else { vec![] };
        Facts { left: self.secrets_left(candidates.len()), secrets, present, absent }
    }

    pub fn advice(self, advice: &Advice) -> Option<AdviceView> {
        let language = self.language;
        let option = |choice: &Choice| {
            let (mean, worst) = (advice.mean(choice), choice.worst);
            let figures = [
                choice.won.map(|won| self.chance(won, advice.remaining)),
                ends_in_time(choice, advice.remaining).then(|| {
                    tr!(
                        language,
                        "{mean:.2} guesses expected, {worst} at worst",
                        "평균 {mean:.2}번, 최대 {worst}번"
                    )
                }),
                choice.can_win.then(|| tr!(language, "can be the secret", "정답일 수 있음")),
                (!choice.proven).then(|| tr!(language, "estimate", "추정치")),
            ];
            (choice.guess, figures.into_iter().flatten().collect())
        };
        Some(AdviceView {
            guess: advice.guess?,
            proven: advice.proven,
            standing: advice.standing(language),
            options: advice.options.iter().map(option).collect(),
        })
    }

    pub fn worth(self, advice: &Advice, choice: &Choice) -> Worth {
        let mean = advice.mean(choice);
        let text = match choice.won {
            Some(won) => self.chance(won, advice.remaining),
            None => tr!(self.language, "{mean:.2} guesses to go", "앞으로 평균 {mean:.2}번"),
        };
        let is_best = advice.options.iter().all(|other| choice.rank() <= other.rank());
        Worth { guess: choice.guess, text, is_best }
    }

    pub fn why(self, explanation: &Explanation) -> Why {
        let (language, Explanation { choice, replies, .. }) = (self.language, explanation);
        let has_mean = ends_in_time(choice, replies.iter().map(|it| it.remaining).sum());
        let columns = [
            Some(tr!(language, "Secrets left", "남는 후보")),
            choice.won.map(|_| tr!(language, "Found in time", "기회 안에 맞힘")),
            has_mean.then(|| tr!(language, "Guesses to come", "남는 추측")),
        ];
        let replies = replies.iter().map(|it| {
            let figures = [
                Some(it.remaining.to_string()),
                it.won.map(|won| won.to_string()),
                has_mean.then(|| format!("{:.2}", it.total as f64 / it.remaining as f64)),
            ];
            (self.reply(it.reply), figures.into_iter().flatten().collect())
        });
        Why {
            guess: choice.guess,
            text: explanation.localize(language),
            columns: columns.into_iter().flatten().collect(),
            replies: replies.collect(),
        }
    }

    pub fn conflict(self, conflict: &Conflict) -> ConflictView {
        let mut corrections = conflict.corrections().to_vec();
        // The reply that more secrets give is the likelier.
        corrections.sort_by_key(|it| (it.index, usize::MAX - it.remaining));
        let option =
            |it: &Correction| (self.reply(it.clue.reply()), self.secrets_left(it.remaining));
        let corrections = corrections
            .chunk_by(|a, b| a.index == b.index)
            .map(|of_clue| (of_clue[0].index, of_clue.iter().map(option).collect()));
        ConflictView {
            headline: conflict.headline(self.language),
            suspects: conflict.clues().to_vec(),
            cause: conflict.likely_cause(self.language),
            remedy: conflict.remedy(self.language),
            corrections: corrections.collect(),
        }
    }

    pub fn graded(self, played: &Move, rules: &Rules) -> GradedMove {
        let (language, scale) = (self.language, |count: usize| (count as f64).ln_1p());
        let all = played.before;
        let best = played.best.map(|best| match played.best_won {
            _ if best == played.clue.guess() => tr!(language, "the best guess", "최선의 추측"),
            Some(won) if played.won < Some(won) => {
                tr!(language, "best: {best}, which finds {won}", "최선: {best}({won}개)")
            }
            _ => tr!(language, "best on average: {best}", "평균 횟수의 최선: {best}"),
        });
        let remarks = [
            played.won.map(|won| {
                tr!(language, "finds {won} of {all} in time", "기회 안에 {all}개 중 {won}개 맞힘")
            }),
            best,
            played.is_idle().then(|| tr!(language, "told nothing new", "새 정보 없음")),
            (!played.proven).then(|| tr!(language, "estimate", "추정치")),
        ];
        GradedMove {
            clue: self.row(played.clue),
            left: self.secrets_left(played.after),
            bar: scale(played.after) / scale(rules.secrets().len()),
            skill: -played.cost,
            luck: played.luck,
            remarks: remarks.into_iter().flatten().collect(),
        }
    }

    fn secrets_left(self, count: usize) -> String {
        tr!(
            self.language,
            "{secrets} left",
            "남은 후보 {secrets}",
            secrets = self.language.secrets(count)
        )
    }
}

/// Whether all of the `remaining` secrets are found in time. If not, the average and the worst case
/// count guesses that the game does not allow.
fn ends_in_time(choice: &Choice, remaining: usize) -> bool {
    choice.won.is_none_or(|won| won == remaining as u64)
}
