//! Help for people who play: the best guess, the grade of a game, and where a reply was mistyped.

mod book;
mod choice;
mod coach;
mod conflict;
mod digits;
mod explanation;
mod messages;
mod report;
mod review;
mod review_messages;

pub(crate) use choice::Limits;
pub use choice::{Branch, Choice};
pub use coach::{Coach, awkward_reply};
pub use conflict::{Conflict, Correction};
pub use digits::KnownDigits;
pub use explanation::{Explanation, Grade};
pub use report::Advice;
pub use review::{Move, Review, ReviewError};
