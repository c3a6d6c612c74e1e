//! What there is to say about a submission, whatever its verdicts.

use std::time::Duration;

use crate::{
    game::Code,
    judge::Place,
    messages::{Language, Localize, localized, tr},
    text::save_as_utf8,
};

/// A reason why a submission may fail on the contest's site, whatever its verdicts here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(super) Remark, pub(super) Option<Place>);

localized! {
    /// Something to say about a submission. Some are only notes.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(super) enum Remark in language {
        /// It has its own `main`, or its own function of this name.
        PastedJudge(query: &'static str) =>
            "it holds a pasted judge, with its own `main` or `{query}`; remove that before \
             submitting",
            "채점 코드(`main` 또는 `{query}`)가 함께 들어 있습니다. 제출하기 전에 지우세요";
        ConstQuery =>
            "the contest's `query` takes `int guess[]`, so this does not link there; drop the \
             `const`",
            "대회의 `query` 함수는 `int guess[]` 인자를 받으므로 링크되지 않습니다. `const`를 \
             지우세요";
        OddSpace =>
            "it has no-break spaces or other invisible characters, which compilers refuse; put \
             plain spaces there",
            "컴파일러가 받지 않는 특수 공백(NBSP 등)이 있습니다. 일반 공백으로 바꾸세요";
        NoReturn =>
            "a function can end without its `return`, and may then crash on the site; here it is \
             built unoptimised",
            "`return` 없이 끝날 수 있는 함수가 있어 사이트에서는 비정상 종료할 수 있습니다. \
             여기서는 최적화 없이 빌드했습니다";
        PrivateConstant =>
            "`Solution.N` is private in the contest's judge; write 4, or a constant of your own",
            "대회 채점기의 `Solution.N` 상수는 private입니다. 숫자 4나 직접 만든 상수를 쓰세요";
        PrivateEntry(entry: &'static str) =>
            "{entry} or the constructor is private, so the contest's judge cannot call it; make \
             it public",
            "{entry} 메서드나 생성자가 private이라 대회 채점기가 호출할 수 없습니다. public으로 \
             바꾸세요";
        ClassName(class: &'static str) =>
            "the contest's judge calls `new {class}()`; name the class {class}, and make no other \
             public",
            "대회 채점기는 `new {class}()` 코드로 풀이를 만듭니다. 클래스 이름을 {class}으로 \
             하고, 다른 클래스에는 public을 붙이지 마세요";
        ForeignImport =>
            "the contest's Solution is not in that package; write `Solution.Result` with no import",
            "대회의 Solution 클래스는 그 패키지에 없습니다. import 없이 `Solution.Result`로 쓰세요";
        /// It needs something newer than this version of its language, as the compiler says.
        Newer(version: String, words: String) =>
            "this does not compile as {version}, which is what the site has: {words}",
            "사이트의 버전인 {version}에서는 컴파일되지 않습니다: {words}";
        /// GCC takes this, and the site's Clang does not.
        ClangRefuses(words: String) =>
            "the site's compiler is Clang, which refuses this: {words}",
            "사이트의 컴파일러인 Clang에서는 컴파일되지 않습니다: {words}";
        /// The compiler at hand cannot tell whether it builds as this version of its language.
        Unchecked(version: String) =>
            "this compiler cannot tell whether the site's {version} would build it, so that was \
             not checked",
            "이 컴파일러로는 사이트의 {version}에서 빌드되는지 알 수 없어 검사하지 못했습니다";
        Library(name: String) =>
            "it uses {name} from the library, which the site usually forbids",
            "라이브러리를 사용합니다: {name}. 사이트에서는 보통 허용하지 않습니다";
        /// The bytes, where they can be measured.
        Stack(bytes: Option<u64>) =>
            "it uses {used} of stack; {usual}",
            "스택 사용량: {used}. {usual}",
            used = bytes.map_or(tr!(language, "over 1 MB", "1 MB 초과"), size),
            usual = usual("1 MB", language);
        Memory(bytes: Option<u64>) =>
            "it uses {used} of memory; {usual}",
            "메모리 사용량: {used}. {usual}",
            used = bytes.map_or(tr!(language, "over 256 MB", "256 MB 초과"), size),
            usual = usual("256 MB", language);
        /// It declares so many bytes of globals, and uses far fewer.
        UnusedGlobals(bytes: u64) =>
            "it declares {declared} of global arrays, and leaves most of that unused; {usual}",
            "전역 배열을 {declared} 선언하고 대부분은 쓰지 않습니다. {usual}",
            declared = size(*bytes),
            usual = usual("256 MB", language);
        /// What it takes, the limit in seconds, and whether the site may be much faster.
        Time(used: Duration, limit: u64, is_a_guide: bool) =>
            "its set-up and 50 average cases take {used} s; {usual}{caveat}",
            "초기화와 평균적인 케이스 50개에 {used}초가 걸립니다. {usual}{caveat}",
            used = seconds(*used),
            usual = usual(&tr!(language, "{limit} s", "{limit}초"), language),
            caveat = if *is_a_guide { only_a_guide(language) } else { String::new() };
        /// The last of these secrets fails after the others, and passes alone.
        CarriedState(secrets: Vec<Code>) =>
            "{secret} passes alone and fails after {before}, so state is carried between cases; \
             reset every global at the start of each",
            "{secret} 케이스는 혼자서는 통과하고 {before} 다음에는 실패합니다. 이전 케이스의 \
             상태가 남아 있으니 케이스마다 전역 변수를 초기화하세요",
            secret = secrets[secrets.len() - 1],
            before = match &secrets[..] {
                [before, _] => before.to_string(),
                _ => tr!(language, "the cases before it", "앞선 케이스들"),
            };
        CompilerSays(text: String) => "the compiler says:\n{text}", "컴파일러 메시지:\n{text}";
        NoSanitizers =>
            "this compiler has no sanitizers that work, so a debug build checks at most the \
             indices of arrays and containers, division by zero and returns",
            "이 컴파일러에는 새니타이저(sanitizer)가 없어 디버그 검사가 제한됩니다. 배열과 \
             컨테이너의 인덱스, 0으로 나누기, return 누락까지만 검사합니다";
        NoDebugChecks =>
            "a debug build checks nothing with this compiler; it needs g++ or clang++",
            "이 컴파일러에서는 디버그 검사를 할 수 없습니다. g++나 clang++가 필요합니다";
        Package =>
            "leave the `package` line out of what you paste into the site",
            "사이트에 붙여 넣을 때는 `package` 줄을 빼세요";
        OtherFile(name: String) =>
            "it needs {name}, and the site takes one file; paste that in before submitting",
            "{name} 파일이 필요한데 사이트는 파일 하나만 받습니다. 제출하기 전에 합치세요";
        GarbledString = save_as_utf8(language);
    }
}

impl Warning {
    /// One of `build`, `library`, `stack`, `memory`, `time`, `carried-state` and `unchecked`.
    pub fn kind(&self) -> &'static str {
        use Remark::*;
        match self.0 {
            PastedJudge(_) | ConstQuery | OddSpace | NoReturn | ClangRefuses(_) | Newer(..) => {
                "build"
            }
            PrivateConstant | PrivateEntry(_) | ClassName(_) | ForeignImport => "build",
            Unchecked(_) => "unchecked",
            Library(_) => "library",
            Stack(_) => "stack",
            Memory(_) | UnusedGlobals(_) => "memory",
            Time(..) => "time",
            CarriedState(_) => "carried-state",
            CompilerSays(_) | NoSanitizers | NoDebugChecks | Package | GarbledString
            | OtherFile(_) => "note",
        }
    }

    pub(super) fn is_note(&self) -> bool {
        self.kind() == "note"
    }

    /// The secrets that show it when judged in this order, if it needs certain ones.
    pub fn secrets(&self) -> &[Code] {
        if let Remark::CarriedState(secrets) = &self.0 { secrets } else { &[] }
    }
}

impl Localize for Warning {
    fn localize(&self, language: Language) -> String {
        let place = self.1.as_ref().map_or(String::new(), |place| format!("{place}: "));
        place + &self.0.localize(language)
    }
}

fn usual(limit: &str, language: Language) -> String {
    tr!(
        language,
        "the site's usual limit is {limit}, though none is published for problem 1768",
        "사이트의 일반적인 제한은 {limit}입니다 (1768번 문제의 제한은 공개되어 있지 않습니다)",
    )
}

fn only_a_guide(language: Language) -> String {
    tr!(
        language,
        ". This is only a guide, as the site runs PyPy, which is often far faster",
        ". 사이트는 훨씬 빠를 때가 많은 PyPy를 쓰므로 참고만 하세요",
    )
}

pub(super) fn seconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64())
}

pub(super) fn size(bytes: u64) -> String {
    match bytes >> 10 {
        kibibytes @ ..1024 => format!("{kibibytes} KB"),
        kibibytes => format!("{:.1} MB", kibibytes as f64 / 1024.0),
    }
}
