//! Secrets in groups of *anagrams*, which have the same digits: the family filter's layout.

use fearless_simd::{Simd, prelude::*, u8x64};

use super::{
    board::Board,
    layout::{BLOCK, DIGITS, LONGEST},
};
use crate::game::Id;

/// The most secrets in a group: one shuffle counts four bits.
const NIBBLE: usize = 4;

/// No code may repeat a digit. One value serves many sets, to spare allocations.
#[derive(Default)]
pub(super) struct Anagrams {
    pub count: usize,
    pub groups: Vec<Group>,
    pub blocks: Vec<Block>,
    /// By digit set, the last group that had it. An entry may be left from an earlier set.
    last: Vec<u32>,
}

/// Secrets with the same digits, one to a bit.
#[derive(Default)]
pub(super) struct Group {
    pub digits: u16,
    size: u8,
    /// For each digit and place, the secrets that have the digit there.
    pub places: [[u8; 8]; DIGITS],
}

/// The digits and sizes of 64 groups, side by side.
pub(super) struct Block {
    /// The low and the high byte of each digit set.
    halves: [[u8; BLOCK]; 2],
    /// The groups that have a first secret, those that have a second, and so on.
    filled: [u64; NIBBLE],
    /// By number of digits, the groups that share so many with the guess in hand.
    pub by_matches: [u64; LONGEST + 1],
}

impl Anagrams {
    pub fn load(&mut self, board: &Board, secrets: &[Id]) {
        let Self { count, groups, blocks, last } = self;
        *count = secrets.len();
        last.resize(usize::from(board.rules().digits().bits()) + 1, 0);
        groups.clear();
        blocks.clear();
        for &secret in secrets {
            let digits = board.digit_set(secret);
            let has_room = |group: &Group| group.digits == digits && group.size < NIBBLE as u8;
            let last = &mut last[usize::from(digits)];
            if !groups.get(*last as usize).is_some_and(has_room) {
                *last = groups.len() as u32;
                groups.push(Group { digits, ..Group::default() });
            }
            let group = &mut groups[*last as usize];
            for (place, &digit) in board.digits(secret).iter().enumerate() {
                group.places[usize::from(digit)][place] |= 1 << group.size;
            }
            group.size += 1;
        }
        blocks.extend(groups.chunks(BLOCK).map(Block::new));
    }

    /// Takes a guess with these digits in hand, and counts the secrets by their matches with it.
    #[inline(always)]
    pub fn match_with<S: Simd>(&mut self, simd: S, digits: u16) -> [usize; LONGEST + 1] {
        let (mut sizes, [low, high]) = ([0; LONGEST + 1], digits.to_le_bytes());
        for Block { halves, filled, by_matches } in &mut self.blocks {
            let matches = (u8x64::from_slice(simd, &halves[0]) & low).count_ones()
                + (u8x64::from_slice(simd, &halves[1]) & high).count_ones();
            for (m, (groups, size)) in (0..).zip(by_matches.iter_mut().zip(&mut sizes)) {
                *groups = matches.simd_eq(m).to_bitmask();
                *size +=
                    filled.iter().map(|some| (some & *groups).count_ones()).sum::<u32>() as usize;
            }
        }
        sizes
    }
}

impl Block {
    fn new(groups: &[Group]) -> Self {
        let (mut halves, mut filled) = ([[0; BLOCK]; 2], [0; NIBBLE]);
        for (lane, group) in groups.iter().enumerate() {
            [halves[0][lane], halves[1][lane]] = group.digits.to_le_bytes();
            for (nth, groups) in (0..).zip(&mut filled) {
                *groups |= u64::from(group.size > nth) << lane;
            }
        }
        Self { halves, filled, by_matches: Default::default() }
    }
}
