//! `numball judge -- COMMAND`

use super::solutions::PYTHON;
use crate::run::{Ran, command, feed, has, numball, project};

/// A limit that no working program gets near. The other is only for those that never answer.
const PATIENT: &str = "--time-limit 50";
const HASTY: &str = "--time-limit 0.02";

fn judge(flags: &str, mode: &str, input: &str) -> Ran {
    let mut judge = command(&format!("judge {flags} --"));
    feed(judge.args([&PYTHON, "-IS"]).arg(project("tests/fixtures/program.py")).arg(mode), input)
}

#[test]
fn cases_report_in_order_with_either_ending() {
    for mode in ["answer", "win"].into_iter().filter(|_| has("python3")) {
        let ran = judge(PATIENT, mode, "4 0123 0129 0124 0128").exits(0).notes("Passed 4 of 4");
        assert_eq!(ran.out, "#1 1\n#2 7\n#3 2\n#4 6\ntotal score = 100\ntotal query = 16\n");
    }
}

#[test]
fn an_invalid_query_counts_and_the_secret_need_not_be_asked() {
    if has("python3") {
        judge(PATIENT, "invalid", "1 0123").exits(0).says("#1 1\n");
        let result = judge(&format!("{PATIENT} --goal confirm --json"), "invalid", "1 0123").json();
        assert_eq!([&result["total"], &result["waste"]["invalid"]], [2, 1]);
        assert!(result["cpu_seconds"].is_f64());
    }
}

#[test]
fn each_fault_gets_its_verdict() {
    if !has("python3") {
        return;
    }
    for (flags, mode, verdict, cause) in [
        (PATIENT, "deaf", "over-limit", "queries 1 to 2521: 4567 -> 0S0B, 2521 times"),
        // Its unread replies are more than a pipe holds.
        ("--time-limit 50 --limit 20000", "deaf", "over-limit", "more than 20000 queries"),
        (HASTY, "unflushed", "time-out", "within 0.02 s; flush"),
        (PATIENT, "malformed", "protocol-error", "`let me think`"),
        (PATIENT, "quit", "wrong-answer", "query 1: 4567 -> 0S0B"),
        (PATIENT, "wrong", "wrong-answer", "it answered 4567"),
        (PATIENT, "die", "crash", "\n  IndexError: the last words\n"),
        (PATIENT, "parent", "wrong-answer", "without an answer"),
        (PATIENT, "endless", "protocol-error", "over 4096 bytes"),
    ] {
        let ran = judge(&format!("--json {flags}"), mode, "1 0123").exits(1).notes(cause);
        assert_eq!(
            (&*ran.verdicts(), &ran.json()["total"]),
            (verdict, &1_000_000.into()),
            "{mode}"
        );
        assert!(ran.err.lines().count() < 30, "{ran:#?}");
    }
}

#[test]
fn after_five_seconds_of_time_outs_the_rest_is_not_run() {
    if has("python3") {
        let ran = judge("--contest programmers --time-limit 2.5", "sleep", "").exits(1);
        ran.says("that were tried failed\ntotal score = 0").notes("time-outs were taking too long");
    }
}

#[test]
fn a_missing_program_is_bad_usage() {
    numball("--all --json -- no-such-program").refuses("cannot run `no-such-program`");
    numball("judge samples/input.txt --").refuses("after `--`");
}
