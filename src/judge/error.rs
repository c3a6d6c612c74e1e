use std::{io, path::PathBuf};

/// Why a submission or a program cannot be judged at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The file is not a submission, for the reason given.
    NotASubmission(String),
    /// A compiler or runtime is not installed. The text says what to install.
    MissingTool(String),
    /// The submission does not compile. The text is the compiler's.
    Compile(String),
    /// The named program does not start.
    Start(String, io::Error),
    /// A file, pipe or thread failed.
    Io(io::Error),
    /// The cancel flag was set.
    Cancelled,
    /// The code that numball puts around a submission failed, through no fault of the submission.
    Driver(String),
    /// The disk that holds this temporary folder is full.
    DiskFull(PathBuf),
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
