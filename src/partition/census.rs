//! The families of one set's secrets, for counting the siblings in each part that is cut from it.

use super::{
    board::Board, families::Families, layout::BLOCK, lineup::Lineup, parts::Parts,
    siblings::Siblings,
};
use crate::game::Id;

/// One value serves many sets, to spare allocations.
#[derive(Default)]
pub(crate) struct Census {
    /// The set's own families.
    pub lineup: Lineup,
    /// For each secret, its family, and its siblings in the same block, one to a bit.
    blocks: Vec<[(u32, u64); BLOCK]>,
}

impl Census {
    /// Takes a set in which siblings stand together.
    pub fn load(&mut self, board: &Board, families: &Families, secrets: &[Id]) {
        self.blocks.resize(secrets.len().div_ceil(BLOCK), [(0, 0); BLOCK]);
        let mut own = Vec::new();
        for (ids, block) in secrets.chunks(BLOCK).zip(&mut self.blocks) {
            let mut first = 0;
            for siblings in ids.chunk_by(|&a, &b| families.of(a) == families.of(b)) {
                let (family, count) = (families.of(siblings[0]), siblings.len());
                block[first..][..count].fill((family, u64::MAX >> (BLOCK - count) << first));
                own.push(family);
                first += count;
            }
        }
        own.dedup();
        self.lineup.load(board, &families.list, &own);
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
    }

    /// Counts the siblings in one class of a `cut` of the set.
    #[inline]
    pub fn count(&self, board: &Board, cut: &Parts<'_>, class: usize, found: &mut Siblings) {
        found.secrets = cut.sizes[class] as usize;
        let counts = &mut found.counts;
        counts.clear();
        // The vector levels have an instruction that counts bits.
        fearless_simd::dispatch!(board.level, _simd => for (block, mut left) in self.blocks.iter().zip(cut.members(class)) {
            // A family may go on from the block before.
            if let Some((_, count)) = counts.last_mut().filter(|last| last.0 == block[0].0) {
                *count += (left & block[0].1).count_ones();
                left &= !block[0].1;
            }
            while left != 0 {
                let (family, siblings) = block[left.trailing_zeros() as usize];
                counts.push((family, (left & siblings).count_ones()));
                left &= !siblings;
            }
        });
    }
}
