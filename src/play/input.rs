//! What a player can do, and why it may be refused.

use crate::game::{Clue, ClueError, Code, CodeError, Reply, ReplyError};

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
    /// Replaces the clue at this index.
    Change(usize, Clue),
    /// Drops this clue.
    Remove(usize),
    /// Takes back the last reply.
    Undo,
    /// Drops every clue of an assistant.
    New,
    /// Ends a game, and shows its secret.
    GiveUp,
}

/// What a typed line asks for. The front end answers everything except an [`Input`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// A move.
    Input(Input),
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

/// Why a line cannot be read, a move cannot be made, or a saved game cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It is not a guess.
    Guess(CodeError),
    /// It is not a reply.
    Reply(ReplyError),
    /// It is not a clue.
    Clue(ClueError),
    /// One of several clues is not valid. The fields are its index, the start of its text, and the
    /// cause.
    InClue(usize, String, Box<InputError>),
    /// This clue is possible only in an app that marks each digit of a guess on its own.
    PerDigit(Clue),
    /// The line can be read as this reply, and also as this guess with any reply that follows it.
    TwoReadings(Reply, Code, Option<Reply>),
    /// A reply came, and no guess is waiting for one.
    NoGuess,
    /// A line that changes a clue does not say which, or how.
    Incomplete,
    /// No clue has this index.
    NoSuchClue(usize),
    /// There is no reply to take back.
    NothingToUndo,
    /// A game can have at most this many clues.
    TooManyClues(usize),
    /// The game was over after this many guesses.
    Over(usize),
    /// The game does not take this move, or not at this turn.
    OutOfTurn,
    /// The replies of a saved game do not fit its secret.
    Damaged,
    /// The reply is a lone B with this count, and other replies have used both bulls and balls.
    BullsOrBalls(u8),
    /// A reply came after a guess that was refused.
    GuessRefused,
}
