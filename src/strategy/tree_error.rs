//! What can be wrong with a tree.

use crate::{
    game::{Code, CodeError, RulesError},
    messages::localized,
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

localized! {
    /// Why a file is not a usable tree.
    #[derive(Debug)]
    #[non_exhaustive]
    pub enum TreeError: Error in language {
        /// The file cannot be read, or is too large.
        Text(error: TextError) = error.localize(language);
        /// The file is some other kind of file.
        NotATree =>
            "not a tree file: it does not start with `{MAGIC}`",
            "트리 파일이 아닙니다. 첫 줄에 `{MAGIC}` 표시가 없습니다";
        /// The file has this format version, from a later release.
        TooNew(version: u32) =>
            "tree format {version} is too new: this numball reads up to format {VERSION}, so \
             upgrade it",
            "더 새로운 트리 형식({version})입니다. 이 numball은 형식 {VERSION}까지만 읽으니 \
             업그레이드하세요";
        /// A line breaks the format.
        #[non_exhaustive]
        Malformed {
            /// The line, counted from 1.
            line: usize,
            /// What is wrong with it.
            fault: TreeFault,
        } = language.at_line(line, fault.localize(language));
        /// The tree is well formed, but does not find this secret.
        Loses(secret: Code) =>
            "the tree loses: it does not find the secret {secret}",
            "트리가 찾지 못하는 정답이 있습니다: {secret}";
        /// The tree finds every secret, but it does not match its header, or it has a needless part.
        Inconsistent(fault: TreeFault) =>
            "the file was edited: {cause}",
            "수정된 파일입니다: {cause}",
            cause = fault.localize(language);
    }
}

localized! {
    /// What is wrong with a tree, or with a line of its file. Each text is an excerpt of that line.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum TreeFault: Error in language {
        /// The line is not UTF-8 text.
        NotUtf8 = save_as_utf8(language);
        /// The file ends before its `end`.
        CutShort =>
            "the file is cut short: its last line is not `end`",
            "파일이 중간에 끊겼습니다. 마지막 줄이 `end`가 아닙니다";
        /// The file goes on after its `end`.
        AfterEnd => "expected nothing after `end`", "`end` 뒤에 내용이 더 있습니다";
        /// A line of this form was expected.
        Expected(form: &'static str, found: String) =>
            "expected `{form}`, found `{found}`",
            "`{form}` 자리에 다른 내용이 있습니다: `{found}`";
        /// The header's rules do not make a playable game.
        Rules(error: RulesError) = error.localize(language);
        /// The tree starts after more than 10,000 clues.
        TooManyClues =>
            "a tree has at most {MAX_CLUES} clues",
            "트리의 단서는 {MAX_CLUES}개까지입니다";
        /// The clues leave no secret to find.
        NoSecret => "no secret fits the clues", "단서에 모두 맞는 정답이 없습니다";
        /// A guess or a secret breaks the rules.
        Code(text: String, error: CodeError) =>
            "bad code `{text}`: {cause}",
            "잘못된 수 `{text}`: {cause}",
            cause = error.localize(language);
        /// A path has more than 100 guesses.
        TooDeep =>
            "the tree is over {MAX_DEPTH} guesses deep",
            "트리의 깊이가 {MAX_DEPTH}단계를 넘습니다";
        /// A branch is misaligned or repeated, or no secret reaches it.
        StrayBranch =>
            "a branch is misaligned or repeated, or no secret reaches it",
            "들여쓰기가 맞지 않거나, 중복되거나, 어떤 정답도 닿지 않는 가지가 있습니다";
        /// This guess can get only one reply.
        IdleGuess(guess: Code) =>
            "its guess {guess} tells nothing new",
            "새로 알려 주는 것이 없는 질의가 있습니다: {guess}";
        /// A replay contradicts this header line, and gives this value.
        WrongClaim(claim: String, real: u64) =>
            "it says {claim}, and a replay gives {real}",
            "파일에는 {claim}인데 다시 돌려 보면 {real}입니다";
    }
}

impl TreeFault {
    pub(super) fn at(self, line: usize) -> TreeError {
        TreeError::Malformed { line, fault: self }
    }
}
