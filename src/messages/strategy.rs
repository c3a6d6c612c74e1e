//! Strategies, compared and exported.

use super::{Language, Localize};
use crate::{
    export::ExportError,
    strategy::{Heuristic, UnknownHeuristic},
};

display_in_english!(UnknownHeuristic, ExportError);

impl Localize for UnknownHeuristic {
    fn localize(&self, language: Language) -> String {
        let names = Heuristic::all(0).map(|each| each.to_string()).collect::<Vec<_>>().join(", ");
        tr!(language, "the heuristic is one of {names}", "전략은 {names} 중 하나입니다")
    }
}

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
            Self::NotTaken(contest, written_in) => language.not_taken(contest, written_in),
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

sentences! {
    not_taken(contest, language) =>
        "the contest `{contest}` does not take {language}; --contest names another",
        "`{contest}` 대회는 {language} 언어를 받지 않습니다. --contest 옵션으로 다른 대회를 고르세요";
    column_strategy() => "strategy", "전략";
    column_score() => "score", "점수";
    column_total() => "total", "합계";
    column_vs_optimum() => "vs optimum", "최적 대비";
    column_vs_best_found() => "vs best found", "최선 대비";
    column_vs_optimal() => "vs optimal", "optimal 대비";
    column_mean() => "mean", "평균";
    column_worst() => "worst", "최악";
    column_chart(axis) => "{axis}queries", "{axis}질의 수";
    first_fault(verdict, secret, cause) =>
        "{verdict}, secret {secret}: {cause}",
        "{verdict}(정답 {secret}): {cause}";
    neither_solution_nor_tree() => "it is neither a solution nor a tree", "풀이도 트리도 아닙니다";
    tree_plays_no_whole_game() =>
        "the tree starts after clues, not a whole game",
        "단서를 받은 뒤에 시작하는 트리입니다";
    for_other_contest(contest) =>
        "it is written for --contest {contest}", "--contest {contest} 대회의 풀이입니다";
    skipped(name, cause) => "skipped {name}: {cause}", "{name} 파일은 건너뜁니다. {cause}";
    nothing_to_compare() =>
        "no solution or tree was found, so only the built-in strategies are shown",
        "풀이나 트리를 찾지 못해 내장 전략만 보여 줍니다";
    repeat_input(seed) => "--seed {seed} gives this input again", "같은 입력을 다시 만들려면: --seed {seed}";
    optimal_not_proven(seconds, total, bound) =>
        "`optimal` is not proven for these rules. In {seconds} s the search found a total of \
         {total}, with a lower bound of {bound}; --time allows it more time.",
        "이 규칙에서는 `optimal` 전략이 최적임을 증명하지 못했습니다. {seconds}초 동안 찾은 합계는 \
         {total}, 하한은 {bound}입니다. --time 옵션으로 시간을 더 줄 수 있습니다.";
}
