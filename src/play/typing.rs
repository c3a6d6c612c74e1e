//! Reading what players type: commands, and clues by the handful.

use unicode_normalization::UnicodeNormalization;

use super::{Input, InputError, Line, chat};
use crate::{
    advice::Conflict,
    game::{
        Clue, ClueError, Code, GuessParser, LetterB, Reply, ReplyError, Rules,
        chars::{self, fold},
    },
    messages::excerpt,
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
/// In bytes. Past this a clue is not read again after each word, which would take quadratic time.
const LONGEST_CLUE: usize = 200;
/// What accepts the offer of a review. `ㅛ` is the Y key of a Korean keyboard.
const YES: &[&str] = &["y", "yes", "review", "네", "예", "응", "복기", "ㅛ"];
const TRY: &[&str] = &["try", "시도", "평가"];
pub(super) const FIX: &[&str] = &["fix", "수정", "고치기"];
pub(super) const REMOVE: &[&str] = &["remove", "삭제", "지우기"];

/// The command that is the whole of `line`.
pub(super) fn command(rules: &Rules, line: &str) -> Result<Option<Line>, InputError> {
    let word = fold(line).replace(chars::is_gap, "");
    if let Some(guess) =
        TRY.iter().find_map(|verb| word.strip_prefix(verb)).filter(|rest| !rest.contains(':'))
    {
        return Ok(Some(Line::Try(rules.parse_casual_guess(guess).map_err(InputError::Guess)?)));
    }
    let found = COMMANDS.iter().find(|(_, words)| words.contains(&word.as_str()));
    let is_blank = || chat::bare(rules, line).is_empty().then_some(Line::Blank);
    Ok(found.map(|(line, _)| line.clone()).or_else(is_blank))
}

pub(super) fn is_yes(line: &str) -> bool {
    YES.iter().any(|word| fold(word) == fold(line.trim()))
}

/// If `line` starts with one of `verbs`: the index of the clue that it names, and the rest.
pub(super) fn about_clue(
    line: &str,
    verbs: &[&str],
) -> Result<Option<(usize, String)>, InputError> {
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
    let index = number.and_then(|number| number.checked_sub(1)).ok_or(InputError::Incomplete)?;
    Ok(Some((index, rest.into())))
}

/// Reads the reply to `guess`.
pub(super) fn reply(rules: &Rules, guess: Code, text: &str) -> Result<Reply, InputError> {
    let fault = |error| per_digit(rules, guess, &error).unwrap_or(InputError::Reply(error));
    rules.parse_reply(text).map_err(fault)
}

/// Reads one clue.
pub(super) fn clue(rules: &Rules, guess: GuessParser, text: &str) -> Result<Clue, InputError> {
    rules.parse_clue_with(guess, text).map_err(|error| {
        let cause = match (&error, rules.cut_clue(text).0.parse()) {
            (ClueError::Reply(error), Ok(guess)) => per_digit(rules, guess, error),
            _ => None,
        };
        cause.unwrap_or(InputError::Clue(error))
    })
}

/// The likely cause of a reply such as 3S1B: `1123` gets it from `1523` where each digit is marked.
fn per_digit(rules: &Rules, guess: Code, error: &ReplyError) -> Option<InputError> {
    let clue = Clue::new(guess, Reply::new(rules.length() as u8 - 1, 1));
    let fits = || rules.would_fit_each_digit(&[clue]);
    (*error == ReplyError::Impossible && fits()).then_some(InputError::PerDigit(clue))
}

/// Reads any number of clues, on one line or many, each in any form that
/// [`Rules::parse_clue`] takes. A chat's names and times, a console's prompts and line numbers are
/// skipped. A lone `B` is a ball, unless other replies count cows or white pegs.
///
/// ```
/// use numball::{Rules, play::read_clues};
///
/// let rules = Rules::builder().length(3).build()?;
/// let clues = read_clues(&rules, "123=1S1B 356 1 strike")?;
/// assert_eq!(read_clues(&rules, "[[123, 1, 1], [356, 1, 0]]")?, clues);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a clue cannot be read, or there are more than [`Conflict::MAX_CLUES`].
pub fn read_clues(rules: &Rules, text: &str) -> Result<Vec<Clue>, InputError> {
    read_clues_with(rules, Rules::parse_guess, text)
}

/// Like [`read_clues`], for a review: a guess may repeat a digit or start with 0.
///
/// # Errors
/// As for [`read_clues`].
#[doc(hidden)]
pub fn read_casual_clues(rules: &Rules, text: &str) -> Result<Vec<Clue>, InputError> {
    read_clues_with(rules, Rules::parse_casual_guess, text)
}

fn read_clues_with(rules: &Rules, guess: GuessParser, text: &str) -> Result<Vec<Clue>, InputError> {
    let texts = split_clues(rules, text)?;
    let uses: Vec<LetterB> = texts.iter().map(|text| rules.letter_b(text)).collect();
    let read = |(index, text): (usize, &String)| {
        let place = |error| InputError::InClue(index, excerpt(text), Box::new(error));
        let clue = clue(rules, guess, text).map_err(place)?;
        if uses[index] == LetterB::Lone {
            with_lone_b(clue, &uses).map_err(place)
        } else {
            Ok(clue)
        }
    };
    texts.iter().enumerate().map(read).collect()
}

/// `clue`, whose reply was a lone B, in a game whose replies use the letter in these ways.
pub(super) fn with_lone_b(clue: Clue, uses: &[LetterB]) -> Result<Clue, InputError> {
    let count = clue.reply().strikes() + clue.reply().balls();
    match (uses.contains(&LetterB::Bull), uses.contains(&LetterB::Ball)) {
        (true, true) if count > 0 => Err(InputError::BullsOrBalls(count)),
        (true, _) => Ok(Clue::new(clue.guess(), Reply::new(count, 0))),
        (false, _) => Ok(clue),
    }
}

/// The text of each clue. A line that is a clue is one; other lines are taken word by word.
pub(super) fn split_clues(rules: &Rules, text: &str) -> Result<Vec<String>, InputError> {
    let is_clue = |text: &str| rules.parse_clue_with(Rules::parse_casual_guess, text).is_ok();
    let is_gap = |c| chars::is_gap(c) || "[](){};'\"".contains(c);
    let lines: Vec<String> = text.lines().map(|line| chat::bare(rules, line)).collect();
    let words = lines.iter().flat_map(|line| {
        let is_whole = is_clue(line);
        line.split(move |c| !is_whole && is_gap(c)).filter(|word| !word.is_empty())
    });
    let mut clues: Vec<String> = Vec::new();
    for word in words {
        let figures = leading_figures(word);
        let is_no_reply = figures > 2 || (figures > 0 && word.contains('=')) || is_clue(word);
        let may_be_guess = rules.parse_casual_guess(&rules.cut_clue(word).0).is_ok();
        let is_next = |open: &str| open.len() > LONGEST_CLUE || (may_be_guess && is_clue(open));
        match clues.last_mut() {
            Some(open) if !(is_no_reply || is_next(open)) => open.extend([" ", word]),
            _ => clues.push(word.into()),
        }
        if clues.len() > Conflict::MAX_CLUES {
            return Err(InputError::TooManyClues(Conflict::MAX_CLUES));
        }
    }
    Ok(clues)
}

/// How many figures `text` starts with. A reply has two at most.
pub(super) fn leading_figures(text: &str) -> usize {
    text.nfkc().skip_while(|c| "[({'\"".contains(*c)).take_while(char::is_ascii_digit).count()
}
