//! What a person wants to know after a run. While a case fails, that is only what to fix.

use anyhow::Result;
use numball::{
    Code,
    judge::{Analysis, Case, Cases, Fault, Score},
    messages::{Language, Localize, tr},
    runner::Submission,
};

use super::{
    options::{Args, Plan},
    statistics::Statistics,
    trial::{Outcome, Player},
    wording::{tally, transcript},
};
use crate::cli::output::{note, tell, warn};

const QUERIES_SHOWN: usize = 15;

#[derive(Clone, Copy)]
pub struct Diagnosis<'a> {
    pub args: &'a Args,
    pub plan: &'a Plan,
    pub language: Language,
}

impl Diagnosis<'_> {
    /// Tells the cause of a failure, and the game that led to it.
    pub fn explain(self, case: &Case) {
        let language = self.language;
        let (secret, cause) = (case.secret(), case.faults().localize(language));
        let heading = tr!(
            language,
            "First failure, secret {secret}: {cause}.",
            "첫 실패 (정답 {secret}): {cause}."
        );
        tell!("{heading}\n{}", transcript(case, QUERIES_SHOWN, language));
        if !case.last_errors().is_empty() {
            tell!(
                "{}",
                tr!(language, "The end of its standard error:", "표준 오류의 마지막 부분:")
            );
            case.last_errors().lines().for_each(|line| tell!("  {line}"));
        }
        let has_no_line = |fault: &Fault| {
            matches!(fault, Fault::BadAccess(_) | Fault::DivisionByZero | Fault::GuessOverrun)
        };
        if !self.args.debug && case.faults().iter().any(has_no_line) {
            note(
                language,
                &tr!(language, "--debug can find the line", "--debug가 위치를 찾아 줍니다"),
            );
        }
    }

    /// Tells the rest. The first failure may have been `explained` as it came, under this limit.
    pub fn tell(
        self,
        outcome: &Outcome,
        analysis: &Analysis,
        explained: Option<usize>,
    ) -> Result<()> {
        let Self { args, plan: Plan { trial, player, .. }, language } = self;
        let (Some(main), failure) = (outcome.main_group(), outcome.first_failure()) else {
            return Ok(());
        };
        let (is_process, findings) = (player.is_process(), &outcome.findings);
        let shown = outcome.groups.iter().find(|group| Some(group.limit) == explained);
        let failure = shown.and_then(|it| Some((it.summary.first_failure()?, it))).or(failure);
        let mut warnings: Vec<_> = findings.warnings.iter().collect();
        if let Some((case, group)) = failure.filter(|_| is_process) {
            if explained.is_none() {
                self.explain(case);
            }
            // A case that passes alone needs the cases before it.
            let cause = warnings.pop_if(|warning| warning.secrets().last() == Some(&case.secret()));
            cause.iter().for_each(|warning| warn(language, &warning.localize(language)));
            let alone = [case.secret()];
            let secrets = cause.map_or(&alone[..], |warning| warning.secrets());
            let command =
                args.rerun(trial, group.points.map(|_| group.limit).or(trial.limit), secrets);
            tell!("{}", tr!(language, "To repeat it: {command}", "다시 실행하는 명령: {command}"));
        }
        if let (Player::Solution(it), true, None) = (player, args.debug, &outcome.error) {
            self.compare_builds(it, outcome);
        }
        match failure {
            Some((_, group)) if trial.has_groups() => {
                tell!("n = {}: {}", group.limit, tally(&group.summary, language));
            }
            _ if trial.has_groups() => {}
            None if !is_process && outcome.error.is_none() => {}
            _ => tell!("{}", tally(&main.summary, language)),
        }
        if !is_process {
            return Ok(());
        }

        if failure.is_none() && outcome.error.is_none() {
            let summary = &main.summary;
            match summary.hardest().filter(|_| main.size == 1) {
                Some(_) if args.transcript => {}
                Some(case) => tell!("{}", transcript(case, QUERIES_SHOWN, language)),
                None => {
                    Statistics { trial, summary, analysis, time: args.time, language }.tell()?
                }
            }
            tell!("{}", findings.localize(language));
        }
        self.tell_notes(analysis, analysis.varies() || findings.uses_chance, failure.is_some());
        warnings.iter().for_each(|warning| warn(language, &warning.localize(language)));
        Ok(())
    }

    fn tell_notes(self, analysis: &Analysis, varies: bool, has_failed: bool) {
        let (trial, language) = (&self.plan.trial, self.language);
        let mut notes = Vec::new();
        if trial.has_groups() {
            notes.extend(varies.then(|| {
                tr!(
                    language,
                    "the solution uses chance, so a pass here does not guarantee one on the site",
                    "난수를 쓰는 풀이이므로, 여기서 통과해도 사이트에서는 실패할 수 있습니다",
                )
            }));
            let cases = language.cases(trial.cases.iter().len());
            notes.extend((!trial.cases.is_all() && !has_failed).then(|| tr!(
                language,
                "these points are for {cases} only; leave out --secret and the input file to judge every secret",
                "케이스 {cases}만 채점한 점수입니다. 정답을 지정하지 않으면 모두 채점합니다",
            )));
        } else {
            notes.extend(analysis.casual_guess().map(|guess| tr!(
                language,
                "invalid guesses such as {guess} would be legal under --any-guess, though not in the contest",
                "{guess} 같은 잘못된 질의도 --any-guess 규칙에서는 허용됩니다 (대회에서는 허용되지 않습니다)",
            )));
            notes.extend((varies && !has_failed).then(|| tr!(
                language,
                "the same replies led to different guesses, so the total may vary from run to run",
                "결과가 같은데 다른 질의를 한 적이 있어, 실행할 때마다 합계가 달라질 수 있습니다",
            )));
        }
        notes.iter().for_each(|text| note(language, text));
    }

    /// Says so if a debug build and a usual one disagree, and no check has told why.
    fn compare_builds(self, debugged: &Submission, outcome: &Outcome) {
        let (Plan { trial, file, .. }, language) = (self.plan, self.language);
        let failure = outcome.first_failure();
        // The checks make a build slow, too.
        let is_told = |fault: &Fault| matches!(fault, Fault::Check(..) | Fault::TimeOut(_));
        let is_explained = failure.is_some_and(|(case, _)| case.faults().iter().any(is_told));
        let disagrees = || {
            let runner = trial.runner.clone().debug(false).hide_output();
            let usual = runner.build(file.as_ref()?).ok()?;
            let limit = failure.map_or(outcome.groups.last()?, |(_, group)| group).limit;
            // The cases up to the first failure, which is enough to see it again.
            let mut secrets: Vec<Code> = trial.cases.iter().collect();
            let last =
                failure.and_then(|(case, _)| secrets.iter().position(|&it| it == case.secret()));
            secrets.truncate(last.map_or(usize::MAX, |last| last + 1));
            let cases = Cases::new(trial.cases.rules(), secrets).ok()?;
            let run = runner.submission(&trial.judge(limit), &usual, &cases);
            let score = run.collect::<Result<Score, _>>().ok()?;
            Some((score.passed() == score.cases()) == failure.is_some())
        };
        let is_comparable = debugged.is_native() && !debugged.names_chance() && !is_explained;
        if is_comparable && disagrees() == Some(true) {
            let text = tr!(
                language,
                "the result depends on the build, as it is different without --debug; look for a \
                 variable with no initial value",
                "--debug 옵션이 없을 때와 결과가 다르므로, 빌드에 따라 결과가 달라지는 풀이입니다. \
                 초기화하지 않은 변수가 있는지 살펴보세요",
            );
            warn(language, &text);
        }
    }
}
