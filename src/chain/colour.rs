//! The six colours of marble.

use serde::{Deserialize, Serialize};

pub const COLOURS: usize = 6;
pub const MARBLES_PER_COLOUR: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
    Violet,
    Pink,
}

impl Colour {
    pub const ALL: [Self; COLOURS] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Violet,
        Self::Pink,
    ];

    /// Its place in [`Self::ALL`], which is also its number in puzzle codes.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Violet => "violet",
            Self::Pink => "pink",
        }
    }
}
