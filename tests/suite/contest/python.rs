//! Python solutions.

use super::solutions::{check_echoes, judge, judge_files, kinds};
use crate::run::has;

#[test]
fn the_driver_replies_as_the_judge_does_under_other_rules() {
    let source = "\
from digits import of
query = None
def doUserImplementation(guess):
    print('! 0 1 2')
    for n in range(64):
        reply = query(of(n))
        query([-9, reply.strike, reply.ball])
";
    let digits = "def of(n): return n // 16, n // 4 % 4, n % 4";
    if has("python3") {
        assert_eq!(kinds(&check_echoes(&[("a.py", source), ("digits.py", digits)])), "");
    }
}

#[test]
fn a_pasted_judge_is_set_aside_and_faults_have_their_lines() {
    let source = "\
import sys
def query(guess): return None
class UserSolution:
    def doUserImplementation(self, guess):
        guess[:] = 0, 1, 2, 3
        balls = query(guess).ball
        if balls == 2: guess[4] = 0
        if balls == 3: self.doUserImplementation(guess)
        if balls == 4: sys.exit(7)
for case in range(int(input())):
    UserSolution().doUserImplementation([0] * 4)
print(case)
";
    if has("python3") {
        let ran = judge("--json", "a.py", source, "4 0132 0231 1230 0123").exits(1);
        assert_eq!((&*ran.verdicts(), &*kinds(&ran)), ("crash crash crash ok", "build library"));
        ran.says("IndexError: list assignment index out of range at line 8 (a.py:8)")
            .says("its stack overflowed at line")
            .says("exit(7)")
            .notes("a.py:2: it uses sys");
        judge_files("--all", &[("a.py", "\ndef doUserImplementation(guess)")]).refuses("a.py:2");
    }
}

#[test]
fn what_the_site_would_refuse_passes_with_a_warning() {
    let entry = "def doUserImplementation(guess): guess[:] = 0, 1, 2, 3";
    for (line, warning) in [
        ("(n := 1)", "a.py:1: this does not compile as Python 3.7"),
        ("def f(codes: list[int]): pass", "a.py:1: this does not compile as Python 3.7"),
        ("def f(codes: List[int]): pass", "a.py:1: this does not compile as Python 3.7"),
        ("eval('1')", "a.py:1: it uses eval()"),
        ("from typing import List\ndef f(a: List[int]): pass", "it uses typing"),
        ("open = [__file__]; assert open[0].endswith('a.py')", ""),
    ] {
        if has("python3") {
            let ran =
                judge_files("--strict --secret 0123", &[("a.py", &format!("{line}\n{entry}"))]);
            assert_eq!(ran.err.matches("warning:").count(), usize::from(!warning.is_empty()));
            ran.exits((!warning.is_empty()).into()).notes(warning);
        }
    }
}

#[test]
fn an_answer_that_never_reaches_guess_is_told_how_to() {
    if has("python3") {
        let source = "def doUserImplementation(guess): guess = [0, 1, 2, 3]";
        judge_files("--secret 0123", &[("a.py", source)]).notes("`guess[i] = answer[i]`");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_named_where_they_matter() {
    if has("python3") {
        let source = "def doUserImplementation(guess): guess[:] = 0, 1, 2, 3; print('정답')";
        judge("--strict --secret 0123", "a.py", source, "").exits(0).notes("a.py:2: this is not");
        judge("--all", "a.py", &format!("{source}\n후보 = 1"), "")
            .refuses("line 3: this is not UTF-8");
    }
}

#[test]
fn bad_luck_is_not_taken_for_carried_state() {
    let source = "\
import random
random.seed(1)
def doUserImplementation(guess):
    guess[:] = 0, 1, 2, 3
    for _ in range(1 if random.random() < 0.5 else 9): query(guess)
";
    if has("python3") {
        let ran = judge("--json --limit 5", "a.py", source, "2 0123 0123");
        assert_eq!((&*ran.verdicts(), &*kinds(&ran)), ("ok over-limit", "library"));
    }
}

#[test]
fn sleep_counts_against_the_time_limit() {
    let source = "import time\ndef doUserImplementation(guess): time.sleep(600)";
    if has("python3") {
        let ran = judge("--json --time-limit 0.1", "a.py", source, "1 0123");
        assert_eq!(ran.verdicts(), "time-out");
    }
}
