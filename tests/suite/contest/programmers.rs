//! Programmers 451808.

use serde_json::{Value, json};

use super::solutions::{judge, judge_files, kinds};
use crate::run::{Ran, command, feed, has, numball, project, with};

/// Each language's tool, flag and file name.
const LANGUAGES: [[&str; 3]; 4] = [
    ["g++", "cpp", "a.cpp"],
    ["javac", "java", "풀이.java"],
    ["python3", "python", "a.py"],
    ["node", "javascript", "a.js"],
];

fn passed(ran: &Ran) -> Value {
    ran.json()["groups"].as_array().unwrap().iter().map(|group| group["passed"].clone()).collect()
}

#[test]
fn the_lowest_candidate_loses_the_last_group_on_twelve_secrets() {
    let ran = numball("--contest programmers --strategy elimination --json").exits(1);
    let (result, last) = (ran.json(), ran.json()["groups"][4].clone());
    assert_eq!(json!([result["score"], result["total"], result["worst"]]), json!([90, 13_968, 7]));
    assert_eq!(passed(&ran), json!([true, true, true, true, false]));
    assert_eq!(json!([last["limit"], last["points"]]), json!([6, 10]));
    assert_eq!(last["failed"].as_array().unwrap().len(), 12);

    let one = numball("--contest programmers --strategy elimination --limit 7 --json").exits(0);
    assert_eq!(
        one.json()["groups"],
        json!([{"limit": 7, "points": 100, "passed": true, "failed": []}])
    );
    numball("--contest programmers --length 3").refuses("has rules of its own");
}

#[test]
fn the_built_in_tree_needs_at_most_five_calls() {
    with("verify", project("trees/programmers.tree")).exits(0).says("worst      5");
    numball("--contest programmers").exits(0).says("total score = 100");
}

#[test]
#[ignore = "slow, and left to .ci/run"]
fn the_exports_get_100_points_and_the_starters_90() {
    let lowest = numball("--contest programmers --strategy elimination --limit 6 --json").json();
    let hard = lowest["groups"][0]["failed"][0].as_str().unwrap();
    for [_, language, name] in LANGUAGES.into_iter().filter(|language| has(language[0])) {
        let export =
            |flags| numball(&format!("export --contest programmers --lang {language} {flags}")).out;
        // Every secret takes a while, so that is left to the release build's tests.
        let secrets = if cfg!(few_kernels) { "--secret 9876 --secret 1357" } else { "" };
        let ran =
            judge(&format!("--json --strict --limit 5 {secrets}"), name, &export(""), "").exits(0);
        assert_eq!(ran.json()["score"], 100);

        let flags = format!("--secret 1234 --secret {hard}");
        judge(&flags, name, &export("--starter"), "")
            .exits(1)
            .says("   6      10  failed on 1 of 2\ntotal score = 90")
            .notes("  query 7: ")
            .notes(&format!("judge --secret {hard} --limit 6 "));
    }
    numball("export --lang javascript").refuses("does not take JavaScript");
}

/// Each solution gives the replies of the statement's examples, starts with fresh globals, prints,
/// and is told `n`. Against 1358 it asks 999, against 1359 it returns -1, against 1356 it fails,
/// and against 1352 its answer is of the wrong type.
#[test]
fn every_driver_follows_the_statement() {
    let cpp = r#"#include <cstdio>
        #include <string>
        extern std::string submit(int);
        int calls, fork, waitpid[9];
        int solution(int n) {
            std::string all = submit(7000) + submit(2244) + submit(3333) + submit(3457) + submit(7531);
            if (calls++ || n != 9) return puts("stale");
            if (submit(1358) == "4S 0B") submit(999);
            if (submit(1356) == "4S 0B") return *(volatile int *)(size_t)(calls - 1);
            submit(1352);
            return all == "0S 1B0S 0B1S 3B2S 1B0S 4B" ? 1357 : -1;
        }"#;
    let java = r#"package 숫자야구;
        class Solution {
            static int calls;
            public Object solution(int n, java.util.function.Function<Integer, String> submit) {
                String all = "";
                for (int guess : new int[] {7000, 2244, 3333, 3457, 7531}) all += submit.apply(guess);
                System.out.println(all);
                if (calls++ > 0 || n != 9) return 0;
                if (submit.apply(1358).equals("4S 0B")) submit.apply(999);
                if (submit.apply(1356).equals("4S 0B")) throw new IllegalStateException();
                if (submit.apply(1352).equals("4S 0B")) return "1352";
                return all.equals("0S 1B0S 0B1S 3B2S 1B0S 4B") ? 1357 : -1;
            }
        }"#;
    let python = "import sys
calls = []
def solution(n, submit):
    calls.extend(map(submit, [7000, 2244, 3333, 3457, 7531]))
    print(calls)
    if submit(1358) == '4S 0B': submit(999)
    if submit(1356) == '4S 0B': raise ValueError
    if submit(1352) == '4S 0B': return '1352'
    return 1357 if (n, ''.join(calls)) == (9, '0S 1B0S 0B1S 3B2S 1B0S 4B') else -1";
    let javascript = "let all = '';
        const solution = (n, submit) => {
            if (globalThis.undeclared) return 0;
            undeclared = all += [7000, 2244, 3333, 3457, 7531].map((guess) => submit(guess)).join('');
            console.log(all), process.stdout.write('! 0 0 1357\\n');
            if (submit(1358) === '4S 0B') submit(999);
            if (submit(1356) === '4S 0B') null.digits;
            if (submit(1352) === '4S 0B') return [1352];
            return n === 9 && all === '0S 1B0S 0B1S 3B2S 1B0S 4B' ? 1357 : -1;
        };";
    let sources =
        [(cpp, "-1"), (java, "type String"), (python, "type string"), (javascript, "type array")];
    for ([tool, _, name], (source, mistyped)) in LANGUAGES.into_iter().zip(sources) {
        if has(tool) {
            let secrets = "--secret 1357 ".repeat(9)
                + "--secret 1358 --secret 1359 --secret 1356 --secret 1352";
            let ran = judge(&format!("--json --limit 9 {secrets}"), name, source, "").exits(1);
            let verdicts = "ok ".repeat(9) + "wrong-answer wrong-answer crash wrong-answer";
            assert_eq!(ran.verdicts(), verdicts, "{name}");
            assert!(ran.json()["cases"][12]["cause"].to_string().contains(mistyped), "{ran:#?}");
            assert_eq!(kinds(&ran), "");
            let ran = ran.says("it asked 999").says("it answered -1");
            assert!(name == "a.cpp" || ran.out.contains(&format!(" ({name}:")), "{ran:#?}");
        }
    }
}

#[test]
fn a_guess_of_the_wrong_type_is_named_and_endless_asking_is_stopped() {
    let python = "def solution(limit, ask):
    if ask(1234) == '4S 0B': ask(1234.0)
    while True: ask(1234)";
    let javascript = "function solution(limit, ask) {
        if (ask(1234) === '4S 0B') ask(['1234']);
        for (;;) ask(1234);
    }";
    for (tool, name, source, cause) in [
        ("python3", "a.py", python, "it asked 1234.0, and a value of type float is not an integer"),
        ("node", "a.js", javascript, "it asked [ '1234' ], and a value of type array is not"),
    ] {
        if has(tool) {
            let ran = judge_files("--json --secret 1234 --secret 1235", &[(name, source)]);
            ran.exits(1).notes(cause).says("never ceased to ask");
        }
    }
    let cpp = "std::string solution(int n) { return {}; }";
    if has("g++") {
        judge_files("", &[("a.cpp", cpp)]).refuses("returns `std::string`");
    }
}

#[test]
fn a_failure_counts_only_once_a_new_process_repeats_it() {
    let source =
        "Object.defineProperty(String.prototype, 'strikes', { get() { return +this[0]; } });
        Math.runs = (Math.runs ?? 0) + 1;
        const solution = (n, submit) => submit(1234).strikes + 1229 + Math.runs;";
    if has("node") {
        let secrets = "--secret 1234 ".repeat(3);
        judge_files(&format!("--show-output {secrets}"), &[("a.js", source)]).exits(0);
    }
}

#[test]
fn an_earlier_cases_globals_are_freed() {
    let source = "import sys, weakref
class Table: pass
table = Table()
print('earlier:', getattr(sys, 'table', lambda: 'none')())
sys.table = weakref.ref(table)
def solution(n, submit): return 1234";
    if has("python3") {
        let ran = judge_files("--show-output --secret 1234 --secret 1234", &[("a.py", source)]);
        ran.exits(0).notes("earlier: none").notes("earlier: None");
    }
}

#[test]
fn only_a_solution_that_reads_n_is_played_in_each_group() {
    for (name, source, score, runs) in [
        ("a.py", "def solution(n, submit): print('run'); return 1234", 100, 1),
        ("a.py", "def solution(n, submit): print('run'); return 1234 + (n < 9)", 90, 5),
        ("a.py", "def solution(n, _): print('run'); return 1234 + (locals()['n'] > 33)", 90, 5),
        ("a.js", "let solution = (n, submit) => (console.log('run\\n'), 1234)", 100, 1),
        ("a.js", "function solution(n, _) { console.log('run'); return 1234 + (n < 9) }", 90, 5),
    ] {
        if has(if name == "a.py" { "python3" } else { "node" }) {
            let ran = judge_files("--json --show-output --secret 1234", &[(name, source)]);
            let played = ran.err.lines().filter(|&line| line == "run").count();
            assert_eq!((&ran.json()["score"], played), (&score.into(), runs), "{source}");
        }
    }
}

#[cfg(unix)]
#[test]
fn newer_cpp_runs_and_what_clang_refuses_gets_a_warning() {
    let source = "consteval int answer() { return 1234; }
        int solution(int n) {
            int sizes[] = {sizeof n * n};
            register int plain[n]; plain[0] = 0;
            int seen[n][2] = {};
            return answer() + seen[0][0] * sizes[plain[0]];
        }";
    if has("g++") {
        let mut judge = command("judge --json --strict --secret 1234 --time-limit 50");
        let ran =
            super::solutions::judge_with(judge.env("CXX", "g++"), "a.cpp", source, "").exits(1);
        assert_eq!((&*ran.verdicts(), &*kinds(&ran)), ("ok", "build build build"));
        ran.notes("a.cpp:4: the site's compiler is Clang").notes("a.cpp:5: ").notes("a.cpp:6: ");
    }
}

#[test]
fn compare_ranks_by_points_and_then_by_total() {
    if has("node") {
        let folder = tempfile::tempdir().unwrap();
        let run =
            |arguments: &str, input| feed(command(arguments).current_dir(&folder), input).exits(0);
        run("export --contest programmers --out best.js", "");
        std::fs::write(
            folder.path().join("slow.js"),
            "function solution(n, submit) {
            for (let i = 0; i < 10; i++) submit(1000);
            return 1234;
        }",
        )
        .unwrap();
        std::fs::copy(project("samples/textbook.cpp"), folder.path().join("other.cpp")).unwrap();
        let ran = run("compare --contest programmers --json --input - .", "1 1234");
        let rows = ran.notes("it is written for --contest swea").json()["strategies"].clone();
        let last = rows.as_array().unwrap().last().unwrap();
        assert_eq!(json!([last["score"], last["total"], rows[0]["score"]]), json!([75, 10, 100]));
    }
}
