//! Running the command, and finding the tools that some tests need.

use std::{
    env,
    ffi::OsStr,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const NUMBALL: &str = env!("CARGO_BIN_EXE_numball");

/// A finished run.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The command with these arguments, which are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(NUMBALL);
    command
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NUMBALL_LANGUAGE");
    command
}

pub fn numball(arguments: &str) -> Ran {
    feed(&mut command(arguments), "")
}

pub fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut command(arguments), input)
}

/// Runs with one more argument that may hold spaces, such as a path.
pub fn with(arguments: &str, last: impl AsRef<OsStr>) -> Ran {
    feed(command(arguments).arg(last), "")
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A refusal may come before all the input is read.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Checks that standard output holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Checks that standard error holds `text`.
    #[track_caller]
    pub fn notes(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Checks for exit code 2, `cause` on standard error, and nothing on standard output.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert_eq!(self.exits(2).notes(cause).out, "");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:#?}"))
    }

    /// The verdicts of a judge's JSON, with spaces between.
    pub fn verdicts(&self) -> String {
        let json = self.json();
        let cases = json["cases"].as_array().unwrap().iter();
        cases.map(|case| case["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }
}

/// A file of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Whether `tool` is installed. If not, the test says that it skips, or fails where all must run.
pub fn has(tool: &str) -> bool {
    is_there(tool, which::which(tool).is_ok())
}

/// The same for anything else that a test needs, once it has been `found` or not.
pub fn is_there(tool: &str, found: bool) -> bool {
    if !found {
        assert!(env::var_os("NUMBALL_NO_SKIPS").is_none(), "{tool} is missing");
        // The harness hides `eprintln!` from a passing test.
        let test = thread::current().name().unwrap_or_default().to_owned();
        let note = format!("skipping {test}: {tool} is missing\n");
        io::stderr().write_all(note.as_bytes()).unwrap();
    }
    found
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1768), failure_persistence: None, ..Config::default() }
}
