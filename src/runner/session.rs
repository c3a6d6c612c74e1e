//! One process of a submission, and the conversation with its driver.
//!
//! The driver stands in for the contest's judge, and like it replies to queries inside the
//! process. It appends each to a log that it has mapped into memory, so a query costs no system
//! call, and none is lost in a crash or a hang. The judge then plays the log by its own rules.
//!
//! ```text
//! arguments  LOG STACK_BYTES SHOW_OUTPUT LENGTH DIGIT_BITS REPEATS LEADING_ZERO EACH_DIGIT FRESH
//!            LIMIT MOST_CALLS
//! log        32-bit integers: 1 while the submission loads, the number of queries in this case,
//!            and then LENGTH for each query
//!
//! driver: numball-ready           once, after whatever static initialisers print
//! judge:  4139                    a secret, which starts a case
//! driver: ! 1500 8192 4 1 3 9     CPU microseconds and stack bytes so far, and the answer
//! ```
//!
//! The answer may also be one number. A driver that can serve only one case adds `once` to its first
//! line. Any other line ends the process: `stack PLACE`, `overrun`, `threw PLACE EXCEPTION`,
//! `invalid GUESS`, `endless`, or `driver TEXT` for a fault of its own. A place is `FILE:LINE`, or `-`.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, Write},
    process::{ChildStdin, ExitStatus},
    time::Duration,
};

use tempfile::NamedTempFile;

use super::{
    Submission,
    build::READY,
    child::Ending,
    memory::{MAX_MEMORY, MemoryWatch},
    process::{Event, Process},
};
use crate::{
    contest::Language,
    game::{Code, MAX_LENGTH, Rules, Scoring},
    judge::{CaseInPlay, Fault, Judge, JudgeError, MAX_QUERIES},
    messages::excerpt,
};

/// The least time that a process gets to start. A cold Java machine needs it, so it is no case's.
const STARTUP: Duration = Duration::from_secs(5);
/// One query past the last that counts, so that the judge sees the limit broken.
const MAX_LOGGED: usize = MAX_QUERIES + 1;
/// Where only a group's verdict counts, a case that is this far past the limit is stopped.
const ENDLESS: usize = 10_000;
/// What `guess` arrives holding in C++.
const JUNK: i32 = 0x5eed_1768;
/// How the two sanitizers begin their reports.
const UNDEFINED_ERROR: &str = ": runtime error: ";
const ADDRESS_ERROR: &str = "ERROR: AddressSanitizer: ";

pub(super) struct Session {
    submission: Submission,
    process: Process,
    memory: MemoryWatch,
    input: ChildStdin,
    log: NamedTempFile,
    is_ready: bool,
    serves_once: bool,
    /// The CPU time at the last answer.
    cpu: Duration,
}

/// How long a case may take.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub set_up: Duration,
    pub limit: Duration,
    /// A shorter limit, for a case that has made more queries than this.
    pub over_limit: Option<(Duration, usize)>,
}

/// What a case that was answered has used.
pub(super) struct Used {
    pub charged: Duration,
    pub cpu: Duration,
    pub stack_bytes: u64,
}

impl Session {
    pub fn start(
        judge: &Judge,
        submission: &Submission,
        rules: &Rules,
        stack_bytes: u64,
    ) -> Result<Self, JudgeError> {
        let log = NamedTempFile::new_in(submission.copy_folder())?;
        log.as_file().set_len(4 * (2 + MAX_LOGGED * rules.length()) as u64)?;
        let mut command = submission.command();
        command.args(log.path().file_name()).arg(stack_bytes.to_string());
        let (rules, contest) = (judge.guesses(rules), judge.description());
        let numbers: [usize; _] = [
            judge.show_output.into(),
            rules.length(),
            rules.digits().bits().into(),
            rules.guesses_repeat().into(),
            (rules.leading_zero() || rules.any_guess()).into(),
            (rules.scoring() == Scoring::EachDigit).into(),
            contest.is_fresh.into(),
            judge.limit,
            if contest.groups.is_empty() {
                2 * MAX_QUERIES
            } else {
                MAX_QUERIES.min(judge.limit + ENDLESS)
            },
        ];
        command.args(numbers.map(|number| number.to_string()));
        let (process, input) = Process::start(judge, command)?;
        let (submission, memory) = (submission.clone(), MemoryWatch::start(process.id));
        Ok(Self {
            submission,
            process,
            memory,
            input,
            log,
            is_ready: false,
            serves_once: false,
            cpu: Duration::ZERO,
        })
    }

    /// Whether the next case needs a new process. A leak over many cases is the fault of none.
    pub fn is_spent(&mut self) -> bool {
        self.serves_once || self.memory.is_over()
    }

    /// Plays one case. Gives `None` if it got no answer, and then the process is of no more use.
    pub fn play(
        &mut self,
        game: &mut CaseInPlay,
        time: Allowance,
    ) -> Result<Option<Used>, JudgeError> {
        let (mut limit, whole) = (time.limit, time.set_up.saturating_add(time.limit));
        let mut event = self.await_ready(STARTUP.max(whole))?;
        let mut stopwatch = self.process.stopwatch(limit);
        if self.is_ready {
            // If the process has ended, the wait finds out why.
            let _ = self.input.write_all(format!("{}\n", game.secret()).as_bytes());
            let is_late = || {
                let spent = stopwatch.read().saturating_sub(time.set_up);
                if let Some((shorter, most)) = time.over_limit
                    && spent >= shorter
                    && header(self.log.as_file()).is_ok_and(|header| header.queries > most)
                {
                    limit = shorter;
                }
                spent >= limit || self.memory.is_over()
            };
            // Where each core has a process of its own, there is no time to spare for spinning.
            let is_alone = !self.submission.contest().description().is_fresh;
            event = match is_alone.then(|| self.process.quick_line()).flatten() {
                Some(line) => Event::Line(line),
                None => self.process.next(is_late)?,
            };
        }
        if let Event::Line(line) = &event
            && let Some((cpu, stack_bytes, answer)) = parse_answer(line)
        {
            self.replay(game)?;
            self.take_answer(game, answer);
            let cpu = cpu.saturating_sub(std::mem::replace(&mut self.cpu, cpu));
            return Ok(Some(Used { charged: stopwatch.read(), cpu, stack_bytes }));
        }

        let errors = self.process.take_errors()?;
        self.submission.origin().check_room(64 << 10)?;
        let is_loading = header(self.log.as_file())?.is_loading;
        self.replay(game)?;
        let fault = match event {
            Event::Line(line) => self.reported_fault(&line)?,
            Event::Exited(status) => self.death(status, &errors)?,
            Event::TimeOut if self.memory.was_over => Fault::OutOfMemory(MAX_MEMORY),
            Event::TimeOut if !self.is_ready => Fault::SlowStart(STARTUP.max(whole)),
            Event::TimeOut if is_loading => Fault::SlowStart(whole),
            Event::TimeOut => Fault::TimeOut(limit),
        };
        match fault {
            Fault::InvalidGuess(guess) => game.ask_invalid(guess),
            fault => game.fail(fault),
        }
        // A sanitizer's report goes on with a dump of memory, after a blank line.
        let report = errors.rfind(ADDRESS_ERROR).unwrap_or(errors.len());
        let end = errors[report..].find("\n\n").map_or(errors.len(), |length| report + length);
        game.keep_errors(&self.submission.origin().reword(&errors[..end]));
        Ok(None)
    }

    pub fn end(mut self) -> Result<Ending, JudgeError> {
        // What is being shown must be out before the judge goes on.
        self.process.take_errors()?;
        self.process.stop()
    }

    fn take_answer(&self, game: &mut CaseInPlay, answer: &str) {
        if !self.submission.contest().description().takes_array {
            let is_code =
                answer.len() == game.rules().length() && answer.bytes().all(|b| b.is_ascii_digit());
            return match answer.parse() {
                Ok(code) if is_code => game.answer(code),
                _ => game.fail(Fault::WrongAnswer(excerpt(answer))),
            };
        }
        let ints: Vec<i32> = answer.split_whitespace().flat_map(str::parse).collect();
        let code = code(&ints, game.rules());
        let is_blank = ints.iter().all(|&digit| digit == 0)
            && code.is_some_and(|zeros| game.rules().check_secret(zeros).is_err());
        if is_blank || ints.contains(&JUNK) {
            game.fail(Fault::Unfilled);
        }
        match code {
            Some(answer) => game.answer(answer),
            None => game.fail(Fault::WrongAnswer(listed(&ints))),
        }
    }

    /// The event that ended the wait, which matters only if the driver is still not ready.
    fn await_ready(&mut self, limit: Duration) -> Result<Event, JudgeError> {
        let mut stopwatch = self.process.stopwatch(limit);
        while !self.is_ready {
            match self.process.next(|| stopwatch.read() >= limit || self.memory.is_over())? {
                Event::Line(line) if line.starts_with(READY) => {
                    (self.is_ready, self.serves_once) = (true, line.contains("once"));
                }
                Event::Line(line) if !line.starts_with("driver ") => self.process.show(&line),
                event => return Ok(event),
            }
        }
        Ok(Event::TimeOut)
    }

    /// Asks the logged queries of `game`, and empties the log.
    fn replay(&mut self, game: &mut CaseInPlay) -> io::Result<()> {
        let (count, length) = (header(self.log.as_file())?.queries, game.rules().length());
        let mut queries = BufReader::new(self.log.as_file().take((4 * length * count) as u64));
        let mut bytes = [[0; 4]; MAX_LENGTH];
        for _ in 0..count {
            queries.read_exact(bytes[..length].as_flattened_mut())?;
            let ints = &bytes.map(i32::from_ne_bytes)[..length];
            match code(ints, game.rules()) {
                Some(guess) => _ = game.ask(guess),
                None => game.ask_invalid(listed(ints)),
            }
        }
        self.log.rewind()?;
        self.log.write_all(&[0; 8])
    }

    fn reported_fault(&self, line: &str) -> Result<Fault, JudgeError> {
        let (kind, rest) = line.trim_end().split_once(' ').unwrap_or((line.trim_end(), ""));
        let (place, text) = rest.split_once(' ').unwrap_or((rest, ""));
        let place = self.submission.origin().place(place);
        Ok(match kind {
            "stack" => Fault::StackOverflow(place),
            "overrun" => Fault::GuessOverrun,
            "invalid" => Fault::InvalidGuess(excerpt(rest)),
            "endless" => Fault::Endless,
            "threw" => Fault::Threw(text.into(), place),
            "driver" => return Err(JudgeError::Driver(rest.into())),
            _ => Fault::WroteToPipe(excerpt(line)),
        })
    }

    fn death(&self, status: ExitStatus, errors: &str) -> Result<Fault, JudgeError> {
        if let Some(fault) = self.failed_check(errors) {
            return Ok(fault);
        } else if !self.is_ready && self.submission.language() == Language::Cpp {
            return Ok(Fault::NotStarted(status.to_string()));
        } else if !self.is_ready {
            // Only in C++ does any of the submission run before the driver.
            return Err(JudgeError::Driver(format!("{status}\n{errors}").trim_end().into()));
        }
        #[cfg(unix)]
        let signal = std::os::unix::process::ExitStatusExt::signal(&status)
            .and_then(rustix::process::Signal::from_named_raw);
        #[cfg(unix)]
        match signal {
            Some(rustix::process::Signal::SEGV | rustix::process::Signal::BUS) => {
                return Ok(Fault::BadAccess(status.to_string()));
            }
            Some(rustix::process::Signal::FPE) => return Ok(Fault::DivisionByZero),
            _ => {}
        }
        // Windows gives the number of an exception as the exit code.
        Ok(match status.code().map(i32::cast_unsigned) {
            Some(0xC000_0005) => Fault::BadAccess(status.to_string()),
            Some(0xC000_0094) => Fault::DivisionByZero,
            Some(0xC000_00FD) => Fault::StackOverflow(None),
            Some(0x4000_0015 | 0x8000_0000..0xF000_0000) | None => Fault::Died(status.to_string()),
            Some(code) => Fault::Exit(code.cast_signed()),
        })
    }

    /// What a sanitizer said, with the first place in the user's files that its report names.
    fn failed_check(&self, errors: &str) -> Option<Fault> {
        let marks = [UNDEFINED_ERROR, ADDRESS_ERROR];
        let (before, report) = marks.into_iter().find_map(|mark| errors.rsplit_once(mark))?;
        let origin = self.submission.origin();
        let place = origin.place(before.lines().last()?).or_else(|| origin.place(report));
        let words = report.lines().next()?;
        Some(match words.split_once(" on ").map_or(words, |(what, _address)| what) {
            "stack-overflow" => Fault::StackOverflow(place),
            what => Fault::Check(what.into(), place),
        })
    }
}

/// The start of the log.
struct Header {
    is_loading: bool,
    queries: usize,
}

/// Reads the header, and leaves the file at the first query.
fn header(mut log: &File) -> io::Result<Header> {
    let mut bytes = [[0; 4]; 2];
    log.rewind()?;
    log.read_exact(bytes.as_flattened_mut())?;
    let [loading, queries] = bytes.map(u32::from_ne_bytes);
    Ok(Header { is_loading: loading != 0, queries: MAX_LOGGED.min(queries as usize) })
}

fn parse_answer(line: &str) -> Option<(Duration, u64, &str)> {
    let mut words = line.strip_prefix("! ")?.trim_end().splitn(3, ' ');
    let (cpu, stack_bytes) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some((Duration::from_micros(cpu), stack_bytes, words.next()?))
}

/// The code that these ints spell, if each is a digit.
fn code(ints: &[i32], rules: &Rules) -> Option<Code> {
    let is_digit = |&value: &u8| value <= 9 || rules.digits().contains(value);
    let digit = |int: i32| u8::try_from(int).ok().filter(is_digit);
    let code = ints.iter().try_fold(Code::EMPTY, |code, &int| Some(code.push(digit(int)?)));
    code.filter(|_| ints.len() == rules.length())
}

fn listed(ints: &[i32]) -> String {
    format!("{ints:?}").replace(' ', "")
}
