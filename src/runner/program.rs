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
    game::{Code, Reply, chars},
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
        let (replies, unsent) = mpsc::channel::<Option<Reply>>();
        let counts = |reply: Reply| format!("{} {}\n", reply.strikes(), reply.balls());
        let write = move |reply: Option<_>| {
            input.write_all(reply.map_or("-1 -1\n".into(), counts).as_bytes())
        };
        thread::Builder::new().spawn(move || unsent.iter().try_for_each(write))?;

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

/// Plays one of a program's lines, and says whether the case goes on.
fn hear(line: &str, game: &mut CaseInPlay, send: impl FnOnce(Option<Reply>)) -> bool {
    let words = line.trim_matches(chars::is_gap);
    // Digits that break the rules make an invalid query, as in the contest. Other text is no query.
    let has_letters = game.rules.digits().iter().any(|digit| digit > 9);
    let code =
        words.strip_prefix(['!', '?']).unwrap_or(words).parse().ok().filter(|code: &Code| {
            code.length() == game.rules.length() && (has_letters || code.digits().all(|d| d <= 9))
        });
    match code {
        _ if line.len() > MAX_LINE => game.fail(Fault::LongLine(MAX_LINE)),
        Some(answer) if words.starts_with('!') => {
            game.answer(answer);
            return false;
        }
        Some(guess) => send(game.ask(guess)),
        None if words.is_empty() => {}
        None => game.fail(Fault::NotAQuery(excerpt(words))),
    }
    !game.has_failed()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Goal, Rules, judge::Verdict, testing};

    #[test]
    fn lines_are_guesses_answers_or_faults() {
        let heard = |line| {
            let secret = "0123".parse().unwrap();
            let mut game = Judge::new(Goal::Identify).start_case(&Rules::default(), secret);
            (hear(line, &mut game, |_| {}), game.queries.len(), game.into_case().verdict())
        };
        for guess in ["0123", "? 0123", "?0123\r", " 0 1 2 3 ", "1123"] {
            assert_eq!(heard(guess), (true, 1, Verdict::Ok), "{guess}");
        }
        assert_eq!(heard("! 0123"), (false, 0, Verdict::Ok));
        assert_eq!(heard("\r"), (true, 0, Verdict::Ok));
        for fault in ["123", "01234", "dead", "!", "?? 0123", "guess: 0123"] {
            assert_eq!(heard(fault), (false, 0, Verdict::ProtocolError), "{fault}");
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
