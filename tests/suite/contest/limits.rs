//! Solutions on a machine that is short of something.

use std::process::Command;

use super::solutions::{INPUT, PASSED, judge_files, kinds};
use crate::run::{NUMBALL, Ran, feed, has, is_there, project};

const HEAD: &str = "struct Result { int strike, ball; }; Result query(int guess[]);\n";

/// Judges a file of the project in a `shell` that runs `set_up` first.
fn judge_after(shell: &[&str], set_up: &str, file: &str) -> Ran {
    let mut command = Command::new(shell[0]);
    let line = format!(r#"{set_up} && exec "$0" --time-limit 50 --limit 9999 --solution "$1""#);
    feed(command.args(&shell[1..]).args(["-c", &line, NUMBALL]).arg(project(file)), INPUT)
}

#[test]
fn a_limit_on_addresses_does_not_stop_the_driver() {
    if has("g++") {
        assert_eq!(judge_after(&["sh"], "ulimit -v 1000000", "samples/textbook.cpp").out, PASSED);
    }
}

#[test]
fn a_full_disk_is_named() {
    let shell = ["unshare", "--map-root-user", "--mount", "sh"];
    let set_up = "export TMPDIR=/mnt && mount -t tmpfs -o size=80k none /mnt";
    let may_mount = Command::new(shell[0]).args(&shell[1..]).args(["-c", set_up]).output();
    let may_mount = may_mount.is_ok_and(|mounted| mounted.status.success());
    if is_there("a user namespace that can mount a disk", may_mount) && has("g++") {
        judge_after(&shell, set_up, "tests/fixtures/every-code.cpp").refuses("/mnt is full");
    }
}

#[test]
fn memory_that_is_declared_or_never_stops_growing_is_told() {
    let source = "char table[640 << 20], *volatile heap;
        void doUserImplementation(int guess[]) {
            for (int i = 0; i < 4; ++i) guess[i] = table[i] = i;
            while (query(guess).strike < 4) heap = new char[1 << 20]();
        }";
    if has("g++") {
        let source = HEAD.to_owned() + source;
        let ran = judge_files("--json --secret 0123", &[("a.cpp", &source)]);
        assert_eq!(kinds(&ran), "memory");
        ran.exits(0).notes("it declares 640.0 MB of global arrays");
        let ran =
            judge_files("--json --limit 9999 --secret 0124 --secret 0123", &[("a.cpp", &source)]);
        assert_eq!(ran.says("cap of 1024 MB").verdicts(), "crash ok");
    }
}

#[test]
#[ignore = "slow, and left to .ci/run"]
fn a_start_up_that_never_ends_is_named_with_the_time_waited() {
    let cpp = "int stuck = [] { for (;;) {} return 0; }(); void doUserImplementation(int[]) {}";
    let python = "while True: pass\ndef doUserImplementation(guess): pass";
    for (tool, name, source, waited) in
        [("g++", "a.cpp", cpp, "5"), ("python3", "a.py", python, "0.3")]
    {
        if has(tool) {
            judge_files("--secret 0123 --time-limit 0.1", &[(name, source)])
                .notes(&format!("still starting up after {waited} s"));
        }
    }
}
