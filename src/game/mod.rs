//! The game itself: rules, codes, replies, clues and the secrets that fit them.

mod bits;
mod candidates;
pub(crate) mod chars;
mod clue;
mod code;
mod digits;
mod goal;
mod position;
mod relabelling;
mod replies;
mod reply;
mod reply_text;
mod rules;
mod scoring;
#[cfg(feature = "serde")]
mod serde;

pub use candidates::Candidates;
pub use clue::{Clue, ClueError};
pub use code::{Code, CodeError};
pub use digits::{Digits, DigitsError};
pub use goal::Goal;
pub use position::Position;
pub use reply::Reply;
pub use reply_text::ReplyError;
pub use rules::{Rules, RulesBuilder, RulesError};
pub use scoring::Scoring;

pub(crate) use bits::ones;
pub(crate) use code::MAX_LENGTH;
pub(crate) use relabelling::Relabelling;
pub(crate) use reply_text::{LetterB, count_units};
pub(crate) use rules::Id;
