//! Verdicts, and the summary of a run.

use crate::{
    judge::{Case, GroupResult, GuideStep, Loss, Query, Summary, Verdict, Waste},
    messages::{Language, Localize, tr},
    strategy::GameLengths,
};

impl Localize for Verdict {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Ok => tr!(language, "{self}", "통과"),
            Self::WrongAnswer => tr!(language, "{self}", "오답"),
            Self::OverLimit => tr!(language, "{self}", "질의 횟수 초과"),
            Self::TimeOut => tr!(language, "{self}", "시간 초과"),
            Self::Crash => tr!(language, "{self}", "런타임 에러"),
            Self::ProtocolError => tr!(language, "{self}", "출력 형식 오류"),
            Self::NotRun => tr!(language, "{self}", "실행 안 함"),
        }
    }
}

/// How many cases passed, and the secrets of those that did not.
impl Localize for Summary {
    fn localize(&self, language: Language) -> String {
        let (passed, cases) = (self.score().passed(), language.cases(self.score().cases()));
        let mut text =
            tr!(language, "Passed {passed} of {cases}.", "케이스 {cases} 중 {passed}개 통과.");
        for (verdict, (count, secrets)) in &self.failures {
            let shown = secrets.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            let which = match (&self.given_up, count - secrets.len()) {
                (Some(reason), _) if *verdict == Verdict::NotRun => reason.localize(language),
                (_, 0) => shown,
                (_, more) => language.and_more(shown, more),
            };
            let is_reason = *verdict == Verdict::NotRun && self.given_up.is_some();
            let (verdict, of) =
                (verdict.localize(language), if is_reason { "" } else { "의 정답" });
            text += &tr!(
                language,
                "\n  {verdict} ({count}): {which}",
                "\n  {verdict} 케이스 {count}개{of}: {which}"
            );
        }
        text
    }
}

/// Whether the group has passed, in a few words.
impl Localize for GroupResult {
    fn localize(&self, language: Language) -> String {
        let Self { judged, cases, .. } = *self;
        let failed = self.failed.len();
        match self.passed {
            Some(true) => tr!(language, "passed", "통과"),
            Some(false) if judged == cases => {
                tr!(language, "failed on {failed} of {cases}", "{cases}개 중 {failed}개 실패")
            }
            _ if judged == 0 => tr!(language, "not run", "실행 안 함"),
            _ => tr!(
                language,
                "stopped after {judged} of {cases}, of which {failed} failed",
                "{cases}개 중 {judged}개까지 채점, 그중 {failed}개 실패",
            ),
        }
    }
}

impl Localize for GuideStep {
    fn localize(&self, language: Language) -> String {
        let advice = match self {
            Self::KeepCandidates => tr!(
                language,
                "Keep a list of the codes that fit every reply so far, and ask only those.",
                "지금까지의 모든 결과와 맞는 후보의 목록을 두고, 그 안에서만 질의하세요.",
            ),
            Self::StopWhenKnown => tr!(
                language,
                "When only one code fits the replies, put it in `guess` and return without asking it.",
                "후보가 하나만 남으면 질의하지 말고, 그 수를 `guess`에 넣고 return하세요.",
            ),
            Self::ChooseTheGuess => tr!(
                language,
                "Try each candidate as the guess, and ask the one that splits the others most evenly.",
                "후보를 하나씩 따져 보고, 나머지 후보를 가장 고르게 나누는 수를 질의하세요.",
            ),
            Self::AskAnyCode => tr!(
                language,
                "Try all 5040 codes as the guess, even those that cannot be the secret.",
                "정답이 될 수 없는 수까지 포함해 5040개 모두를 질의할 수로 따져 보세요.",
            ),
        };
        let step = *self as usize;
        tr!(
            language,
            "What would help most is step {step} of the guide (docs/guide.md):\n  {advice}",
            "가이드(docs/guide.ko.md)의 {step}단계가 가장 도움이 됩니다.\n  {advice}",
        )
    }
}

impl Localize for Loss {
    fn localize(&self, language: Language) -> String {
        let Self { position, guess, better, queries } = self;
        let clues = position.clues().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let (left, saved) = (position.candidates().len(), language.queries(queries));
        let when = match clues.is_empty() {
            true => tr!(language, "At the start", "첫 질의"),
            false => tr!(language, "After {clues}", "{clues} 다음"),
        };
        tr!(
            language,
            "{when} ({left} left) it asks {guess}; {better} saves {saved}.",
            "{when} (후보 {left}개): {guess} 대신 {better} → {saved} 절약",
        )
    }
}

#[doc(hidden)]
impl Language {
    /// A case's queries with their replies, in up to `most` lines. Repeats share a line.
    pub fn transcript(self, case: &Case, most: usize) -> String {
        const FOLD_FROM: usize = 3;
        let runs = case.queries().chunk_by(|one, next| one == next);
        let runs =
            runs.flat_map(|run| run.chunks(if run.len() < FOLD_FROM { 1 } else { run.len() }));
        let (mut lines, mut last) = (Vec::new(), 0);
        for run in runs.take(most) {
            let (query, first, times) = (&run[0], last + 1, run.len());
            last += times;
            let reply = match query {
                Query::Scored(clue) => clue.reply().to_string(),
                Query::Invalid(_) => tr!(self, "-1 -1 (invalid)", "-1 -1 (잘못된 질의)"),
            };
            lines.push(match times {
                1 => tr!(
                    self,
                    "  query {first}: {query} -> {reply}",
                    "  질의 {first}: {query} -> {reply}"
                ),
                _ => tr!(
                    self,
                    "  queries {first} to {last}: {query} -> {reply}, {times} times",
                    "  질의 {first}~{last}: {query} -> {reply}, {times}번 반복",
                ),
            });
        }
        match case.queries().len() - last {
            0 if last == 0 => lines.push(tr!(self, "  It made no query.", "  질의가 없었습니다.")),
            0 => {}
            more => lines.push(tr!(self, "  ... and {more} more", "  ... 외 {more}회")),
        }
        lines.join("\n")
    }

    /// The passed case with the most queries, if any passed.
    pub fn worst_case(self, summary: &Summary) -> Option<String> {
        let (secret, most) = (summary.hardest?, self.queries(summary.lengths().worst()));
        Some(match summary.first_failure() {
            None => tr!(
                self,
                "Worst case: {most}, for the secret {secret}.",
                "최다 질의: {most} (정답 {secret}).",
            ),
            Some(_) => tr!(
                self,
                "Worst passed case: {most}, for the secret {secret}.",
                "통과한 케이스 중 최다 질의: {most} (정답 {secret}).",
            ),
        })
    }

    /// The wasted queries, and with a known `distance` from the optimum, the rest of that.
    pub fn waste(self, waste: Waste, distance: Option<i64>) -> String {
        let Waste { invalid, known, idle } = waste;
        let mut text = tr!(
            self,
            "Where the queries go:\n\
             {invalid:>9}  invalid\n\
             {known:>9}  after the secret was known\n\
             {idle:>9}  could tell nothing",
            "낭비한 질의:\n\
             {invalid:>9}  잘못된 질의\n\
             {known:>9}  정답을 이미 안 뒤의 질의\n\
             {idle:>9}  아무것도 알아낼 수 없는 질의",
        );
        if let Some(rest) = distance.map(|distance| distance - (invalid + known + idle) as i64) {
            text += &tr!(
                self,
                "\n{rest:>9}  the rest, from the choice of guesses",
                "\n{rest:>9}  나머지 (질의의 선택에서 생긴 차이)",
            );
        }
        text
    }

    /// A bar for each number of queries, or for each range of them where there are many.
    pub fn passed_by_queries(self, lengths: &GameLengths) -> String {
        const MAX_ROWS: usize = 16;
        const MAX_BAR: u64 = 40;
        let least = lengths.histogram().iter().take_while(|&&games| games == 0).count();
        let games = &lengths.histogram()[least..];
        let step = games.len().div_ceil(MAX_ROWS).max(1);
        let rows: Vec<u64> = games.chunks(step).map(|games| games.iter().sum()).collect();
        let tallest = rows.iter().copied().max().unwrap_or(1);
        let mut text = tr!(self, "Passed cases by queries:", "질의 횟수별 통과 케이스:");
        for (from, games) in (least..).step_by(step).zip(rows) {
            let to = if step == 1 { String::new() } else { format!("-{}", from + step - 1) };
            let bar = "#".repeat((MAX_BAR * games).div_ceil(tallest) as usize);
            text += format!("\n{:>9} {games:>6}  {bar}", format!("{from}{to}")).trim_end();
        }
        text
    }
}
