//! Running the user's compilers.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{BuildError, origin::Origin};
use crate::{
    contest::{Contest, Description, Kit},
    judge::{Judge, JudgeError},
    runner::{
        Warning,
        process::{Event, Process},
    },
    text,
};

/// A driver's first line.
pub(in crate::runner) const READY: &str = "numball-ready";

const COMPILE_TIME: Duration = Duration::from_secs(120);
const MAX_SOURCE_MIB: u64 = 16;
/// The most lines of a tool's standard output that are kept.
const MAX_LINES: usize = 1000;

/// The temporary folder of one build.
pub(super) struct BuildDir<'a> {
    judge: Judge,
    pub origin: &'a Origin,
    pub contest: &'static Description,
    pub kit: &'static Kit,
}

/// How to start a submission, and what there is to say about it.
#[derive(Debug)]
pub(super) struct Built {
    /// The command, but for the driver's arguments.
    pub launch: Command,
    pub remarks: Vec<Warning>,
    /// The memory that a C++ file declares, whether or not it is used.
    pub global_bytes: u64,
}

/// What a tool wrote, on standard output and then on standard error.
pub(super) struct Output {
    pub is_success: bool,
    pub text: String,
}

impl<'a> BuildDir<'a> {
    pub fn new(judge: &Judge, origin: &'a Origin, kit: &'static Kit) -> Self {
        Self { judge: judge.clone().show_output(false), origin, contest: judge.description(), kit }
    }

    pub fn no_entry(&self) -> BuildError {
        no_entry(self.judge.contest.unwrap_or_default(), self.kit)
    }

    pub fn is_debug(&self) -> bool {
        self.judge.debug
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.origin.copy_folder.join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, BuildError> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs a tool. Gives `None` if it is not installed.
    pub fn run(&self, tool: Command) -> Result<Option<Output>, BuildError> {
        self.run_within(tool, COMPILE_TIME)
    }

    pub fn run_within(
        &self,
        mut tool: Command,
        limit: Duration,
    ) -> Result<Option<Output>, BuildError> {
        // A tool that runs inside the folder is spared its path, which it may not be able to read.
        let is_inside = tool.get_current_dir() == Some(&self.origin.copy_folder) && cfg!(windows);
        keep_files_in(&mut tool, if is_inside { ".".as_ref() } else { &self.origin.copy_folder });
        let mut process = match Process::start(&self.judge, tool) {
            Err(JudgeError::Start(_, error)) if error.kind() == ErrorKind::NotFound => {
                return Ok(None);
            }
            started => started?.0,
        };
        let (mut stopwatch, mut lines) = (process.stopwatch(limit), Vec::new());
        let status = loop {
            match process.next(|| stopwatch.read() >= limit)? {
                Event::Line(line) => lines.extend((lines.len() < MAX_LINES).then_some(line)),
                Event::Exited(status) => break status,
                Event::TimeOut => return Err(BuildError::TimedOut),
            }
        };
        lines.push(process.take_errors()?);
        let text = match lines.join("\n").trim() {
            "" if !status.success() => status.to_string(),
            text => text.into(),
        };
        Ok(Some(Output { is_success: status.success(), text }))
    }
}

impl Output {
    /// The words of a compiler that has succeeded.
    pub fn accepted(self) -> Result<String, BuildError> {
        if self.is_success { Ok(self.text) } else { Err(BuildError::Rejected(self.text)) }
    }
}

pub(super) fn no_entry(contest: Contest, kit: &Kit) -> BuildError {
    // Programs match on the released variant, which has no room for a signature.
    if contest == Contest::default() {
        BuildError::NoEntry
    } else {
        BuildError::Lacks(kit.signature)
    }
}

/// A process that is killed leaves its temporary files, so they go where they will be removed.
pub(super) fn keep_files_in(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}

pub(super) fn read_source(path: &Path) -> Result<String, BuildError> {
    let source = text::read(File::open(path)?, MAX_SOURCE_MIB).map_err(BuildError::Unreadable)?;
    // Old Windows tools end a file with Ctrl-Z.
    Ok(source.trim_end_matches('\u{1a}').into())
}
