//! The big table: for any two colours, the fewest moves that would solve just those ten marbles.
//!
//! A move changes that distance by at most one. So an entry holds it only modulo 3, as a *code* of
//! two bits, and a search works out the rest from the position before.

use std::io;

use memmap2::MmapMut;

use super::masks::{Mask, moved, ring_around, solved_masks};
use super::one_colour::Placing;
use super::pair_index::{ENTRIES_PER_WORD, PAIR_INDEX, ROW_WORDS, ROWS};
use crate::chain::{Move, Shape};

pub const BITS_PER_ENTRY: usize = 2;
pub const ENTRIES_PER_BYTE: usize = 8 / BITS_PER_ENTRY;
pub const TABLE_BYTES: usize = ROWS * ROW_WORDS * ENTRIES_PER_WORD / ENTRIES_PER_BYTE;

/// The number of values that an entry can hold.
pub const CODES: usize = 1 << BITS_PER_ENTRY;
/// The code of an entry that the build has not reached.
pub const UNREACHED: u8 = 0;

/// More than any pair's distance.
const DISTANCE_CAP: usize = 32;

/// What an entry holds for `distance`.
pub const fn code_of(distance: u8) -> u8 {
    1 + distance % 3
}

/// The code of entry number `entry`, among the table's `bytes`.
#[inline]
pub fn code_in(bytes: &[u8], entry: u32) -> u8 {
    let entry = entry as usize;
    let shift = BITS_PER_ENTRY * (entry % ENTRIES_PER_BYTE);
    (bytes[entry / ENTRIES_PER_BYTE] >> shift) % CODES as u8
}

/// The distance that `code` stands for, one move away from a position at `before`.
#[inline]
pub fn distance_after(before: u8, code: u8) -> u8 {
    /// By the distance before, and then by the code. A look-up is quicker here than a remainder.
    const DISTANCES: [[u8; CODES]; DISTANCE_CAP] = {
        let mut distances = [[0; CODES]; DISTANCE_CAP];
        let mut before = 0;
        while before < DISTANCE_CAP as u8 {
            let by_code = &mut distances[before as usize];
            // Two more is the same as one less, modulo 3.
            by_code[code_of(before + 2) as usize] = before.saturating_sub(1);
            by_code[code_of(before) as usize] = before;
            by_code[code_of(before + 1) as usize] = before + 1;
            before += 1;
        }
        distances
    };

    DISTANCES[usize::from(before) % DISTANCE_CAP][usize::from(code) % CODES]
}

/// Every placing of two colours that occurs in some solved puzzle.
pub fn solved_pairs() -> Vec<[Mask; 2]> {
    let mut pairs = Vec::new();
    for first in solved_masks() {
        let ring = ring_around(first);
        for second in solved_masks() {
            let are_on_two_rings = second & ring == 0;
            let leave_room_for_a_third = solved_masks().any(|third| first | second | third == ring);
            if are_on_two_rings || leave_room_for_a_third {
                pairs.push([first, second]);
            }
        }
    }
    pairs
}

pub struct PairTable(MmapMut);

impl PairTable {
    /// A table with every entry unreached. The system allocates its memory only as it is written.
    pub fn empty() -> io::Result<Self> {
        Ok(Self(MmapMut::map_anon(TABLE_BYTES)?))
    }

    /// Asks for large pages where there are any. Look-ups are scattered, so with small pages most
    /// would have to translate their address afresh.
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

    /// Gives `code` to an entry that is still unreached.
    pub fn fill_entry(&mut self, entry: u32, code: u8) {
        let entry = entry as usize;
        let shift = BITS_PER_ENTRY * (entry % ENTRIES_PER_BYTE);
        self.0[entry / ENTRIES_PER_BYTE] |= code << shift;
    }

    pub fn code(&self, shape: Shape, [first, second]: [Mask; 2]) -> u8 {
        let row = PAIR_INDEX.row(Placing { shape, mask: first });
        code_in(self.bytes(), PAIR_INDEX.entry(&row, second))
    }

    /// The full distance of `pair`, not just modulo 3. It is found by following moves that each
    /// bring the pair nearer to solved, and counting them.
    pub fn distance(&self, mut shape: Shape, mut pair: [Mask; 2]) -> u8 {
        let mut distance = 0;
        while let Some(step) = self.move_downhill(shape, pair)
            && usize::from(distance) + 1 < DISTANCE_CAP
        {
            pair = moved(pair, shape, step);
            shape = shape.after(step);
            distance += 1;
        }
        distance
    }

    /// A move that brings `pair` nearer to solved, unless it is solved.
    fn move_downhill(&self, shape: Shape, pair: [Mask; 2]) -> Option<Move> {
        let distance_modulo_3 = self.code(shape, pair).checked_sub(1)?;
        let nearer = code_of(distance_modulo_3 + 2);
        Move::ALL
            .into_iter()
            .find(|&step| self.code(shape.after(step), moved(pair, shape, step)) == nearer)
    }
}
