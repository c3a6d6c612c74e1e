//! Help for people who play: the best guess, the grade of a game, and where a reply was mistyped.

mod coach;
mod conflict;
mod review;

pub use coach::{Coach, awkward_reply};
pub use conflict::{Conflict, Correction};
pub use review::{Move, ReviewError};
