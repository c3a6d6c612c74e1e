//! Number baseball (숫자야구, bulls and cows, 1A2B): find a secret code from strike and ball replies.
//!
//! # Scoring a guess
//!
//! ```
//! use numball::{Reply, Rules};
//!
//! let rules = Rules::default();
//! let secret = rules.parse_secret("1234")?;
//! assert_eq!(rules.score(rules.parse_guess("4139")?, secret), Reply::new(1, 2));
//! # Ok::<(), numball::CodeError>(())
//! ```
//!
//! # Judging your own guesser
//!
//! A [`Guesser`] maps a [`Position`] to a guess. A closure will do.
//!
//! ```
//! use numball::judge::{Cases, Judge, Score};
//! use numball::{Goal, Position, Rules};
//!
//! let lowest = |position: &Position| position.candidates().iter().next().unwrap();
//! let cases = Cases::all(&Rules::default());
//! let score: Score = Judge::new(Goal::Confirm).guesser(lowest, &cases).collect();
//! assert_eq!((score.total(), score.worst()), (28_024, 9));
//! ```
//!
//! # Solving a position
//!
//! ```
//! use numball::{Goal, Position, Rules, Solver};
//!
//! let rules = Rules::default();
//! let position = Position::new(&rules, Goal::Confirm).after([rules.parse_clue("0123=0S1B")?]);
//! let solution = Solver::new().solve(&position)?;
//! assert!(solution.is_proven());
//! assert_eq!(solution.tree().lengths().total(), 6495);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Further
//!
//! - A [`Tree`] is a whole strategy, to walk, save or [`export`].
//! - [`play`] has a game and an assistant for any front end, and [`advice`] does their thinking.
//! - [`messages`] words every error and event, in English or Korean.
//!
//! The library prints nothing and reads no terminal. Depend on it with `default-features = false`
//! to leave out the crates of the `numball` command. The `runner` feature adds the module of that
//! name, which compiles and runs contest solutions. With the `serde` feature, a code, a reply, a
//! clue, a goal and an alphabet are stored as the strings that they display as. Rules, positions
//! and games are stored as maps.

pub mod advice;
mod contest;
pub mod export;
mod few;
mod game;
pub mod judge;
pub mod messages;
mod name;
mod partition;
pub mod play;
#[cfg(feature = "runner")]
pub mod runner;
mod search;
mod strategy;
#[cfg(test)]
mod testing;
pub mod text;

pub use game::{
    Candidates, Clue, ClueError, Code, CodeError, Digits, DigitsError, Goal, Position, Reply,
    ReplyError, Rules, RulesBuilder, RulesError, Scoring,
};
pub use messages::UnknownName;
pub use partition::vector_level;
pub use search::{Checkpoint, CheckpointError, Progress, Solution, SolveError, Solver};
pub use strategy::{GameLengths, Guesser, Heuristic, Tree, TreeError, TreeFault};
