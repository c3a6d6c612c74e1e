//! Faults in tree files.

use crate::{
    messages::{Language, Localize, display_in_english, tr},
    strategy::{Heuristic, MAGIC, TreeError, TreeFault, UnknownHeuristic, VERSION},
    text::TextError,
};

display_in_english!(UnknownHeuristic, TreeError, TreeFault);

impl Localize for TreeError {
    fn localize(&self, language: Language) -> String {
        let edited = |cause: &str| {
            tr!(language, "the file was edited: {cause}", "수정된 파일입니다: {cause}")
        };
        match self {
            Self::Io(error) => error.localize(language),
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
            Self::Malformed { line, fault, .. } => language.at_line(line, fault.localize(language)),
            Self::Loses(secret) => tr!(
                language,
                "the tree loses: it does not find the secret {secret}",
                "트리가 찾지 못하는 정답이 있습니다: {secret}",
            ),
            Self::Edited(cause) => edited(cause),
            Self::Inconsistent(fault) => edited(&fault.localize(language)),
        }
    }
}

impl Localize for TreeFault {
    fn localize(&self, language: Language) -> String {
        let bad = |name: &str, cause: String| {
            tr!(language, "bad {name}: {cause}", "{name} 값이 잘못되었습니다: {cause}")
        };
        let expected = |what: String, found: &str| {
            tr!(
                language,
                "expected {what}, found `{found}`",
                "{what} 자리에 다른 내용이 있습니다: `{found}`"
            )
        };
        match self {
            Self::Binary => TextError::Binary.localize(language),
            Self::LongLine(most) => TextError::TooLong(*most).localize(language),
            Self::LongGap => tr!(
                language,
                "blank lines and comments run on past a million lines or 64 MB",
                "빈 줄이나 주석이 백만 줄 또는 64 MB 넘게 이어집니다",
            ),
            Self::CutShort => tr!(
                language,
                "the file is cut short: it has no `end`",
                "파일이 중간에 끊겼습니다. `end` 줄이 없습니다",
            ),
            Self::ExpectedField(name, found) => expected(format!("`{name}`"), found),
            Self::ExpectedNode(found) => {
                expected(tr!(language, "`? GUESS` or `! SECRET`", "`? 질의` 또는 `! 정답`"), found)
            }
            Self::ExpectedReply(found) => {
                expected(tr!(language, "a reply such as 1S2B", "1S2B 같은 결과"), found)
            }
            Self::ExpectedEnd(found) => {
                expected(tr!(language, "a branch or `end`", "가지 또는 `end`"), found)
            }
            Self::AfterEnd(found) => tr!(
                language,
                "expected nothing after `end`, found `{found}`",
                "`end` 뒤에 내용이 더 있습니다: `{found}`",
            ),
            Self::Number(name, error) => {
                bad(name, tr!(language, "{error}", "0 이상의 알맞은 정수를 쓰세요"))
            }
            Self::Switch(name) => {
                bad(name, tr!(language, "write yes or no", "yes 또는 no 중 하나를 쓰세요"))
            }
            Self::Digits(error) => bad("digits", error.localize(language)),
            Self::Goal(error) => bad("goal", error.localize(language)),
            Self::Scoring(error) => bad("scoring", error.localize(language)),
            Self::Clue(error) => bad("clue", error.localize(language)),
            Self::Rules(error) => error.localize(language),
            Self::Code(text, error) => {
                let cause = error.localize(language);
                tr!(language, "bad code `{text}`: {cause}", "잘못된 수 `{text}`: {cause}")
            }
            Self::TooManyClues(most) => {
                tr!(language, "a tree has at most {most} clues", "트리의 단서는 {most}개까지입니다")
            }
            Self::TooDeep(most) => {
                tr!(
                    language,
                    "the tree is over {most} guesses deep",
                    "트리의 깊이가 {most}단계를 넘습니다"
                )
            }
            Self::TooManyBranches => tr!(
                language,
                "more branches than the secrets can reach",
                "정답의 개수에 비해 가지가 너무 많습니다",
            ),
            Self::Misaligned => tr!(
                language,
                "this branch does not line up with the others",
                "이 가지는 들여쓰기가 다른 가지와 맞지 않습니다",
            ),
            Self::TwoBranches(guess, reply) => tr!(
                language,
                "the guess {guess} has two branches for {reply}",
                "질의 {guess}에 {reply} 가지가 두 개 있습니다",
            ),
            Self::UnreachedBranch => tr!(
                language,
                "it has a branch that no secret reaches",
                "어떤 정답도 닿지 않는 가지가 있습니다",
            ),
            Self::IdleGuess(guess) => tr!(
                language,
                "its guess {guess} tells nothing new",
                "새로 알려 주는 것이 없는 질의가 있습니다: {guess}",
            ),
            Self::WrongClaim { name, said, real } => tr!(
                language,
                "it says {name} {said}, and a replay gives {real}",
                "{name} 값이 {said}인데 다시 돌려 보면 {real}입니다",
            ),
            Self::NoSecret => {
                tr!(language, "no secret fits the clues", "단서에 모두 맞는 정답이 없습니다")
            }
        }
    }
}

impl Localize for UnknownHeuristic {
    fn localize(&self, language: Language) -> String {
        let names = Heuristic::all(0).map(|each| each.to_string()).collect::<Vec<_>>().join(", ");
        tr!(language, "the heuristic is one of {names}", "전략은 {names} 중 하나입니다")
    }
}
