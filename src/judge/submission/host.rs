//! The judge's side of the conversation with a driver.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::Command,
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    game::{Code, text::excerpt},
    judge::{
        Judge, JudgeError, Verdict,
        bout::Bout,
        interactive::reply_line,
        patience::Outcome,
        process::{Done, Ending, Process, SharedBout, read_line},
    },
};

const READY: &str = "numball-ready";
/// The least time that a process gets to start. A cold Java machine needs it, so it is no case's.
const STARTUP: Duration = Duration::from_secs(5);

/// How long a case counts as quick.
const SPIN: Duration = Duration::from_millis(1);

/// The process that serves the cases, if one is running.
#[derive(Default)]
pub(super) struct Host(Option<Driver>);

struct Driver {
    process: Process,
    bouts: Sender<SharedBout>,
    talk: Receiver<Done>,
}

impl Host {
    pub fn play(
        &mut self,
        judge: &Judge,
        command: impl Fn() -> Command,
        bout: Bout,
    ) -> Result<Outcome, JudgeError> {
        let is_cancelled = || judge.cancel.load(Relaxed);
        if is_cancelled() {
            return Err(JudgeError::Cancelled);
        }
        let mut ending = Ending::Done;
        let mut driver = match self.0.take() {
            Some(driver) => driver,
            None => {
                let mut driver = Driver::start(command(), judge.show_output)?;
                let time = judge.time_limit.max(STARTUP);
                ending = driver.process.wait(&driver.talk, time, is_cancelled)?;
                driver
            }
        };
        let bout = SharedBout::new(bout);
        if matches!(ending, Ending::Done) {
            // If the thread has ended, so has the output, and the wait finds out why.
            let _ = driver.bouts.send(bout.clone());
            if !ends_soon(&driver.talk) {
                ending = driver.process.wait(&driver.talk, judge.time_limit, is_cancelled)?;
            }
        }

        let mut bout = bout.lock().clone();
        match ending {
            Ending::Done => self.0 = driver.process.is_running().then_some(driver),
            Ending::Exited(status) => {
                let hint = "look for an index out of bounds, or a call to exit";
                bout.fail(Verdict::Crash, format!("it died ({status}); {hint}"));
            }
            Ending::TimeOut => bout.fail(Verdict::TimeOut, judge.too_slow()),
        }
        Ok(Outcome { case: bout.into_case(), timed_out: matches!(ending, Ending::TimeOut) })
    }
}

impl Driver {
    fn start(command: Command, show_output: bool) -> Result<Self, JudgeError> {
        let (process, mut input, output) = Process::piped(command, show_output)?;
        let ((bouts, waiting), (done, talk)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().spawn(move || -> Option<()> {
            let mut output = BufReader::new(output);
            await_ready(&mut output, show_output)?;
            loop {
                done.send(Done).ok()?;
                converse(&mut input, &mut output, &waiting.recv().ok()?)?;
            }
        })?;
        Ok(Self { process, bouts, talk })
    }
}

/// Waits for a quick case without sleeping. Waking an idle core takes longer than most cases do,
/// and with this core busy the two ends of the pipe take turns on another.
fn ends_soon(talk: &Receiver<Done>) -> bool {
    let start = Instant::now();
    while start.elapsed() < SPIN {
        if talk.try_recv().is_ok() {
            return true;
        }
        thread::yield_now();
    }
    false
}

fn await_ready(output: &mut impl BufRead, show_output: bool) -> Option<()> {
    loop {
        match read_line(output)? {
            line if line.trim_end() == READY => return Some(()),
            line if show_output && !line.is_empty() => {
                writeln!(io::stderr(), "{line}").unwrap_or(())
            }
            _ => {}
        }
    }
}

/// Plays one case. Gives `None` if the process is of no more use.
fn converse(input: &mut impl Write, output: &mut impl BufRead, bout: &SharedBout) -> Option<()> {
    input.write_all(b"go\n").ok()?;
    loop {
        let line = read_line(output)?;
        let mut bout = bout.lock();
        let reply = match line.trim_end().split_once(' ') {
            Some(("?", ints)) => match code(ints, &bout) {
                Some(guess) => bout.ask(guess),
                None => {
                    bout.ask_invalid(listed(ints));
                    None
                }
            },
            Some(("!", ints)) => {
                match code(ints, &bout) {
                    Some(answer) => bout.answer(answer),
                    None => {
                        bout.fail(Verdict::WrongAnswer, format!("it answered {}", listed(ints)))
                    }
                }
                return Some(());
            }
            Some(("x", exception)) => {
                bout.fail(Verdict::Crash, format!("it threw {exception}"));
                return None;
            }
            _ => {
                bout.fail(
                    Verdict::Crash,
                    format!("it wrote `{}` into the judge's pipe", excerpt(&line)),
                );
                return None;
            }
        };
        drop(bout);
        input.write_all(reply_line(reply).as_bytes()).ok()?;
    }
}

/// The code that these ints spell, if each is a digit.
fn code(ints: &str, bout: &Bout) -> Option<Code> {
    let is_digit = |&value: &u8| value <= 9 || bout.rules().digits().contains(value);
    let digits: Option<Vec<u8>> =
        ints.split(' ').map(|int| int.parse().ok().filter(is_digit)).collect();
    Code::from_digits(&digits?)
}

fn listed(ints: &str) -> String {
    format!("[{}]", ints.replace(' ', ","))
}
