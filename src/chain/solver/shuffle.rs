//! How a move rearranges the columns of a row of the big table.

use super::masks::Mask;
use super::pair_index::{ColumnRanker, FREE_SLOTS, PAIR_INDEX};

/// The free slots are split into parts of this size, which keeps the tables small enough to stay in
/// the processor's cache.
const SLOTS_PER_PART: usize = 9;
const PARTS: usize = FREE_SLOTS.div_ceil(SLOTS_PER_PART);
const SETS_PER_PART: usize = 1 << SLOTS_PER_PART;

/// A permutation of the 25 free slots.
pub struct Shuffle {
    /// For each part, the image of every set of its slots.
    images: [[Mask; SETS_PER_PART]; PARTS],
    ranker: &'static ColumnRanker,
}

impl Shuffle {
    /// `targets` has each slot's new place.
    pub fn new(targets: &[Mask]) -> Self {
        let mut images = [[0; SETS_PER_PART]; PARTS];
        for (images, targets) in images.iter_mut().zip(targets.chunks(SLOTS_PER_PART)) {
            for (slot, target) in targets.iter().enumerate() {
                // A set whose highest slot is `slot` maps to the image of its lower slots, plus
                // `target`.
                let (without_slot, with_slot) = images.split_at_mut(1 << slot);
                for (with, without) in with_slot.iter_mut().zip(without_slot) {
                    *with = *without | target;
                }
            }
        }
        Self {
            images,
            ranker: &PAIR_INDEX.ranker,
        }
    }

    /// The permutation that undoes [`Self::new`].
    pub fn inverse(targets: &[Mask]) -> Self {
        let mut sources = [0; FREE_SLOTS];
        for (slot, target) in targets.iter().enumerate() {
            sources[target.trailing_zeros() as usize] = 1 << slot;
        }
        Self::new(&sources)
    }

    /// The column to which the marbles in `slots` go.
    #[inline]
    pub fn column(&self, slots: Mask) -> u32 {
        let mut image = 0;
        for (part, images) in self.images.iter().enumerate() {
            image |= images[(slots >> (SLOTS_PER_PART * part)) as usize % SETS_PER_PART];
        }
        self.ranker.rank(image)
    }
}
