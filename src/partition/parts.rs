//! The secrets themselves, grouped by their reply to one guess.

use fearless_simd::dispatch;

use super::{
    board::{BLOCK, Board, Lanes},
    class_count,
    kernel::classify,
};
use crate::game::Id;

/// A set of secrets cut by a guess. One value serves many guesses, to spare allocations.
#[derive(Default)]
pub(crate) struct Parts {
    classes: Vec<u8>,
    /// Where each class ends in `ids`.
    ends: Vec<u32>,
    ids: Vec<Id>,
}

impl Parts {
    /// Cuts `secrets` by `guess`. Each part keeps their order.
    pub fn cut(&mut self, board: &Board, guess: Id, secrets: &Lanes) {
        self.classes.resize(secrets.ids.len().next_multiple_of(BLOCK), 0);
        let (row, classes) = (board.row(guess), &mut self.classes);
        dispatch!(board.level, simd => classify(simd, board.shape, row, secrets, classes));
        let classes = &self.classes[..secrets.ids.len()];
        self.ends.clear();
        self.ends.resize(class_count(board.shape.length), 0);
        for &class in classes {
            self.ends[usize::from(class)] += 1;
        }
        let mut start = 0;
        for next in &mut self.ends {
            (*next, start) = (start, start + *next);
        }
        self.ids.resize(classes.len(), Id::default());
        for (&class, &id) in classes.iter().zip(&secrets.ids) {
            let next = &mut self.ends[usize::from(class)];
            self.ids[*next as usize] = id;
            *next += 1;
        }
    }

    /// The parts that are not empty.
    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        let mut start = 0;
        let parts = self
            .ends
            .iter()
            .map(move |&end| &self.ids[std::mem::replace(&mut start, end as usize)..end as usize]);
        parts.filter(|part| !part.is_empty())
    }

    /// The parts that are left to solve: all but the one in which `guess` has won.
    pub fn unsolved(&self, guess: Id) -> impl Iterator<Item = &[Id]> {
        self.iter().filter(move |&part| part != [guess])
    }
}
