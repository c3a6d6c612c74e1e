//! The search and its results.

use crate::{
    messages::{Language, Localize, display_in_english, tr},
    search::{CheckpointError, SolveError},
};

display_in_english!(SolveError, CheckpointError);

impl Localize for SolveError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Contradiction => {
                tr!(language, "no secret fits all the clues", "모든 단서에 맞는 정답이 없습니다")
            }
            Self::TooShallow(depth) => {
                let guesses = language.guesses(depth);
                tr!(
                    language,
                    "no strategy is sure to finish within {guesses}",
                    "{guesses} 안에 반드시 끝나는 전략은 없습니다"
                )
            }
            Self::Stopped(depth) => {
                let guesses = language.guesses(depth);
                tr!(
                    language,
                    "the search stopped before it found a strategy within {guesses}; one may exist",
                    "{guesses} 안에 끝나는 전략을 찾기 전에 탐색이 멈췄습니다. 그런 전략이 있을 수도 있습니다"
                )
            }
            Self::Threads(cause) => tr!(
                language,
                "cannot start the search's threads: {cause}",
                "탐색 스레드를 시작할 수 없습니다: {cause}"
            ),
        }
    }
}

impl Localize for CheckpointError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Text(error) => error.localize(language),
            Self::NotACheckpoint => tr!(
                language,
                "not a checkpoint: it does not start with `numball-checkpoint 1`",
                "체크포인트 파일이 아닙니다: 첫 줄이 `numball-checkpoint 1`이어야 합니다"
            ),
            Self::TooNew(version) => tr!(
                language,
                "checkpoint format {version} is too new for this numball, so upgrade it",
                "체크포인트 형식 {version}: 더 새로운 numball이 있어야 읽을 수 있습니다"
            ),
            Self::Damaged(line) => language.at_line(
                line,
                tr!(
                    language,
                    "the checkpoint is damaged: it was cut short or changed",
                    "체크포인트가 손상되었습니다: 잘렸거나 내용이 바뀌었습니다"
                ),
            ),
            Self::OtherSearch(arguments) => tr!(
                language,
                "the checkpoint is for another search: `{arguments}`",
                "다른 탐색의 체크포인트입니다: `{arguments}`"
            ),
        }
    }
}
