//! The judge stops when told, and leaves nothing.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::run::{NUMBALL, command, has};

/// Passes for 0123. For another secret it says so on standard error, and hangs.
const PROGRAM: &str =
    r#"echo 0123; read reply; [ "$reply" = "4 0" ] || { echo hanging >&2; sleep 600; }"#;

/// The judge, with the four signals as they are by default but for those in `ignored`.
fn judge(ignored: &str, flags: &str) -> Command {
    let mut judge = Command::new("env");
    judge.args(["--default-signal", &format!("--ignore-signal={ignored}"), NUMBALL]);
    judge.args(["--show-output", "--time-limit", "600"]).args(flags.split(' '));
    judge.env_remove("NUMBALL_LANGUAGE").stdout(Stdio::piped()).stderr(Stdio::piped());
    judge
}

/// Waits for a line on standard error, and gives the rest of it.
fn after_a_line(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    errors.next().unwrap();
    errors
}

fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn each_signal_ends_a_run_with_the_summary_so_far() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        let mut judge = judge("USR1", "--secret 0123 --secret 4567 -- sh -c");
        let mut child = judge.arg(PROGRAM).spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let errors = after_a_line(&mut child);
        assert_eq!(out.next().unwrap(), "#1 1");
        send(signal, &child);
        assert_eq!(errors.take(1).collect::<String>(), "Passed 1 of 1 case.");
        assert_eq!((child.wait().unwrap().code(), out.next()), (Some(130), None));
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let mut child = judge("HUP", "--secret 4567 -- sh -c").arg(PROGRAM).spawn().unwrap();
    let _errors = after_a_line(&mut child);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    send("TERM", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    // SIGHUP is the lowest bit.
    assert!(status.lines().any(|line| line.starts_with("SigIgn") && line.ends_with('1')));
}

#[test]
fn a_judge_that_is_blocked_on_its_output_still_cleans_up() {
    if !has("python3") {
        return;
    }
    let (source, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = source.path().join("a.py");
    fs::write(&file, "def doUserImplementation(guess): print(__import__('os').getpid())").unwrap();
    // With the pipe full, even the line for the first case blocks.
    let (_unread, mut full) = io::pipe().unwrap();
    full.write_all(&[0; 1 << 16]).unwrap();
    let mut judge = judge("USR1", "--all --solution");
    let mut child = judge.arg(file).env("TMPDIR", temporary.path()).stdout(full).spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    let solution = format!("/proc/{}", errors.next().unwrap().unwrap());

    let folder = fs::read_dir(&temporary).unwrap().next().unwrap().unwrap();
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    send("TERM", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!folder.path().exists() && !fs::exists(solution).unwrap());
}

/// Waits until `is_done`, for much longer than a busy machine needs.
fn wait_until(is_done: impl Fn() -> bool) {
    let wait = |_| is_done() || (thread::sleep(Duration::from_millis(10)), false).1;
    assert!((0..6000).any(wait));
}

#[test]
fn a_judge_that_is_killed_takes_its_children_with_it() {
    let mut judge = judge("USR1", "--secret 4567 -- sh -c");
    let mut child = judge.arg("echo $$ >&2; exec sleep 100").spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    let stat = format!("/proc/{}/stat", errors.next().unwrap().unwrap());
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until(|| fs::read_to_string(&stat).ok().is_none_or(|stat| stat.contains(") Z")));
}

#[test]
fn the_first_failure_is_told_while_the_run_goes_on() {
    let mut judge = judge("USR1", "--secret 0123 --secret 4567 -- sh -c");
    let program = r#"echo 0123; read reply; [ "$reply" = "4 0" ] || sleep 600; exit 3"#;
    let mut child = judge.arg(program).spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(errors.next().unwrap().unwrap().starts_with("First failure, secret 0123"));
    send("TERM", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn compare_prints_the_rows_that_are_done() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (file, started) = (folder.path().join("slow.py"), folder.path().join("started"));
    let source = format!("import time\nopen({started:?}, 'w')\ntime.sleep(600)\n");
    fs::write(&file, source + "def doUserImplementation(guess): pass").unwrap();
    let mut compare = command("compare --length 2 --digits 0-3 --time-limit 600");
    let child = compare.arg(file).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| started.exists());
    send("TERM", &child);
    let ended = child.wait_with_output().unwrap();
    let table = String::from_utf8(ended.stdout).unwrap();
    assert_eq!((ended.status.code(), table.lines().count()), (Some(130), 8), "{table}");
}
