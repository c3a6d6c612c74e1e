use std::{path, process::Command, sync::Arc};

use tempfile::TempDir;

use super::{
    cpp,
    dir::{self, BuildDir, Built},
    error::BuildError,
    file::SourceFile,
    java,
    origin::Origin,
    script::{JAVASCRIPT, PYTHON},
};
use crate::{
    contest::{Contest, Description, Language, Room},
    messages::{self, Localize},
    runner::{
        cleanup::Tracked,
        settings::Runner,
        warning::{Remark, Warning},
    },
    text::is_garbled,
};

/// Web pages put these into copied code, and compilers refuse them.
const ODD_SPACES: [char; 5] = ['\u{a0}', '\u{3000}', '\u{200b}', '\u{feff}', '\u{1a}'];

/// A compiled submission. Dropping it and its clones removes its temporary folder.
#[derive(Clone, Debug)]
pub struct Submission {
    _temporary: Arc<Tracked<TempDir>>,
    pub(in crate::runner) origin: Origin,
    pub(in crate::runner) file: Arc<SourceFile>,
    pub(in crate::runner) is_debug: bool,
    pub(in crate::runner) built: Arc<Built>,
}

impl Runner {
    /// Compiles `file` in a private temporary folder.
    ///
    /// C and C++ are compiled by `CXX` with `CXXFLAGS`, or else by the first compiler on the `PATH`,
    /// and Java by the `javac` on the `PATH` or in `JAVA_HOME`.
    ///
    /// # Errors
    /// If the compiler is missing, or it rejects the file.
    pub fn build(&self, file: &SourceFile) -> Result<Submission, BuildError> {
        let (build, copy_name): (fn(&str, &BuildDir<'_>) -> _, _) = match file.language {
            Language::Cpp => (cpp::build, if file.is_c() { cpp::C_FILE } else { cpp::FILE }),
            Language::Java => (java::build, file.contest().description().java.file),
            Language::Python => (|text, dir| PYTHON.build(text, dir), PYTHON.file),
            Language::JavaScript => (|text, dir| JAVASCRIPT.build(text, dir), JAVASCRIPT.file),
        };
        let folder = Tracked::new(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            builder.prefix("numball-").tempdir()
        })?;
        let origin = Origin {
            name: file.path.file_name().unwrap_or_default().to_string_lossy().into(),
            folder: path::absolute(&file.path)?.parent().unwrap_or(&file.path).into(),
            copy_name,
            copy_folder: folder.with(|folder| path::absolute(folder.path()))?,
        };
        let (dir, text) = (BuildDir::new(self, &origin, file)?, &file.text);
        let built = match build(text, &dir) {
            Err(BuildError::Rejected(messages)) if text.contains(ODD_SPACES) => {
                build(&text.replace(ODD_SPACES, " "), &dir).map(|mut built| {
                    built.remarks.insert(0, Warning(Remark::OddSpace, origin.place(&messages)));
                    built
                })
            }
            built => built,
        };
        if built.is_err() {
            origin.check_room(4 << 20)?;
        }
        // The lines whose code, as far as one line shows, is not UTF-8.
        let comment = if file.language == Language::Python { "#" } else { "//" };
        let code = text.lines().flat_map(|line| line.split(comment).next()?.split("/*").next());
        let mut garbled = (1..).zip(code).filter(|(_, code)| is_garbled(code));
        let mut built = built.map_err(|error| match error {
            BuildError::Rejected(_) if !file.names_entry() => dir.no_entry(),
            BuildError::Rejected(messages) => {
                let error =
                    messages.lines().find(|line| line.contains("error")).unwrap_or(&messages);
                let is_blamed = |line| origin.place(error) == Some(origin.line(line));
                match garbled.clone().find(|&(line, _)| is_blamed(line)) {
                    Some((line, _)) => BuildError::Garbled(line),
                    None => BuildError::Rejected(origin.reword(&messages)),
                }
            }
            error => error,
        })?;
        // Such strings do no harm when they are printed, but two of them may have become equal.
        if let Some((line, _)) = garbled.find(|(_, code)| code.contains(['"', '\''])) {
            built.remarks.push(Warning(Remark::GarbledString, Some(origin.line(line))));
        }
        let (file, built) = (file.clone().into(), built.into());
        Ok(Submission { _temporary: folder.into(), origin, file, is_debug: self.debug, built })
    }
}

impl Submission {
    /// The contest that it was built for.
    pub fn contest(&self) -> Contest {
        self.file.contest()
    }

    /// Whether it is C or C++.
    pub fn is_native(&self) -> bool {
        self.file.language == Language::Cpp
    }

    /// Whether its source shows that it never reads the limit on queries, which Programmers passes
    /// as `n`. Its games under one limit then [serve for any other](crate::judge::Case::within).
    pub fn ignores_limit(&self) -> bool {
        self.built.ignores_limit
    }

    /// Whether its source has a word that goes with random numbers.
    pub fn names_chance(&self) -> bool {
        self.mentions(&["rand(", "random", "Random", "shuffle", "mt19937"])
    }

    /// What the build has to say that is no [`Warning`], such as a debug build's compiler messages.
    pub fn notes(&self, language: messages::Language) -> Vec<String> {
        let notes = self.built.remarks.iter().filter(|remark| remark.is_note());
        notes.map(|note| note.localize(language)).collect()
    }

    pub(in crate::runner) fn warnings(&self) -> Vec<Warning> {
        let is_allowed =
            |it: &Warning| matches!(it.0, Remark::Library(_)) && self.description().site.is_none();
        self.built.remarks.iter().filter(|it| !it.is_note() && !is_allowed(it)).cloned().collect()
    }

    /// Such a solution plays alike in every process that starts within the same second.
    pub(in crate::runner) fn seeds_by_clock(&self) -> bool {
        self.names_chance() && self.mentions(&["time(0)", "time(NULL)", "time(nullptr)"])
    }

    pub(in crate::runner) fn description(&self) -> &'static Description {
        self.contest().description()
    }

    pub(in crate::runner) fn command(&self, room: Room) -> Command {
        let (launch, folder) = (&self.built.launch, &self.origin.copy_folder);
        let mut command = Command::new(launch.get_program());
        command.args((self.file.language == Language::Java).then(|| java::heap_flag(room)));
        command.args(launch.get_args()).current_dir(folder);
        command.envs(launch.get_envs().filter_map(|(name, value)| Some((name, value?))));
        dir::keep_files_in(&mut command, folder);
        command
    }

    fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.file.text.contains(word))
    }
}
