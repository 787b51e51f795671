//! The six moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::ring::Ring;

/// The most moves in a typed list, a scramble or a document.
pub const MAX_MOVES: usize = 10_000;

/// The number of different moves.
pub const MOVES: usize = 6;

/// One place along a ring, or one quarter turn. It prints in the usual notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// `F`: the flat ring one place left at the front.
    #[serde(rename = "F")]
    FrontLeft,
    /// `F'`: the flat ring one place right at the front.
    #[serde(rename = "F'")]
    FrontRight,
    /// `U`: the upright ring one place right at the top.
    #[serde(rename = "U")]
    TopRight,
    /// `U'`: the upright ring one place left at the top.
    #[serde(rename = "U'")]
    TopLeft,
    /// `T`: the right half a quarter turn, its top away from you.
    #[serde(rename = "T")]
    TwistAway,
    /// `T'`: the right half a quarter turn, its top toward you.
    #[serde(rename = "T'")]
    TwistToward,
}

impl Move {
    pub(crate) const ALL: [Self; MOVES] = [
        Self::FrontLeft,
        Self::FrontRight,
        Self::TopRight,
        Self::TopLeft,
        Self::TwistAway,
        Self::TwistToward,
    ];

    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::FrontLeft => Self::FrontRight,
            Self::FrontRight => Self::FrontLeft,
            Self::TopRight => Self::TopLeft,
            Self::TopLeft => Self::TopRight,
            Self::TwistAway => Self::TwistToward,
            Self::TwistToward => Self::TwistAway,
        }
    }

    /// Its place in [`Self::ALL`], by which the solvers' tables are laid out.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The ring that slides, or `None` for a twist.
    #[inline]
    pub(crate) fn ring(self) -> Option<Ring> {
        match self {
            Self::FrontLeft | Self::FrontRight => Some(Ring::Flat),
            Self::TopRight | Self::TopLeft => Some(Ring::Upright),
            Self::TwistAway | Self::TwistToward => None,
        }
    }

    #[inline]
    pub(crate) fn is_twist(self) -> bool {
        matches!(self, Self::TwistAway | Self::TwistToward)
    }

    #[inline]
    pub(crate) fn slides_to_higher_slots(self) -> bool {
        matches!(self, Self::FrontRight | Self::TopRight)
    }

    /// The notation for `count` of this move in a row, such as `F3'`.
    pub(crate) fn notation(self, count: usize) -> String {
        let letter = match self.ring() {
            Some(Ring::Flat) => 'F',
            Some(Ring::Upright) => 'U',
            None => 'T',
        };
        let prime = match self {
            Self::FrontLeft | Self::TopRight | Self::TwistAway => "",
            Self::FrontRight | Self::TopLeft | Self::TwistToward => "'",
        };
        if count > 1 {
            format!("{letter}{count}{prime}")
        } else {
            format!("{letter}{prime}")
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.notation(1))
    }
}
