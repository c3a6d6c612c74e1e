//! Judging a program in any language, over its standard input and output.

use std::{
    collections::VecDeque,
    ffi::{OsStr, OsString},
    io::{BufRead, BufReader, Write},
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread::{self, JoinHandle},
};

use super::{
    Case, Cases, Judge, JudgeError, Verdict,
    bout::Bout,
    patience::{Outcome, Patience},
    process::{Done, Ending, MAX_LINE, Process, SharedBout, read_line},
};
use crate::game::{Code, Reply, Rules, text};

impl Judge {
    /// Runs `program` once for each case, several at a time, and yields the cases in order.
    ///
    /// The program prints a guess a line, as `0123` or `? 0123`, and reads `strikes balls`. It ends
    /// by printing `! 0123`, or by exiting after all strikes. It runs with no sandbox. Dropping the
    /// iterator kills whatever still runs.
    pub fn program<'a, A: AsRef<OsStr>>(
        &self,
        program: &OsStr,
        arguments: &[A],
        cases: &'a Cases,
    ) -> impl Iterator<Item = Result<Case, JudgeError>> + use<'a, A> {
        let arguments = arguments.iter().map(|argument| argument.as_ref().to_owned()).collect();
        let runner = Runner {
            judge: self.clone(),
            program: program.to_owned(),
            arguments,
            stop: false.into(),
        };
        let judge = self.clone();
        Queue {
            runner: Arc::new(runner),
            waiting: cases.iter().map(move |secret| judge.bout(cases.rules(), secret)),
            running: VecDeque::new(),
            width: thread::available_parallelism().map_or(1, usize::from),
            patience: Patience::default(),
        }
    }
}

/// The cases of a run. A few are under way at any time, oldest first.
struct Queue<I> {
    runner: Arc<Runner>,
    waiting: I,
    running: VecDeque<(Bout, JoinHandle<Result<Outcome, JudgeError>>)>,
    width: usize,
    patience: Patience,
}

impl<I: Iterator<Item = Bout>> Iterator for Queue<I> {
    type Item = Result<Case, JudgeError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.patience.is_spent() {
            self.runner.stop.store(true, Relaxed);
            let started = self.running.pop_front().map(|(bout, thread)| (bout, thread.join()).0);
            return Some(Ok(self.patience.skip(started.or_else(|| self.waiting.next())?)));
        }
        for bout in self.waiting.by_ref().take(self.width - self.running.len()) {
            let (runner, played) = (Arc::clone(&self.runner), bout.clone());
            match thread::Builder::new().spawn(move || runner.play(played)) {
                Ok(thread) => self.running.push_back((bout, thread)),
                Err(error) => return Some(Err(error.into())),
            }
        }
        let outcome = self.running.pop_front()?.1.join();
        let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Some(outcome.map(|outcome| self.patience.note(outcome)))
    }
}

impl<I> Drop for Queue<I> {
    fn drop(&mut self) {
        self.runner.stop.store(true, Relaxed);
        self.running.drain(..).for_each(|(_, thread)| drop(thread.join()));
    }
}

struct Runner {
    judge: Judge,
    program: OsString,
    arguments: Vec<OsString>,
    /// Set when the cases under way are no longer wanted.
    stop: AtomicBool,
}

impl Runner {
    fn play(&self, bout: Bout) -> Result<Outcome, JudgeError> {
        let judge = &self.judge;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        let (mut process, mut input, output) = Process::piped(command, judge.show_output)?;

        // Replies have a thread of their own, so a program that never reads cannot stall the judge.
        let (replies, unsent) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            unsent.iter().try_for_each(|reply| input.write_all(reply_line(reply).as_bytes()))
        })?;
        let (bout, (done, talk)) = (SharedBout::new(bout), mpsc::channel());
        let shared = bout.clone();
        thread::Builder::new().spawn(move || {
            let reply = |reply| replies.send(reply).unwrap_or(());
            converse(BufReader::new(output), &shared, reply).map(|over| done.send(over))
        })?;

        let is_cancelled = || judge.cancel.load(Relaxed) || self.stop.load(Relaxed);
        let ending = process.wait(&talk, judge.time_limit, is_cancelled)?;
        let mut bout = bout.lock().clone();
        match ending {
            Ending::Done => {}
            Ending::Exited(status) if status.success() => bout.leave(),
            Ending::Exited(status) => bout.fail(Verdict::Crash, format!("it died ({status})")),
            Ending::TimeOut => {
                let hint = match bout.is_won() {
                    true => "after the winning guess, exit, or print `! ANSWER` and flush it",
                    false => "flush standard output after each line, or the judge cannot see it",
                };
                bout.fail(Verdict::TimeOut, format!("{}; {hint}", judge.too_slow()));
            }
        }
        Ok(Outcome { case: bout.into_case(), timed_out: matches!(ending, Ending::TimeOut) })
    }
}

/// A reply as programs read it.
pub(super) fn reply_line(reply: Option<Reply>) -> String {
    reply.map_or("-1 -1\n".into(), |reply| format!("{} {}\n", reply.strikes(), reply.balls()))
}

/// Plays a program's lines until the case is decided. Gives `None` if they end first.
fn converse(
    mut output: impl BufRead,
    bout: &SharedBout,
    mut send: impl FnMut(Option<Reply>),
) -> Option<Done> {
    loop {
        let line = read_line(&mut output)?;
        let mut bout = bout.lock();
        match parse(&line, bout.rules()) {
            Ok(Line::Blank) => {}
            Ok(Line::Guess(guess)) => send(bout.ask(guess)),
            Ok(Line::Answer(answer)) => {
                bout.answer(answer);
                return Some(Done);
            }
            Err(cause) => bout.fail(Verdict::ProtocolError, cause),
        }
        if bout.has_failed() {
            return Some(Done);
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Line {
    Blank,
    Guess(Code),
    Answer(Code),
}

fn parse(line: &str, rules: &Rules) -> Result<Line, String> {
    if line.len() > MAX_LINE {
        return Err(format!("it printed a line of over {MAX_LINE} bytes"));
    }
    let line = line.trim_matches(text::is_gap);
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
    digits.parse().ok().filter(is_code).map(kind).ok_or_else(|| {
        format!("it printed `{}`, which is neither a guess nor `! ANSWER`", text::excerpt(line))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Goal, testing};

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
        #![proptest_config(testing::config(2000))]

        #[test]
        fn only_the_secret_passes(output in "([?! ]{0,2}[1-4]{3,5}\r?\n|\\PC{0,6}\n){0,8}") {
            let secret = "1234".parse().unwrap();
            let bout = SharedBout::new(Bout::new(&Rules::default(), Goal::Identify, secret, 5));
            let mut replies = 0;
            if converse(output.as_bytes(), &bout, |_| replies += 1).is_none() {
                bout.lock().leave();
            }
            let case = bout.lock().clone().into_case();
            prop_assert_eq!(case.queries().len(), replies);
            prop_assert_eq!(case.verdict() == Verdict::Ok, case.answer() == Some(secret));
        }
    }
}
