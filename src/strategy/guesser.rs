use crate::game::{Code, Position};

/// A way to choose the next guess. It sees the replies so far, never the secret.
///
/// The judge asks once for each position and remembers the answer, so a guess should depend on
/// the position alone. Any closure from a position to a code is a guesser. See
/// [`Judge`](crate::judge::Judge) for an example.
pub trait Guesser {
    /// The next guess. The position has a candidate left, and its goal is not yet reached.
    fn guess(&mut self, position: &Position) -> Code;
}

impl<F: FnMut(&Position) -> Code> Guesser for F {
    fn guess(&mut self, position: &Position) -> Code {
        self(position)
    }
}
