//! The big table: for any two colours, the fewest moves that would solve just those ten marbles.
//!
//! A move changes that distance by at most one. So an entry holds it only modulo 3, in two bits,
//! and a search works out the rest from the position before.

use std::io;

use memmap2::MmapMut;

use super::masks::{Mask, moved, solved_masks};
use super::pair_index::{PAIR_INDEX, ROW_WORDS, ROWS};
use crate::chain::{Move, Shape};

pub const TABLE_BYTES: usize = ROWS * ROW_WORDS * 8;

/// What an entry holds for `distance`. Zero is an entry that the build has not reached.
pub fn code_of(distance: u8) -> u8 {
    1 + distance % 3
}

/// The distance that `code` stands for, one move away from a position at `before`.
#[inline]
pub fn distance_after(before: u8, code: u8) -> u8 {
    // For each distance modulo 3 and each code: 0 if it falls, 1 if it stays, 2 if it rises.
    const CHANGES: [[u8; 4]; 32] = {
        let (mut changes, mut before) = ([[1; 4]; 32], 0);
        while before < 32 {
            changes[before][1 + (before + 2) % 3] = 0;
            changes[before][1 + (before + 1) % 3] = 2;
            before += 1;
        }
        changes
    };
    (before + CHANGES[usize::from(before) % 32][usize::from(code) % 4]).wrapping_sub(1)
}

/// Two colours as they stand in some solved puzzle. On one ring, they leave no gap for a third to straddle.
pub fn solved_pairs() -> impl Iterator<Item = [Mask; 2]> {
    let runs: Vec<Mask> = solved_masks().collect();
    let fits = |pair: &[Mask; 2]| {
        let ring = if pair[0] >> 15 == 0 {
            0x7fff
        } else {
            0x7fff << 15
        };
        pair[1] & ring == 0 || solved_masks().any(|third| third | pair[0] | pair[1] == ring)
    };
    itertools::iproduct!(runs.clone(), runs)
        .map(<[Mask; 2]>::from)
        .filter(fits)
}

pub struct PairTable(MmapMut);

impl PairTable {
    /// With no entry reached. The system hands over the memory only as it is written.
    pub fn empty() -> io::Result<Self> {
        Ok(Self(MmapMut::map_anon(TABLE_BYTES)?))
    }

    /// Asks for large pages where there are any: look-ups are scattered, and would otherwise miss the TLB.
    pub fn with_large_pages(self) -> Self {
        #[cfg(target_os = "linux")]
        let _ = self.0.advise(memmap2::Advice::HugePage);
        self
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    /// The code of entry number `entry`, among the table's `bytes`.
    #[inline]
    pub fn code_in(bytes: &[u8], entry: u32) -> u8 {
        bytes[entry as usize / 4] >> (2 * (entry % 4)) & 3
    }

    pub fn code(&self, shape: Shape, [first, second]: [Mask; 2]) -> u8 {
        Self::code_in(
            self.bytes(),
            PAIR_INDEX.entry(&PAIR_INDEX.row(shape, first), second),
        )
    }

    /// The whole distance, by walking downhill to solved.
    pub fn distance(&self, shape: Shape, pair: [Mask; 2]) -> u8 {
        let downhill = |&(shape, pair): &(Shape, [Mask; 2])| {
            let lower = code_of(self.code(shape, pair) + 1);
            let mut around = Move::ALL
                .into_iter()
                .map(|step| (shape.after(step), moved(pair, shape, step)));
            around.find(|&(shape, pair)| self.code(shape, pair) == lower)
        };
        std::iter::successors(Some((shape, pair)), downhill)
            .take(32)
            .count() as u8
            - 1
    }
}
