//! Writing a file whole or not at all, and never over someone's work.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    iter,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use numball::{
    messages::{Language, Localize, tr},
    runner::Submission,
};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::output::note;

/// How the name of a file starts while it is being written.
const DRAFT: &str = ".numball-";

/// The place of a file to write, known to be writable.
pub struct Destination {
    /// The path as it was given.
    name: PathBuf,
    target: Target,
    /// The other files of the command. `-` stands for standard input.
    others: Vec<PathBuf>,
    language: Language,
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
    /// Checks the place now, so that a fault shows before the work and not after it. It must be
    /// neither source code nor one of the `others` that the command reads or writes.
    pub fn open(path: &Path, others: &[&Path], language: Language) -> Result<Self> {
        let destination = Self::open_for_source(path, others, language)?;
        let holds_source =
            |path: &Path| is_source(path) && path.metadata().is_ok_and(|it| it.len() > 0);
        let is_source = matches!(&destination.target, Target::File(real) if holds_source(real) || holds_source(path));
        ensure!(
            !is_source,
            tr!(
                language,
                "{name} is source code, and would be replaced; name another file",
                "{name}: 소스 코드를 덮어쓰게 됩니다. 다른 파일 이름을 주세요",
                name = path.display()
            )
        );
        Ok(destination)
    }

    /// Like [`open`](Self::open), for [`write_source`](Self::write_source).
    pub fn open_for_source(path: &Path, others: &[&Path], language: Language) -> Result<Self> {
        ensure!(
            path != Path::new("-"),
            tr!(
                language,
                "`-` does not stand for standard output here; name a file",
                "여기서는 `-` 대신 파일 이름을 쓰세요"
            )
        );
        let target = Target::find(path, language).map_err(|error| fault(path, error, language))?;
        let others = others.iter().map(PathBuf::from).collect();
        let destination = Self { name: path.into(), target, others, language };
        destination.check_others()?;
        Ok(destination)
    }

    /// Writes source code. Other text that was there is kept beside it, and a note says where.
    pub fn write_source(&self, source: &str) -> Result<()> {
        if let Target::File(path) = &self.target
            && let Some(copy) =
                keep_copy(path, source).map_err(|error| fault(&self.name, error, self.language))?
        {
            let kept = tr!(
                self.language,
                "{name} was there already, so its old text is kept as {copy}",
                "{name} 파일이 이미 있어, 원래 내용은 {copy}에 보관했습니다",
                name = self.name.display(),
                copy = copy.display()
            );
            note(self.language, &kept);
        }
        self.write(source)
    }

    fn check_others(&self) -> Result<()> {
        let Target::File(path) = &self.target else { return Ok(()) };
        let is_free = !self.others.iter().any(|other| is_same_file(path, other));
        ensure!(
            is_free,
            tr!(
                self.language,
                "{name} is one of the other files of this command, and would be replaced; name another file",
                "{name}: 이 명령이 함께 쓰는 다른 파일을 덮어쓰게 됩니다. 다른 파일 이름을 주세요",
                name = self.name.display()
            )
        );
        Ok(())
    }

    pub fn write(&self, content: impl Display) -> Result<()> {
        // Where case does not matter, `A` turns out to be `a` only once that exists.
        self.check_others()?;
        let written = match &self.target {
            Target::File(path) => replace(path, content),
            Target::Stream(file) => fill(file, content),
            Target::Stdout => fill(io::stdout(), content),
        };
        written.map_err(|error| fault(&self.name, error, self.language))
    }

    /// Writes a tree. If that fails, it goes to the system's temporary folder, and a note says so.
    pub fn write_or_rescue(&self, tree: impl Display) -> Result<()> {
        self.write(&tree).inspect_err(|error| {
            let is_closed_pipe = error.is::<io::Error>();
            if !is_closed_pipe && let Some(path) = rescue(tree) {
                note(
                    self.language,
                    &tr!(
                        self.language,
                        "the tree is saved as {name} instead",
                        "트리를 대신 {name}에 저장했습니다",
                        name = path.display()
                    ),
                );
            }
        })
    }
}

impl Target {
    fn find(path: &Path, language: Language) -> io::Result<Self> {
        let existing = match File::options().append(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        // Through a link it is the target that is written, whether or not it exists yet.
        let path = past_links(path);
        let text = path.as_os_str().as_encoded_bytes();
        match existing {
            _ if is_descriptor(&path) && path.ends_with("1") => Ok(Self::Stdout),
            Some(file) if is_descriptor(&path) || !file.metadata().is_ok_and(|it| it.is_file()) => {
                Ok(Self::Stream(file))
            }
            None if !path
                .file_name()
                .is_some_and(|name| text.ends_with(name.as_encoded_bytes())) =>
            {
                Err(io::Error::other(tr!(
                    language,
                    "that names a folder, not a file",
                    "파일이 아니라 폴더 이름입니다"
                )))
            }
            _ => {
                clear_drafts(folder(&path));
                draft(&path).map(|_| Self::File(path))
            }
        }
    }
}

fn past_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let next = |path: &PathBuf| {
        let target = fs::read_link(path).ok().filter(|_| !is_descriptor(path))?;
        Some(folder(path).join(target))
    };
    iter::successors(Some(path.into()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_same_file(path: &Path, other: &Path) -> bool {
    let are_same = |one, other| same_file::is_same_file(one, other).unwrap_or(false);
    let target = &past_links(other);
    if other == Path::new("-") {
        Handle::stdin().is_ok_and(|input| Handle::from_path(path).is_ok_and(|file| file == input))
    } else if other.is_file() {
        are_same(path, other)
    } else {
        path.file_name() == target.file_name() && are_same(folder(path), folder(target))
    }
}

fn is_source(path: &Path) -> bool {
    Submission::is_source(path) || path.extension().is_some_and(|end| end == "h" || end == "hpp")
}

/// Copies `path` to a new name beside it, unless it holds nothing or just the `new` text.
fn keep_copy(path: &Path, new: &str) -> io::Result<Option<PathBuf>> {
    let old = if path.exists() { fs::read(path)? } else { Vec::new() };
    if old.is_empty() || old == new.as_bytes() {
        return Ok(None);
    }
    let name = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        PathBuf::from(name)
    };
    let copy = (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut file = File::create_new(&copy)?;
    file.write_all(&old).and_then(|()| file.sync_all()).map(|()| Some(copy))
}

/// A closed pipe stays an I/O error, by which `main` knows to end quietly.
fn fault(name: &Path, error: io::Error, language: Language) -> anyhow::Error {
    match error.kind() {
        ErrorKind::BrokenPipe => error.into(),
        _ => anyhow!(tr!(
            language,
            "cannot write {name}: {cause}",
            "{name}에 쓸 수 없습니다: {cause}",
            name = name.display(),
            cause = error.localize(language)
        )),
    }
}

/// Whether `path` names a file that this process has open, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    let descriptors = fs::canonicalize("/dev/fd");
    descriptors.is_ok_and(|descriptors| fs::canonicalize(folder(path)).ok() == Some(descriptors))
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

fn fill(writer: impl Write, content: impl Display) -> io::Result<()> {
    let mut writer = BufWriter::new(writer);
    write!(writer, "{content}").and_then(|()| writer.flush())
}

fn replace(path: &Path, content: impl Display) -> io::Result<()> {
    let draft = draft(path)?;
    // Some file systems have no locks, and there no draft is cleared away either.
    let _ = draft.as_file().try_lock();
    fill(draft.as_file(), content)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failed| failed.error)?;
    // The new name outlasts a power cut once its folder is synced, which not every system can do.
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A new file beside `path`, with the permissions that any new file gets.
fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(DRAFT).make_in(folder(path), create)
}

/// Removes the drafts that killed saves have left. A live save locks its draft before it writes.
fn clear_drafts(folder: &Path) {
    const RANDOM_LETTERS: usize = 6;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(DRAFT)).unwrap_or_default();
        let is_draft =
            letters.len() == RANDOM_LETTERS && letters.chars().all(char::is_alphanumeric);
        let is_past_locking = |about: fs::Metadata| {
            let age = about.modified().ok().and_then(|time| time.elapsed().ok());
            about.is_file() && (about.len() > 0 || age > Some(Duration::from_secs(60)))
        };
        if is_draft
            && entry.metadata().is_ok_and(is_past_locking)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn rescue(tree: impl Display) -> Option<PathBuf> {
    let file = tempfile::Builder::new().prefix("numball-").suffix(".tree").tempfile().ok()?;
    fill(&file, tree).ok()?;
    file.keep().ok().map(|(_, path)| path)
}
