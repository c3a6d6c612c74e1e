//! Following every reply at once, beside playing case by case.

use std::{fs, time::Duration};

use numball::{
    Goal,
    judge::{Case, Cases, Contest, Judge},
    runner::{Runner, SourceFile, Submission},
};

use crate::run::has;

/// The replies to 1234 and 1256 part these in several ways, and leave some together.
const SECRETS: &str = "1234 1235 1243 5678 1256 2134 5679 9876 1236 1234 7891 1289 2143";

fn build(name: &str, source: &str) -> Submission {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    Runner::new().build(&SourceFile::read(&folder.path().join(name), None).unwrap()).unwrap()
}

fn play(runner: Runner, submission: &Submission, secrets: &str) -> Vec<Case> {
    let secrets = secrets.split(' ').map(|secret| secret.parse().unwrap());
    let cases = Cases::new(&Contest::Programmers.rules(), secrets).unwrap();
    let (runner, judge) = (runner.time_limit(Duration::from_secs(2)), Judge::new(Goal::Identify));
    runner.submission(&judge.limit(6), submission, &cases).map(Result::unwrap).collect()
}

fn verdicts(cases: &[Case]) -> String {
    cases.iter().map(|case| case.verdict().to_string()).collect::<Vec<_>>().join(" ")
}

/// Each solution asks a list in turn. It crashes after 0S 4B, hangs on 1289, and runs out of list.
#[test]
fn both_ways_give_the_same_cases() {
    let c = "extern char *submit(int);
        static int list[] = {1234, 1256, 1235, 1289, 1243, 5678, 5679}, new;
        int solution(int n) {
            for (; new < 7; ++new) {
                char *reply = submit(list[new]);
                if (reply[3] == '4') abort();
                if (reply[0] == '4') return list[new] == 1289 ? sleep(600) : list[new];
            }
            return 9876;
        }";
    let python = "import random, time
random.seed(1)
def solution(n, submit):
    for guess in 1234, 1256, 1235, 1289, 1243, 5678, 5679:
        reply = submit(guess)
        if guess == 1256: drawn = random.randrange(1000, 9999)
        if reply[3] == '4': raise ValueError
        if reply[0] == '4': return time.sleep(600) if guess == 1289 else guess
    submit(drawn)
    return 9876";
    for (tool, name, source) in [("g++", "a.c", c), ("python3", "a.py", python)] {
        if has(tool) {
            let submission = build(name, source);
            let copied = play(Runner::new(), &submission, SECRETS);
            assert_eq!(copied, play(Runner::new().case_by_case(true), &submission, SECRETS));
            let expected = "ok ok ok ok ok crash over-limit over-limit over-limit ok over-limit time-out crash";
            assert_eq!(verdicts(&copied), expected, "{name}");
        }
    }
}

#[test]
fn a_case_is_charged_along_its_own_path() {
    // The first six secrets sleep for longer than the limit together. The next two do so on their
    // own path, across a copy.
    let source = "import time
def solution(n, submit):
    if submit(1234) != '0S 0B':
        time.sleep(0.4)
        return 0
    time.sleep(0.7)
    if submit(5555) == '1S 3B': time.sleep(1.7)
    return 6789";
    if has("python3") {
        let secrets = "1234 1235 1256 1567 2134 2156 5678 5687 6789 6798 6879";
        let cases = play(Runner::new(), &build("a.py", source), secrets);
        assert_eq!(
            verdicts(&cases),
            "wrong-answer ".repeat(6) + "time-out time-out ok wrong-answer wrong-answer"
        );
    }
}

#[test]
fn a_solution_that_starts_a_thread_is_played_case_by_case() {
    let source = "from concurrent.futures import ThreadPoolExecutor
def solution(n, submit):
    submit(9999)
    pool = ThreadPoolExecutor(1)
    for guess in 1234, 1235, 1239:
        if submit(pool.submit(int, guess).result()) == '4S 0B': return guess";
    if has("python3") {
        assert_eq!(
            verdicts(&play(Runner::new(), &build("a.py", source), "1234 1235 1239")),
            "ok ok ok"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn chance_is_seen_on_one_core() {
    use crate::run::{NUMBALL, feed};

    let source = "import os
luck = os.urandom(4)
def solution(n, submit):
    for byte in luck: submit(1000 + byte)
    return 1234 if submit(1234) == '4S 0B' else 5678";
    if has("python3") && has("taskset") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), source).unwrap();
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim();
        let core = cores.split([',', '-', '\n']).next().unwrap();
        let mut judge = std::process::Command::new("taskset");
        judge.args(["-c", core, NUMBALL, "--language=en", "--secret=1234", "--secret=5678"]);
        feed(judge.arg("--solution=a.py").current_dir(&folder), "").exits(0).notes("uses chance");
    }
}

#[test]
fn secrets_that_end_together_each_get_their_own_case() {
    let source = "def solution(n, submit):
    reply = submit(1234)
    if reply == '3S 0B': submit(10)
    return 5678";
    if has("python3") {
        let (submission, secrets) = (build("a.py", source), "1235 5679 5678 1236 5687");
        let copied = play(Runner::new(), &submission, secrets);
        assert_eq!(copied, play(Runner::new().case_by_case(true), &submission, secrets));
        assert_eq!(verdicts(&copied), "wrong-answer wrong-answer ok wrong-answer wrong-answer");
    }
}
