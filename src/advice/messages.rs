//! Advice and contradictions.

use crate::{
    advice::{Advice, Choice, Conflict, Correction, Explanation, Grade, KnownDigits},
    messages::{Language, Localize, joined, tr},
};

/// Up to this many candidates are listed unasked.
const FEW: usize = 12;

/// Parts of the message, for a front end that lays them out itself.
impl Advice {
    /// How many guesses are to come, on average and at worst, if every game ends in time.
    fn outlook(&self, language: Language) -> Option<String> {
        let best = self.options.first().filter(|best| best.wins_all(self.remaining))?;
        let (mean, worst) = (self.mean(best), best.worst);
        Some(tr!(
            language,
            "Guesses to come: {mean:.2} expected, {worst} at worst.",
            "앞으로 필요한 추측: 평균 {mean:.2}번, 최대 {worst}번.",
        ))
    }

    /// The chance of winning, if there is a guess and guesses are limited.
    fn chance(&self, language: Language) -> Option<String> {
        let (won, all) = (self.options.first()?.won?, self.remaining);
        let left = language.guesses(self.limits.guesses_left?);
        Some(tr!(
            language,
            "With {left} left, it wins {won} of {all}.",
            "남은 기회 {left} 안에 후보 {all}개 중 {won}개를 맞힙니다.",
        ))
    }

    /// Whether the guess is proven optimal, and for what.
    pub fn standing(&self, language: Language) -> String {
        let aim = match self.limits.guesses_left {
            Some(_) => tr!(language, "the chance of winning", "승률"),
            None => tr!(language, "the average", "평균 횟수"),
        };
        match (self.proven, self.limits.candidates_only) {
            (false, _) => tr!(
                language,
                "It is the best guess found in the time, but not proven.",
                "시간 안에 찾은 최선이며, 증명되지는 않았습니다.",
            ),
            (true, false) => tr!(
                language,
                "Proven optimal for {aim}.",
                "{aim} 기준으로 최적임이 증명되었습니다.",
            ),
            (true, true) => tr!(
                language,
                "Proven optimal for {aim}, if each guess must fit the clues.",
                "단서에 맞는 수만 부를 때 {aim} 기준으로 최적임이 증명되었습니다.",
            ),
        }
    }
}

impl Choice {
    /// Whether every game ends in time. If not, the average counts guesses that are never made.
    fn wins_all(&self, candidates: usize) -> bool {
        self.won.is_none_or(|won| won == candidates as u64)
    }
}

impl Localize for Advice {
    fn localize(&self, language: Language) -> String {
        let (count, list) = (self.remaining, joined(self.candidates.iter().take(FEW), " "));
        if let Some(conflict) = &self.conflict {
            return conflict.localize(language);
        } else if self.total == Some(0) {
            return tr!(language, "The secret is {list}.", "정답은 {list}입니다.");
        } else if let (1, Some(secret)) = (count, self.guess) {
            return tr!(
                language,
                "Guess {secret}: it is the secret.",
                "추천 {secret}: 정답입니다."
            );
        }
        let remaining = match count {
            1 => tr!(language, "1 secret remains: {list}", "남은 후보 1개: {list}"),
            2..=FEW => {
                tr!(language, "{count} secrets remain: {list}", "남은 후보 {count}개: {list}")
            }
            _ => tr!(language, "{count} secrets remain.", "후보가 {count}개 남았습니다."),
        };
        let digits = Some(self.digits.localize(language)).filter(|it| count > 1 && !it.is_empty());
        let verdict = match self.options.first().map(|best| (best.guess, best.can_win, best.won)) {
            None => tr!(language, "No guesses are left.", "남은 기회가 없습니다."),
            Some((guess, true, _)) => tr!(
                language,
                "Guess {guess}: it can be the secret.",
                "추천 {guess}: 정답일 수 있습니다.",
            ),
            Some((guess, false, None)) => tr!(
                language,
                "Guess {guess}: it cannot be the secret, but it finishes soonest.",
                "추천 {guess}: 정답은 아니지만 평균적으로 가장 빨리 끝납니다.",
            ),
            Some((guess, false, Some(_))) => tr!(
                language,
                "Guess {guess}: it cannot be the secret, but it has the best chance.",
                "추천 {guess}: 정답은 아니지만 승률이 가장 높습니다.",
            ),
        };
        let mut figures = Vec::from_iter(self.outlook(language));
        figures.extend(self.chance(language));
        if let Some(last) = figures.last_mut() {
            last.extend([" ", &self.standing(language)]);
        }
        joined([Some(remaining), digits, Some(verdict)].into_iter().flatten().chain(figures), "\n")
    }
}

impl Explanation {
    /// The figures of `choice`, and how they compare with those of the advice.
    fn grade(&self, choice: &Choice, language: Language) -> String {
        let (all, worst) = (self.remaining, choice.worst);
        let mean = choice.total as f64 / all as f64;
        let takes = tr!(
            language,
            "It takes {mean:.3} guesses on average, and {worst} at worst.",
            "평균 {mean:.3}번, 최대 {worst}번이 걸립니다.",
        );
        let wins = choice.won.map(|won| {
            tr!(language, "It wins {won} of {all}.", "후보 {all}개 중 {won}개를 맞힙니다.")
        });
        let grade = Grade::new(choice, &self.advised, all);
        let grade =
            (choice.guess != self.advised.guess || !grade.proven).then(|| grade.localize(language));
        joined([choice.wins_all(all).then_some(takes), wins, grade].into_iter().flatten(), " ")
    }
}

impl Localize for Grade {
    fn localize(&self, language: Language) -> String {
        /// A guess that costs less than this many guesses is called good.
        const SLIGHT: f64 = 0.1;
        let cost = self.cost;
        let grade = match self.lost {
            _ if self.is_best() => tr!(language, "No guess is better.", "최선의 추측입니다."),
            Some(lost @ 1..) => tr!(
                language,
                "It lowers your chance: the best guess finds {lost} more in time.",
                "승률이 낮아집니다. 최선의 추측은 기회 안에 {lost}개를 더 맞힙니다.",
            ),
            _ if cost < SLIGHT => tr!(
                language,
                "It is good: the best guess saves only {cost:.3} guesses on average.",
                "좋은 추측입니다. 최선보다 평균 {cost:.3}번만 더 걸립니다.",
            ),
            _ => tr!(
                language,
                "It could be better: the best guess saves {cost:.3} guesses on average.",
                "더 좋은 추측이 있습니다. 최선보다 평균 {cost:.3}번 더 걸립니다.",
            ),
        };
        if self.proven {
            return grade;
        }
        tr!(
            language,
            "{grade} The time ran out, so this is an estimate.",
            "{grade} 시간이 부족해 추정한 값입니다."
        )
    }
}

impl Localize for Explanation {
    fn localize(&self, language: Language) -> String {
        let (guess, grade) = (self.choice.guess, self.grade(&self.choice, language));
        let mut lines = vec![match (self.choice.can_win, self.remaining) {
            (true, 1) => {
                tr!(language, "Only {guess} fits the clues.", "남은 후보는 {guess}뿐입니다.")
            }
            (true, _) => tr!(
                language,
                "{guess} can be the secret. {grade}",
                "{guess}: 정답일 수 있습니다. {grade}",
            ),
            (false, _) => tr!(
                language,
                "{guess} cannot be the secret. {grade}",
                "{guess}: 정답일 수 없습니다. {grade}",
            ),
        }];
        lines.extend(self.best_candidate.map(|best| {
            let (guess, grade) = (best.guess, self.grade(&best, language));
            tr!(
                language,
                "The best guess that can be the secret is {guess}. {grade}",
                "정답일 수 있는 추측 중 최선은 {guess}입니다. {grade}",
            )
        }));
        lines.join("\n")
    }
}

impl Localize for KnownDigits {
    /// Empty where nothing is known.
    fn localize(&self, language: Language) -> String {
        let (present, absent) = (joined(&self.present, " "), joined(&self.absent, " "));
        let fixed = joined(self.fixed.iter().map(|digit| digit.unwrap_or('_')), "");
        let is_any_fixed = self.fixed.iter().any(Option::is_some);
        let parts = [
            (!present.is_empty(), tr!(language, "Surely in: {present}.", "있는 숫자: {present}.")),
            (!absent.is_empty(), tr!(language, "Surely out: {absent}.", "없는 숫자: {absent}.")),
            (is_any_fixed, tr!(language, "Fixed: {fixed}.", "확정된 자리: {fixed}.")),
        ];
        joined(parts.into_iter().filter(|part| part.0).map(|part| part.1), " ")
    }
}

/// Parts of the message, for a front end that lays them out itself.
impl Conflict {
    /// That no secret fits, as a lead into the [`clues`](Self::clues) at odds.
    pub fn headline(&self, language: Language) -> String {
        match self.clues() {
            [_] => tr!(
                language,
                "No secret fits. This clue is impossible under the rules:",
                "맞는 정답이 없습니다. 이 단서는 규칙상 나올 수 없습니다:",
            ),
            _ if self.is_smallest() => tr!(
                language,
                "No secret fits. These clues contradict each other:",
                "맞는 정답이 없습니다. 다음 단서가 서로 모순됩니다:",
            ),
            _ => tr!(
                language,
                "No secret fits. These clues contradict each other; the time ran out, so the set \
                 may not be the smallest:",
                "맞는 정답이 없습니다. 다음 단서가 서로 모순됩니다(시간이 부족해 가장 작은 묶음이 \
                 아닐 수 있습니다):",
            ),
        }
    }

    /// That the replies seem to be counted another way, if they do.
    pub fn likely_cause(&self, language: Language) -> Option<String> {
        self.fits_per_digit().then(|| {
            tr!(
                language,
                "The likely cause: your game marks each digit of a guess on its own, so that 3333 \
                 against 1357 is 1S3B, where numball counts 1S0B. Counted that way, the clues fit.",
                "추측의 숫자를 하나씩 따로 세는 게임인 것 같습니다(정답 1357, 추측 3333이면 \
                 numball은 1S0B, 그런 게임은 1S3B). 그렇게 세면 단서가 모두 맞습니다.",
            )
        })
    }

    /// A lead into the [`corrections`](Self::corrections), or that there is none.
    pub fn remedy(&self, language: Language) -> String {
        match self.corrections() {
            [] => tr!(
                language,
                "No single correction makes them all fit, so at least two clues are wrong.",
                "하나만 고쳐서는 맞지 않으므로, 잘못된 단서가 둘 이상입니다.",
            ),
            _ => tr!(
                language,
                "Any one of these corrections makes them all fit:",
                "다음 중 하나로 고치면 모두 맞습니다:",
            ),
        }
    }
}

impl Localize for Conflict {
    fn localize(&self, language: Language) -> String {
        let row = |index: usize, text: String| {
            let number = index + 1;
            tr!(language, "  clue {number}: {text}", "  단서 {number}: {text}")
        };
        let mut lines = vec![self.headline(language)];
        lines.extend(self.clues().iter().map(|&index| row(index, self.game[index].to_string())));
        lines.extend(self.likely_cause(language));
        lines.push(self.remedy(language));
        for fixes in self.corrections().chunk_by(|a, b| a.index == b.index) {
            let options = fixes.iter().map(|fix| fix.localize(language));
            lines.push(row(fixes[0].index, joined(options, ", ")));
        }
        lines.join("\n")
    }
}

impl Localize for Correction {
    fn localize(&self, language: Language) -> String {
        let Self { clue, remaining, .. } = self;
        tr!(language, "{clue} ({remaining} left)", "{clue} (후보 {remaining}개)")
    }
}
