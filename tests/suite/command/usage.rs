//! What holds for every command: help, streams and signals.

use std::{io, process::Stdio};

use crate::run::{command, feed, numball};

const COMMANDS: [&str; 10] = [
    "judge --all",
    "generate",
    "compare --length 2",
    "solve --length 2",
    "verify trees/identify.tree",
    "export --lang cpp",
    "play --max-guesses 1",
    "assist",
    "review 1269 0123",
    "completions bash",
];

/// The exit code and standard error of a command that writes to `stdout`.
fn writing_to(arguments: &str, stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let (input, mut typed) = io::pipe().unwrap();
    io::Write::write_all(&mut typed, b"0123\n").unwrap();
    drop(typed);
    let output = command(arguments).stdin(input).stdout(stdout).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_first_help_fits_one_screen() {
    let help = numball("--help").says("numball < input.txt").out;
    assert!(help.lines().count() <= 24, "{help}");
}

#[test]
fn every_help_has_an_example() {
    for name in COMMANDS.map(|arguments| arguments.split(' ').next().unwrap()) {
        numball(&format!("{name} --help"))
            .exits(0)
            .says("Example")
            .says(&format!("\n  numball {name}"));
    }
}

#[test]
fn the_long_version_names_the_vector_level() {
    let with_level = |arguments, level| feed(command(arguments).env("NUMBALL_SIMD", level), "");
    assert_eq!(with_level("--version", "portable").says("vector level: portable").err, "");
    with_level("--secret 0123", "avx9").exits(0).notes("avx9");
    assert_eq!(numball("-V").out.lines().count(), 1);
}

#[test]
fn completions_cover_every_shell() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        numball(&format!("completions {shell}")).exits(0).says("max-depth");
    }
}

#[test]
fn options_are_never_dropped_in_silence() {
    numball("--length 2 solve --goal confirm").exits(0).says("451");
    numball("--goal confirm solve").refuses("put the command first");
    numball("slove").refuses("neither a file nor a command");
    for source in ["samples/textbook.cpp", "a.py", "A.JAVA", "a.cc"] {
        numball(source).refuses("--solution");
    }
    numball("solve --out -").refuses("name a file");
    numball("--all input.txt").refuses("cannot be used with");
    numball("--all --strategy entropy --tree a.tree").refuses("cannot be used with");
    numball("--all --strategy best").refuses("most-parts");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in COMMANDS.into_iter().chain(["--help"]) {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let (code, errors) = writing_to(arguments, writer);
        assert!(code == Some(0) && !errors.contains("error"), "{arguments}: {code:?} {errors}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs::{self, File},
        io::{BufRead, BufReader},
        process::{Child, Command},
        thread,
        time::Duration,
    };

    use super::*;
    use crate::{
        contest::solutions::faulty,
        run::{NUMBALL, has},
    };

    /// A background job starts with Ctrl-C ignored, and numball would leave it so.
    fn interruptible(arguments: &str) -> Command {
        let mut command = Command::new("env");
        command.args(["--default-signal", NUMBALL, "--language", "en"]).args(arguments.split(' '));
        command
    }

    fn catches_interrupt(child: &Child) -> bool {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        // SIGINT is signal 2, and signal 1 is the lowest bit.
        u64::from_str_radix(caught.trim(), 16).unwrap() & 0b10 != 0
    }

    fn interrupt(child: &Child) {
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[test]
    fn a_full_disk_is_an_error() {
        for arguments in COMMANDS.into_iter().chain(["--help", "solve -h", "--version"]) {
            let (code, errors) = writing_to(arguments, File::create("/dev/full").unwrap());
            assert!(
                code == Some(2) && errors.contains("cannot write"),
                "{arguments}: {code:?} {errors}"
            );
        }
    }

    #[test]
    fn a_tree_that_cannot_be_saved_is_not_lost() {
        let folder = tempfile::tempdir().unwrap();
        let ran =
            feed(command("solve --length 2 --out /dev/full").env("TMPDIR", folder.path()), "");
        let rescued = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        ran.exits(2)
            .says("proven       yes")
            .notes("cannot write /dev/full")
            .notes(rescued.to_str().unwrap());
        feed(command("verify").arg(rescued), "").exits(0);
    }

    #[test]
    fn ctrl_c_ends_a_search_with_its_best_tree() {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let mut solve = interruptible("solve --length 5 --threads 2 --json --out");
        let child = solve.arg(&file).stdout(Stdio::piped()).spawn().unwrap();
        while !catches_interrupt(&child) {
            thread::sleep(Duration::from_millis(5));
        }
        interrupt(&child);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        assert!(String::from_utf8(output.stdout).unwrap().contains(r#""proven":false"#));
        feed(command("verify").arg(&file), "").exits(0).says("30240, all found");
    }

    #[test]
    fn ctrl_c_leaves_no_child_and_no_file() {
        if !has("g++") {
            return;
        }
        let (source, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let file = source.path().join("hang.cpp");
        let hang = faulty(r#"fork(); write(2, "hanging\n", 8); for (;;) pause();"#);
        fs::write(&file, format!("#include <unistd.h>\n{hang}")).unwrap();
        let mut judge = interruptible("--secret 6142 --time-limit 600 --show-output --solution");
        let mut child =
            judge.arg(file).env("TMPDIR", temporary.path()).stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(errors.next().unwrap(), "hanging");
        interrupt(&child);
        // Both processes of the solution hold this pipe, so it ends only when they have.
        assert_eq!(errors.last().unwrap(), "interrupted");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    }
}
