//! Codes laid out for the kernel. Every layout grows linearly with the number of codes.
//!
//! A code is a *row* of bytes: its digits, then its *marks*. A mark stands for "the k-th copy of
//! digit d", so two codes match in as many digits as they share marks. Where no guess repeats a
//! digit, the digits serve as the marks.

use std::sync::OnceLock;

use fearless_simd::Level;

use super::{
    families::Families,
    kernel::{specialise, specialised},
    level,
};
use crate::game::{Id, Rules};

/// Codes in a block of [`Lanes`]: the bytes in the widest vector.
pub(super) const BLOCK: usize = 64;
/// Secrets in a group of [`Masks`]: the bits in a byte.
pub(super) const GROUP: usize = 8;
/// Entries in a table indexed by digit.
pub(super) const DIGITS: usize = 16;

/// The rules in the form that the kernel reads.
pub(crate) struct Board {
    rules: Rules,
    pub(super) level: Level,
    pub(super) shape: Shape,
    rows: Vec<u8>,
    guesses: Lanes,
    pub(super) families: OnceLock<Families>,
}

/// The sizes that all layouts of one board share.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Digits in a code.
    pub length: usize,
    /// Where the marks start in a row: 0 when the digits serve as marks.
    pub first_mark: usize,
    /// The number of different marks.
    pub marks: usize,
}

impl Shape {
    /// Bytes in a row.
    pub fn row(self) -> usize {
        self.first_mark + self.length
    }

    /// Bytes in a group of [`Masks`]. A mark table is padded to whole vectors.
    pub fn group(self) -> usize {
        let marks = if self.first_mark == 0 { DIGITS } else { self.marks.next_multiple_of(BLOCK) };
        self.length * DIGITS + marks
    }
}

/// Codes side by side, one to a vector lane.
///
/// ```text
/// block 0: | byte 0 of 64 rows | byte 1 of 64 rows | ...    block 1: ...
/// ```
#[derive(Default)]
pub(crate) struct Lanes {
    pub(super) ids: Vec<Id>,
    pub(super) bytes: Vec<u8>,
}

/// Secrets as lookup tables, eight to a group and one to a bit.
///
/// ```text
/// group 0: | place 0, by digit | place 1, by digit | ... | anywhere, by mark |    group 1: ...
/// ```
/// One shuffle of a table by a vector of guesses compares each guess with eight secrets.
#[derive(Default)]
pub(crate) struct Masks {
    pub(super) count: usize,
    pub(super) bytes: Vec<u8>,
}

impl Board {
    pub fn new(rules: &Rules) -> Self {
        let (length, digits) = (rules.length(), rules.digits());
        let shape = if rules.guesses_repeat() {
            Shape { length, first_mark: length, marks: length * digits.count() }
        } else {
            Shape { length, first_mark: 0, marks: DIGITS }
        };
        let mut first_copy = [0; DIGITS];
        for (rank, digit) in (0..).zip(digits.iter()) {
            first_copy[usize::from(digit)] = rank * length as u8;
        }
        let mut rows = Vec::with_capacity(rules.guesses().len() * shape.row());
        for code in rules.guesses() {
            rows.extend(code.digits());
            if shape.first_mark > 0 {
                let mut next_copy = first_copy;
                for digit in code.digits().map(usize::from) {
                    rows.push(next_copy[digit]);
                    next_copy[digit] += 1;
                }
            }
        }
        let (rules, level) = (rules.clone(), level::chosen());
        let mut board = Self {
            rules,
            level,
            shape,
            rows,
            guesses: Lanes::default(),
            families: OnceLock::new(),
        };
        board.guesses = board.lanes((0..board.rules.guesses().len() as u32).map(Id));
        board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every legal guess, lowest first.
    pub fn guesses(&self) -> &Lanes {
        &self.guesses
    }

    pub fn lanes(&self, codes: impl IntoIterator<Item = Id>) -> Lanes {
        let mut lanes = Lanes::default();
        lanes.load(self, codes);
        lanes
    }

    pub fn masks(&self, secrets: &[Id]) -> Masks {
        let mut masks = Masks::default();
        masks.load(self, secrets);
        masks
    }

    /// The digits of a code, from the left.
    pub fn digits(&self, id: Id) -> &[u8] {
        &self.row(id)[..self.shape.length]
    }

    pub(super) fn row(&self, id: Id) -> &[u8] {
        &self.rows[id.index() * self.shape.row()..][..self.shape.row()]
    }
}

impl Lanes {
    /// Replaces the codes, keeping the memory.
    pub fn load(&mut self, board: &Board, codes: impl IntoIterator<Item = Id>) {
        let block = board.shape.row() * BLOCK;
        self.ids.clear();
        self.ids.extend(codes);
        self.bytes.resize(self.ids.len().div_ceil(BLOCK) * block, 0);
        for (ids, bytes) in self.ids.chunks(BLOCK).zip(self.bytes.chunks_mut(block)) {
            let planes = bytes.as_chunks_mut::<BLOCK>().0;
            for (lane, &id) in (0..BLOCK).zip(ids) {
                for (plane, &byte) in planes.iter_mut().zip(board.row(id)) {
                    plane[lane] = byte;
                }
            }
        }
    }

    pub fn ids(&self) -> &[Id] {
        &self.ids
    }
}

impl Masks {
    /// Replaces the secrets, keeping the memory.
    pub fn load(&mut self, board: &Board, secrets: &[Id]) {
        self.count = secrets.len();
        self.bytes.clear();
        self.bytes.resize(secrets.len().div_ceil(GROUP) * board.shape.group(), 0);
        specialise!(board, |_simd, N| self.fill(board, specialised::<N>(board.shape), secrets));
    }

    #[inline(always)]
    fn fill(&mut self, board: &Board, shape: Shape, secrets: &[Id]) {
        for (ids, tables) in secrets.chunks(GROUP).zip(self.bytes.chunks_mut(shape.group())) {
            let (by_place, by_mark) = tables.split_at_mut(shape.length * DIGITS);
            let by_place = by_place.as_chunks_mut::<DIGITS>().0;
            for (bit, &id) in ids.iter().enumerate() {
                let row = board.row(id);
                for (table, &digit) in by_place.iter_mut().zip(&row[..shape.length]) {
                    table[usize::from(digit) % DIGITS] |= 1 << bit;
                }
                for &mark in &row[shape.length..] {
                    by_mark[usize::from(mark)] |= 1 << bit;
                }
            }
            // Where the digits serve as marks, a secret has those that it has in any place.
            if shape.first_mark == 0 {
                let mut anywhere = [0; DIGITS];
                for table in by_place {
                    anywhere.iter_mut().zip(table).for_each(|(all, bits)| *all |= *bits);
                }
                by_mark.copy_from_slice(&anywhere);
            }
        }
    }
}
