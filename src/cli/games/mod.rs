//! The commands for players. Each reads lines, hands them to `numball::play`, and draws the events.

pub mod assist;
mod batch;
pub mod clues;
mod draw;
pub mod play;
mod prompt;
pub mod review;

use super::{Answer, args, files, locale, output, shell};
