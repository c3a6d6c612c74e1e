use std::{io, path::PathBuf};

use crate::messages::localized;

localized! {
    /// Why a submission or a program cannot be judged at all.
    #[derive(Debug)]
    #[non_exhaustive]
    pub enum RunError: Error in language {
        /// The named program does not start.
        Start(name: String, error: io::Error) =>
            "cannot run `{name}`: {error}",
            "`{name}` 실행에 실패했습니다: {error}",
            error = error.localize(language);
        /// A file, pipe or thread failed.
        Io(error: io::Error) = error.localize(language);
        /// The cancel flag was set.
        Cancelled => "interrupted", "중단했습니다";
        /// The code that numball puts around a submission failed, through no fault of the submission.
        Driver(text: String) =>
            "numball's own driver failed, which is no fault of the solution: {text}",
            "풀이의 잘못이 아니라 numball의 드라이버에 문제가 생겼습니다: {text}";
        /// The disk that holds this temporary folder is full.
        DiskFull(folder: PathBuf) =>
            "the disk that holds {folder} is full; free some space, or set {variable} to another \
             folder",
            "{folder} 폴더가 있는 디스크가 가득 찼습니다. 공간을 비우거나 {variable} 환경 변수에 \
             다른 폴더를 지정하세요",
            folder = folder.display(),
            variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
