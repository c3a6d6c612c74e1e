//! Compilers and child processes: all that judging needs beyond the rules.
//!
//! ```text
//! build/    a source file becomes a Submission
//! solution  its cases, restarts and warnings, over one session after another
//! session   one process of a submission, and the lines that its driver speaks
//! program   a command that is started for each case
//! run       either of the two as an iterator of cases, while its patience lasts
//! pool      several of either side by side
//! process   lines from a child, within the time that the stopwatch charges it
//! ```

mod build;
mod carried_state;
mod child;
mod cleanup;
mod findings;
mod memory;
mod messages;
mod patience;
mod pool;
mod process;
mod program;
mod run;
mod session;
mod solution;
mod stopwatch;

pub use build::{BuildError, Submission};
pub use cleanup::clean_up_and_exit;
pub(crate) use findings::Remark;
pub use findings::{Findings, Warning};
pub use run::Run;
