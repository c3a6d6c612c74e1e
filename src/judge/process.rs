//! Running a program that may hang, crash, flood or leave children behind.

use std::{
    io::{self, BufRead, Read},
    process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{JudgeError, bout::Bout};

/// How often a waiting judge looks at the clock, the cancel flag and the process.
const POLL: Duration = Duration::from_millis(10);
/// How long the last output of a dead program may take to be read.
const GRACE: Duration = Duration::from_millis(500);
/// The most bytes in a line from a program.
pub(super) const MAX_LINE: usize = 4096;

/// A program and all that it starts. Dropping it kills them.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    is_killed: bool,
}

/// How a wait ended.
pub(super) enum Ending {
    /// The conversation came to its own end.
    Done,
    Exited(ExitStatus),
    TimeOut,
}

/// What the thread that talks to a program sends when a case is over. If the program's output
/// ends first, the thread ends instead.
pub(super) struct Done;

impl Process {
    pub fn start(command: Command) -> Result<Self, JudgeError> {
        let name = command.get_program().to_string_lossy().into_owned();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(|error| JudgeError::Start(name, error))?;
        Ok(Self { child, is_killed: false })
    }

    /// Starts a program that the judge talks to.
    pub fn piped(
        mut command: Command,
        show_output: bool,
    ) -> Result<(Self, ChildStdin, ChildStdout), JudgeError> {
        let errors = if show_output { Stdio::inherit() } else { Stdio::null() };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        let mut process = Self::start(command)?;
        let pipes = process.child.stdin().take().zip(process.child.stdout().take());
        let (input, output) = pipes.ok_or_else(|| io::Error::other("a pipe is missing"))?;
        Ok((process, input, output))
    }

    /// Waits until the conversation is done, the program exits or the time is up.
    ///
    /// The conversation runs on its own thread, since a pipe can block for as long as any child of
    /// the program holds it.
    pub fn wait(
        &mut self,
        talk: &Receiver<Done>,
        time: Duration,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Ending, JudgeError> {
        let start = Instant::now();
        let mut nap = Duration::from_micros(50);
        loop {
            match talk.recv_timeout(POLL) {
                Ok(Done) => return Ok(Ending::Done),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(nap);
                    nap = POLL.min(2 * nap);
                }
            }
            if is_cancelled() {
                return Err(JudgeError::Cancelled);
            } else if let Some(status) = self.child.inner_mut().try_wait()? {
                self.kill();
                let is_done = talk.recv_timeout(GRACE).is_ok();
                return Ok(if is_done { Ending::Done } else { Ending::Exited(status) });
            } else if start.elapsed() >= time {
                self.kill();
                return Ok(Ending::TimeOut);
            }
        }
    }

    /// Whether no wait has seen the program end.
    pub fn is_running(&self) -> bool {
        !self.is_killed
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            // These fail if all is dead already. The second is for a program that left its group.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().start_kill();
            let _ = self.child.inner_mut().wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The next line without its end, or `None` when the output has ended.
/// A line is cut after one byte more than [`MAX_LINE`].
pub(super) fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    output.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    line.pop_if(|last| *last == b'\n');
    Some(String::from_utf8_lossy(&line).into_owned())
}

/// A bout that the waiting judge can read while the talking thread is stuck.
#[derive(Clone)]
pub(super) struct SharedBout(Arc<Mutex<Bout>>);

impl SharedBout {
    pub fn new(bout: Bout) -> Self {
        Self(Arc::new(Mutex::new(bout)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Bout> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
