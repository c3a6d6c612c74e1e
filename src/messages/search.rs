//! The search and its results.

use super::{Language, Localize};
use crate::search::{CheckpointError, SolveError};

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
            Self::Io(error) => error.localize(language),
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
            Self::TooLarge(most) => tr!(
                language,
                "not a checkpoint: it is larger than {most} MiB",
                "체크포인트 파일이 아닙니다: {most} MiB보다 큽니다"
            ),
            Self::OtherSearch(arguments) => tr!(
                language,
                "the checkpoint is for another search: `{arguments}`",
                "다른 탐색의 체크포인트입니다: `{arguments}`"
            ),
        }
    }
}

// The rows of `solve` and `verify`.
sentences! {
    row_rules() => "rules", "규칙";
    row_goal() => "goal", "목표";
    row_clue() => "clue", "단서";
    row_secrets() => "secrets", "정답 후보";
    row_total() => "total", "질의 합계";
    row_worst() => "worst", "최대 질의";
    row_histogram() => "histogram", "질의별 게임 수";
    row_first_guess() => "first guess", "첫 추측";
    row_lower_bound() => "lower bound", "하한";
    row_won() => "won", "승리";
    row_won_bound() => "upper bound", "상한";
    row_proven() => "proven", "증명됨";
    all_found(secrets) => "{secrets}, all found", "{secrets}, 모두 찾음";
    total_and_mean(total, mean) => "{total} ({mean:.3} a game)", "{total} (게임당 {mean:.3})";
    won_within(won, queries) => "{won} within {queries}", "{won} ({queries} 이내)";
    none_is_needed() => "none is needed", "필요 없음";
    row_yes() => "yes", "예";
    row_no() => "no", "아니요";
}

sentences! {
    searched(nodes, seconds, level) => "searched {nodes} nodes in {seconds:.2} s, with {level}", "노드 {nodes}개를 {seconds:.2}초에 탐색했습니다 ({level} 사용)";
    searching(nodes) => "no tree yet, {nodes} nodes", "아직 트리 없음, 노드 {nodes}개";
    best_total_so_far(total, bound, nodes) => "best total {total}, lower bound {bound}, {nodes} nodes", "현재 합계 {total}, 하한 {bound}, 노드 {nodes}개";
    most_won_so_far(won, bound, nodes) => "most won {won}, upper bound {bound}, {nodes} nodes", "현재 승리 {won}, 상한 {bound}, 노드 {nodes}개";
    clamped(flag, asked, most) => "{flag} {asked} is more than numball can use, so it is {most}", "{flag} {asked}: 쓸 수 있는 한도를 넘어 최댓값({most})으로 실행합니다";
    level_not_honoured(wanted, level) => "NUMBALL_SIMD is `{wanted}`, which is not a level that this processor has; using {level}", "NUMBALL_SIMD의 `{wanted}`: 이 프로세서에 없는 명령어 집합입니다. 대신 사용: {level}";
}
