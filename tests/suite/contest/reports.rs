//! What a report says, and what it leaves out.

use std::{
    fs::{self, File},
    process::Command,
};

use super::solutions::judge_files;
use crate::run::{NUMBALL, command, feed, has, numball};

#[test]
fn carried_state_comes_first_with_one_command_and_its_saved_file_fails() {
    let source = "calls = []
def doUserImplementation(guess):
    guess[:] = 0, 1, 2, 3 if query([0, 1, 2, 3]).strike == 4 else 4
    if calls == [3]: guess[0] = 9
    calls[:] = guess[3:]";
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), source).unwrap();
        let judge = |flags: &str, input| {
            let mut judge = command(&format!("--time-limit 50 --solution a.py {flags}"));
            feed(judge.current_dir(&folder), input).exits(1)
        };
        let ran = judge("--save-failed f.txt", "4 0124 0124 0123 0124");
        let lines: Vec<_> = ran.err.lines().filter(|line| !line.starts_with("  ")).collect();
        let starts = [
            "Saved 2",
            "warning: 0124 passes alone and fails after 0123",
            "To repeat it: ",
            "Passed 3 of 4",
        ];
        assert!(
            lines[0].starts_with("First failure, secret 0124") && lines.len() == 5,
            "{lines:#?}"
        );
        assert!(starts.iter().all(|start| lines.iter().any(|line| line.starts_with(start))));
        ran.notes("judge --secret 0123 --secret 0124 ");
        assert_eq!(fs::read_to_string(folder.path().join("f.txt")).unwrap(), "2\n0123\n0124\n");
    }
}

#[test]
fn one_game_is_shown_and_not_counted() {
    let source = "def doUserImplementation(guess): query([4, 5, 6, 7]); guess[:] = 0, 1, 2, 3";
    if has("python3") {
        let ran = judge_files("--secret 0123", &[("a.py", source)]).exits(0);
        assert!(!ran.err.contains("by queries") && !ran.err.contains("Total"), "{}", ran.err);
        ran.notes("query 1: 4567 -> 0S0B");
    }
}

#[test]
fn a_fault_is_told_once_however_many_groups_it_fails() {
    let source = "def solution(n, submit): submit(str(1234 + 0 * n))";
    if has("python3") {
        let ran = judge_files("--secret 1234", &[("a.py", source)]).exits(1);
        assert_eq!(ran.out.matches("failed on 1 of 1").count(), 5);
        for words in ["type string is not an integer", "--solution a.py", "Passed"] {
            assert_eq!(ran.err.matches(words).count(), 1, "{}", ran.err);
        }
    }
}

#[test]
fn programmers_takes_a_file_that_is_redirected_in_and_waits_for_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input.txt");
    fs::write(&input, "2 1234 9876").unwrap();
    let mut judge = command("--contest programmers --json");
    let out = judge.stdin(File::open(input).unwrap()).output().unwrap().stdout;
    assert_eq!(String::from_utf8(out).unwrap().matches("verdict").count(), 2);
    assert_eq!(numball("--contest programmers --json").out.matches("verdict").count(), 3024);
}

#[test]
fn the_command_that_repeats_a_failure_keeps_text_as_text() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join(format!("my numball{}", std::env::consts::EXE_SUFFIX));
        fs::hard_link(NUMBALL, &program)
            .or_else(|_| fs::copy(NUMBALL, &program).map(drop))
            .unwrap();
        fs::write(folder.path().join("-it's $(풀이).py"), "def doUserImplementation(guess): pass")
            .unwrap();
        let mut judge = Command::new(&program);
        judge.args(["--secret", "0123", "--language", "en", "--solution=-it's $(풀이).py"]);
        let ran = feed(judge.current_dir(&folder), "").exits(1);
        let line = ran.err.lines().find_map(|line| line.strip_prefix("To repeat it: ")).unwrap();
        if cfg!(windows) {
            let words = "judge --secret 0123 '--solution=-it''s $(풀이).py'";
            assert_eq!(line, format!("& '{}' {words}", program.display()));
        } else {
            feed(Command::new("sh").args(["-c", line]).current_dir(&folder), "").says("#1 1000000");
        }
    }
}
