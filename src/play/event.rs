//! What happens in a game.

use crate::game::{Clue, Code};

/// What an input led to. [Localising](crate::messages::Localize) an event gives the message for the
/// player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A game scored the player's guess.
    Scored(Clue),
    /// The player has found the secret, and the computer still gets its turn.
    Found,
    /// The computer made this guess, and waits for the reply.
    ComputerGuess(Code),
    /// A typed reply ended the match this way, unless it is taken back.
    Decided(Outcome),
    /// A game ended.
    Over(Ending),
    /// An assistant waits for the reply to the player's own guess.
    Waiting(Code),
    /// The clue at this index was added or changed.
    Clue(usize, Clue),
    /// This clue was taken back.
    Removed(Clue),
    /// An assistant dropped every clue.
    NewGame,
    /// A guess repeats a digit for the first time. Some apps score such a guess differently from
    /// numball.
    RepeatedDigit,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// The secret that the player had to find.
    pub secret: Code,
    /// The number of guesses that the winner took, or that the player took if nobody won.
    pub guesses: usize,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The player found the secret, and in a match did so first.
    Won,
    /// The computer found the player's secret first.
    Lost,
    /// Both found the other's secret in the same turn.
    Draw,
    /// Nobody found a secret in time.
    OutOfGuesses,
    /// The player gave up.
    GaveUp,
}
