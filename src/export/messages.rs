//! Why a tree cannot be exported, in words.

use crate::{
    export::ExportError,
    messages::{Language, Localize, display_in_english, tr},
};

display_in_english!(ExportError);

impl Localize for ExportError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::OtherRules(rules) => tr!(
                language,
                "the contest has four distinct digits, of 0-9 for swea and 1-9 for programmers, and \
                 these rules are `{rules}`",
                "대회는 서로 다른 숫자 네 개(swea는 0-9, programmers는 1-9)를 쓰는데, 이 규칙은 \
                 `{rules}`입니다",
            ),
            Self::NotTaken(contest, written_in) => tr!(
                language,
                "the contest `{contest}` does not take {language}; --contest names another",
                "`{contest}` 대회는 {language} 언어를 받지 않습니다. --contest 옵션으로 다른 대회를 고르세요",
                language = written_in
            ),
            Self::AfterClues => tr!(
                language,
                "the tree starts after clues, and a submission must play the whole game",
                "단서를 받은 뒤에 시작하는 트리입니다. 제출 코드는 게임을 처음부터 해야 합니다",
            ),
            Self::TooLarge => tr!(
                language,
                "the tree does not fit in a submission",
                "트리가 너무 커서 제출 코드에 들어가지 않습니다",
            ),
        }
    }
}
