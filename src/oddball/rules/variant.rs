//! The usual wordings of the puzzle.

use serde::{Deserialize, Serialize};

use super::case::Direction;

/// What is known of the odd ball's weight at the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Odd {
    /// It may be heavy or light.
    #[default]
    Either,
    /// It is heavy.
    Heavy,
    /// It is light.
    Light,
}

/// What a plan must find out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The ball, and whether it is heavy or light.
    #[default]
    Name,
    /// The ball only.
    Find,
}

/// The wording of the puzzle. The default is the classic one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// What is known of the odd ball's weight.
    pub odd: Odd,
    /// What must be found out.
    pub goal: Goal,
    /// One more ball, known to be good, may be used. It is numbered after the others.
    pub spare: bool,
    /// It is possible that no ball is odd.
    pub maybe_none: bool,
}

impl From<Direction> for Odd {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Heavy => Self::Heavy,
            Direction::Light => Self::Light,
        }
    }
}
