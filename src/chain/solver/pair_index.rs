//! Numbers the placings of two colours, up to symmetry. The first colour's class is a row, and the
//! second colour's five slots, among the 25 that the first leaves free, are a column.

use std::sync::LazyLock;

use super::masks::{Mask, Ranker, SYMMETRIES, reflected};
use super::one_colour::{Frame, ONE_COLOUR, OneColour};
use crate::chain::Shape;

/// C(25, 5).
pub const COLUMNS: usize = 53_130;
/// Rows start on whole words of 32 entries.
pub const ROW_WORDS: usize = COLUMNS.div_ceil(32);
/// The symmetry classes of one colour.
pub const ROWS: usize = 40_208;

pub static PAIR_INDEX: LazyLock<PairIndex> = LazyLock::new(PairIndex::new);

pub struct PairIndex {
    pub one_colour: &'static OneColour,
    pub ranker: Ranker<13>,
    /// For each shape and symmetry, the image of each byte of a mask.
    reflections: Vec<[[Mask; 256]; 4]>,
}

/// What the first colour contributes to an entry's number. It is worked out once for all the
/// pairs that start with that colour.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub number: usize,
    reflection: &'a [[Mask; 256]; 4],
    /// For each of the first colour's marbles, from the lowest up, the slots below it.
    below: [Mask; 5],
}

impl PairIndex {
    fn new() -> Self {
        let reflection = |(shape, symmetry)| {
            std::array::from_fn(|byte| {
                std::array::from_fn(|bits| reflected((bits as Mask) << (8 * byte), shape, symmetry))
            })
        };
        let reflections = itertools::iproduct!(Shape::BOTH, 0..SYMMETRIES)
            .map(reflection)
            .collect();
        Self {
            one_colour: &ONE_COLOUR,
            ranker: Ranker::new(25),
            reflections,
        }
    }

    #[inline]
    pub fn row(&self, shape: Shape, first: Mask) -> Row<'_> {
        self.row_in(self.one_colour.frame(shape, first), shape, first)
    }

    /// The same, with the first colour's `frame` in hand.
    #[inline]
    pub fn row_in(&self, frame: Frame, shape: Shape, first: Mask) -> Row<'_> {
        let reflection = &self.reflections[shape as usize * SYMMETRIES + frame.symmetry()];
        let mut marbles = reflect(reflection, first);
        let below = [(); 5].map(|()| {
            let below = !marbles & marbles.wrapping_sub(1);
            marbles &= marbles.wrapping_sub(1);
            below
        });
        Row {
            number: frame.class(),
            reflection,
            below,
        }
    }

    /// The entry's number in the whole table. It fits 32 bits.
    #[inline]
    pub fn entry(&self, row: &Row, second: Mask) -> u32 {
        (row.number * ROW_WORDS * 32) as u32 + self.ranker.rank(row.squeezed(second))
    }
}

impl Row<'_> {
    /// `second` in this row's frame, with the first colour's slots taken out.
    #[inline]
    pub fn squeezed(&self, second: Mask) -> Mask {
        // Doubling the bits below an empty slot moves them up into it.
        self.below
            .iter()
            .fold(reflect(self.reflection, second), |mask, below| {
                mask + (mask & below)
            })
            >> 5
    }
}

#[inline]
fn reflect(reflection: &[[Mask; 256]; 4], mask: Mask) -> Mask {
    let [a, b, c, d] = mask.to_le_bytes().map(usize::from);
    reflection[0][a] | reflection[1][b] | reflection[2][c] | reflection[3][d]
}
