//! The two ways in which the halves join, and which slots each ring then has.
//!
//! Each half holds a long arc and a short arc, at right angles. The slots are numbered along the
//! flat ring and then along the upright ring, each starting with its arc in the right half.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::ring::{Half, Ring};

pub const LONG_ARC: usize = 9;
pub const SHORT_ARC: usize = 6;
/// The number of marbles.
pub const SLOTS: usize = 2 * (LONG_ARC + SHORT_ARC);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// Two linked rings of 15.
    Asymmetric,
    /// A ring of 18 around a ring of 12.
    Symmetric,
}

impl Shape {
    pub const BOTH: [Self; 2] = [Self::Asymmetric, Self::Symmetric];

    #[inline]
    pub fn slots(self, ring: Ring) -> Range<usize> {
        let flat = match self {
            Self::Asymmetric => SHORT_ARC + LONG_ARC,
            Self::Symmetric => LONG_ARC + LONG_ARC,
        };
        match ring {
            Ring::Flat => 0..flat,
            Ring::Upright => flat..SLOTS,
        }
    }

    /// The slots of `ring` that lie in `half`.
    #[inline]
    pub fn arc(self, ring: Ring, half: Half) -> Range<usize> {
        let Range { start, end } = self.slots(ring);
        // The left half is held with its long arc flat.
        let seam = match ring {
            Ring::Flat => end - LONG_ARC,
            Ring::Upright => end - SHORT_ARC,
        };
        match half {
            Half::Right => start..seam,
            Half::Left => seam..end,
        }
    }

    pub fn ring_of(self, slot: usize) -> Ring {
        if self.slots(Ring::Flat).contains(&slot) {
            Ring::Flat
        } else {
            Ring::Upright
        }
    }

    pub fn half_of(self, slot: usize) -> Half {
        if self.arc(self.ring_of(slot), Half::Right).contains(&slot) {
            Half::Right
        } else {
            Half::Left
        }
    }

    /// A twist changes the shape, and a slide keeps it.
    #[inline]
    pub fn after(self, step: Move) -> Self {
        let is_symmetric = self == Self::Symmetric;
        if is_symmetric == step.is_twist() {
            Self::Asymmetric
        } else {
            Self::Symmetric
        }
    }

    /// For each slot, the slot whose marble `step` moves into it.
    pub(super) fn sources(self, step: Move) -> [usize; SLOTS] {
        let mut sources: [usize; SLOTS] = std::array::from_fn(|slot| slot);
        match step.ring() {
            Some(ring) if step.slides_to_higher_slots() => {
                sources[self.slots(ring)].rotate_right(1)
            }
            Some(ring) => sources[self.slots(ring)].rotate_left(1),
            None => self.twist(&mut sources, step),
        }
        sources
    }

    /// The right half's arcs change rings, and one of them is turned end for end.
    fn twist(self, slots: &mut [usize; SLOTS], step: Move) {
        let was_flat = self.arc(Ring::Flat, Half::Right);
        let stays_flat = self.arc(Ring::Flat, Half::Left);
        let was_upright = self.arc(Ring::Upright, Half::Right);

        let turned = if step == Move::TwistAway {
            was_upright.clone()
        } else {
            was_flat.clone()
        };
        slots[turned].reverse();

        let joined = [&slots[was_upright], &slots[stays_flat], &slots[was_flat]].concat();
        slots[..joined.len()].copy_from_slice(&joined);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twists_move_the_slots_as_on_the_real_puzzle() {
        let down = |high: usize, low| (low..=high).rev().collect::<Vec<_>>();
        let up = |low: usize, high| (low..=high).collect::<Vec<_>>();
        for (shape, step, expected) in [
            (
                Shape::Asymmetric,
                Move::TwistAway,
                [down(23, 15), up(6, 14), up(0, 5)],
            ),
            (
                Shape::Asymmetric,
                Move::TwistToward,
                [up(15, 23), up(6, 14), down(5, 0)],
            ),
            (
                Shape::Symmetric,
                Move::TwistAway,
                [down(23, 18), up(9, 17), up(0, 8)],
            ),
            (
                Shape::Symmetric,
                Move::TwistToward,
                [up(18, 23), up(9, 17), down(8, 0)],
            ),
        ] {
            let expected = [expected.concat(), up(24, 29)].concat();
            assert_eq!(shape.sources(step).to_vec(), expected);
        }
    }
}
