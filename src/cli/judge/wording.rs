//! Cases, groups and the steps of the guide, in words.

use std::collections::BTreeMap;

use numball::judge::{Case, Summary};

use super::trial::Group;
use crate::cli::{
    locale::{InWords, language, tr},
    output::first_few,
};

/// How many secrets are shown for each kind of failure.
const SECRETS_SHOWN: usize = 20;

/// A case's queries with their replies, in up to `most` lines. Repeats share a line.
pub fn transcript(case: &Case, most: usize) -> String {
    const FOLD_FROM: usize = 3;
    let runs = case.queries().chunk_by(|one, next| one == next);
    let runs = runs.flat_map(|run| run.chunks(if run.len() < FOLD_FROM { 1 } else { run.len() }));
    let (mut lines, mut last) = (Vec::new(), 0);
    for run in runs.take(most) {
        let (query, first, times) = (&run[0], last + 1, run.len());
        last += times;
        let invalid = || tr!("-1 -1 (invalid)", "-1 -1 (잘못된 질의)");
        let reply = query.clue().map_or_else(invalid, |clue| clue.reply().to_string());
        lines.push(match times {
            1 => tr!("  query {first}: {query} -> {reply}", "  질의 {first}: {query} -> {reply}"),
            _ => tr!(
                "  queries {first} to {last}: {query} -> {reply}, {times} times",
                "  질의 {first}~{last}: {query} -> {reply}, {times}번 반복",
            ),
        });
    }
    match case.queries().len() - last {
        0 if last == 0 => lines.push(tr!("  It made no query.", "  질의가 없었습니다.")),
        0 => {}
        more => lines.push(tr!("  ... and {more} more", "  ... 외 {more}회")),
    }
    lines.join("\n")
}

/// How many cases passed, and the secrets of those that did not.
pub fn tally(summary: &Summary) -> String {
    let (passed, all) = (summary.score.passed(), summary.score.cases());
    let cases = language().cases(all);
    let mut text = tr!("Passed {passed} of {cases}.", "케이스 {cases} 중 {passed}개 통과.");
    let mut by_verdict = BTreeMap::<_, Vec<_>>::new();
    for (secret, verdict) in &summary.failures {
        by_verdict.entry(verdict).or_default().push(secret);
    }
    for (verdict, secrets) in by_verdict {
        let (verdict, count) = (verdict.words(), secrets.len());
        let shown = first_few(secrets.iter(), SECRETS_SHOWN);
        text += &tr!(
            "\n  {verdict} ({count}): {shown}",
            "\n  {verdict} 케이스 {count}개의 정답: {shown}"
        );
    }
    if let Some(case) = summary.first_not_run.as_ref() {
        let (verdict, why) = (case.verdict().words(), case.faults().words());
        let count = all - passed - summary.failures.len() as u64;
        text += &tr!("\n  {verdict} ({count}): {why}", "\n  {verdict} 케이스 {count}개: {why}");
    }
    text
}

/// Whether a group has passed, in a few words.
pub fn result(group: &Group) -> String {
    let (size, failed) = (group.size, group.summary.failures.len() as u64);
    let tried = group.summary.score.passed() + failed;
    if tried == 0 {
        tr!("not run", "실행 안 함")
    } else if tried == size && failed == 0 {
        tr!("passed", "통과")
    } else if tried == size {
        tr!("failed on {failed} of {size}", "{size}개 중 {failed}개 실패")
    } else if failed == tried {
        tr!("all {tried} that were tried failed", "실행한 {tried}개 모두 실패")
    } else {
        tr!(
            "stopped after {tried} of {size}, of which {failed} failed",
            "{size}개 중 {tried}개까지 채점, 그중 {failed}개 실패",
        )
    }
}

pub fn guide_step(step: usize) -> String {
    let advice = match step {
        0 => tr!(
            "Keep a list of the codes that fit every reply so far, and ask only those.",
            "지금까지의 모든 결과와 맞는 후보의 목록을 두고, 그 안에서만 질의하세요.",
        ),
        1 => tr!(
            "When only one code fits the replies, put it in `guess` and return without asking it.",
            "후보가 하나만 남으면 질의하지 말고, 그 수를 `guess`에 넣고 return하세요.",
        ),
        2 => tr!(
            "Try each candidate as the guess, and ask the one that splits the others most evenly.",
            "후보를 하나씩 따져 보고, 나머지 후보를 가장 고르게 나누는 수를 질의하세요.",
        ),
        _ => tr!(
            "Try all 5040 codes as the guess, even those that cannot be the secret.",
            "정답이 될 수 없는 수까지 포함해 5040개 모두를 질의할 수로 따져 보세요.",
        ),
    };
    tr!(
        "What would help most is step {step} of the guide (docs/guide.md):\n  {advice}",
        "가이드(docs/guide.ko.md)의 {step}단계가 가장 도움이 됩니다.\n  {advice}",
    )
}
