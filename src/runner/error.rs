use std::{io, path::PathBuf};

use crate::messages::{Language, Localize, display_in_english, tr};

/// Why a submission or a program cannot be judged at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The named program does not start.
    Start(String, io::Error),
    /// A file, pipe or thread failed.
    Io(#[from] io::Error),
    /// The cancel flag was set.
    Cancelled,
    /// The code that numball puts around a submission failed, through no fault of the submission.
    Driver(String),
    /// The disk that holds this temporary folder is full.
    DiskFull(PathBuf),
}

display_in_english!(RunError);

impl Localize for RunError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Start(name, error) => tr!(
                language,
                "cannot run `{name}`: {error}",
                "`{name}` 실행에 실패했습니다: {error}",
                error = error.localize(language),
            ),
            Self::Io(error) => error.localize(language),
            Self::Cancelled => tr!(language, "interrupted", "중단했습니다"),
            Self::Driver(text) => tr!(
                language,
                "numball's own driver failed, which is no fault of the solution: {text}",
                "풀이의 잘못이 아니라 numball의 드라이버에 문제가 생겼습니다: {text}",
            ),
            Self::DiskFull(folder) => tr!(
                language,
                "the disk that holds {folder} is full; free some space, or set {variable} to \
                 another folder",
                "{folder} 폴더가 있는 디스크가 가득 찼습니다. 공간을 비우거나 {variable} 환경 \
                 변수에 다른 폴더를 지정하세요",
                folder = folder.display(),
                variable = if cfg!(windows) { "TMP" } else { "TMPDIR" },
            ),
        }
    }
}
