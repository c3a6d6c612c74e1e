use std::io;

use crate::{
    contest::{self, Contest},
    messages::{Language, localized, tr},
    runner::error::RunError,
    text::{TextError, save_as_utf8},
};

localized! {
    /// Why a file does not become a [`Submission`](super::Submission).
    #[derive(Debug)]
    #[non_exhaustive]
    pub enum BuildError: Error in language {
        /// Its name does not mark it as a C, C++, Java, Python or JavaScript file.
        UnknownLanguage =>
            "not a submission: its name must end in .cpp, .c, .java, .py or .js",
            "제출할 풀이가 아닙니다: 파일 이름이 .cpp, .c, .java, .py, .js 중 하나로 끝나야 합니다";
        /// It cannot be read, or is larger than 16 MiB.
        Unreadable(error: TextError) =>
            "not a submission: {cause}",
            "제출할 풀이가 아닙니다: {cause}",
            cause = error.localize(language);
        /// It cannot be built because of bytes on this line that are not UTF-8.
        Garbled(line: usize) = language.at_line(line, save_as_utf8(language));
        /// It lacks this entry point.
        Lacks(signature: &'static str) =>
            "not a submission: it does not define `{signature}`",
            "제출할 풀이가 아닙니다: 대회 채점기가 호출할 `{signature}` 함수가 없습니다";
        /// Its entry point returns this type, and not an integer.
        Returns(name: String) =>
            "`solution` returns `{name}`, which is not an integer",
            "`solution` 함수의 반환 타입이 정수가 아니라 `{name}`입니다";
        /// It was to be built for one contest, and is written for this other one.
        WrittenFor(contest: Contest) =>
            "not a submission: it is written for the contest `{contest}`",
            "제출할 풀이가 아닙니다: `{contest}` 대회의 풀이입니다";
        /// The contest does not take its language.
        NotTaken(contest: Contest, name: contest::Language) =>
            "not a submission: the contest `{contest}` does not take {name}",
            "제출할 풀이가 아닙니다: `{contest}` 대회는 {name} 언어를 받지 않습니다";
        /// No C++ compiler is found.
        NoCompiler =>
            "no C++ compiler is on the PATH; {how}",
            "PATH에 C++ 컴파일러가 없습니다. {how}",
            how = install(language);
        /// The compiler that `CXX` names is not found.
        NoSuchCompiler(cxx: String) =>
            "CXX is `{cxx}`, which is not found; {how}",
            "CXX에 지정한 컴파일러(`{cxx}`)가 없습니다. {how}",
            how = install(language);
        /// No JDK is found.
        NoJdk =>
            "javac is not on the PATH or in JAVA_HOME; install a JDK, 8 or later (Debian or \
             Ubuntu: apt install default-jdk; elsewhere: Eclipse Temurin)",
            "PATH와 JAVA_HOME에 javac가 없습니다. JDK 8 이상을 설치하세요 (Debian·Ubuntu: apt \
             install default-jdk, 그 밖에는 Eclipse Temurin)";
        /// No Python 3 is found.
        NoPython =>
            "python3 is not on the PATH; install Python 3.7 or later",
            "PATH에 python3 명령이 없습니다. Python 3.7 이상을 설치하세요";
        /// No Node.js is found.
        NoNode =>
            "node is not on the PATH; install Node.js 16 or later",
            "PATH에 node 명령이 없습니다. Node.js 16 이상을 설치하세요";
        /// A quote is left open in this environment variable.
        OpenQuote(variable: &'static str) =>
            "{variable} has a quote that is not closed",
            "{variable} 환경 변수에 닫지 않은 따옴표가 있습니다";
        /// The compiler rejected the file, with this message.
        Rejected(words: String) => "it does not compile:\n{words}", "컴파일 에러:\n{words}";
        /// The compiler took over two minutes.
        TimedOut => "the compiler took over two minutes", "컴파일이 2분 넘게 걸립니다";
        /// Something else failed, or the build was cancelled.
        Run(error: RunError) = error.localize(language);
    }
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

impl From<RunError> for BuildError {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

fn install(language: Language) -> String {
    tr!(
        language,
        "install g++ (Debian or Ubuntu: apt install g++; macOS: xcode-select --install; \
         Windows: MinGW-w64), or set CXX to a compiler",
        "g++를 설치하거나 (Debian·Ubuntu: apt install g++, macOS: xcode-select --install, \
         Windows: MinGW-w64) CXX 환경 변수에 컴파일러를 지정하세요",
    )
}
