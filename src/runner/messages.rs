//! Building and running solutions.

use std::time::Duration;

use crate::{
    messages::{Language, Localize, display_in_english, tr},
    runner::{BuildError, Findings, Remark, Submission, Warning},
};

display_in_english!(BuildError, Warning);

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
                "its name must end in .cpp or .java, or .py or .js",
                "파일 이름이 .cpp, .java, .py, .js 중 하나로 끝나야 합니다",
            ),
            Self::Unreadable(error) => error.localize(language),
            Self::NoEntry => tr!(
                language,
                "it does not define doUserImplementation as the contest calls it: in C++ a global \
                 `void doUserImplementation(int guess[])`, and in Java that method of UserSolution",
                "대회 채점기가 호출할 doUserImplementation 함수가 없습니다. C++에서는 전역 함수 \
                 `void doUserImplementation(int guess[])`, Java에서는 UserSolution의 메서드여야 합니다",
            ),
            Self::Lacks(signature) => tr!(
                language,
                "it does not define `{signature}`",
                "대회 채점기가 호출할 `{signature}` 함수가 없습니다",
            ),
            Self::NotTaken(contest, written_in) => tr!(
                language,
                "the contest `{contest}` does not take {language}; --contest names another",
                "`{contest}` 대회는 {language} 언어를 받지 않습니다. --contest 옵션으로 다른 대회를 고르세요",
                language = written_in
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
            Self::Rejected(messages) => tr!(
                language,
                "it does not compile:{messages}",
                "컴파일 에러:{messages}",
                messages = format!("\n{messages}")
            ),
            Self::TimedOut => {
                tr!(language, "the compiler took over two minutes", "컴파일이 2분 넘게 걸립니다")
            }
            Self::Judge(error) => error.localize(language),
        };
        match self.is_no_submission() {
            true => tr!(
                language,
                "not a submission: {cause}",
                "제출할 수 있는 풀이가 아닙니다: {cause}"
            ),
            false => cause,
        }
    }
}

#[doc(hidden)]
impl BuildError {
    /// The error in one line: of a compiler's messages, only the first error.
    pub fn brief(&self, language: Language) -> String {
        let Self::Rejected(messages) = self else {
            return self.localize(language).lines().next().unwrap_or_default().into();
        };
        let is_error = |line: &&str| line.contains("error") || line.contains("undefined");
        let first = messages.lines().find(is_error).or(messages.lines().next());
        tr!(
            language,
            "it does not compile:{messages}",
            "컴파일 에러:{messages}",
            messages = format!(" {}", first.unwrap_or_default())
        )
    }
}

impl Submission {
    /// What the build has to say that is no [`Warning`], such as a debug build's compiler messages.
    pub fn notes(&self, language: Language) -> Vec<String> {
        self.note_remarks().map(|note| note.localize(language)).collect()
    }
}

/// What was used, in one line. The warnings speak for themselves.
impl Localize for Findings {
    fn localize(&self, language: Language) -> String {
        let figures = [
            self.cpu
                .map(seconds)
                .map(|time| tr!(language, "{time} s of CPU time", "CPU 시간 {time}초")),
            self.contest_cpu.map(seconds).map(|time| {
                tr!(language, "{time} s for the set-up and 50 cases", "초기화 + 50케이스: {time}초")
            }),
            self.peak_bytes
                .map(size)
                .map(|size| tr!(language, "{size} of memory", "메모리 {size}")),
            self.stack_bytes.map(size).map(|size| tr!(language, "{size} of stack", "스택 {size}")),
        ];
        let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(", ");
        tr!(language, "Used: {figures}.", "사용량: {figures}.")
    }
}

impl Localize for Warning {
    fn localize(&self, language: Language) -> String {
        let place = self.1.as_ref().map_or(String::new(), |place| format!("{place}: "));
        place + &self.0.localize(language)
    }
}

impl Localize for Remark {
    fn localize(&self, language: Language) -> String {
        let usual = |limit: &str| {
            tr!(
                language,
                "the site's usual limit is {limit}, though none is published for problem 1768",
                "사이트의 일반적인 제한은 {limit}입니다 (1768번 문제의 제한은 공개되어 있지 않습니다)",
            )
        };
        match self {
            Self::PastedJudge(query) => tr!(
                language,
                "it holds a pasted judge, with its own `main` or `{query}`; remove that before submitting",
                "채점 코드(`main` 또는 `{query}`)가 함께 들어 있습니다. 제출하기 전에 지우세요",
            ),
            Self::ConstQuery => tr!(
                language,
                "the contest's `query` takes `int guess[]`, so this does not link there; drop the `const`",
                "대회의 `query` 함수는 `int guess[]` 인자를 받으므로 링크되지 않습니다. `const`를 지우세요",
            ),
            Self::OddSpace => tr!(
                language,
                "it has no-break spaces or other invisible characters, which compilers refuse; put plain spaces there",
                "컴파일러가 받지 않는 특수 공백(NBSP 등)이 있습니다. 일반 공백으로 바꾸세요",
            ),
            Self::NoReturn => tr!(
                language,
                "a function can end without its `return`, and may then crash on the site; here it \
                 is built unoptimised",
                "`return` 없이 끝날 수 있는 함수가 있어 사이트에서는 비정상 종료할 수 있습니다. \
                 여기서는 최적화 없이 빌드했습니다",
            ),
            Self::PrivateConstant => tr!(
                language,
                "`Solution.N` is private in the contest's judge; write 4, or a constant of your own",
                "대회 채점기의 `Solution.N` 상수는 private입니다. 숫자 4나 직접 만든 상수를 쓰세요",
            ),
            Self::PrivateEntry(entry) => tr!(
                language,
                "{entry} or the constructor is private, so the contest's judge cannot \
                 call it; make it public",
                "{entry} 메서드나 생성자가 private이라 대회 채점기가 호출할 수 없습니다. \
                 public으로 바꾸세요",
            ),
            Self::ClassName(class) => tr!(
                language,
                "the contest's judge calls `new {class}()`; name the class {class}, and \
                 make no other public",
                "대회 채점기는 `new {class}()` 코드로 풀이를 만듭니다. 클래스 이름을 \
                 {class}으로 하고, 다른 클래스에는 public을 붙이지 마세요",
            ),
            Self::ForeignImport => tr!(
                language,
                "the contest's Solution is not in that package; write `Solution.Result` with no import",
                "대회의 Solution 클래스는 그 패키지에 없습니다. import 없이 `Solution.Result`로 쓰세요",
            ),
            Self::Newer(version, words) => tr!(
                language,
                "this does not compile as {version}, which is what the site has: {words}",
                "사이트의 버전인 {version}에서는 컴파일되지 않습니다: {words}",
            ),
            Self::Unchecked(version) => tr!(
                language,
                "this compiler cannot tell whether the site's {version} would build it, so that was \
                 not checked",
                "이 컴파일러로는 사이트의 {version}에서 빌드되는지 알 수 없어 검사하지 못했습니다",
            ),
            Self::Library(name) => tr!(
                language,
                "it uses {name} from the library, which the site usually forbids",
                "라이브러리를 사용합니다: {name}. 사이트에서는 보통 허용하지 않습니다",
            ),
            Self::Stack(bytes) => {
                let used = bytes.map_or(tr!(language, "over 1 MB", "1 MB 초과"), size);
                let usual = usual("1 MB");
                tr!(language, "it uses {used} of stack; {usual}", "스택 사용량: {used}. {usual}")
            }
            Self::Memory(bytes) => {
                let (used, usual) = (size(*bytes), usual("256 MB"));
                tr!(
                    language,
                    "its memory peaks at {used}; {usual}",
                    "최대 메모리 사용량: {used}. {usual}"
                )
            }
            Self::UnusedGlobals(bytes) => {
                let (declared, usual) = (size(*bytes), usual("256 MB"));
                tr!(
                    language,
                    "it declares {declared} of global arrays, and leaves most of that unused; {usual}",
                    "전역 배열을 {declared} 선언하고 대부분은 쓰지 않습니다. {usual}",
                )
            }
            Self::Time { used, limit, is_a_guide } => {
                let caveat = match is_a_guide {
                    true => tr!(
                        language,
                        ". This is only a guide, as the site runs PyPy, which is often far faster",
                        ". 사이트는 훨씬 빠를 때가 많은 PyPy를 쓰므로 참고만 하세요",
                    ),
                    false => String::new(),
                };
                let (used, limit) = (seconds(*used), limit.as_secs());
                let usual = usual(&tr!(language, "{limit} s", "{limit}초"));
                tr!(
                    language,
                    "its set-up and 50 average cases take {used} s; {usual}{caveat}",
                    "초기화와 평균적인 케이스 50개에 {used}초가 걸립니다. {usual}{caveat}",
                )
            }
            Self::CarriedState(secrets) => {
                let secret = secrets.last().map(ToString::to_string).unwrap_or_default();
                let before = match &secrets[..] {
                    [before, _] => before.to_string(),
                    _ => tr!(language, "the cases before it", "앞선 케이스들"),
                };
                tr!(
                    language,
                    "{secret} passes alone and fails after {before}, so state is carried between \
                     cases; reset every global at the start of each",
                    "{secret} 케이스는 혼자서는 통과하고 {before} 다음에는 실패합니다. 이전 케이스의 \
                     상태가 남아 있으니 케이스마다 전역 변수를 초기화하세요",
                )
            }
            Self::CompilerSays(text) => {
                tr!(language, "the compiler says:\n{text}", "컴파일러 메시지:\n{text}")
            }
            Self::NoSanitizers => tr!(
                language,
                "this compiler has no sanitizers that work, so --debug checks less: at most the indices of \
                 arrays and containers, division by zero and returns",
                "이 컴파일러에는 새니타이저(sanitizer)가 없어 --debug 검사가 제한됩니다. 배열과 \
                 컨테이너의 인덱스, 0으로 나누기, return 누락까지만 검사합니다",
            ),
            Self::NoDebugChecks => tr!(
                language,
                "--debug checks nothing with this compiler; it needs g++ or clang++",
                "이 컴파일러에서는 --debug 검사를 할 수 없습니다. g++나 clang++가 필요합니다",
            ),
            Self::Package => tr!(
                language,
                "leave the `package` line out of what you paste into the site",
                "사이트에 붙여 넣을 때는 `package` 줄을 빼세요",
            ),
            Self::OtherFile(name) => tr!(
                language,
                "it needs {name}, and the site takes one file; paste that in before submitting",
                "{name} 파일이 필요한데 사이트는 파일 하나만 받습니다. 제출하기 전에 합치세요",
            ),
        }
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}

fn size(bytes: u64) -> String {
    match bytes >> 10 {
        kibibytes @ ..1024 => format!("{kibibytes} KB"),
        kibibytes => format!("{:.1} MB", kibibytes as f64 / 1024.0),
    }
}
