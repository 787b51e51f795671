//! The two ways to measure a solution.

use serde::{Deserialize, Serialize};

use super::move_group::MoveGroup;
use super::moves::Move;

/// What a search keeps as low as it can.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fewest {
    /// Single places and quarter turns, so that `F3'` counts three times.
    #[default]
    Moves,
    /// What a hand does in one go: a slide of any length, or a quarter or half turn.
    Steps,
}

impl Fewest {
    /// The length of `moves` in this unit.
    pub(crate) fn length_of(self, moves: &[Move]) -> usize {
        match self {
            Self::Moves => moves.len(),
            Self::Steps => MoveGroup::all_in(moves).len(),
        }
    }

    /// A key by which the better of two solutions sorts first. The other unit settles ties.
    pub(crate) fn rank_of(self, moves: &[Move]) -> (usize, usize) {
        let other = match self {
            Self::Moves => Self::Steps,
            Self::Steps => Self::Moves,
        };
        (self.length_of(moves), other.length_of(moves))
    }
}
