//! Judging a program in any language, over its standard input and output.

use std::{
    ffi::{OsStr, OsString},
    io::Write,
    process::Command,
    sync::mpsc,
    thread,
};

use super::{
    error::RunError,
    findings::Findings,
    meter::Meter,
    output::MAX_LINE,
    process::{Event, Process, Stdout},
    run::{Player, Run},
    seat::Seat,
    settings::Runner,
};
use crate::{
    game::{Code, Reply, Rules, chars},
    judge::{Case, CaseInPlay, Cases, Fault, Judge},
    messages::excerpt,
};

impl Runner {
    /// Runs the program `name` once for each case, several at a time.
    ///
    /// The program prints a guess a line, as `0123` or `? 0123`, and reads `strikes balls`. It ends
    /// by printing `! 0123`, or by exiting after all strikes.
    pub fn program(
        &self,
        judge: &Judge,
        name: &OsStr,
        arguments: &[OsString],
        cases: &Cases,
    ) -> Run {
        Run::start(self, judge, cases, usize::MAX, &|| {
            let (name, arguments) = (name.into(), arguments.into());
            Box::new(Program { name, arguments, findings: Findings::default() })
        })
    }
}

struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    findings: Findings,
}

impl Player for Program {
    fn finish(self: Box<Self>, _: &Seat) -> Findings {
        self.findings
    }

    fn play_case(&mut self, seat: &Seat, secret: Code) -> Result<Case, RunError> {
        let (mut game, mut command) = (seat.start_case(secret), Command::new(&self.name));
        command.args(&self.arguments);
        let (mut process, mut input) = Process::start(&seat.runner, command, Stdout::Lines)?;
        // Replies have a thread of their own, so a program that never reads cannot stall the judge.
        let (replies, unsent) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            unsent.iter().try_for_each(|reply| input.write_all(reply_line(reply).as_bytes()))
        })?;

        let mut meter = Meter::start(seat.time_limit(), u64::MAX);
        loop {
            match process.next(&mut meter)? {
                Event::Line(line) if hear(&line, &mut game, |reply| _ = replies.send(reply)) => {
                    continue;
                }
                Event::Line(_) => {}
                Event::Exited(status) if status.success() => game.leave(),
                Event::Exited(status) => game.fail(Fault::Died(status.to_string())),
                Event::Exceeded(_) if game.is_won => game.fail(Fault::NoExit(meter.limit)),
                Event::Exceeded(_) => game.fail(Fault::Unflushed(meter.limit)),
            }
            self.findings.add(process.stop()?);
            game.keep_errors(&process.take_prints());
            return Ok(game.into_case());
        }
    }
}

/// A reply as programs read it.
fn reply_line(reply: Option<Reply>) -> String {
    reply.map_or("-1 -1\n".into(), |reply| format!("{} {}\n", reply.strikes(), reply.balls()))
}

/// Plays one of a program's lines, and says whether the case goes on.
fn hear(line: &str, game: &mut CaseInPlay, send: impl FnOnce(Option<Reply>)) -> bool {
    match parse(line, &game.rules) {
        Ok(Line::Blank) => {}
        Ok(Line::Guess(guess)) => send(game.ask(guess)),
        Ok(Line::Answer(answer)) => {
            game.answer(answer);
            return false;
        }
        Err(fault) => game.fail(fault),
    }
    !game.has_failed()
}

#[derive(Debug, PartialEq, Eq)]
enum Line {
    Blank,
    Guess(Code),
    Answer(Code),
}

fn parse(line: &str, rules: &Rules) -> Result<Line, Fault> {
    if line.len() > MAX_LINE {
        return Err(Fault::LongLine(MAX_LINE));
    }
    let line = line.trim_matches(chars::is_gap);
    let (kind, digits): (fn(Code) -> Line, _) = match line.strip_prefix('!') {
        Some(digits) => (Line::Answer, digits),
        None if line.is_empty() => return Ok(Line::Blank),
        None => (Line::Guess, line.strip_prefix('?').unwrap_or(line)),
    };
    // Digits that break the rules make an invalid query, as in the contest. Other text is no query.
    let has_letters = rules.digits().iter().any(|digit| digit > 9);
    let is_code = |code: &Code| {
        code.length() == rules.length() && (has_letters || code.digits().all(|d| d <= 9))
    };
    digits.parse().ok().filter(is_code).map(kind).ok_or(Fault::NotAQuery(excerpt(line)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Goal, judge::Verdict, testing};

    #[test]
    fn lines_are_guesses_answers_or_faults() {
        let (rules, code) = (Rules::default(), |text: &str| text.parse().unwrap());
        for guess in ["0123", "? 0123", "?0123\r", " 0 1 2 3 "] {
            assert_eq!(parse(guess, &rules), Ok(Line::Guess(code("0123"))));
        }
        assert_eq!(parse("1123", &rules), Ok(Line::Guess(code("1123"))));
        assert_eq!(parse("! 0123", &rules), Ok(Line::Answer(code("0123"))));
        assert_eq!(parse("\r", &rules), Ok(Line::Blank));
        for fault in ["123", "01234", "dead", "!", "?? 0123", "guess: 0123"] {
            assert!(parse(fault, &rules).is_err(), "{fault}");
        }
    }

    proptest! {
        #![proptest_config(testing::config(500))]

        #[test]
        fn only_the_secret_passes(output in "([?! ]{0,2}[1-4]{3,5}\r?\n|\\PC{0,6}\n){0,8}") {
            let (judge, secret) = (Judge::new(Goal::Identify).limit(5), "1234".parse().unwrap());
            let (mut game, mut replies) = (judge.start_case(&Rules::default(), secret), 0);
            if output.lines().all(|line| hear(line, &mut game, |_| replies += 1)) {
                game.leave();
            }
            let case = game.into_case();
            prop_assert_eq!(case.queries().len(), replies);
            prop_assert_eq!(case.verdict() == Verdict::Ok, case.answer() == Some(secret));
        }
    }
}
