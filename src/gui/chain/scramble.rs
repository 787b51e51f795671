//! Scrambles of three strengths.

use rand::RngExt;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::chain::{Move, Position, scramble};

const EASY_MOVES: u32 = 7;
const MEDIUM_MOVES: u32 = 20;

/// It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scramble {
    Easy,
    #[default]
    Medium,
    /// Any position, all equally likely.
    Random,
}

/// A scrambled puzzle.
pub struct Drawn {
    pub strength: Scramble,
    pub position: Position,
    /// The moves that lead to it from solved. A random position is not made by moves.
    pub moves: Option<Vec<Move>>,
}

impl Scramble {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Random => "Random",
        }
    }

    /// The position is never solved.
    pub fn draw(self, random: &mut StdRng) -> Drawn {
        loop {
            let seed = random.random();
            let moves = match self {
                Self::Easy => Some(scramble(seed, EASY_MOVES)),
                Self::Medium => Some(scramble(seed, MEDIUM_MOVES)),
                Self::Random => None,
            };
            let position = match &moves {
                Some(moves) => Position::solved().after(moves),
                None => Position::random(seed),
            };
            if !position.is_solved() {
                return Drawn {
                    strength: self,
                    position,
                    moves,
                };
            }
        }
    }
}
