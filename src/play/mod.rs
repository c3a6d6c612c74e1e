//! A game and an assistant, for any front end: typed input in, typed events out.
//!
//! Both are plain state. `read` turns a typed line into a [`Line`], and `apply` changes the state
//! at once and says what happened. Thinking is a separate step, which borrows a
//! [`Coach`](crate::advice::Coach), and changes nothing. With the `serde` feature, both can be
//! saved and restored. A [`Reader`] follows a dialogue, and a [`Log`] reads a pasted text.
//!
//! ```
//! use std::time::Duration;
//! use numball::messages::{Language, Localize};
//! use numball::play::{Assistant, Line};
//! use numball::{Goal, Rules, advice::Coach};
//!
//! let coach = Coach::new(Duration::from_secs(1));
//! let mut assistant = Assistant::new(&Rules::default(), Goal::Confirm);
//! let Line::Input(input) = assistant.read("9527 원볼")? else { panic!() };
//! let events = assistant.apply(input)?;
//! assert_eq!(events[0].localize(Language::Korean), "단서 1: 9527=0S1B (0스트라이크 1볼)");
//! assert_eq!(assistant.advise(&coach, 1)?.total, Some(6495));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assistant;
mod command;
mod error;
mod event;
mod game;
mod input;
mod log;
mod messages;
mod reader;
mod scan;
mod transcript;

pub use assistant::Assistant;
pub use error::{Doubt, PlayError};
pub use event::{Ending, Event, Outcome};
pub use game::{Game, Par, Turn};
pub use input::{Input, Line};
pub use log::{Join, Log, read_clues};
pub use reader::Reader;
