//! Events, clues and advice on a terminal.

use std::io;

use clap::builder::styling::{AnsiColor, Reset};
use numball::{
    Clue, Position,
    advice::{Advice, Branch, Choice, Explanation},
    play::Event,
};

use super::{
    clues,
    locale::{InWords, tr},
    output::{first_few, say, table, tell},
};

const MOST_LISTED: usize = 5040;

pub fn events(events: &[Event]) -> io::Result<()> {
    for event in events {
        match event {
            Event::Scored(clue) => say(scoreboard(*clue))?,
            Event::RepeatedDigit => tell(format!("{} {}", event.words(), clues::scoring_flag())),
            _ => say(event.words())?,
        }
    }
    Ok(())
}

/// The counts in the colours of a ballpark's lamps.
pub fn scoreboard(clue: Clue) -> String {
    let [yellow, green, red] =
        [AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Red].map(AnsiColor::on_default);
    let (strikes, balls) = (clue.reply().strikes(), clue.reply().balls());
    let outs = clue.guess().length() - usize::from(strikes + balls);
    tr!(
        "{yellow}strike: {strikes}{Reset} | {green}ball: {balls}{Reset} | {red}out: {outs}{Reset}",
        "{yellow}스트라이크: {strikes}{Reset} | {green}볼: {balls}{Reset} | {red}아웃: {outs}{Reset}"
    )
}

pub fn clues(position: &Position) -> io::Result<()> {
    let mut clues = position.clues().iter().enumerate();
    clues.try_for_each(|(index, &clue)| events(&[Event::Clue(index, clue)]))
}

pub fn candidates(position: &Position) -> io::Result<()> {
    if position.candidates().is_empty() {
        return say(tr!("No secret remains.", "남은 후보가 없습니다."));
    }
    say(first_few(position.candidates().iter(), MOST_LISTED))
}

/// The advice, with a table if it offers a choice.
pub fn advice(advice: &Advice) -> io::Result<()> {
    if let Some(conflict) = &advice.conflict {
        return say(clues::conflict(conflict));
    }
    say(advice.words())?;
    if advice.options.len() < 2 {
        return Ok(());
    }
    let row = |choice: &Choice| {
        let figures = [format!("{:.3}", advice.mean(choice)), choice.worst.to_string()];
        let can_win = choice.can_win.then(|| tr!("can be the secret", "정답일 수 있음"));
        let remarks = remarks(can_win, choice.proven);
        let won = choice.won.map(|won| format!("{won}/{}", advice.remaining));
        [choice.guess.to_string()].into_iter().chain(won).chain(figures).chain([remarks]).collect()
    };
    let mut header = vec![tr!("guess", "추측")];
    header.extend(advice.won.map(|_| tr!("wins", "성공")));
    header.extend([tr!("expected", "평균"), tr!("at worst", "최대"), String::new()]);
    let numeric = Vec::from_iter(1..header.len() - 1);
    say(table(header, &numeric, advice.options.iter().map(row)))
}

/// The grade of a guess, after each reply that it can get if `with_replies` is set.
pub fn explanation(explanation: Option<&Explanation>, with_replies: bool) -> io::Result<()> {
    let Some(explanation) = explanation else {
        return say(tr!("There is no guess to grade now.", "지금은 평가할 추측이 없습니다."));
    };
    if with_replies && explanation.replies.len() > 1 {
        let row = |branch: &Branch| {
            let mean = format!("{:.2}", branch.total as f64 / branch.remaining as f64);
            let outlook = branch.won.map_or(mean, |won| won.to_string());
            vec![branch.reply.to_string(), branch.remaining.to_string(), outlook]
        };
        let header = vec![
            tr!("reply", "결과"),
            tr!("secrets", "남는 후보"),
            match explanation.choice.won {
                Some(_) => tr!("wins", "성공"),
                None => tr!("guesses to come", "남는 추측"),
            },
        ];
        say(table(header, &[1, 2], explanation.replies.iter().map(row)))?;
    }
    say(explanation.words())
}

/// The remarks that apply, for the last column of a table.
pub fn remarks(first: Option<String>, is_proven: bool) -> String {
    let estimate = (!is_proven).then(|| tr!("estimate", "추정치"));
    Vec::from_iter(first.into_iter().chain(estimate)).join("; ")
}
