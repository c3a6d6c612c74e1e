//! Running the user's compilers.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{error::BuildError, file::SourceFile, origin::Origin};
use crate::{
    contest::{Description, Kit},
    runner::{
        error::RunError,
        meter::Meter,
        process::{Event, Process, Stdout},
        settings::Runner,
        warning::Warning,
    },
};

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// The temporary folder of one build.
pub(super) struct BuildDir<'a> {
    runner: Runner,
    pub origin: &'a Origin,
    pub contest: &'static Description,
    pub kit: &'static Kit,
    pub is_c: bool,
}

/// How to start a submission, and what there is to say about it.
#[derive(Debug)]
pub(in crate::runner) struct Built {
    pub launch: Command,
    pub remarks: Vec<Warning>,
    /// The memory that a C++ file declares, whether or not it is used.
    pub global_bytes: u64,
    pub ignores_limit: bool,
    /// Whether its process can copy itself, on a system where any can.
    pub can_copy: bool,
}

/// What a tool wrote.
pub(super) struct Output {
    pub is_success: bool,
    pub text: String,
    /// The marked lines of a driver.
    pub facts: Vec<String>,
}

impl<'a> BuildDir<'a> {
    pub fn new(runner: &Runner, origin: &'a Origin, file: &SourceFile) -> Result<Self, BuildError> {
        let (runner, contest) = (runner.clone().hide_output(), file.contest().description());
        Ok(Self { runner, origin, contest, kit: file.kit()?, is_c: file.is_c() })
    }

    pub fn no_entry(&self) -> BuildError {
        BuildError::Lacks(self.kit.signature)
    }

    pub fn is_debug(&self) -> bool {
        self.runner.debug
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
        let mut process = match Process::start(&self.runner, tool, Stdout::Prints) {
            Err(RunError::Start(_, error)) if error.kind() == ErrorKind::NotFound => {
                return Ok(None);
            }
            started => started?.0,
        };
        let (mut meter, mut facts) = (Meter::start(limit, u64::MAX), Vec::new());
        let status = loop {
            match process.next(&mut meter)? {
                Event::Line(line) => facts.push(line.trim_end().into()),
                Event::Exited(status) => break status,
                Event::Exceeded(_) => return Err(BuildError::TimedOut),
            }
        };
        let text = match process.take_prints().trim() {
            "" if !status.success() => status.to_string(),
            text => text.into(),
        };
        Ok(Some(Output { is_success: status.success(), text, facts }))
    }
}

impl Output {
    /// The words of a compiler that has succeeded.
    pub fn accepted(self) -> Result<String, BuildError> {
        if self.is_success { Ok(self.text) } else { Err(BuildError::Rejected(self.text)) }
    }
}

/// A process that is killed leaves its temporary files, so they go where they will be removed.
pub(super) fn keep_files_in(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
}
