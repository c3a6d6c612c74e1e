//! What can be wrong with a tree.

use std::io;

use crate::{
    game::{Code, CodeError, RulesError},
    messages::{Language, Localize, display_in_english, tr},
    text::{TextError, save_as_utf8},
};

/// How a tree file starts.
pub(super) const MAGIC: &str = "numball-tree";
/// The newest format of a tree or a checkpoint. Format 2 adds the line `scoring`.
pub(crate) const VERSION: u32 = 2;
/// The most guesses on one path.
pub(crate) const MAX_DEPTH: usize = 100;
/// The most clues that a file starts after.
pub(super) const MAX_CLUES: usize = 10_000;

/// Why a file is not a usable tree.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The file cannot be read, or is too large.
    Text(TextError),
    /// The file is some other kind of file.
    NotATree,
    /// The file has this format version, from a later release.
    TooNew(u32),
    /// A line breaks the format.
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        fault: TreeFault,
    },
    /// The tree is well formed, but does not find this secret.
    Loses(Code),
    /// The tree finds every secret, but it does not match its header, or it has a needless part.
    Inconsistent(TreeFault),
}

/// What is wrong with a tree, or with a line of its file. Each text is an excerpt of that line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeFault {
    /// The line is not UTF-8 text.
    NotUtf8,
    /// The file ends before its `end`.
    CutShort,
    /// The file goes on after its `end`.
    AfterEnd,
    /// A line of this form was expected.
    Expected(&'static str, String),
    /// The header's rules do not make a playable game.
    Rules(RulesError),
    /// The tree starts after more than 10,000 clues.
    TooManyClues,
    /// The clues leave no secret to find.
    NoSecret,
    /// A guess or a secret breaks the rules.
    Code(String, CodeError),
    /// A path has more than 100 guesses.
    TooDeep,
    /// A branch is misaligned or repeated, or no secret reaches it.
    StrayBranch,
    /// This guess can get only one reply.
    IdleGuess(Code),
    /// A replay contradicts this header line, and gives this value.
    WrongClaim(String, u64),
}

impl TreeFault {
    pub(super) fn at(self, line: usize) -> TreeError {
        TreeError::Malformed { line, fault: self }
    }
}

impl From<io::Error> for TreeError {
    fn from(error: io::Error) -> Self {
        Self::Text(error.into())
    }
}

display_in_english!(TreeError, TreeFault);

impl Localize for TreeError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Text(error) => error.localize(language),
            Self::NotATree => tr!(
                language,
                "not a tree file: it does not start with `{MAGIC}`",
                "트리 파일이 아닙니다. 첫 줄에 `{MAGIC}` 표시가 없습니다",
            ),
            Self::TooNew(version) => tr!(
                language,
                "tree format {version} is too new: this numball reads up to format {VERSION}, so \
                 upgrade it",
                "더 새로운 트리 형식({version})입니다. 이 numball은 형식 {VERSION}까지만 읽으니 업그레이드하세요",
            ),
            Self::Malformed { line, fault } => language.at_line(line, fault.localize(language)),
            Self::Loses(secret) => tr!(
                language,
                "the tree loses: it does not find the secret {secret}",
                "트리가 찾지 못하는 정답이 있습니다: {secret}",
            ),
            Self::Inconsistent(fault) => tr!(
                language,
                "the file was edited: {cause}",
                "수정된 파일입니다: {cause}",
                cause = fault.localize(language)
            ),
        }
    }
}

impl Localize for TreeFault {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::NotUtf8 => save_as_utf8(language),
            Self::CutShort => tr!(
                language,
                "the file is cut short: its last line is not `end`",
                "파일이 중간에 끊겼습니다. 마지막 줄이 `end`가 아닙니다",
            ),
            Self::AfterEnd => {
                tr!(language, "expected nothing after `end`", "`end` 뒤에 내용이 더 있습니다")
            }
            Self::Expected(form, found) => tr!(
                language,
                "expected `{form}`, found `{found}`",
                "`{form}` 자리에 다른 내용이 있습니다: `{found}`",
            ),
            Self::Rules(error) => error.localize(language),
            Self::TooManyClues => tr!(
                language,
                "a tree has at most {MAX_CLUES} clues",
                "트리의 단서는 {MAX_CLUES}개까지입니다",
            ),
            Self::NoSecret => {
                tr!(language, "no secret fits the clues", "단서에 모두 맞는 정답이 없습니다")
            }
            Self::Code(text, error) => {
                let cause = error.localize(language);
                tr!(language, "bad code `{text}`: {cause}", "잘못된 수 `{text}`: {cause}")
            }
            Self::TooDeep => tr!(
                language,
                "the tree is over {MAX_DEPTH} guesses deep",
                "트리의 깊이가 {MAX_DEPTH}단계를 넘습니다",
            ),
            Self::StrayBranch => tr!(
                language,
                "a branch is misaligned or repeated, or no secret reaches it",
                "들여쓰기가 맞지 않거나, 중복되거나, 어떤 정답도 닿지 않는 가지가 있습니다",
            ),
            Self::IdleGuess(guess) => tr!(
                language,
                "its guess {guess} tells nothing new",
                "새로 알려 주는 것이 없는 질의가 있습니다: {guess}",
            ),
            Self::WrongClaim(claim, real) => tr!(
                language,
                "it says {claim}, and a replay gives {real}",
                "파일에는 {claim}인데 다시 돌려 보면 {real}입니다",
            ),
        }
    }
}
