//! Judging a contest submission: a C++ or Java file with `doUserImplementation`.
//!
//! The file is compiled against a driver, which passes each query to the judge and brings back the
//! reply. The secret never enters that process. The two speak in lines:
//!
//! ```text
//! driver: numball-ready       once, after whatever static initialisers print
//! judge:  go                  starts a case
//! driver: ? 0 1 2 3           a query, as the ints that were passed
//! judge:  1 2                 its reply
//! driver: ! 4 1 3 9           the answer, which ends the case
//! driver: x MESSAGE           an uncaught exception, which ends the process
//! ```

mod cpp;
mod host;
mod java;
mod source;
mod tools;

use std::{fs::File, io::Read, path::Path, process::Command};

use tempfile::TempDir;

use self::{host::Host, tools::Workshop};
use super::{Case, Cases, Judge, JudgeError, patience::Patience};
use crate::encoding::Chars;

/// The most bytes in a source file.
const MAX_SOURCE: u64 = 16 << 20;
/// The function that every submission provides.
const ENTRY: &str = "doUserImplementation";

/// A compiled submission. Dropping it removes its temporary folder.
#[derive(Debug)]
pub struct Submission {
    folder: TempDir,
    /// How to start it, but for the length of a code.
    launch: Command,
}

impl Judge {
    /// Compiles a `.cpp` or `.java` submission in a temporary folder.
    ///
    /// C++ is compiled by `CXX`, or else by the first compiler on the `PATH`, and Java by `javac`.
    ///
    /// # Errors
    /// If the file is no submission, the compiler is missing, or it rejects the file.
    pub fn compile(&self, path: &Path) -> Result<Submission, JudgeError> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let (build, file): (fn(&str, &Workshop<'_>) -> _, _) = match extension.to_str() {
            Some("cpp" | "cc" | "cxx" | "c++" | "c") => (cpp::build, cpp::FILE),
            Some("java") => (java::build, java::FILE),
            _ => return Err(not_a_submission("its name must end in .cpp or .java")),
        };
        let source = read_source(path)?;
        let folder = tempfile::Builder::new().prefix("numball-").tempdir()?;
        match build(&source, &Workshop::new(self, folder.path())?) {
            Err(JudgeError::Compile(messages)) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Err(JudgeError::Compile(messages.replace(file, &name)))
            }
            launch => Ok(Submission { folder, launch: launch? }),
        }
    }

    /// Runs `submission` on each case in turn, with no sandbox.
    ///
    /// One process serves all cases, as in the contest, and is restarted after a hang or a crash.
    /// Dropping the iterator kills it.
    pub fn submission<'a>(
        &self,
        submission: &'a Submission,
        cases: &'a Cases,
    ) -> impl Iterator<Item = Result<Case, JudgeError>> + use<'a> {
        let (judge, mut patience) = (self.clone(), Patience::default());
        let mut host = Host::default();
        cases.iter().map(move |secret| {
            let bout = judge.bout(cases.rules(), secret);
            if patience.is_spent() {
                return Ok(patience.skip(bout));
            }
            let command = || submission.command(cases.rules().length());
            Ok(patience.note(host.play(&judge, command, bout)?))
        })
    }
}

impl Submission {
    fn command(&self, length: usize) -> Command {
        let mut command = Command::new(self.launch.get_program());
        command.args(self.launch.get_args()).arg(length.to_string()).current_dir(&self.folder);
        command
    }
}

fn not_a_submission(cause: impl std::fmt::Display) -> JudgeError {
    JudgeError::NotASubmission(format!("not a submission: {cause}"))
}

fn read_source(path: &Path) -> Result<String, JudgeError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE {
        return Err(not_a_submission("it is larger than 16 MiB"));
    }
    let (mut chars, mut source) = (Chars::new(&bytes[..]), String::new());
    while let Some(c) = chars.read()? {
        match c {
            '\0' => {
                return Err(not_a_submission(format!(
                    "line {}: this is binary data, not text",
                    chars.line()
                )));
            }
            // Web pages put the first into copied code, and compilers reject all of these.
            '\u{a0}' | '\u{3000}' | '\u{feff}' | '\u{1a}' => source.push(' '),
            _ => source.push(c),
        }
    }
    if source.contains(ENTRY) {
        Ok(source)
    } else {
        Err(not_a_submission(format!("it does not define {ENTRY}")))
    }
}
