use std::{
    fs::File,
    path::{Path, PathBuf},
};

use super::error::BuildError;
use crate::{
    contest::{Contest, Kit, Language},
    text,
};

const MAX_MIB: u64 = 16;

/// A solution that has been read, and not yet built.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(in crate::runner) language: Language,
    contest: Contest,
}

impl SourceFile {
    /// Reads a `.cpp`, `.c`, `.java`, `.py` or `.js` file of up to 16 MiB, for the `wanted` contest
    /// or else for the one that it is written for.
    ///
    /// # Errors
    /// If it cannot be read, or is plainly no solution for that contest.
    pub fn read(path: &Path, wanted: Option<Contest>) -> Result<Self, BuildError> {
        let language = Language::of(path).ok_or(BuildError::UnknownLanguage)?;
        let text = read_text(path)?;
        let takers = || Contest::all().filter(|contest| contest.kit(language).is_some());
        let own = takers().find(|contest| names(&text, contest.description().entry));
        let likely = takers().find(|contest| names(&text, contest.description().query));
        let contest = wanted.or(own).or(likely).or(takers().next()).unwrap_or_default();
        let file = Self { path: path.into(), text, language, contest };
        match own {
            _ if file.names_entry() => file.kit().map(drop)?,
            Some(own) => return Err(BuildError::WrittenFor(own)),
            None if file.text.contains('\0') => return Err(BuildError::Garbled(1)),
            // The entry may be in a header.
            None if file.text.contains("#include \"") => {}
            None => return Err(BuildError::Lacks(file.kit()?.signature)),
        }
        Ok(file)
    }

    /// The contest that it will be built for.
    pub fn contest(&self) -> Contest {
        self.contest
    }

    pub(super) fn kit(&self) -> Result<&'static Kit, BuildError> {
        self.contest.kit(self.language).ok_or(BuildError::NotTaken(self.contest, self.language))
    }

    pub(super) fn names_entry(&self) -> bool {
        names(&self.text, self.contest.description().entry)
    }

    pub(super) fn is_c(&self) -> bool {
        self.contest.description().cpp.takes_c
            && self.path.extension().is_some_and(|end| end == "c")
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, BuildError> {
    let text = text::read(File::open(path)?, MAX_MIB).map_err(BuildError::Unreadable)?;
    // Old Windows tools end a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1a}').into())
}

/// Whether `text` has a function or a parameter of this name. After a dot it is only called, as by a judge.
fn names(text: &str, function: &str) -> bool {
    text.match_indices(function).any(|(at, _)| {
        let is_joined = text[..at].ends_with(|c: char| c.is_alphanumeric() || "._".contains(c));
        !is_joined && text[at + function.len()..].trim_start().starts_with(['(', ')', '='])
    })
}
