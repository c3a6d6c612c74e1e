//! Compilers with quirks, played by scripts around g++.

use std::{fs, os::unix::fs::PermissionsExt};

use super::solutions::{INPUT, PASSED, TEXTBOOK, judge_with, kinds};
use crate::run::{Ran, command, has};

const FAULTS: &str = include_str!("../../fixtures/faults.cpp");

/// Judges `source` with a compiler that runs `script` and then g++. Gives that compiler's calls too.
fn judge_by(script: &str, flags: &str, source: &str, input: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("echo \"$*\" >> calls\n{script}\nexec g++ \"$@\"");
    fs::write(folder.path().join("odd g++"), script).unwrap();
    let mut judge = command(&format!("judge --time-limit 50 {flags}"));
    judge.current_dir(&folder).env("CXX", "sh 'odd g++'").env("CXXFLAGS", "-DA='b c'");
    let ran = judge_with(&mut judge, "a.cpp", source, input);
    (ran, fs::read_to_string(folder.path().join("calls")).unwrap())
}

#[test]
fn flags_that_an_old_compiler_refuses_are_left_out_and_so_are_their_checks() {
    let script = r#"for flag; do
            case $flag in -fno-finite-loops | -std=gnu++1[47] | -std=gnu++2a | -fsanitize=address*)
                echo "unrecognized option '$flag'" >&2; exit 1
            esac
        done"#;
    if has("g++") {
        let (ran, calls) = judge_by(script, "--json --strict", TEXTBOOK, INPUT);
        assert_eq!((&*ran.verdicts(), &*kinds(&ran)), ("ok ok ok", "unchecked"));
        assert_eq!(calls.matches("-O2 -DA=b c").count(), 1, "{calls}");
        ran.exits(1).notes("cannot tell whether the site's C++14 would build it");
        judge_by(script, "--debug", FAULTS, "1 0134").0.notes("no sanitizers").notes("(a.cpp:27)");
    }
}

#[test]
fn a_flag_that_the_compiler_crashes_on_is_left_out() {
    let script = r#"case $* in *-E\ *) ;; *-fstack-clash-protection*)
            echo "a.cpp:9:1: internal compiler error: in seh_emit_stackalloc" >&2; exit 1
        esac"#;
    if has("g++") {
        assert_eq!(judge_by(script, "--strict", TEXTBOOK, INPUT).0.exits(0).out, PASSED);
    }
}

#[test]
#[ignore = "slow, and left to .ci/run"]
fn sanitizers_that_hang_are_given_up() {
    let script = r#"case $* in *-fsanitize=address*)
            while [ "$1" != -o ]; do shift; done
            echo 'int main() { for (volatile int on = 1; on;) {} }' | exec g++ -x c++ - -o "$2"
            exit
        esac"#;
    if has("g++") {
        judge_by(script, "--debug", FAULTS, "1 0134").0.notes("no sanitizers").notes("(a.cpp:27)");
    }
}

#[test]
fn what_cl_cannot_check_is_said() {
    // It knows the three forms in which numball calls `cl`.
    let script = r#"#!/bin/sh
        case $* in *" /std:c++latest "*) ;; *) exit 1 ;; esac
        stage=$6 output=$8; shift 12
        case $stage in /P) : ;; /c) g++ -c -o "$output" "$@" ;; *) g++ -pthread -o "$output" "$@" ;; esac"#;
    if has("g++") {
        let folder = tempfile::tempdir().unwrap();
        let (draft, cl) = (folder.path().join("draft"), folder.path().join("cl"));
        fs::write(&draft, script).unwrap();
        fs::set_permissions(&draft, fs::Permissions::from_mode(0o755)).unwrap();
        // A file that this process has just written may still be open in another test's child.
        assert!(std::process::Command::new("cp").args([&draft, &cl]).status().unwrap().success());
        let mut judge = command("judge --json --debug --time-limit 50");
        let ran = judge_with(judge.env("CXX", cl).env_remove("CXXFLAGS"), "a.cpp", TEXTBOOK, INPUT);
        assert_eq!((&*ran.verdicts(), &*kinds(&ran)), ("ok ok ok", "unchecked"));
        ran.notes("a debug build checks nothing");
    }
}

#[test]
fn a_library_without_the_header_of_everything_gets_one() {
    // This library has only empty headers, and GCC's own is not among them.
    let script = r#"mkdir -p empty
        for header in $(sed -n 's/^#include <\(.*\)>/\1/p' "$TMPDIR/bits/stdc++.h" 2>&-); do
            : > empty/$header
        done
        set -- -nostdinc++ -isystem empty "$@""#;
    if has("g++") {
        let script = format!("case $* in *solution.cpp*) {script};; esac");
        let source = format!("#include <bits/stdc++.h>\n{TEXTBOOK}");
        assert_eq!(judge_by(&script, "", &source, INPUT).0.notes("uses <stdc++.h>").out, PASSED);
    }
}
