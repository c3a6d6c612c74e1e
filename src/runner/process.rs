//! Talking to a program that may hang, crash, flood or leave children behind.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::{
    child::{Child, Ending},
    cleanup::Tracked,
    stopwatch::Stopwatch,
};
use crate::judge::{Judge, JudgeError};

/// The most bytes in a line from a program.
pub(super) const MAX_LINE: usize = 4096;
/// How often a waiting judge looks at the clock, the cancel flag and the process.
const POLL: Duration = Duration::from_millis(10);
/// How many polls the last output of a dead program may take to arrive.
const GRACE: usize = 100;
/// How many bytes are kept from each end of standard error.
const ERRORS_KEPT: usize = 32 << 10;

/// A running program. Dropping it kills it and all that it started.
///
/// Threads read its output, since a pipe can block for as long as any of its children holds it.
pub(super) struct Process {
    child: Tracked<Child>,
    pub id: u32,
    lines: Receiver<String>,
    errors: Receiver<Vec<u8>>,
    judge: Judge,
}

pub(super) enum Event {
    /// A line of standard output, cut after one byte more than [`MAX_LINE`].
    Line(String),
    /// The program has ended, and has no more lines.
    Exited(ExitStatus),
    TimeOut,
}

impl Process {
    pub fn start(judge: &Judge, mut command: Command) -> Result<(Self, ChildStdin), JudgeError> {
        let name = command.get_program().to_string_lossy().into_owned();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = Tracked::new(|| Child::spawn(command));
        let child = child.map_err(|error| JudgeError::Start(name, error))?;
        let (id, ((input, output), errors)) = child.with(|child| {
            let child = child.leader();
            let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
            Ok((child.id(), pipes.ok_or(io::ErrorKind::BrokenPipe)?))
        })?;

        let (sender, lines) = mpsc::sync_channel(16);
        thread::Builder::new().spawn(move || -> Option<()> {
            let mut output = BufReader::new(output);
            loop {
                sender.send(read_line(&mut output)?).ok()?;
            }
        })?;
        let ((sender, kept), is_shown) = (mpsc::channel(), judge.show_output);
        thread::Builder::new().spawn(move || sender.send(read_ends(errors, is_shown)))?;
        Ok((Self { child, id, lines, errors: kept, judge: judge.clone() }, input))
    }

    /// Starts timing the program, for a wait of about `limit`.
    pub fn stopwatch(&self, limit: Duration) -> Stopwatch {
        Stopwatch::start(self.id, limit)
    }

    /// Waits for the next line, the program's end, or until it `is_late`.
    pub fn next(&mut self, mut is_late: impl FnMut() -> bool) -> Result<Event, JudgeError> {
        let mut nap = Duration::from_micros(50);
        loop {
            if self.judge.is_cancelled() {
                return Err(JudgeError::Cancelled);
            } else if is_late() {
                return Ok(Event::TimeOut);
            }
            match self.lines.recv_timeout(POLL) {
                Ok(line) => return Ok(Event::Line(line)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(nap);
                    nap = POLL.min(2 * nap);
                }
            }
            if self.child.with(Child::has_exited)? {
                let status = self.stop()?.status;
                return Ok(last_words(&self.lines).map_or(Event::Exited(status), Event::Line));
            }
        }
    }

    /// The next line, if it comes within a moment. This waits without sleeping: waking an idle core
    /// takes longer than most cases do, and with this core busy the pipe's two ends share another.
    pub fn quick_line(&self) -> Option<String> {
        let start = Instant::now();
        while start.elapsed() < Duration::from_millis(1) && !self.judge.is_cancelled() {
            match self.lines.try_recv() {
                Ok(line) => return Some(line),
                Err(_) => thread::yield_now(),
            }
        }
        None
    }

    /// Treats a line that was not for the judge as if it had come on standard error.
    pub fn show(&self, line: &str) {
        if self.judge.show_output && !line.trim().is_empty() {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }

    /// Kills whatever still runs.
    pub fn stop(&mut self) -> Result<Ending, JudgeError> {
        self.child.with(Child::stop)
    }

    /// Stops the program, and takes the start and the end of its standard error.
    pub fn take_errors(&mut self) -> Result<String, JudgeError> {
        self.stop()?;
        Ok(String::from_utf8_lossy(&last_words(&self.errors).unwrap_or_default())
            .replace("\r\n", "\n"))
    }
}

/// What a reading thread still has from a dead program. Polls are counted, so a pause costs one.
fn last_words<T>(reader: &Receiver<T>) -> Option<T> {
    let mut polls = (0..GRACE).map(|_| reader.recv_timeout(POLL));
    polls.find(|poll| !matches!(poll, Err(RecvTimeoutError::Timeout)))?.ok()
}

fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    output.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    line.pop_if(|last| *last == b'\n');
    Some(String::from_utf8_lossy(&line).into_owned())
}

/// Reads to the end and keeps both ends: a compiler's first words matter, and a program's last.
fn read_ends(mut errors: impl Read, is_shown: bool) -> Vec<u8> {
    let (mut kept, mut chunk) = (Vec::new(), [0; 8192]);
    while let Ok(count @ 1..) = errors.read(&mut chunk) {
        if is_shown {
            let _ = io::stderr().write_all(&chunk[..count]);
        }
        kept.extend_from_slice(&chunk[..count]);
        if kept.len() > 3 * ERRORS_KEPT {
            kept.splice(ERRORS_KEPT..kept.len() - ERRORS_KEPT, *b"\n...\n");
        }
    }
    kept
}
