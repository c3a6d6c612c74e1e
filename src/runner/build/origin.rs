use std::{
    io::{ErrorKind, Write},
    path::{MAIN_SEPARATOR, PathBuf},
};

use crate::{judge::Place, runner::error::RunError};

/// The user's file. Tools see a copy of it, under a fixed name and in UTF-8.
#[derive(Clone, Debug)]
pub(in crate::runner) struct Origin {
    pub name: String,
    /// Where the file is, and its headers, classes or modules.
    pub folder: PathBuf,
    pub copy_name: &'static str,
    pub copy_folder: PathBuf,
}

impl Origin {
    pub fn line(&self, line: usize) -> Place {
        Place { file: self.name.clone(), line }
    }

    /// The first `FILE:LINE` in a tool's words that is in one of the user's files.
    pub fn place(&self, text: &str) -> Option<Place> {
        text.lines().find_map(|line| {
            line.match_indices(':').find_map(|(colon, _)| {
                let number = line[colon + 1..].split(|c: char| !c.is_ascii_digit()).next()?;
                self.place_in(&line[..colon], number.parse().ok()?)
            })
        })
    }

    /// The place in the file that `path` ends with, if that is one of the user's.
    pub fn place_in(&self, path: &str, line: usize) -> Option<Place> {
        let file = path.rsplit(['/', '\\']).next()?;
        if file.ends_with(self.copy_name) {
            return Some(self.line(line));
        }
        self.folder.join(file).is_file().then(|| Place { file: file.into(), line })
    }

    /// Fails if the copy's disk has no room for so many bytes. A process that finds it full dies in
    /// ways that look like the submission's fault.
    pub fn check_room(&self, bytes: usize) -> Result<(), RunError> {
        let probe = tempfile::tempfile_in(&self.copy_folder);
        match probe.and_then(|mut file| file.write_all(&vec![1; bytes])).map_err(|e| e.kind()) {
            Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
                Err(RunError::DiskFull(std::env::temp_dir()))
            }
            _ => Ok(()),
        }
    }

    /// A tool's words, with the file's own name in place of the copy's.
    pub fn reword(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.copy_folder.display());
        text.replace(&folder, "").replace(self.copy_name, &self.name)
    }
}
