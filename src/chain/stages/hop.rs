//! The hop, which makes one marble pass its next few neighbours.

use super::places::{ahead, trading_place};
use crate::chain::{Move, Ring, parse_moves};

/// A hop is a trade, a slide and a trade back. It leaves the order of all other marbles alone, in
/// both rings. It can't pass an odd number of marbles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hop {
    Long,
    Short,
}

impl Hop {
    pub const BOTH: [Self; 2] = [Self::Long, Self::Short];

    /// The longest hop that passes no more than so many marbles.
    pub fn within(marbles: usize) -> Self {
        if marbles >= Self::Long.passes() {
            Self::Long
        } else {
            Self::Short
        }
    }

    /// How many marbles are passed.
    pub fn passes(self) -> usize {
        match self {
            Self::Long => 4,
            Self::Short => 2,
        }
    }

    /// The slot of the marble that hops.
    pub fn starting_place(self, ring: Ring) -> usize {
        match self {
            Self::Long => trading_place(ring),
            Self::Short => ahead(trading_place(ring), 1),
        }
    }

    pub fn notation(self, ring: Ring) -> &'static str {
        match (ring, self) {
            (Ring::Flat, Self::Long) => "T U T' F5' T' U' T",
            (Ring::Flat, Self::Short) => "T F T' F7' T' F T",
            (Ring::Upright, Self::Long) => "T U T' U5 T' U T",
            (Ring::Upright, Self::Short) => "T F' T' U7 T' F T",
        }
    }

    pub fn moves(self, ring: Ring) -> Vec<Move> {
        parse_moves(self.notation(ring)).expect("the four notations are tested")
    }
}
