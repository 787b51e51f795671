//! The rule that brings three colours to each ring.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::TRADE;
use super::places::{slide_between, trading_place};
use crate::chain::{COLOURS, Colour, Move, Position, Ring, Shape};

/// The colours that are to end up on the flat ring.
pub type Kept = [Colour; COLOURS / 2];

/// A trade of two marbles that are both on the wrong ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlannedTrade {
    pub kept: Kept,
    /// The slot of the marble that leaves the flat ring.
    pub leaving: usize,
    /// The slot of the marble that comes to it.
    pub arriving: usize,
}

/// The three colours that the flat ring has most of. The rings must be linked. A tie is settled so
/// that the marbles at the trading places can be traded, since a user may have chosen those.
pub fn colours_to_keep(position: Position) -> Kept {
    let marbles = position.marbles();
    let flat = &marbles[Shape::Asymmetric.slots(Ring::Flat)];
    let [leaving, arriving] = Ring::BOTH.map(|ring| marbles[trading_place(ring)]);

    let mut colours = Colour::ALL;
    colours.sort_by_key(|&colour| {
        let count = flat.iter().filter(|&&marble| marble == colour).count();
        Reverse((count, colour == arriving, colour != leaving))
    });
    let mut kept: Kept = std::array::from_fn(|rank| colours[rank]);
    kept.sort_by_key(|colour| colour.index());
    kept
}

impl PlannedTrade {
    /// The trade that needs the least sliding, or `None` if every marble is on its own ring.
    pub fn nearest(position: Position, kept: Kept) -> Option<Self> {
        let marbles = position.marbles();
        let strangers = |ring: Ring| {
            let is_stranger = |&slot: &usize| kept.contains(&marbles[slot]) != (ring == Ring::Flat);
            Shape::Asymmetric
                .slots(ring)
                .filter(is_stranger)
                .collect_vec()
        };
        iproduct!(strangers(Ring::Flat), strangers(Ring::Upright))
            .map(|(leaving, arriving)| Self {
                kept,
                leaving,
                arriving,
            })
            .min_by_key(|trade| trade.approach().len())
    }

    /// The slides that bring the two marbles to the trading places.
    pub fn approach(&self) -> Vec<Move> {
        [
            slide_between(self.leaving, trading_place(Ring::Flat)),
            slide_between(self.arriving, trading_place(Ring::Upright)),
        ]
        .concat()
    }

    pub fn moves(&self) -> Vec<Move> {
        [self.approach(), TRADE.into()].concat()
    }
}
