//! What a person wants to know after a run. While a case fails, that is only what to fix.

use anyhow::Result;
use numball::{
    Code,
    judge::{Analysis, Case, Cases, Fault, Score},
    runner::Submission,
};

use super::{
    options::Plan,
    statistics,
    trial::{Outcome, Player},
    wording::{tally, transcript},
};
use crate::cli::{
    locale::{InWords, language, tr},
    output::{note, tell, warn},
};

const QUERIES_SHOWN: usize = 15;

impl Plan<'_> {
    /// Tells the cause of a failure, and the game that led to it.
    pub fn explain(&self, case: &Case) {
        let (secret, cause) = (case.secret(), case.faults().words());
        let heading =
            tr!("First failure, secret {secret}: {cause}.", "첫 실패 (정답 {secret}): {cause}.");
        tell(format!("{heading}\n{}", transcript(case, QUERIES_SHOWN)));
        if !case.last_errors().is_empty() {
            tell(tr!("The end of its standard error:", "표준 오류의 마지막 부분:"));
            case.last_errors().lines().for_each(|line| tell(format!("  {line}")));
        }
        let has_no_line = |fault: &Fault| {
            matches!(fault, Fault::BadAccess(_) | Fault::DivisionByZero | Fault::GuessOverrun)
        };
        if !self.args.debug && case.faults().iter().any(has_no_line) {
            note(tr!("--debug can find the line", "--debug가 위치를 찾아 줍니다"));
        }
    }

    /// Tells the rest. The first failure may have been `explained` as it came, under this limit.
    pub fn diagnose(
        &self,
        outcome: &Outcome,
        analysis: &Analysis,
        explained: Option<usize>,
    ) -> Result<()> {
        let (Self { args, trial, player, .. }, findings) = (self, &outcome.findings);
        let Some(main) = outcome.main_group() else { return Ok(()) };
        let shown = outcome.groups.iter().find(|group| Some(group.limit) == explained);
        let failure = shown.and_then(|it| Some((it.summary.first_failure.as_ref()?, it)));
        let failure = failure.or(outcome.first_failure());
        let has_passed = failure.is_none() && outcome.error.is_none();
        let mut warnings: Vec<_> = findings.warnings.iter().collect();
        if let Some((case, group)) = failure.filter(|_| player.is_process()) {
            if explained.is_none() {
                self.explain(case);
            }
            // A case that passes alone needs the cases before it.
            let cause = warnings.pop_if(|warning| warning.secrets().last() == Some(&case.secret()));
            cause.inspect(|warning| warn(warning.words()));
            let alone = [case.secret()];
            let secrets = cause.map_or(&alone[..], |warning| warning.secrets());
            let limit = group.points.map(|_| group.limit).or(trial.terms.limit);
            let command = args.rerun(trial, limit, secrets);
            tell(tr!("To repeat it: {command}", "다시 실행하는 명령: {command}"));
        }
        if let (Player::Solution(it), true, None) = (player, args.debug, &outcome.error) {
            self.compare_builds(it, outcome);
        }
        if trial.has_groups() {
            failure.inspect(|(_, it)| tell(format!("n = {}: {}", it.limit, tally(&it.summary))));
        } else if player.is_process() || !has_passed {
            tell(tally(&main.summary));
        }
        if !player.is_process() {
            return Ok(());
        } else if has_passed {
            match main.summary.hardest.as_ref().filter(|_| main.size == 1) {
                Some(_) if args.transcript => {}
                Some(case) => tell(transcript(case, QUERIES_SHOWN)),
                None => statistics::tell_all(trial, &main.summary, analysis)?,
            }
            tell(findings.words());
        }
        self.tell_notes(analysis.varies() || findings.uses_chance, failure.is_some());
        warnings.iter().for_each(|warning| warn(warning.words()));
        Ok(())
    }

    fn tell_notes(&self, varies: bool, has_failed: bool) {
        let (has_groups, cases) = (self.trial.has_groups(), &self.trial.cases);
        if varies && has_groups {
            note(tr!(
                "the solution uses chance, so a pass here does not guarantee one on the site",
                "난수를 쓰는 풀이이므로, 여기서 통과해도 사이트에서는 실패할 수 있습니다",
            ));
        } else if varies && !has_failed {
            note(tr!(
                "the same replies led to different guesses, so the total may vary from run to run",
                "결과가 같은데 다른 질의를 한 적이 있어, 실행할 때마다 합계가 달라질 수 있습니다",
            ));
        }
        if has_groups && !cases.is_all() && !has_failed {
            note(tr!(
                "these points are for {cases} only; leave out --secret and the input file to \
                 judge every secret",
                "케이스 {cases}만 채점한 점수입니다. 정답을 지정하지 않으면 모두 채점합니다",
                cases = language().cases(cases.iter().len()),
            ));
        }
    }

    /// Says so if a debug build and a usual one disagree, and no check has told why.
    fn compare_builds(&self, debugged: &Submission, outcome: &Outcome) {
        let (Self { trial, file, .. }, failure) = (self, outcome.first_failure());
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
            warn(tr!(
                "the result depends on the build, as it is different without --debug; look for a \
                 variable with no initial value",
                "--debug 옵션이 없을 때와 결과가 다르므로, 빌드에 따라 결과가 달라지는 풀이입니다. \
                 초기화하지 않은 변수가 있는지 살펴보세요",
            ));
        }
    }
}
