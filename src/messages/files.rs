//! Faults in files: any text, the contest's input, and the files that a command writes.

mod tree;

use std::io::{self, ErrorKind};

use super::{Language, Localize};
use crate::{
    judge::{InputError, InputFault},
    text::TextError,
};

display_in_english!(TextError, InputError, InputFault);

impl Localize for io::Error {
    /// The system's own words, but for the commonest faults.
    fn localize(&self, language: Language) -> String {
        match self.kind() {
            ErrorKind::NotFound => tr!(language, "{self}", "파일이나 폴더가 없습니다"),
            ErrorKind::PermissionDenied => tr!(language, "{self}", "권한이 없습니다"),
            ErrorKind::IsADirectory => tr!(language, "{self}", "파일이 아니라 폴더입니다"),
            ErrorKind::StorageFull => tr!(language, "{self}", "저장 공간이 부족합니다"),
            _ => self.to_string(),
        }
    }
}

impl Localize for TextError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.localize(language),
            Self::Binary => {
                tr!(
                    language,
                    "this is binary data, not text",
                    "텍스트가 아닌 바이너리 데이터입니다"
                )
            }
            Self::TooLong(most) => {
                tr!(language, "the line runs past {most} characters", "한 줄이 {most}자를 넘습니다")
            }
        }
    }
}

impl Localize for InputError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.localize(language),
            Self::Malformed { line, fault, .. } => language.at_line(line, fault.localize(language)),
        }
    }
}

impl Localize for InputFault {
    fn localize(&self, language: Language) -> String {
        let with_title = |cause: String, title: &Option<usize>| match title {
            Some(line) => tr!(
                language,
                "{cause} (line {line} was read as a title)",
                "{cause} ({line}번째 줄은 제목으로 읽었습니다)",
            ),
            None => cause,
        };
        match self {
            Self::Binary => TextError::Binary.localize(language),
            Self::LongWord(most) => tr!(
                language,
                "the line runs past {most} characters with no break",
                "띄어쓰기 없이 {most}자가 넘게 이어집니다",
            ),
            Self::LongGap => {
                tr!(language, "over a million blanks follow", "공백이 백만 자 넘게 이어집니다")
            }
            Self::LongTitle(most) => tr!(
                language,
                "the line runs past {most} words, and does not start with T",
                "{most}단어가 지나도록 케이스 수(T)가 나오지 않습니다",
            ),
            Self::Empty => tr!(
                language,
                "the input is empty; it should hold T, then T secrets",
                "입력이 비어 있습니다. 케이스 수(T)를 쓰고, 이어서 정답을 T개 쓰세요",
            ),
            Self::NotACount { text, title } => {
                let cause = tr!(
                    language,
                    "`{text}` is not T, the number of cases",
                    "`{text}`: 케이스 수(T)가 아닙니다",
                );
                with_title(cause, title)
            }
            Self::CountOutOfRange { text, title } => {
                let cause = tr!(
                    language,
                    "T is {text}, and must be from 1 to 10,000,000",
                    "케이스 수(T)는 1~10,000,000 사이여야 하는데 {text}입니다",
                );
                with_title(cause, title)
            }
            Self::CountMissing(first) => tr!(
                language,
                "T seems to be missing: {first} looks like a secret, so put the number of cases \
                 above it",
                "케이스 수(T)가 빠진 것 같습니다. 첫 정답({first}) 위에 케이스 수를 쓰세요",
            ),
            Self::TooFewSecrets { found, count, line, title } => {
                let cause = tr!(
                    language,
                    "the input ends after {found} of {count} secrets; T is the first number, on \
                     line {line}",
                    "정답 {count}개 중 {found}개만 있습니다. 케이스 수(T)는 {line}번째 줄의 첫 수입니다",
                );
                with_title(cause, title)
            }
            Self::RowNumbers => tr!(
                language,
                "the secrets have row numbers; remove that column, and put the number of cases on \
                 the first line",
                "정답 앞에 행 번호가 있습니다. 그 열을 지우고, 첫 줄에 케이스 수를 쓰세요",
            ),
            Self::Secret(text, error) => language.not_a_secret(text, error.localize(language)),
        }
    }
}

sentences! {
    at_line(line, cause) => "line {line}: {cause}", "{line}번째 줄: {cause}";
    standard_input() => "standard input", "표준 입력";
    waiting_for_input() =>
        "Waiting for the contest's input: the number of cases, then that many secrets.\n\
         Or press Ctrl-C, and try `numball --all`, `numball play` or `numball --help`.",
        "대회 입력을 기다립니다. 케이스 수를 쓰고, 이어서 그만큼 정답을 쓰세요.\n\
         또는 Ctrl-C로 끝내고 `numball --all`, `numball play`, `numball --help` 명령을 써 보세요.";
    source_as_input(name) =>
        "{name} is source code; judge it with `--all --solution FILE`",
        "{name}: 소스 코드입니다. `--all --solution FILE` 옵션으로 채점하세요";
    neither_file_nor_command(name) =>
        "`{name}` is neither a file nor a command; see --help",
        "`{name}`: 그런 파일이나 명령이 없습니다. --help 참고";
    rest_left_out(cases) =>
        "T asks for {cases}, so the rest is left out",
        "케이스 수(T)가 {cases}여서 나머지는 뺍니다";
    cannot_write(name, cause) => "cannot write {name}: {cause}", "{name}에 쓸 수 없습니다: {cause}";
    cannot_write_output(cause) =>
        "cannot write to standard output: {cause}",
        "표준 출력에 쓸 수 없습니다: {cause}";
    names_a_folder() => "that names a folder, not a file", "파일이 아니라 폴더 이름입니다";
    dash_is_no_file() =>
        "`-` does not stand for standard output here; name a file",
        "여기서는 `-` 대신 파일 이름을 쓰세요";
    would_replace(name) =>
        "{name} is one of the other files of this command, and would be replaced; name another file",
        "{name}: 이 명령이 함께 쓰는 다른 파일을 덮어쓰게 됩니다. 다른 파일 이름을 주세요";
    would_replace_source(name) =>
        "{name} is source code, and would be replaced; name another file",
        "{name}: 소스 코드를 덮어쓰게 됩니다. 다른 파일 이름을 주세요";
    kept_old_text(name, copy) =>
        "{name} was there already, so its old text is kept as {copy}",
        "{name} 파일이 이미 있어, 원래 내용은 {copy}에 보관했습니다";
    saved_instead(name) => "the tree is saved as {name} instead", "트리를 대신 {name}에 저장했습니다";
}
