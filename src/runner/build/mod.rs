//! Building a contest submission.
//!
//! A file is first built as it stands, beside a driver that shows it what the contest's judge
//! would. Only if that fails is it edited, and every edit becomes a warning.

mod compiler;
mod cpp;
mod dir;
mod error;
mod java;
mod origin;
mod script;
mod source;

use std::{
    path::{self, Path},
    process::Command,
    sync::Arc,
};

use tempfile::TempDir;

pub(super) use self::dir::READY;
pub use self::error::BuildError;
use self::{
    dir::{BuildDir, Built},
    origin::Origin,
};
use super::{Remark, Warning, cleanup::Tracked};
use crate::{
    contest::{Contest, Language},
    judge::{Judge, JudgeError},
};

/// Web pages put these into copied code, and compilers refuse them.
const ODD_SPACES: [char; 5] = ['\u{a0}', '\u{3000}', '\u{200b}', '\u{feff}', '\u{1a}'];

/// A compiled submission. Dropping it and its clones removes its temporary folder.
#[derive(Clone, Debug)]
pub struct Submission {
    _temporary: Arc<Tracked<TempDir>>,
    origin: Origin,
    contest: Contest,
    language: Language,
    is_debug: bool,
    built: Arc<Built>,
}

impl Judge {
    /// Prefer [`build`](Self::build). This older form gives the cause of an error as English text.
    ///
    /// # Errors
    /// As for [`build`](Self::build).
    pub fn compile(&self, path: &Path) -> Result<Submission, JudgeError> {
        Ok(self.build(path)?)
    }

    /// Compiles a `.cpp`, `.java`, `.py` or `.js` submission in a private temporary folder.
    ///
    /// C++ is compiled by `CXX` with `CXXFLAGS`, or else by the first compiler on the `PATH`, and
    /// Java by the `javac` on the `PATH` or in `JAVA_HOME`.
    ///
    /// # Errors
    /// If the file is not a submission, the compiler is missing, or it rejects the file.
    pub fn build(&self, path: &Path) -> Result<Submission, BuildError> {
        let language = Language::of(path).ok_or(BuildError::UnknownLanguage)?;
        let source = dir::read_source(path)?;
        let contest = self.contest.unwrap_or_else(|| Contest::of(language, &source));
        let description = contest.description();
        let kit = description.kit(language).ok_or(BuildError::NotTaken(contest, language))?;
        let (build, copy_name): (fn(&str, &BuildDir<'_>) -> _, _) = match language {
            Language::Cpp => (cpp::build, cpp::FILE),
            Language::Java => (java::build, description.java.file),
            Language::Python => (|text, dir| script::PYTHON.build(text, dir), script::PYTHON.file),
            Language::JavaScript => {
                (|text, dir| script::JAVASCRIPT.build(text, dir), script::JAVASCRIPT.file)
            }
        };
        // After a dot it is only called, as by the contest's own judge.
        let mut mentions = source.match_indices(description.entry);
        let names_entry = mentions.any(|(at, _)| !source[..at].ends_with('.'));
        if !names_entry && !source.contains("#include \"") {
            return Err(dir::no_entry(contest, kit));
        }
        let folder = Tracked::new(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            builder.prefix("numball-").tempdir()
        })?;
        let origin = Origin {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            folder: path::absolute(path)?.parent().unwrap_or(path).into(),
            copy_name,
            copy_folder: folder.with(|folder| path::absolute(folder.path()))?,
        };
        let dir = BuildDir::new(&self.clone().contest(contest), &origin, kit);
        let built = match build(&source, &dir) {
            Err(BuildError::Rejected(messages)) if source.contains(ODD_SPACES) => {
                build(&source.replace(ODD_SPACES, " "), &dir).map(|mut built| {
                    built.remarks.insert(0, Warning(Remark::OddSpace, origin.place(&messages)));
                    built
                })
            }
            built => built,
        };
        if built.is_err() {
            origin.check_room(4 << 20)?;
        }
        let built = built.map_err(|error| match error {
            BuildError::Rejected(_) if !names_entry => dir.no_entry(),
            BuildError::Rejected(messages) => BuildError::Rejected(origin.reword(&messages)),
            error => error,
        })?;
        Ok(Submission {
            _temporary: folder.into(),
            origin,
            contest,
            language,
            is_debug: self.debug,
            built: built.into(),
        })
    }
}

impl Submission {
    /// Whether `path` has the extension of a C++, Java, Python or JavaScript file.
    pub fn is_source(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    /// The contest that it was built for.
    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// The contest that the file at `path` is written for, if it is source code. It is no part of
    /// the API.
    #[doc(hidden)]
    pub fn contest_of(path: &Path) -> Option<Contest> {
        Some(Contest::of(Language::of(path)?, &dir::read_source(path).ok()?))
    }

    pub(crate) fn note_remarks(&self) -> impl Iterator<Item = &Warning> {
        self.built.remarks.iter().filter(|remark| remark.0.kind().is_none())
    }

    pub(super) fn warnings(&self) -> Vec<Warning> {
        let allows_libraries = self.contest.description().site.is_none();
        let applies = |kind| kind != "library" || !allows_libraries;
        let remarks = self.built.remarks.iter();
        remarks.filter(|remark| remark.0.kind().is_some_and(applies)).cloned().collect()
    }

    /// Whether it takes random numbers from a library.
    pub(super) fn uses_chance(&self) -> bool {
        self.built.remarks.iter().any(|remark| {
            matches!(&remark.0, Remark::Library(name) if name.to_lowercase().contains("rand"))
        })
    }

    pub(super) fn global_bytes(&self) -> u64 {
        self.built.global_bytes
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(super) fn copy_folder(&self) -> &Path {
        &self.origin.copy_folder
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn is_debug(&self) -> bool {
        self.is_debug
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.built.launch.get_program());
        command.args(self.built.launch.get_args()).current_dir(self.copy_folder());
        command.envs(self.built.launch.get_envs().filter_map(|(name, value)| Some((name, value?))));
        dir::keep_files_in(&mut command, self.copy_folder());
        command
    }
}
