//! The four stages, and what each must have achieved.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::marbles_of;
use crate::chain::{COLOURS, Position, Ring, Shape};

/// Documents and the settings keep it under these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Link,
    Trades,
    FlatRing,
    UprightRing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageEnd {
    pub name: Stage,
    /// The number of moves from the start.
    pub ends_after: usize,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Link, Self::Trades, Self::FlatRing, Self::UprightRing];

    /// Whether `position` has what this stage is for, and so what the earlier ones are for too.
    pub fn is_done(self, position: Position) -> bool {
        const COLOURS_A_RING: usize = COLOURS / 2;

        let flat = marbles_of(position, Ring::Flat);
        let runs = || {
            flat.iter()
                .circular_tuple_windows()
                .filter(|(one, next)| one != next)
                .count()
        };
        position.shape() == Shape::Asymmetric
            && match self {
                Self::Link => true,
                Self::Trades => flat.iter().unique().count() == COLOURS_A_RING,
                Self::FlatRing => runs() == COLOURS_A_RING,
                Self::UprightRing => position.is_solved(),
            }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Link => "Link the rings",
            Self::Trades => "Three colours to each ring",
            Self::FlatRing => "Order the flat ring",
            Self::UprightRing => "Order the upright ring",
        }
    }

    /// How it is done, in sentences.
    pub fn method(self) -> &'static str {
        match self {
            Self::Link => "One twist turns nested rings into linked ones.",
            Self::Trades => {
                "Keep the three colours that the flat ring has most of. \
                 Slide a stranger on each ring to its trading place, and trade."
            }
            Self::FlatRing => {
                "Slide and flip, ignoring the other ring. Grow one colour's run a marble at a time, \
                 then the next, and close the third."
            }
            Self::UprightRing => {
                "Do the same, but never slide the flat ring. An even number of flips leaves it as it was."
            }
        }
    }
}
