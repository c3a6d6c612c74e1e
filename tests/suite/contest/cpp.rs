//! C++ solutions.

use serde_json::json;

use super::solutions::{
    INPUT, PASSED, TEXTBOOK, check_echoes, judge, judge_files, judge_with, kinds,
};
use crate::run::{Ran, command, has};

const FAULTS: &str = include_str!("../../fixtures/faults.cpp");
const OWN_JUDGE: &str = include_str!("../../fixtures/own-judge.cpp");

/// Judges a secret for each row, and checks its verdict and cause.
fn check_faults(flags: &str, compiler: &str, rows: &[(&str, &str, &str)]) -> Ran {
    let secrets: String = rows.iter().map(|row| format!(" {}", row.0)).collect();
    let mut judge = command(&format!("judge --json {flags}"));
    let input = format!("{}{secrets}", rows.len());
    let ran = judge_with(judge.env("CXX", compiler), "a.cpp", FAULTS, &input).exits(1);
    for (case, (_, verdict, cause)) in ran.json()["cases"].as_array().unwrap().iter().zip(rows) {
        let found = case["cause"].as_str().unwrap_or_default();
        assert!(case["verdict"] == *verdict && found.contains(cause), "{found}: {}", ran.err);
    }
    ran
}

#[test]
fn the_textbook_solution_totals_28024() {
    if has("g++") {
        // A file with every secret, in any order, is as good as --all.
        let input = crate::run::numball("generate 5040 --seed 1").out;
        let ran = judge("--quiet --strict --time 0", "a.cpp", TEXTBOOK, &input).exits(0);
        assert_eq!(ran.out, "total score = 100\ntotal query = 28024\n");
        ran.notes("Worst case: 9 queries")
            .notes("beside the optimum of 22351 (+5673, +25.4%)")
            .notes("2798  after the secret was known")
            .notes("2875  the rest")
            .notes("step 1 of the guide")
            .notes("\n        9      5  #\n");
    }
}

#[test]
fn habits_do_not_disturb_the_judging() {
    if has("g++") {
        let source = include_str!("../../fixtures/habits.cpp");
        let ran = judge("--json --show-output", "a.cpp", source, INPUT).exits(0);
        let result = ran.json();
        assert_eq!((&result["total"], &result["waste"]["invalid"]), (&json!(20), &json!(3)));
        let first = [0, 1].map(|case| result["cases"][case]["queries"][0].clone());
        assert_eq!(first, ["[1,-7,2,3]", "1123"]);
        ran.notes("no line end").notes("debugging").notes("case 3").notes("total may vary");
    }
}

#[test]
fn each_fault_is_told_apart_and_fails_its_case_alone() {
    if !has("g++") {
        return;
    }
    let ran = check_faults(
        "--time-limit 50",
        "g++",
        &[
            ("0126", "crash", "it called exit(0)"),
            ("0127", "crash", "stack overflowed"),
            ("0128", "crash", "an index out of bounds"),
            ("0129", "crash", "outside `guess`"),
            ("0132", "crash", "it died"),
            ("0123", "ok", ""),
            ("0142", "ok", ""),
            ("0125", "wrong-answer", "never filled `guess`"),
            ("0143", "wrong-answer", "it answered 1143"),
            ("0124", "wrong-answer", "it answered 7124"),
        ],
    );
    assert_eq!(kinds(&ran), "library library library library library carried-state");
    assert!(!ran.err.contains("Total") && !ran.err.contains("by queries"), "{}", ran.err);
    ran.notes("query 4: 0126 -> 4S0B\nThe end of its standard error:\n  giving up\n")
        .notes("judge --secret 0126 --time-limit 50 --solution ")
        .notes("0143 passes alone and fails after the cases before it");
}

#[test]
fn no_compiler_drops_an_endless_loop() {
    for compiler in ["g++", "clang++"].into_iter().filter(|compiler| has(compiler)) {
        let rows = [("0135", "time-out", "within 0.05 s")];
        check_faults("--time-limit 0.05", compiler, &rows);
    }
}

#[test]
fn a_debug_build_names_the_line() {
    if has("g++") {
        let mut rows = vec![("0134", "crash", "a.cpp:27")];
        // MinGW has no sanitizers.
        rows.extend(cfg!(unix).then_some(("0129", "crash", "a.cpp:25")));
        check_faults("--debug --time-limit 50", "g++", &rows);
    }
}

#[test]
fn a_debug_build_says_when_the_result_depends_on_the_build() {
    // The macro stands in for a variable with no initial value, whose luck no test can count on.
    let source = "void doUserImplementation(int guess[]) {
            for (int i = 0; i < 4; ++i) guess[i] = i;
        #ifndef __OPTIMIZE__
            guess[0] = 9;
        #endif
        }";
    if has("g++") {
        judge("--debug --secret 0123", "a.cpp", source, "").exits(1).notes("no initial value");
    }
}

#[test]
fn what_the_site_would_refuse_passes_with_a_warning() {
    if has("g++") {
        let source = include_str!("../../fixtures/greedy.cpp").replace("    query", "\u{a0}query");
        let ran = judge_files("--json --strict --secret 0123 --secret 0123", &[("a.cpp", &source)]);
        assert_eq!(ran.verdicts(), "ok ok");
        let mut kinds: Vec<_> = kinds(&ran).split(' ').map(String::from).collect();
        kinds.sort();
        assert_eq!(kinds.join(" "), "build build build library library memory stack time");
        assert!(ran.json()["peak_bytes"].as_u64() > Some(260 << 20));
        ran.exits(1)
            .notes("a.cpp:2: it uses <time.h>")
            .notes("a.cpp:5: the contest's `query`")
            .notes("a.cpp:11: a function can end")
            .notes("a.cpp:16: it uses clock()")
            .notes("a.cpp:18: it has no-break spaces");
    }
}

#[test]
fn a_pasted_judge_is_set_aside() {
    if has("g++") {
        let body =
            TEXTBOOK[TEXTBOOK.find("static int codes").unwrap()..].replace("known", "listed");
        let draft = "#if 0\nvoid doUserImplementation(int guess[]) { for (;;) {\n#endif\n";
        for source in [
            format!("{draft}{OWN_JUDGE}{body}"),
            OWN_JUDGE.to_owned() + TEXTBOOK,
            TEXTBOOK.to_owned() + OWN_JUDGE,
        ] {
            let ran = judge("", "main.CPP", &source, INPUT).exits(0).notes("pasted judge");
            assert_eq!(ran.out, PASSED);
        }
    }
}

#[test]
fn an_entry_that_the_contest_cannot_call_is_named() {
    if has("g++") {
        let source = "void doUserImplementation(long guess[]) {}";
        judge("--all", "a.cpp", source, "").refuses("does not define `void doUserImplementation(");
    }
}

#[test]
fn the_driver_replies_as_the_judge_does_under_other_rules() {
    let source = r#"#include "asks.h"
        void doUserImplementation(int guess[]) {
            register int three = 3;
            constexpr int four = 4;
            char narrow[] = {three};
            for (int n = 0; n < 64; ++n) echo(n / 16, n / four % four, n % four);
        }"#;
    // Each reply comes back as an invalid query.
    let header = "struct Result { int strike, ball; }; Result query(int guess[]);
        void echo(int a, int b, int c) {
            int asked[] = {a, b, c};
            Result reply = query(asked);
            int told[] = {-9, reply.strike, reply.ball};
            query(told);
        }";
    if has("g++") {
        let files = [("a.cpp", source), ("asks.h", header)];
        assert_eq!(kinds(&check_echoes(&files).notes("it needs asks.h")), "");
    }
}

#[test]
fn what_is_too_new_for_the_site_runs_with_a_warning() {
    let entry = "void doUserImplementation(int guess[]) { for (int i : *&N) guess[i] = i; }";
    for (compiler, line, kind) in [
        ("g++", "int N[] = {0, 1, 2, 3}, all[] = {0xFFFFFFFF};", "build"),
        ("clang++", "int N[] = {0, 1, 2, 3}, all[] = {0xFFFFFFFF};", "build"),
        ("clang++", "int N[] = {0, 1, 2, 3}; char narrow[] = {N[0]};", ""),
    ] {
        if has(compiler) {
            let mut judge = command("judge --json --secret 0123 --time-limit 50");
            judge.env("CXX", compiler).env("CXXFLAGS", "-Wno-narrowing");
            let ran = judge_with(&mut judge, "a.cpp", &format!("{line}\n{entry}"), "").exits(0);
            assert_eq!(kinds(&ran), kind, "{compiler} {line}");
            assert_eq!(
                ran.err.contains("a.cpp:2: this does not compile as C++14"),
                kind == "build"
            );
        }
    }
    // The g++ of the tests for Windows has no C++17.
    if cfg!(unix) && has("g++") {
        let source =
            format!("template <auto A> int N0 = A; int N[] = {{N0<0>, 1, 2, 3}};\n{entry}");
        judge("--secret 0123", "a.cpp", &source, "")
            .exits(0)
            .notes("a.cpp:2: this does not compile");
    }
}
