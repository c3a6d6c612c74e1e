use std::io;

use crate::{
    contest::{self, Contest},
    messages::{Language, Localize, display_in_english, tr},
    runner::error::RunError,
    text::{TextError, save_as_utf8},
};

/// Why a file does not become a [`Submission`](super::Submission).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// Its name does not mark it as a C, C++, Java, Python or JavaScript file.
    UnknownLanguage,
    /// It cannot be read, or is larger than 16 MiB.
    Unreadable(TextError),
    /// It cannot be built because of bytes on this line that are not UTF-8.
    Garbled(usize),
    /// It lacks this entry point.
    Lacks(&'static str),
    /// Its entry point returns this type, and not an integer.
    Returns(String),
    /// It was to be built for one contest, and is written for this other one.
    WrittenFor(Contest),
    /// The contest does not take its language.
    NotTaken(Contest, contest::Language),
    /// No C++ compiler is found, or not the one that `CXX` names, which is given.
    NoCompiler(Option<String>),
    /// No JDK is found.
    NoJdk,
    /// No Python 3 is found.
    NoPython,
    /// No Node.js is found.
    NoNode,
    /// A quote is left open in this environment variable.
    OpenQuote(&'static str),
    /// The compiler rejected the file, with this message.
    Rejected(String),
    /// The compiler took over two minutes.
    TimedOut,
    /// Something else failed, or the build was cancelled.
    Run(#[from] RunError),
}

impl BuildError {
    /// Whether the file is something other than a submission, and not just a broken one.
    pub fn is_no_submission(&self) -> bool {
        use BuildError::*;
        matches!(self, UnknownLanguage | Unreadable(_) | Lacks(_) | WrittenFor(_) | NotTaken(..))
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

display_in_english!(BuildError);

impl Localize for BuildError {
    fn localize(&self, language: Language) -> String {
        let install = tr!(
            language,
            "install g++ (Debian or Ubuntu: apt install g++; macOS: xcode-select --install; \
             Windows: MinGW-w64), or set CXX to a compiler",
            "g++를 설치하거나 (Debian·Ubuntu: apt install g++, macOS: xcode-select --install, \
             Windows: MinGW-w64) CXX 환경 변수에 컴파일러를 지정하세요",
        );
        let cause = match self {
            Self::UnknownLanguage => tr!(
                language,
                "its name must end in .cpp, .c, .java, .py or .js",
                "파일 이름이 .cpp, .c, .java, .py, .js 중 하나로 끝나야 합니다",
            ),
            Self::Unreadable(error) => error.localize(language),
            Self::Garbled(line) => language.at_line(line, save_as_utf8(language)),
            Self::Returns(name) => tr!(
                language,
                "`solution` returns `{name}`, which is not an integer",
                "`solution` 함수의 반환 타입이 정수가 아니라 `{name}`입니다",
            ),
            Self::WrittenFor(contest) => tr!(
                language,
                "it is written for the contest `{contest}`",
                "`{contest}` 대회의 풀이입니다",
            ),
            Self::Lacks(signature) => tr!(
                language,
                "it does not define `{signature}`",
                "대회 채점기가 호출할 `{signature}` 함수가 없습니다",
            ),
            Self::NotTaken(contest, name) => tr!(
                language,
                "the contest `{contest}` does not take {name}",
                "`{contest}` 대회는 {name} 언어를 받지 않습니다",
            ),
            Self::NoNode => tr!(
                language,
                "node is not on the PATH; install Node.js 16 or later",
                "PATH에 node 명령이 없습니다. Node.js 16 이상을 설치하세요",
            ),
            Self::NoCompiler(Some(cxx)) => tr!(
                language,
                "CXX is `{cxx}`, which is not found; {install}",
                "CXX에 지정한 컴파일러(`{cxx}`)가 없습니다. {install}",
            ),
            Self::NoCompiler(None) => tr!(
                language,
                "no C++ compiler is on the PATH; {install}",
                "PATH에 C++ 컴파일러가 없습니다. {install}",
            ),
            Self::NoJdk => tr!(
                language,
                "javac is not on the PATH or in JAVA_HOME; install a JDK, 8 or later \
                 (Debian or Ubuntu: apt install default-jdk; elsewhere: Eclipse Temurin)",
                "PATH와 JAVA_HOME에 javac가 없습니다. JDK 8 이상을 설치하세요 \
                 (Debian·Ubuntu: apt install default-jdk, 그 밖에는 Eclipse Temurin)",
            ),
            Self::NoPython => tr!(
                language,
                "python3 is not on the PATH; install Python 3.7 or later",
                "PATH에 python3 명령이 없습니다. Python 3.7 이상을 설치하세요",
            ),
            Self::OpenQuote(variable) => tr!(
                language,
                "{variable} has a quote that is not closed",
                "{variable} 환경 변수에 닫지 않은 따옴표가 있습니다",
            ),
            Self::Rejected(words) => {
                tr!(language, "it does not compile:\n{words}", "컴파일 에러:\n{words}")
            }
            Self::TimedOut => {
                tr!(language, "the compiler took over two minutes", "컴파일이 2분 넘게 걸립니다")
            }
            Self::Run(error) => error.localize(language),
        };
        match self.is_no_submission() {
            true => tr!(language, "not a submission: {cause}", "제출할 풀이가 아닙니다: {cause}"),
            false => cause,
        }
    }
}
