//! Writing a file whole or not at all, and without losing what it held.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use tempfile::NamedTempFile;

use super::{
    locale::{InWords, tr},
    output::note,
};

/// The place of a file to write, known to be writable.
pub struct Destination {
    /// The path as it was given.
    pub name: PathBuf,
    target: Target,
}

enum Target {
    /// A file to replace, or to create.
    File(PathBuf),
    /// A device, a pipe or an open descriptor, which cannot be replaced and is written in place.
    Stream(File),
    /// Standard output under another name. Opened anew, it would have a position of its own.
    Stdout,
}

impl Destination {
    /// Checks the place now, so that a fault shows before the work and not after it.
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(
            path != Path::new("-"),
            tr!(
                "`-` does not stand for standard output here; name a file",
                "여기서는 `-` 대신 파일 이름을 쓰세요",
            )
        );
        let target = Target::find(path).map_err(|error| fault(path, error))?;
        Ok(Self { name: path.into(), target })
    }

    /// Writes `content`. Different text that was there is kept beside it, and a note says where.
    pub fn write(&self, content: impl Display) -> Result<()> {
        self.save(&content.to_string(), |path, new| {
            if let Some(backup) = back_up(path, new)? {
                note(tr!(
                    "{name} was there already, so its old text is kept as {backup}",
                    "{name} 파일이 이미 있어, 원래 내용은 {backup}에 보관했습니다",
                    name = self.name.display(),
                    backup = backup.display(),
                ));
            }
            Ok(())
        })
    }

    /// Writes a later state of what the file holds, so the old text is not kept.
    pub fn update(&self, content: impl Display) -> Result<()> {
        self.save(&content.to_string(), |_, _| Ok(()))
    }

    /// Writes a tree. If that fails, it goes to the system's temporary folder, and a note says so.
    pub fn write_or_rescue(&self, tree: impl Display) -> Result<()> {
        self.write(&tree).inspect_err(|error| {
            let is_closed_pipe = error.is::<io::Error>();
            if !is_closed_pipe && let Some(path) = rescue(&tree.to_string()) {
                let name = path.display();
                note(tr!(
                    "the tree is saved as {name} instead",
                    "트리를 대신 {name}에 저장했습니다"
                ));
            }
        })
    }

    /// `make_way` is called once the new text is safe on the disk, just before it takes its place.
    fn save(&self, text: &str, make_way: impl Fn(&Path, &str) -> io::Result<()>) -> Result<()> {
        let written = match &self.target {
            Target::File(path) => draft(path, text).and_then(|draft| {
                make_way(path, text)?;
                Ok(draft.persist(path).map(drop)?)
            }),
            Target::Stream(file) => (&mut &*file).write_all(text.as_bytes()),
            Target::Stdout => io::stdout().write_all(text.as_bytes()),
        };
        written.map_err(|error| fault(&self.name, error))
    }
}

impl Target {
    fn find(path: &Path) -> io::Result<Self> {
        let existing = match File::options().append(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        // Through a link it is the target that is written, whether or not it exists yet.
        let path = past_links(path);
        let ends_in_name = path.file_name().is_some_and(|name| {
            path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
        });
        match existing {
            _ if is_descriptor(&path) && path.ends_with("1") => Ok(Self::Stdout),
            Some(file) if is_descriptor(&path) || !file.metadata().is_ok_and(|it| it.is_file()) => {
                Ok(Self::Stream(file))
            }
            _ if ends_in_name => draft(&path, "").map(|_| Self::File(path)),
            _ => Err(io::Error::other(tr!(
                "that names a folder, not a file",
                "파일이 아니라 폴더 이름입니다",
            ))),
        }
    }
}

/// A file beside `path` that holds `text`, and has the permissions of `path` if that exists.
fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    let draft = tempfile::Builder::new().prefix(".numball-").make_in(folder(path), create)?;
    let mut file = draft.as_file();
    if let Ok(old) = fs::metadata(path) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_all().map(|()| draft)
}

/// Renames `path` to the first free one of `.bak`, `.bak2` and so on, unless it holds nothing or
/// just the `new` text.
fn back_up(path: &Path, new: &str) -> io::Result<Option<PathBuf>> {
    let size = fs::metadata(path).map_or(0, |old| old.len());
    if size == 0 || size == new.len() as u64 && fs::read(path)? == new.as_bytes() {
        return Ok(None);
    }
    let name = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        PathBuf::from(name)
    };
    let backup = (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &backup).map(|()| Some(backup))
}

fn rescue(tree: &str) -> Option<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("numball-").suffix(".tree").tempfile().ok()?;
    file.write_all(tree.as_bytes()).ok()?;
    file.keep().ok().map(|(_, path)| path)
}

/// A closed pipe stays an I/O error, by which `main` knows to end quietly.
fn fault(path: &Path, error: io::Error) -> anyhow::Error {
    let (name, cause) = (path.display(), error.words());
    match error.kind() {
        ErrorKind::BrokenPipe => error.into(),
        _ => anyhow!(tr!("cannot write {name}: {cause}", "{name}에 쓸 수 없습니다: {cause}")),
    }
}

fn past_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |path: &PathBuf| {
        let target = fs::read_link(path).ok().filter(|_| !is_descriptor(path))?;
        Some(path.parent()?.join(target))
    };
    iter::successors(Some(path.into()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// Whether `path` names a file that this process has open, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    let descriptors = fs::canonicalize("/dev/fd");
    descriptors.is_ok_and(|descriptors| fs::canonicalize(folder(path)).ok() == Some(descriptors))
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}
