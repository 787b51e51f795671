//! Positions as bit masks, one bit a slot, and the moves and symmetries on them.

use std::ops::Range;

use crate::chain::{Move, Position, Ring, Shape};

/// A set of slots.
pub type Mask = u32;

/// The slots of each colour.
pub fn masks_of(position: Position) -> [Mask; 6] {
    let mut masks = [0; 6];
    for (slot, colour) in position.marbles().into_iter().enumerate() {
        masks[colour as usize] |= 1 << slot;
    }
    masks
}

const fn low(bits: usize) -> Mask {
    (1 << bits) - 1
}

/// Every run of nine bits, reversed. x86-64 has no instruction for it.
const REVERSED: [u16; 512] = {
    let (mut table, mut bits) = ([0; 512], 0);
    while bits < 512 {
        table[bits] = (bits as u16).reverse_bits() >> 7;
        bits += 1;
    }
    table
};

fn reversed(bits: Mask, length: usize) -> Mask {
    Mask::from(REVERSED[bits as usize & 511]) >> (9 - length)
}

/// `masks`, in a position of `shape`, after `step`.
#[inline]
pub fn moved<const N: usize>(masks: [Mask; N], shape: Shape, step: Move) -> [Mask; N] {
    if let Some(ring) = step.ring() {
        let slots = shape.slots(ring);
        let (length, track) = (slots.len(), low(slots.len()) << slots.start);
        let up = if matches!(step, Move::FrontRight | Move::TopRight) {
            1
        } else {
            length - 1
        };
        return masks
            .map(|m| m & !track | ((m & track) << up | (m & track) >> (length - up)) & track);
    }
    let flat = shape.arcs(Ring::Flat)[0].len();
    let upright = 15 - flat;
    masks.map(|m| {
        let (was_flat, left, was_upright) = (
            m & low(flat),
            m >> flat & low(9),
            m >> (flat + 9) & low(upright),
        );
        let (now_flat, now_upright) = if step == Move::TwistAway {
            (reversed(was_upright, upright), was_flat)
        } else {
            (was_upright, reversed(was_flat, flat))
        };
        m & !low(24) | now_flat | left << upright | now_upright << (upright + 9)
    })
}

/// Each shape has eight symmetries, none of which changes how far a position is from solved.
pub const SYMMETRIES: usize = 8;

/// `mask` under a symmetry. Its three bits say whether to mirror the long arc of the left half
/// with the arc that it joins, to mirror the other ring, and to swap the halves.
pub fn reflected(mask: Mask, shape: Shape, symmetry: usize) -> Mask {
    let ([flat_right, flat_left], [upright_right, upright_left]) =
        Ring::BOTH.map(|ring| shape.arcs(ring)).into();
    let arcs = [flat_right, flat_left, upright_right, upright_left];
    let twin = |index: usize| {
        if shape == Shape::Symmetric {
            index ^ 1
        } else {
            3 - index
        }
    };
    let image = |(index, arc): (usize, &Range<usize>)| {
        let bits = mask >> arc.start & low(arc.len());
        let bits = if symmetry >> (index / 2) & 1 == 1 {
            reversed(bits, arc.len())
        } else {
            bits
        };
        bits << arcs[if symmetry & 4 == 0 {
            index
        } else {
            twin(index)
        }]
        .start
    };
    arcs.iter().enumerate().map(image).sum()
}

/// All sets of five among `slots`, in rising order.
pub fn sets_of_five(slots: usize) -> impl Iterator<Item = Mask> {
    let next = |&mask: &Mask| {
        let carried = mask + (mask & mask.wrapping_neg());
        Some(carried | (mask ^ carried) >> (mask.trailing_zeros() + 2))
    };
    std::iter::successors(Some(low(5)), next).take_while(move |mask| mask >> slots == 0)
}

/// Numbers the [`sets_of_five`] in two look-ups, one for each half of the mask.
pub struct Ranker<const HALF: usize> {
    by_low_bits: Box<[u16]>,
    by_high_bits: Box<[u32]>,
}

impl<const HALF: usize> Ranker<HALF> {
    pub fn new(slots: usize) -> Self {
        let (mut by_low_bits, mut by_high_bits) = (vec![0; 1 << HALF], vec![u32::MAX; 1 << HALF]);
        for (rank, mask) in (0..).zip(sets_of_five(slots)) {
            let first = &mut by_high_bits[(mask >> HALF) as usize];
            *first = rank.min(*first);
            by_low_bits[(mask & low(HALF)) as usize] = (rank - *first) as u16;
        }
        Self {
            by_low_bits: by_low_bits.into(),
            by_high_bits: by_high_bits.into(),
        }
    }

    #[inline]
    pub fn rank(&self, mask: Mask) -> u32 {
        self.by_high_bits[(mask >> HALF) as usize]
            + u32::from(self.by_low_bits[(mask & low(HALF)) as usize])
    }
}

/// The 30 ways for one colour to be solved, all in the asymmetric shape.
pub fn solved_masks() -> impl Iterator<Item = Mask> {
    let run = |start: usize| (low(5) << start | low(5) << start >> 15) & low(15);
    (0..15).flat_map(move |start| [run(start), run(start) << 15])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_move_like_positions() {
        for (seed, step) in itertools::iproduct!(0..20, Move::ALL) {
            let position = Position::scrambled(seed, None);
            assert_eq!(
                moved(masks_of(position), position.shape(), step),
                masks_of(position.after(&[step]))
            );
        }
    }

    #[test]
    fn ranks_count_the_sets_in_order() {
        let ranker = Ranker::<13>::new(25);
        assert!(sets_of_five(25).map(|mask| ranker.rank(mask)).eq(0..53_130));
    }
}
