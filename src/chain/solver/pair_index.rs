//! Numbers the placings of two colours, up to symmetry.
//!
//! The first colour's symmetry class selects the row. The second colour's five slots, among the 25
//! that the first leaves free, select the column.

use std::sync::LazyLock;

use super::masks::{Mask, SYMMETRIES, reflected};
use super::one_colour::{Frame, ONE_COLOUR, OneColour, PendingFrame, Placing};
use super::ranker::Ranker;
use crate::chain::{MARBLES_PER_COLOUR, SLOTS, Shape};

/// The slots that the first colour leaves free.
pub const FREE_SLOTS: usize = SLOTS - MARBLES_PER_COLOUR;
/// C(25, 5).
pub const COLUMNS: usize = 53_130;
/// The number of symmetry classes of one colour.
pub const ROWS: usize = 40_208;

pub const ENTRIES_PER_WORD: usize = 32;
/// Each row starts on a whole word.
pub const ROW_WORDS: usize = COLUMNS.div_ceil(ENTRIES_PER_WORD);

pub type ColumnRanker = Ranker<{ FREE_SLOTS.div_ceil(2) }>;

pub static PAIR_INDEX: LazyLock<PairIndex> = LazyLock::new(PairIndex::new);

pub struct PairIndex {
    pub one_colour: &'static OneColour,
    pub ranker: ColumnRanker,
    /// By shape, and then by symmetry.
    reflections: Vec<Reflection>,
}

impl PairIndex {
    fn new() -> Self {
        let reflections = itertools::iproduct!(Shape::BOTH, 0..SYMMETRIES)
            .map(|(shape, symmetry)| Reflection::new(shape, symmetry))
            .collect();
        Self {
            one_colour: &ONE_COLOUR,
            ranker: Ranker::new(FREE_SLOTS),
            reflections,
        }
    }

    #[inline]
    pub fn row(&self, first: Placing) -> Row<'_> {
        self.row_in(self.one_colour.frame(first), first)
    }

    /// Like `row`, but with the first colour's frame already prefetched.
    #[inline]
    pub fn fetched_row(&self, frame: PendingFrame, first: Placing) -> Row<'_> {
        self.row_in(self.one_colour.fetched_frame(frame), first)
    }

    #[inline]
    fn row_in(&self, frame: Frame, first: Placing) -> Row<'_> {
        let reflection = &self.reflections[first.shape as usize * SYMMETRIES + frame.symmetry()];

        let mut marbles = reflection.of(first.mask);
        let mut slots_below = [0; MARBLES_PER_COLOUR];
        for below in &mut slots_below {
            // Subtracting 1 clears the lowest marble's bit and sets every bit below it.
            let minus_one = marbles.wrapping_sub(1);
            *below = !marbles & minus_one;
            marbles &= minus_one;
        }
        Row {
            number: frame.class(),
            reflection,
            slots_below,
        }
    }

    /// The entry's number in the whole table. It fits 32 bits.
    #[inline]
    pub fn entry(&self, row: &Row, second: Mask) -> u32 {
        let row_start = (row.number * ROW_WORDS * ENTRIES_PER_WORD) as u32;
        row_start + self.ranker.rank(row.squeezed(second))
    }
}

/// What the first colour contributes to an entry's number. It is worked out once for all the
/// pairs that start with that colour.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub number: usize,
    /// Takes the first colour to the first member of its class.
    reflection: &'a Reflection,
    /// For each of the first colour's marbles, from the lowest up, the slots below it.
    slots_below: [Mask; MARBLES_PER_COLOUR],
}

impl Row<'_> {
    /// `second` under this row's symmetry, with the first colour's slots taken out.
    #[inline]
    pub fn squeezed(&self, second: Mask) -> Mask {
        let mut mask = self.reflection.of(second);
        for below in self.slots_below {
            // Doubling the bits below an empty slot moves them up into it.
            mask += mask & below;
        }
        mask >> MARBLES_PER_COLOUR
    }
}

/// One symmetry, as the image of each value of each byte of a mask.
struct Reflection([[Mask; 256]; 4]);

impl Reflection {
    fn new(shape: Shape, symmetry: usize) -> Self {
        Self(std::array::from_fn(|byte| {
            std::array::from_fn(|value| reflected((value as Mask) << (8 * byte), shape, symmetry))
        }))
    }

    #[inline]
    fn of(&self, mask: Mask) -> Mask {
        let bytes = mask.to_le_bytes();
        let image = |byte: usize| self.0[byte][usize::from(bytes[byte])];
        image(0) | image(1) | image(2) | image(3)
    }
}
