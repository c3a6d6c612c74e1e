//! Java solutions. The compiler is slow, so each test shows several things.

use super::solutions::{INPUT, PASSED, check_echoes, judge, judge_files, kinds};
use crate::run::has;

const JAVA: &str = include_str!("../../fixtures/UserSolution.java");

#[test]
fn habits_do_not_disturb_the_judging_and_an_exception_has_its_line() {
    if has("javac") {
        let source = JAVA.replace("arraycopy(asked, 0,", "arraycopy(asked, asked[0] == 6 ? 9 : 0,");
        // This garbage adds up to more than the site's memory.
        let garbage = "for (int i = 0; i < 8; i++) kept = new byte[20 << 20]; List<int[]> left";
        let source = source.replace("List<int[]> left", garbage);
        let source = source.replace("private final Solution", "byte[] kept; final Solution");
        let ran = judge("--json", "풀이 1.java", &source, INPUT).exits(1);
        assert_eq!((&*ran.verdicts(), &ran.json()["total"]), ("ok crash ok", &1_000_011.into()));
        assert!(kinds(&ran) == "library" && !ran.err.contains("디버그"), "{ran:#?}");
        ran.notes("IndexOutOfBoundsException")
            .notes("at line 24 (풀이 1.java:24)")
            .notes("풀이 1.java:4: it uses java.util.*");
    }
}

#[test]
fn a_pasted_judge_is_set_aside() {
    if has("javac") {
        let own_judge = "public class Main {
            static class Result {
                int strike, ball, hit, miss;
                Result(String unused) {}
            }
            public static Result query(int asked[]) {
                if (asked[0] == '}') { return null; }
                return new Result(null);
            }
            public static void main(String[] args) {}
        }";
        let source = JAVA.replace("Solution", "Main").replace("UserMain", "UserSolution");
        let source = source.replace("Result()", "Result(null)") + own_judge;
        let ran = judge("", "Solution.java", &source, INPUT).exits(0).notes("pasted judge");
        assert_eq!(ran.out, PASSED);
    }
}

#[test]
fn what_the_site_would_refuse_passes_with_a_warning() {
    let source = "class UserSolution {
        static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
        private void doUserImplementation(int[] guess) {
            for (int i = 0; i < Solution.N; i++) guess[i] = java.lang.Math.min(i, down(100000));
            \"\".isBlank();
            guess[0] = (new byte[300 << 20])[0];
        }
    }";
    if has("javac") {
        let ran = judge_files("--json --secret 0123", &[("a.java", source)]).exits(0);
        assert_eq!(kinds(&ran), "build build build memory stack");
        ran.notes("a.java:4: `Solution.N`").notes("a.java:5: this does not compile as Java 8");
    }
}

#[test]
fn the_driver_replies_as_the_judge_does_under_other_rules() {
    // Its own `query` is only a helper.
    let source = "package p;
        import p.Solution.Result;
        class UserSolution {
            static Result query(int[] asked) { return new Result(); }
            public static void main(String[] unused) {}
            public void doUserImplementation(int[] guess) {
                for (int n = 0; n < 64; n++) {
                    Result reply = Solution.query(Digits.of(n));
                    Solution.query(new int[] {-9, reply.strike + query(guess).ball, reply.ball});
                }
            }
        }";
    let digits = "package p; class Digits { static int[] of(int n) { return new int[] {n / 16, n / 4 % 4, n % 4}; } }";
    if has("javac") {
        let ran = check_echoes(&[("a.java", source), ("Digits.java", digits)]);
        assert_eq!(kinds(&ran.notes("it needs Digits.java")), "");
    }
}

#[test]
#[ignore = "slow, and left to .ci/run"]
fn a_solution_that_always_throws_is_not_started_for_every_secret() {
    let source = "class UserSolution { void doUserImplementation(int[] guess) { guess[4] = 0; } }";
    if has("javac") {
        let ran = judge_files("--json --all", &[("a.java", source)]).exits(1);
        assert!(ran.verdicts().matches("not-run").count() > 4500);
        ran.notes("the restarts were taking too long").notes("(a.java:1)");
    }
}

#[test]
fn the_contests_judge_alone_is_no_submission() {
    let source = "class Solution {
        static Result query(int[] guess) { return null; }
        public static void main(String[] unused) { new UserSolution().doUserImplementation(null); }
    }";
    judge("--all", "Solution.java", source, "").refuses("does not define `class UserSolution");
}

#[cfg(unix)]
#[test]
fn a_stub_that_only_asks_for_a_jdk_is_none() {
    use std::{fs, os::unix::fs::symlink};

    use crate::run::{command, feed, project};

    // A link to a script that was there before, as one just written may still be open elsewhere.
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    symlink(project("tests/fixtures/javac-stub"), folder.path().join("bin/javac")).unwrap();
    let mut judge = command("--all --solution tests/fixtures/UserSolution.java");
    feed(judge.env("PATH", folder.path().join("bin")).env_remove("JAVA_HOME"), "")
        .refuses("install a JDK");
}
