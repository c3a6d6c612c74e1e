//! Reading trees, and writing files whole or not at all.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use numball::{Rules, Tree, TreeError};
use tempfile::NamedTempFile;

use super::output::note;

/// Reads a tree, which must be for `rules` if they are given.
/// A tree that loses is an answer, not bad input: it gets a note, and `None`.
pub fn read_tree(path: &Path, rules: Option<&Rules>) -> Result<Option<Tree>> {
    let name = path.display();
    let tree = match File::open(path).map_err(TreeError::from).and_then(Tree::read) {
        Err(loss @ TreeError::Loses(_)) => {
            note!("{name}: {loss}");
            return Ok(None);
        }
        read => read.with_context(|| name.to_string())?,
    };
    let own = tree.start().rules();
    if let Some(rules) = rules {
        ensure!(own == rules, "{name}: the tree is for other rules: `{own}`, not `{rules}`");
    }
    Ok(Some(tree))
}

/// The place of an `--out` file, known to be writable.
pub struct Destination {
    path: PathBuf,
    /// A device or a pipe cannot be replaced, so it is opened once and written in place.
    stream: Option<File>,
}

impl Destination {
    /// Checks the place now, so that a fault shows before the work and not after it.
    pub fn new(path: &Path) -> Result<Self> {
        ensure!(path != Path::new("-"), "--out does not take `-`; name a file");
        Self::check(path).with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn write(&self, content: impl Display) -> Result<()> {
        self.replace(content).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn check(path: &Path) -> io::Result<Self> {
        let existing = match File::options().write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let destination = match existing {
            Some(file) if !file.metadata().is_ok_and(|about| about.is_file()) => {
                return Ok(Self { path: path.into(), stream: Some(file) });
            }
            // Through a link, it is the target that is replaced.
            Some(_) => Self { path: fs::canonicalize(path)?, stream: None },
            None if !path.file_name().is_some_and(|name| ends_with(path, name)) => {
                return Err(io::Error::other("that names a folder, not a file"));
            }
            None => Self { path: path.into(), stream: None },
        };
        destination.draft().map(|_| destination)
    }

    fn replace(&self, content: impl Display) -> io::Result<()> {
        let fill = |file: &File| {
            let mut writer = BufWriter::new(file);
            write!(writer, "{content}").and_then(|()| writer.flush())
        };
        if let Some(stream) = &self.stream {
            return fill(stream);
        }
        let draft = self.draft()?;
        fill(draft.as_file())?;
        if let Ok(old) = fs::metadata(&self.path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&self.path).map(drop).map_err(|failed| failed.error)
    }

    /// A new file beside the destination, with the permissions that any new file gets.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let create = |path: &Path| File::create_new(path);
        tempfile::Builder::new().prefix(".numball-").make_in(folder.unwrap_or(".".as_ref()), create)
    }
}

fn ends_with(path: &Path, name: &std::ffi::OsStr) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
}

/// Saves what could not be written to the system's temporary folder, and says where.
pub fn rescue(content: impl Display) -> Option<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("numball-").suffix(".tree").tempfile().ok()?;
    file.write_all(content.to_string().as_bytes()).ok()?;
    file.keep().ok().map(|(_, path)| path)
}
