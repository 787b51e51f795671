//! Scrambles of three strengths.

use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::chain::Position;

const EASY_MOVES: u32 = 7;
const MEDIUM_MOVES: u32 = 20;

/// It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scramble {
    Easy,
    #[default]
    Medium,
    /// Any position, all equally likely.
    Random,
}

impl Scramble {
    pub const NAMED: [(Self, &str); 3] = [
        (Self::Easy, "Easy"),
        (Self::Medium, "Medium"),
        (Self::Random, "Random"),
    ];

    /// A position that is not solved.
    pub fn draw(self, random: &mut StdRng) -> Position {
        loop {
            let position = match self {
                Self::Easy => Position::scrambled(random.random(), EASY_MOVES),
                Self::Medium => Position::scrambled(random.random(), MEDIUM_MOVES),
                Self::Random => Position::random(random.random()),
            };
            if !position.is_solved() {
                return position;
            }
        }
    }
}
