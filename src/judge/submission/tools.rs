//! Running the user's compilers.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
    sync::{atomic::Ordering::Relaxed, mpsc},
    time::Duration,
};

use crate::{
    encoding::Chars,
    judge::{
        Judge, JudgeError,
        process::{Ending, Process},
    },
};

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The most bytes of a compiler's messages that are passed on.
const MAX_MESSAGES: u64 = 32 << 10;

/// The temporary folder of one build. Only fixed names are used in it, so nothing in the user's
/// path can reach a compiler.
pub(super) struct Workshop<'a> {
    judge: &'a Judge,
    folder: PathBuf,
}

impl<'a> Workshop<'a> {
    pub fn new(judge: &'a Judge, folder: &Path) -> Result<Self, JudgeError> {
        Ok(Self { judge, folder: path::absolute(folder)? })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), JudgeError> {
        Ok(fs::write(self.path(name), text)?)
    }

    /// Runs a compiler in the folder, and says whether it is installed.
    pub fn compile(&self, mut compiler: Command) -> Result<bool, JudgeError> {
        let log = self.path("messages.txt");
        let messages = File::create(&log)?;
        compiler.current_dir(&self.folder).stdin(Stdio::null());
        compiler.stdout(messages.try_clone()?).stderr(messages);
        // A compiler that is killed leaves its own temporary files, so they go here too.
        compiler.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        let mut process = match Process::start(compiler) {
            Err(JudgeError::Start(_, error)) if error.kind() == ErrorKind::NotFound => {
                return Ok(false);
            }
            started => started?,
        };
        let no_talk = mpsc::channel().1;
        let ending = process.wait(&no_talk, COMPILE_TIME, || self.judge.cancel.load(Relaxed))?;
        let Ending::Exited(status) = ending else {
            // Not a compile error, which would be tried again with other flags.
            let cause = "the compiler took over two minutes";
            return Err(io::Error::new(ErrorKind::TimedOut, cause).into());
        };
        if status.success() {
            return Ok(true);
        }
        let (mut chars, mut text) =
            (Chars::new(File::open(log)?.take(MAX_MESSAGES)), String::new());
        while let Some(c) = chars.read()? {
            text.push(c);
        }
        Err(JudgeError::Compile(match text.trim_end() {
            "" => format!("the compiler failed ({status})"),
            text => text.into(),
        }))
    }
}
