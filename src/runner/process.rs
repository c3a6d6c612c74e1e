//! Talking to a program that may hang, crash, flood or leave children behind.

use std::{
    io, mem,
    process::{ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::{
    child::{Child, Exit},
    cleanup::{Tracked, lock},
    error::RunError,
    meter::{Excess, Meter},
    output::{Listener, Prints},
    settings::Runner,
    usage::ProcessGroup,
};

/// How often a waiting judge looks at the clock, the cancel flag and the process.
const POLL: Duration = Duration::from_millis(10);
/// How many polls the last output of a dead program may take to arrive.
const GRACE: usize = 100;

/// A running program. Dropping it kills it and all that it started.
pub(super) struct Process {
    child: Tracked<Child>,
    pub group: ProcessGroup,
    lines: Receiver<String>,
    prints: Prints,
    runner: Runner,
}

/// What becomes of a program's standard output.
#[derive(Clone, Copy)]
pub(super) enum Stdout {
    /// Every line is for the judge.
    Lines,
    /// It joins standard error.
    Prints,
    Dropped,
}

pub(super) enum Event {
    /// A line for the judge.
    Line(String),
    /// The program has ended, and has no more lines.
    Exited(ExitStatus),
    /// It still runs, past a limit.
    Exceeded(Excess),
}

impl Process {
    pub fn start(
        runner: &Runner,
        mut command: Command,
        stdout: Stdout,
    ) -> Result<(Self, ChildStdin), RunError> {
        let ((sender, lines), prints) = (mpsc::sync_channel(16), Prints::default());
        let viewer = runner.viewer.clone();
        let listener = Listener { lines: sender, prints: prints.clone(), viewer };
        let pipe = |is_for_judge| {
            let (reader, writer) = io::pipe()?;
            listener.clone().listen(reader, is_for_judge).map(|()| writer)
        };
        let errors = pipe(false)?;
        match stdout {
            Stdout::Lines => command.stdout(pipe(true)?),
            Stdout::Prints => command.stdout(errors.try_clone()?),
            Stdout::Dropped => command.stdout(Stdio::null()),
        };
        command.stdin(Stdio::piped()).stderr(errors);

        let name = command.get_program().to_string_lossy().into_owned();
        let child = Tracked::new(|| Child::spawn(command));
        let child = child.map_err(|error| RunError::Start(name, error))?;
        let (group, input) = child.with(|child| {
            Ok((child.members(), child.process().stdin.take().ok_or(io::ErrorKind::BrokenPipe)?))
        })?;
        Ok((Self { child, group, lines, prints, runner: runner.clone() }, input))
    }

    /// Waits for the next line, the program's end, or until its `meter` runs out.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Event, RunError> {
        let mut nap = Duration::from_micros(50);
        loop {
            if self.runner.must_stop() {
                return Err(RunError::Cancelled);
            } else if let Some(excess) = meter.check(self.group) {
                return Ok(Event::Exceeded(excess));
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
                let status = self.child.with(Child::stop)?.status;
                return Ok(self.last_line().map_or(Event::Exited(status), Event::Line));
            }
        }
    }

    /// The next line, if it comes within a moment. This waits without sleeping: waking an idle core
    /// takes longer than most cases do, and with this core busy the pipe's two ends share another.
    pub fn quick_line(&self) -> Option<String> {
        let start = Instant::now();
        while start.elapsed() < Duration::from_millis(1) && !self.runner.must_stop() {
            match self.lines.try_recv() {
                Ok(line) => return Some(line),
                Err(_) => thread::yield_now(),
            }
        }
        None
    }

    /// Kills whatever still runs, and waits for the last of its prints.
    pub fn stop(&mut self) -> Result<Exit, RunError> {
        const MAX_UNREAD: usize = 1 << 17;
        let exit = self.child.with(Child::stop)?;
        // A child that has left its group may write for ever.
        (0..MAX_UNREAD).map_while(|_| self.last_line()).for_each(drop);
        Ok(exit)
    }

    /// The start and the end of what it has printed since this was last called.
    pub fn take_prints(&self) -> String {
        String::from_utf8_lossy(&mem::take(&mut *lock(&self.prints))).replace("\r\n", "\n")
    }

    /// A line that is still to come from a dead program. Polls are counted, so a pause costs one.
    fn last_line(&self) -> Option<String> {
        let mut polls = (0..GRACE).map(|_| self.lines.recv_timeout(POLL));
        polls.find(|poll| !matches!(poll, Err(RecvTimeoutError::Timeout)))?.ok()
    }
}
