//! What the searches found, in words: advice, its reasons, conflicts and grades.

use numball::{
    Code, Rules,
    advice::{Advice, Choice, Conflict, Explanation, KnownDigits, Move},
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
pub struct Why {
    /// Each reply, with the secrets that it leaves and the guesses that are then to come.
    replies: Vec<(ReplyView, usize, String)>,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct ConflictView {
    headline: String,
    suspects: Vec<usize>,
    cause: Option<String>,
    remedy: String,
    /// The index of a clue, what it would become, and the secrets then left.
    corrections: Vec<(usize, Row, String)>,
}

#[derive(Serialize, Tsify)]
pub struct Grade {
    clue: Row,
    left: String,
    /// The length of the bar, from 0 to 1.
    bar: f64,
    /// Skill and luck, in guesses saved. With limited tries, the remarks give the chance instead.
    saved: Option<(f64, f64)>,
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
            let figures = [
                choice.won.map(|won| self.chance(won, advice.remaining)),
                Some(tr!(
                    language,
                    "{mean} guesses expected, {worst} at worst",
                    "평균 {mean}번, 최대 {worst}번",
                    mean = format!("{:.2}", advice.mean(choice)),
                    worst = choice.worst
                )),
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

    /// What `choice` is worth in a few words: its chance where tries are limited, or else its average.
    pub fn worth(self, advice: &Advice, choice: &Choice) -> String {
        match choice.won {
            Some(won) => self.chance(won, advice.remaining),
            None => tr!(
                self.language,
                "{mean} guesses to go",
                "앞으로 평균 {mean}번",
                mean = format!("{:.2}", advice.mean(choice))
            ),
        }
    }

    pub fn why(self, explanation: &Explanation) -> Why {
        let replies = explanation.replies.iter().map(|it| {
            let mean = it.total as f64 / it.remaining as f64;
            (self.reply(it.reply), it.remaining, format!("{mean:.2}"))
        });
        Why { replies: replies.collect(), text: explanation.localize(self.language) }
    }

    pub fn conflict(self, conflict: &Conflict) -> ConflictView {
        let mut corrections = conflict.corrections().to_vec();
        // The reply that more secrets give is the likelier.
        corrections.sort_by_key(|it| (it.index, usize::MAX - it.remaining));
        let corrections = corrections
            .iter()
            .map(|it| (it.index, self.row(it.clue), self.secrets_left(it.remaining)));
        ConflictView {
            headline: conflict.headline(self.language),
            suspects: conflict.clues().to_vec(),
            cause: conflict.likely_cause(self.language),
            remedy: conflict.remedy(self.language),
            corrections: corrections.collect(),
        }
    }

    pub fn grade(self, played: &Move, rules: &Rules) -> Grade {
        let (language, scale) = (self.language, |count: usize| (count as f64).ln_1p());
        let chance = |won: Option<u64>| won.map(|won| self.chance(won, played.before));
        let better = played.best.filter(|&best| best != played.clue.guess());
        let remarks = [
            chance(played.won),
            played.best.map(|_| {
                better.map_or(tr!(language, "the best guess", "최선의 추측"), |it| {
                    tr!(language, "best: {guess}", "최선: {guess}", guess = it)
                })
            }),
            better.and(chance(played.best_won)),
            played.is_idle().then(|| tr!(language, "told nothing new", "새 정보 없음")),
            (!played.proven).then(|| tr!(language, "estimate", "추정치")),
        ];
        Grade {
            clue: self.row(played.clue),
            left: self.secrets_left(played.after),
            bar: scale(played.after) / scale(rules.secrets().len()),
            saved: played.won.is_none().then_some((-played.cost, played.luck)),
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
