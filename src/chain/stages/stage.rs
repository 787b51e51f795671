//! The four stages, and what each must have achieved.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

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

        let flat = &position.marbles()[Shape::Asymmetric.slots(Ring::Flat)];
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

    /// The stage that puts `ring` in order.
    pub fn ordering(ring: Ring) -> Self {
        match ring {
            Ring::Flat => Self::FlatRing,
            Ring::Upright => Self::UprightRing,
        }
    }

    /// Whether the stages before this one are done.
    pub fn can_start_at(self, position: Position) -> bool {
        let mut earlier = Self::ALL.into_iter().filter(|&stage| stage < self);
        earlier.all(|stage| stage.is_done(position))
    }
}
