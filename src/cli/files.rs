//! Reading the files that a command is given.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::{Context, Result, bail};
use numball::{Rules, Tree, TreeError, export::Language, judge::Cases, text::TextError};

use super::{
    locale::{InWords, Worded, language, tr},
    output::{tell, warn},
};

pub fn read_tree(path: &Path) -> Result<Tree, TreeError> {
    Tree::read(File::open(path).map_err(|error| TreeError::Text(TextError::Io(error)))?)
}

/// Reads a tree, which must be for `rules` if they are given.
/// A tree that loses is an answer, not bad input: it gets a note, and `None`.
pub fn load_tree(path: &Path, rules: Option<&Rules>) -> Result<Option<Tree>> {
    let name = path.display();
    let tree = match read_tree(path) {
        Err(loss @ TreeError::Loses(_)) => {
            tell(format!("{name}: {}", loss.words()));
            return Ok(None);
        }
        read => read.worded().with_context(|| name.to_string())?,
    };
    rules.map_or(Ok(()), |rules| check_rules(&tree, rules)).context(name.to_string())?;
    Ok(Some(tree))
}

pub fn check_rules(tree: &Tree, rules: &Rules) -> Result<()> {
    let own = tree.start().rules();
    let cause = tr!(
        "the tree is for other rules: `{own}`, not `{rules}`",
        "다른 규칙의 트리입니다. 트리는 `{own}`, 지금 규칙은 `{rules}`입니다",
    );
    (own == rules).then_some(()).context(cause)
}

/// Only a tree that plays a whole game can be judged.
pub fn check_start(tree: &Tree) -> Result<()> {
    let cause = tr!(
        "the tree starts after clues, not a whole game",
        "단서를 받은 뒤에 시작하는 트리입니다"
    );
    tree.start().clues().is_empty().then_some(()).context(cause)
}

/// Reads the contest's input from a file, or with none or `-` from standard input.
pub fn read_cases(path: Option<&Path>, rules: &Rules) -> Result<Cases> {
    let path = path.filter(|path| path.as_os_str() != "-");
    let name = path.map_or(standard_input(), |path| path.display().to_string());
    let cases = match path {
        Some(path) => Cases::read(open_input(path)?, rules),
        None if io::stdin().is_terminal() => {
            tell(tr!(
                "Waiting for the contest's input: the number of cases, then that many secrets.\n\
                 Or press Ctrl-C, and try `numball --all`, `numball play` or `numball --help`.",
                "대회 입력을 기다립니다. 케이스 수를 쓰고, 이어서 그만큼 정답을 쓰세요.\n\
                 또는 Ctrl-C로 끝내고 `numball --all`, `numball play`, `numball --help` 명령을 써 보세요.",
            ));
            Cases::read_typed(io::stdin().lock(), rules)
        }
        None => Cases::read(io::stdin().lock(), rules),
    };
    let cases = cases.worded().context(name.clone())?;
    if let Some(line) = cases.left_out() {
        let cause = tr!(
            "T asks for {cases}, so the rest is left out",
            "케이스 수(T)가 {cases}여서 나머지는 뺍니다",
            cases = language().cases(cases.iter().len())
        );
        warn(format!("{name}: {}", language().at_line(line, cause)));
    }
    Ok(cases)
}

/// Opens the file that is named as the input, unless the name looks like a slip.
fn open_input(path: &Path) -> Result<File> {
    let name = path.display();
    let is_word = path.extension().is_none() && path.components().count() == 1;
    if Language::of(path).is_some() {
        bail!(tr!(
            "{name} is source code; judge it with `--all --solution FILE`",
            "{name}: 소스 코드입니다. `--all --solution FILE` 옵션으로 채점하세요",
        ));
    } else if is_word && !path.exists() {
        bail!(tr!(
            "`{name}` is neither a file nor a command; see --help",
            "`{name}`: 그런 파일이나 명령이 없습니다. --help 참고",
        ));
    }
    File::open(path).worded().context(name.to_string())
}

/// What a message calls standard input.
pub fn standard_input() -> String {
    tr!("standard input", "표준 입력")
}
