//! Judging solutions and programs, which takes compilers and child processes.
//!
//! ```no_run
//! use numball::Goal;
//! use numball::judge::{Cases, Judge, Score};
//! use numball::runner::{Runner, SourceFile};
//!
//! let (runner, file) = (Runner::new(), SourceFile::read("mine.cpp".as_ref(), None)?);
//! let (judge, cases) = (Judge::new(Goal::Identify), Cases::all(&file.contest().rules()));
//! let run = runner.submission(&judge, &runner.build(&file)?, &cases);
//! print!("{}", run.collect::<Result<Score, _>>()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each file uses only those below it.
//
// solution  chooses how a submission is played: `lasting` in one process for problem 1768, and
//           `fresh` for Programmers, through `copies` where a process can copy itself
// program   a command that is started for each case
// run       players on their threads, as an iterator of cases
// session   one process of a submission, its `log`, and the lines that its driver speaks
// seat      the cases that are left for the players, while the judge's `patience` lasts
// build/    a source file becomes a Submission
// process   lines from a `child`, for as long as its `meter` allows

mod build;
mod carried_state;
mod child;
mod cleanup;
#[cfg(unix)]
mod copies;
mod death;
mod error;
mod findings;
mod fresh;
mod lasting;
mod log;
mod meter;
mod output;
mod patience;
mod process;
mod program;
mod run;
mod seat;
mod session;
mod settings;
mod solution;
mod usage;
mod waiting;
mod warning;

pub use build::{BuildError, SourceFile, Submission};
pub use cleanup::shut_down;
pub use error::RunError;
pub use findings::Findings;
pub use run::Run;
pub use settings::Runner;
pub use warning::Warning;
