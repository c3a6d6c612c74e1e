//! Clues as arguments, and what the command adds to the library's word on them.

use anyhow::{Result, bail, ensure};
use numball::{
    CodeError, Rules,
    advice::Conflict,
    messages::excerpt,
    play::{Log, PlayError},
    text,
};

use super::{
    locale::{InWords, language, tr},
    output::note,
};

/// The arguments as one text, in which each clue and each quoted argument starts a line.
pub fn as_text(arguments: &[String]) -> String {
    let mut text = String::new();
    for word in arguments {
        let is_line =
            word.contains(char::is_whitespace) || word.matches(char::is_numeric).count() > 2;
        text.extend((!text.is_empty()).then_some(if is_line { '\n' } else { ' ' }));
        text += word;
    }
    text
}

/// Reads `arguments` with `read`, and says which lines were passed over. Any doubt is an error.
pub fn read(read: fn(&Rules, &str) -> Log, rules: &Rules, arguments: &[String]) -> Result<Log> {
    let text = as_text(arguments);
    let (log, lines) = (read(rules, &text), Vec::from_iter(text.lines()));
    for &number in &log.passed_over {
        let line = excerpt(lines[number - 1]);
        note(tr!("passed over line {number}, `{line}`", "{number}번째 줄을 건너뜁니다: `{line}`"));
    }
    if !log.doubts.is_empty() {
        let doubts = log.doubts.iter().map(|it| with_flag(it.words(), &it.cause));
        bail!(Vec::from_iter(doubts).join("\n"));
    }
    ensure!(
        arguments.is_empty() || !log.clues.is_empty() || log.waiting.is_some(),
        tr!("found no clue; write one as 0123=1S2B", "단서가 없습니다. 0123=1S2B처럼 적으세요")
    );
    Ok(log)
}

/// Why `line` was refused in a dialogue.
pub fn refusal(line: &str, error: &PlayError) -> String {
    let cause = match error {
        PlayError::Doubt(doubt) => return with_flag(doubt.words(), &doubt.cause),
        _ if text::is_garbled(line) => text::save_as_utf8(language()),
        _ => with_flag(error.words(), error),
    };
    format!("`{}`: {cause}", excerpt(line))
}

/// What was `said` about `error`, and the flag that would let the clue in.
fn with_flag(said: String, error: &PlayError) -> String {
    let length = match *error {
        PlayError::PerDigit(_) => return format!("{said}. {}", scoring_flag()),
        PlayError::Guess(CodeError::Repeated(_) | CodeError::LeadingZero) => {
            return tr!(
                "{said}; if your game allows such guesses, add --any-guess",
                "{said}. 이런 추측도 허용하는 게임이라면 --any-guess 옵션을 붙이세요"
            );
        }
        PlayError::Guess(CodeError::LostZero(padded)) => padded.length() - 1,
        PlayError::Guess(CodeError::WrongLength { found, .. }) => found,
        _ => return said,
    };
    let (stop, digits) = (if said.ends_with('?') { "" } else { "." }, language().digits(length));
    tr!(
        "{said}{stop} If your game has {digits}, add --length {length}",
        "{said}{stop} {digits} 게임이라면 --length {length} 옵션을 붙이세요",
    )
}

pub fn scoring_flag() -> String {
    tr!(
        "To mark each digit on its own, add --scoring each-digit.",
        "숫자를 하나씩 따로 세려면 --scoring each-digit 옵션을 붙이세요."
    )
}

/// The conflict, and the flag that would end it.
pub fn conflict(conflict: &Conflict) -> String {
    let flag = conflict.fits_per_digit().then(|| format!("\n{}", scoring_flag()));
    conflict.words() + &flag.unwrap_or_default()
}

pub fn how_to_mend() -> String {
    tr!(
        "Change one with `fix CLUE REPLY`, as in `fix 1 0s 2b`, or `undo` the last.",
        "`수정 1 0스 2볼`처럼 단서를 고치거나, `되돌리기`로 마지막 단서를 취소하세요."
    )
}
