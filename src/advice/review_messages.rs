//! Reviews.

use crate::{
    advice::{Move, Review},
    messages::{Language, Localize, joined, tr},
};

impl Localize for Move {
    fn localize(&self, language: Language) -> String {
        let Self { clue, before, after, cost, .. } = *self;
        let best = self.best.filter(|&best| best != clue.guess());
        let grade = match (best, self.won.zip(self.best_won)) {
            (None, _) if self.is_idle() => {
                tr!(language, "It told nothing new.", "새 정보가 없습니다.")
            }
            (None, _) => tr!(language, "No guess was better.", "최선의 추측입니다."),
            (Some(best), Some((won, most))) if won != most => tr!(
                language,
                "It finds {won} of them in time, where {best} finds {most}.",
                "기회 안에 {won}개를 맞히는데, 최선인 {best}의 경우는 {most}개입니다.",
            ),
            (Some(best), _) => tr!(
                language,
                "It cost {cost:.2} guesses on average, compared with {best}.",
                "최선인 {best}보다 평균 {cost:.2}번 손해입니다.",
            ),
        };
        tr!(
            language,
            "{clue} left {after} of {before} candidates. {grade}",
            "{clue}: 후보 {before}개 중 {after}개가 남았습니다. {grade}",
        )
    }
}

impl Review {
    /// Which guesses lowered the chance of winning, if guesses were limited.
    fn by_chance(&self, language: Language) -> Option<String> {
        let most = language.guesses(self.max_guesses?);
        let slips = (1..).zip(&self.moves).filter(|(_, played)| played.won < played.best_won);
        let verdict = match joined(slips.map(|(number, _)| number), ", ") {
            numbers if numbers.is_empty() => {
                tr!(language, "None of your guesses lowered it.", "승률을 낮춘 추측은 없습니다.")
            }
            numbers => tr!(
                language,
                "Your chance dropped at guess {numbers}.",
                "{numbers}번 추측에서 승률이 낮아졌습니다.",
            ),
        };
        Some(tr!(
            language,
            "Each guess is graded by the chance of winning within {most}. {verdict}",
            "{most} 안에 맞힐 승률로 추측을 평가했습니다. {verdict}",
        ))
    }
}

impl Localize for Review {
    fn localize(&self, language: Language) -> String {
        let cost = self.moves.iter().fold(0.0, |sum, played| sum + played.cost);
        let luck = self.moves.iter().fold(0.0, |sum, played| sum + played.luck);
        let size = f64::abs(luck);
        let sums = match luck < 0.0 {
            true => tr!(
                language,
                "In expected guesses, your choices cost {cost:.3} and bad luck cost {size:.3}.",
                "평균 횟수로 보면 선택으로 {cost:.3}번, 불운으로 {size:.3}번 손해를 봤습니다.",
            ),
            false => tr!(
                language,
                "In expected guesses, your choices cost {cost:.3} and luck saved {size:.3}.",
                "평균 횟수로 보면 선택으로 {cost:.3}번 손해를 보고, 운으로 {size:.3}번 이득을 봤습니다.",
            ),
        };
        let sums = joined(self.by_chance(language).into_iter().chain([sums]), "\n");
        let left = self.moves.last().map_or(0, |played| played.after);
        let ending = match self.secret {
            _ if self.guessed => return sums,
            Some(secret) => tr!(
                language,
                "The secret is {secret}, and it was never guessed.",
                "정답은 {secret}이며, 끝까지 부르지 않았습니다.",
            ),
            None => tr!(
                language,
                "The secret was never guessed, and {left} still fit the clues.",
                "정답을 맞히지 못했고, 후보가 {left}개 남았습니다.",
            ),
        };
        format!("{sums}\n{ending}")
    }
}
