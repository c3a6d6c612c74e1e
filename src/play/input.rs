//! What a player can do.

use super::Doubt;
use crate::game::{Clue, Code, Reply};

/// A move that changes a game or an assistant. Clues are indexed from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// The player's own guess. A game scores it, and an assistant waits for its reply.
    Guess(Code),
    /// The advised guess, or the computer's guess in a match. It then waits for its reply.
    Propose(Code),
    /// The reply to the guess that is waiting.
    Reply(Reply),
    /// More guesses with their replies.
    Clues(Vec<Clue>),
    /// Replaces the clue at this index. In a match, the computer's later guesses are dropped.
    Change(usize, Clue),
    /// Replaces all the clues.
    Replace(Vec<Clue>),
    /// Drops this clue.
    Remove(usize),
    /// Takes back the last reply.
    Undo,
    /// Drops every clue of an assistant.
    New,
    /// Ends a game, and shows its secret.
    GiveUp,
    /// Accepts the result of a match, which then shows its secret and stays over.
    Confirm,
}

/// What a typed line asks for. The front end answers everything except an [`Input`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// A move.
    Input(Input),
    /// A part of the line gives no clue, or puts an earlier one in doubt.
    Doubt(Doubt),
    /// Nothing.
    Blank,
    /// What can be typed.
    Help,
    /// The best next guess.
    Hint,
    /// Why the guess is good. [`Coach::explain`](crate::advice::Coach::explain) answers it.
    Why,
    /// The grade of this guess, before it is played.
    Try(Code),
    /// The clues so far.
    History,
    /// The secrets that remain.
    List,
    /// The review of a game that is over.
    Review,
    /// The end of the dialogue.
    Quit,
}
