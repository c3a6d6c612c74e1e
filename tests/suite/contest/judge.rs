//! The contest's rules, with the built-in strategies and with guessers of one's own.

use std::fs;

use numball::{
    Code, Goal, Heuristic, Position, Rules,
    judge::{Case, Cases, Contest, Judge, Score, Verdict},
};
use serde_json::json;

use crate::run::{command, feed, numball, piped};

/// The secrets of the contest's public sample.
const SAMPLE: &str = "5\n8975\n6142\n5047\n1860\n5419\n";
const TEXTBOOK: &str = "--strategy elimination --goal confirm";

#[test]
fn the_output_is_the_contests() {
    let ran = piped(TEXTBOOK, SAMPLE).exits(0);
    assert_eq!(ran.out, "#1 6\n#2 6\n#3 5\n#4 6\n#5 6\ntotal score = 100\ntotal query = 29\n");
    assert_eq!(ran.err, "");
}

#[test]
fn a_case_over_the_limit_fails_and_keeps_its_count() {
    let ran = piped(&format!("{TEXTBOOK} --limit 5"), "3 8975 6142 5047")
        .exits(1)
        .notes("over-limit (2)");
    assert_eq!(ran.out, "#1 6\n#2 6\n#3 5\ntotal score = 33\ntotal query = 17\n");
}

#[test]
fn json_has_the_transcripts() {
    let result = piped("judge --json --strategy elimination", "1 0124").exits(0).json();
    let case = json!({
        "secret": "0124", "queries": ["0123", "0124"], "answer": "0124", "verdict": "ok",
        "cause": null,
    });
    let expected = json!({
        "cases": [case], "score": 100, "total": 2, "worst": 2, "histogram": [0, 0, 1],
        "waste": { "invalid": 0, "known": 0, "idle": 0 }, "warnings": [],
        "cpu_seconds": null, "peak_bytes": null,
    });
    assert_eq!(result, expected);
}

#[test]
fn only_sentences_change_with_the_language() {
    let ran = piped(&format!("{TEXTBOOK} --limit 5 --json --language ko"), "1 8975").exits(1);
    assert_eq!(ran.verdicts(), "over-limit");
    assert_eq!(ran.json()["cases"][0]["cause"], "질의가 5회를 넘었습니다");
    ran.notes("질의 횟수 초과 케이스 1개의 정답: 8975");
}

#[test]
fn quiet_leaves_out_the_cases_and_a_transcript_adds_their_queries() {
    let ran = piped("--quiet --transcript --strategy elimination", "1 0124").exits(0);
    let queries = "  query 1: 0123 -> 3S0B\n  query 2: 0124 -> 4S0B\n";
    assert_eq!(
        ran.out,
        format!("  secret 0124: ok\n{queries}total score = 100\ntotal query = 2\n")
    );
}

#[test]
fn failed_secrets_are_saved_as_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("failed.txt");
    let judge = |limit| {
        feed(command(&format!("{TEXTBOOK} --limit {limit} --save-failed")).arg(&file), SAMPLE)
    };
    judge(6).exits(0).notes("no case failed, so nothing was saved");
    assert!(!file.exists());
    judge(5).exits(1);
    assert_eq!(fs::read_to_string(&file).unwrap(), "4\n8975\n6142\n1860\n5419\n");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut judge = command("--all --limit 1 --save-failed");
    let said = judge.arg(&file).stdout(writer).output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("cut short, so nothing was saved"));
}

#[test]
fn a_tree_brings_its_own_rules_unless_flags_give_others() {
    let tree = "--tree tests/fixtures/format-1.tree --goal confirm";
    numball(&format!("--all {tree}")).exits(0).says("total query = 30");
    numball(&format!("--all {tree} --length 3")).refuses("for other rules");
}

#[test]
fn a_guess_that_only_the_contest_takes_still_narrows_the_candidates() {
    let guesser = |position: &Position| match position.clues() {
        [] => "1023".parse().unwrap(),
        _ => position.candidates().iter().next().unwrap(),
    };
    let rules = Contest::Programmers.rules();
    let cases = Cases::new(&rules, rules.secrets().step_by(97)).unwrap();
    let judge = Judge::new(Goal::Identify).contest(Contest::Programmers);
    let plain: Vec<_> = judge.stateful_guesser(&mut { guesser }, &cases).collect();
    assert_eq!(judge.guesser(guesser, &cases).collect::<Vec<_>>(), plain);
}

#[test]
fn an_unseeded_run_names_the_seed_that_repeats_it() {
    let flags = "--all --length 2 --strategy random";
    let first = numball(flags).exits(0);
    let seed = first.err.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    let again = numball(&format!("{flags} --seed {seed}"));
    assert_eq!((again.out, again.err.as_str()), (first.out.clone(), ""));
}

#[test]
fn only_the_printed_total_is_capped() {
    let input = format!("200000 {}", "8975 ".repeat(200_000));
    piped(TEXTBOOK, &input).exits(0).says("#200000 6\ntotal score = 100\ntotal query = 1000000\n");
    let (rules, secret) = (Rules::default(), "8975".parse().unwrap());
    let cases = Cases::new(&rules, vec![secret; 200_000]).unwrap();
    let score: Score =
        Judge::new(Goal::Confirm).guesser(Heuristic::Elimination.guesser(), &cases).collect();
    assert_eq!(score.total(), 1_200_000);
}

#[test]
fn a_seed_repeats_a_secrets_game_whatever_comes_before() {
    let last = |seed: u64, input| {
        let result =
            piped(&format!("--json --strategy random --seed {seed}"), input).exits(0).json();
        result["cases"].as_array().unwrap().last().unwrap().clone()
    };
    assert_eq!(last(7, SAMPLE), last(7, "1 5419"));
    assert_ne!(last(7, SAMPLE), last(8, SAMPLE));
}

#[test]
fn optimal_searches_under_other_rules_and_says_when_it_is_not_proven() {
    let proven = numball("--all --length 3 --time 600").exits(0).says("total query = 3027\n");
    assert_eq!(proven.err, "");
    numball("--secret 01234 --length 5 --time 0").exits(0).notes("not proven");
}

fn judged(guesser: impl FnMut(&Position) -> Code) -> Case {
    let cases = Cases::new(&Rules::default(), ["9876".parse().unwrap()]).unwrap();
    Judge::new(Goal::Identify).guesser(guesser, &cases).next().unwrap()
}

#[test]
fn an_invalid_query_counts_and_tells_nothing() {
    let lowest = |position: &Position| position.candidates().iter().next().unwrap();
    let mut first = Some("1123".parse().unwrap());
    let case = judged(|position| first.take().unwrap_or(lowest(position)));
    assert_eq!((case.verdict(), case.count()), (Verdict::Ok, judged(lowest).count() + 1));
    assert_eq!(case.queries()[0].to_string(), "1123");
}

#[test]
fn a_guesser_that_never_learns_is_stopped() {
    for guess in ["0123", "11"] {
        let case = judged(|_| guess.parse().unwrap());
        assert_eq!(
            (case.verdict(), case.count(), case.queries().len()),
            (Verdict::OverLimit, 1_000_000, 2521)
        );
    }
}

#[test]
fn heuristics_choose_as_a_plain_count_does() {
    let options = Rules::builder().digits("0-6".parse().unwrap());
    for options in [options.repeats(true).leading_zero(false), options.length(3).any_guess(true)] {
        let rules = options.build().unwrap();
        let plain = |position: &Position| {
            let candidates = position.candidates();
            let squares = |guess| {
                candidates.split(guess).iter().map(|part| part.1.len().pow(2)).sum::<usize>()
            };
            rules
                .guesses()
                .min_by_key(|&guess| (squares(guess), !candidates.contains(guess)))
                .unwrap()
        };
        let cases = Cases::new(&rules, rules.secrets().step_by(41)).unwrap();
        let judge = Judge::new(Goal::Confirm);
        assert!(
            judge
                .guesser(plain, &cases)
                .eq(judge.guesser(Heuristic::ExpectedSize.guesser(), &cases))
        );
    }
}
