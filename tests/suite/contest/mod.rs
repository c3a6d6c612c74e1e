//! Judging: strategies, solutions and programs.

mod analysis;
#[cfg(unix)]
mod compilers;
#[cfg(unix)]
mod copies;
mod cpp;
mod java;
mod judge;
#[cfg(target_os = "linux")]
mod limits;
mod programmers;
mod programs;
mod python;
mod reports;
#[cfg(target_os = "linux")]
mod signals;
pub mod solutions;
