//! Positions as bit masks, one bit a slot, and the moves and symmetries on them.

use crate::chain::shape::{LONG_ARC, SHORT_ARC};
use crate::chain::{COLOURS, Half, MARBLES_PER_COLOUR, Move, Position, Ring, SLOTS, Shape};

/// A set of slots.
pub type Mask = u32;

/// The number of slots in one half of the puzzle, which is also the length of each linked ring.
const HALF_SLOTS: usize = SLOTS / 2;

/// The slots of each colour.
pub fn masks_of(position: Position) -> [Mask; COLOURS] {
    let mut masks = [0; COLOURS];
    for (slot, colour) in position.marbles().into_iter().enumerate() {
        masks[colour.index()] |= 1 << slot;
    }
    masks
}

/// The first `count` slots.
pub const fn lowest(count: usize) -> Mask {
    (1 << count) - 1
}

/// The mask `arc`, which is `length` slots long, with its bits in reverse order.
#[inline]
fn reversed(arc: Mask, length: usize) -> Mask {
    /// Every long arc, reversed. It is a table because x86-64 has no instruction for this.
    const REVERSED: [u16; 1 << LONG_ARC] = {
        let mut table = [0; 1 << LONG_ARC];
        let mut arc = 0;
        while arc < table.len() {
            table[arc] = (arc as u16).reverse_bits() >> (u16::BITS as usize - LONG_ARC);
            arc += 1;
        }
        table
    };

    Mask::from(REVERSED[(arc & lowest(LONG_ARC)) as usize]) >> (LONG_ARC - length)
}

/// `masks`, in a position of `shape`, after `step`.
#[inline]
pub fn moved<const N: usize>(masks: [Mask; N], shape: Shape, step: Move) -> [Mask; N] {
    match step.ring() {
        Some(ring) => slid(masks, shape, ring, step, 1),
        None => twisted(masks, shape, step),
    }
}

/// `masks` after `step`, which slides `ring`, has been made `count` times.
#[inline]
pub fn slid<const N: usize>(
    masks: [Mask; N],
    shape: Shape,
    ring: Ring,
    step: Move,
    count: usize,
) -> [Mask; N] {
    let slots = shape.slots(ring);
    let length = slots.len();
    let track = lowest(length) << slots.start;
    // Rotating down by one place is the same as rotating up by `length - 1`.
    let up = if step.slides_to_higher_slots() {
        count
    } else {
        length - count
    };

    masks.map(|mask| {
        let sliding = mask & track;
        let rotated = (sliding << up) | (sliding >> (length - up));
        (mask & !track) | (rotated & track)
    })
}

#[inline]
fn twisted<const N: usize>(masks: [Mask; N], shape: Shape, step: Move) -> [Mask; N] {
    // The lengths of the right half's arcs before the twist.
    let flat = shape.arc(Ring::Flat, Half::Right).len();
    let upright = HALF_SLOTS - flat;

    masks.map(|mask| {
        let was_flat = mask & lowest(flat);
        let left_flat = (mask >> flat) & lowest(LONG_ARC);
        let was_upright = (mask >> (flat + LONG_ARC)) & lowest(upright);
        let left_upright = mask & !lowest(SLOTS - SHORT_ARC);

        let (now_flat, now_upright) = if step == Move::TwistAway {
            (reversed(was_upright, upright), was_flat)
        } else {
            (was_upright, reversed(was_flat, flat))
        };
        now_flat | (left_flat << upright) | (now_upright << (upright + LONG_ARC)) | left_upright
    })
}

/// Each shape has eight symmetries, none of which changes how far a position is from solved.
/// A symmetry's number is the sum of the flags below.
pub const SYMMETRIES: usize = 8;
const MIRROR_FLAT: usize = 1;
const MIRROR_UPRIGHT: usize = 2;
const SWAP_HALVES: usize = 4;

/// `mask` under a symmetry.
pub fn reflected(mask: Mask, shape: Shape, symmetry: usize) -> Mask {
    let mut image = 0;
    for (ring, mirror) in [(Ring::Flat, MIRROR_FLAT), (Ring::Upright, MIRROR_UPRIGHT)] {
        for half in Half::BOTH {
            let arc = shape.arc(ring, half);
            let mut marbles = (mask >> arc.start) & lowest(arc.len());
            if symmetry & mirror != 0 {
                marbles = reversed(marbles, arc.len());
            }
            let start = if symmetry & SWAP_HALVES != 0 {
                start_of_twin(shape, ring, half)
            } else {
                arc.start
            };
            image |= marbles << start;
        }
    }
    image
}

/// The first slot of the equally long arc in the other half.
fn start_of_twin(shape: Shape, ring: Ring, half: Half) -> usize {
    let other_half = match half {
        Half::Right => Half::Left,
        Half::Left => Half::Right,
    };
    let twin_ring = match (shape, ring) {
        (Shape::Symmetric, same) => same,
        (Shape::Asymmetric, Ring::Flat) => Ring::Upright,
        (Shape::Asymmetric, Ring::Upright) => Ring::Flat,
    };
    shape.arc(twin_ring, other_half).start
}

/// The 30 ways for one colour to be solved, all in the asymmetric shape.
pub fn solved_masks() -> impl Iterator<Item = Mask> {
    (0..HALF_SLOTS).flat_map(|start| {
        let run = lowest(MARBLES_PER_COLOUR) << start;
        let wrapped = (run | (run >> HALF_SLOTS)) & lowest(HALF_SLOTS);
        [wrapped, wrapped << HALF_SLOTS]
    })
}

/// All the slots of the linked ring on which a solved colour lies.
pub fn ring_around(run: Mask) -> Mask {
    let flat = lowest(HALF_SLOTS);
    if run & flat != 0 {
        flat
    } else {
        flat << HALF_SLOTS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_move_like_positions() {
        for (seed, step) in itertools::iproduct!(0..20, Move::ALL) {
            let position = Position::random(seed);
            assert_eq!(
                moved(masks_of(position), position.shape(), step),
                masks_of(position.after_move(step))
            );
        }
    }
}
