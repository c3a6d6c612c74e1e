//! The commands that a player can type.

use super::{Input, Line, PlayError};
use crate::game::{
    Rules,
    chars::{self, fold},
};

#[rustfmt::skip]
const COMMANDS: &[(Line, &[&str])] = &[
    (Line::Blank, &[""]),
    (Line::Help, &["help", "?", "도움말", "도움"]),
    (Line::Hint, &["hint", "힌트"]),
    (Line::Why, &["why", "why?", "explain", "왜", "왜?", "이유"]),
    (Line::History, &["history", "기록"]),
    (Line::List, &["list", "목록", "후보"]),
    (Line::Quit, &["quit", "q", "exit", "종료", "끝", "끝내기", "그만", "나가기"]),
    (Line::Input(Input::Undo), &[
        "undo", "back", "취소", "실행취소", "되돌리기", "되돌려", "되돌림", "무르기", "뒤로", "뒤로가기",
    ]),
    (Line::Input(Input::New), &["new", "newgame", "restart", "새게임", "새로", "다시시작", "재시작"]),
    (Line::Input(Input::GiveUp), &["giveup", "resign", "포기", "포기하기", "항복", "기권"]),
];
/// What accepts the offer of a review. `ㅛ` is the Y key of a Korean keyboard.
const YES: &[&str] = &["y", "yes", "review", "네", "예", "응", "복기", "ㅛ"];
const TRY: &[&str] = &["try", "시도", "평가"];
pub(super) const FIX: &[&str] = &["fix", "수정", "고치기"];
pub(super) const REMOVE: &[&str] = &["remove", "삭제", "지우기"];

/// The command that is the whole of `line`.
pub(super) fn command(rules: &Rules, line: &str) -> Result<Option<Line>, PlayError> {
    let word = fold(line).replace(chars::is_gap, "");
    let is_figures = |rest: &&str| rest.bytes().all(|byte| byte.is_ascii_digit());
    let tried = TRY.iter().find_map(|verb| word.strip_prefix(verb));
    // `Try 1: 4107` and `try 4107 1b` are lines of a log.
    if let Some(guess) = tried.filter(|it| is_figures(it) || rules.parse_casual_guess(it).is_ok()) {
        return rules.parse_casual_guess(guess).map(Line::Try).map(Some).map_err(PlayError::Guess);
    }
    Ok(COMMANDS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|it| it.0.clone()))
}

pub(super) fn is_yes(line: &str) -> bool {
    YES.iter().any(|word| fold(word) == fold(line.trim()))
}

/// If `line` starts with one of `verbs`: the index of the clue that it names, and the rest.
pub(super) fn about_clue(line: &str, verbs: &[&str]) -> Result<Option<(usize, String)>, PlayError> {
    let line = fold(line);
    // In a chat, `fixer1:` and `수정:` are names.
    let is_command =
        |rest: &str| !rest.starts_with(char::is_alphabetic) && !rest.trim_start().starts_with(':');
    if !verbs.iter().filter_map(|verb| line.trim_start().strip_prefix(verb)).any(is_command) {
        return Ok(None);
    }
    let rest = line.trim_start_matches(|c: char| !c.is_ascii_digit());
    let (number, rest) = rest.split_once([' ', '\t', ':']).unwrap_or((rest, ""));
    let number = number.trim_end_matches('번').parse::<usize>().ok();
    let index = number.and_then(|number| number.checked_sub(1)).ok_or(PlayError::Incomplete)?;
    Ok(Some((index, rest.into())))
}
