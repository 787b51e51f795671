//! Where the marbles are.

use std::fmt;

use itertools::Itertools;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::colour::{COLOURS, Colour, MARBLES_PER_COLOUR};
use super::moves::Move;
use super::ring::Ring;
use super::shape::{SLOTS, Shape};
use crate::words::listed;

/// A state of the puzzle, always with five marbles of each colour. It parses from and prints as
/// a puzzle code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    shape: Shape,
    marbles: [Colour; SLOTS],
}

impl Position {
    /// The solved position with the colours in order.
    pub fn solved() -> Self {
        Self {
            shape: Shape::Asymmetric,
            marbles: std::array::from_fn(|slot| Colour::ALL[slot / MARBLES_PER_COLOUR]),
        }
    }

    /// Whether the rings are linked and each colour is in one run.
    pub fn is_solved(&self) -> bool {
        self.shape == Shape::Asymmetric && self.groups() == COLOURS
    }

    /// The position after `moves`.
    #[must_use]
    pub fn after(self, moves: &[Move]) -> Self {
        moves.iter().copied().fold(self, Self::after_move)
    }

    /// This position, and the one after each of `moves`.
    pub(crate) fn positions_along(self, moves: &[Move]) -> Vec<Self> {
        let mut positions = vec![self];
        for (made, &step) in moves.iter().enumerate() {
            positions.push(positions[made].after_move(step));
        }
        positions
    }

    pub(crate) fn after_move(self, step: Move) -> Self {
        Self {
            shape: self.shape.after(step),
            marbles: self.shape.sources(step).map(|slot| self.marbles[slot]),
        }
    }

    pub(crate) fn new(shape: Shape, marbles: [Colour; SLOTS]) -> Result<Self, WrongCounts> {
        let mut wrong = Vec::new();
        for colour in Colour::ALL {
            let count = marbles.iter().filter(|&&marble| marble == colour).count();
            if count != MARBLES_PER_COLOUR {
                wrong.push(format!("{count} {}", colour.name()));
            }
        }
        if wrong.is_empty() {
            Ok(Self { shape, marbles })
        } else {
            Err(WrongCounts(wrong))
        }
    }

    /// The same colours in the same slots, whatever rings those then belong to.
    pub(crate) fn in_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn marbles(&self) -> [Colour; SLOTS] {
        self.marbles
    }

    /// The number of same-coloured runs in the two rings together: 6 when solved, 30 at worst.
    pub(crate) fn groups(&self) -> usize {
        let colour_changes = |ring| {
            let neighbours = self.marbles[self.shape.slots(ring)]
                .iter()
                .circular_tuple_windows();
            neighbours.filter(|(marble, next)| marble != next).count()
        };
        colour_changes(Ring::Flat) + colour_changes(Ring::Upright)
    }

    /// Any position, all equally likely. A seed gives the same one on every machine.
    pub(crate) fn random(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut marbles = Self::solved().marbles;
        marbles.shuffle(&mut random);
        let shape = if random.random() {
            Shape::Symmetric
        } else {
            Shape::Asymmetric
        };
        Self { shape, marbles }
    }

    /// The solved position after the [`scramble`] of so many `moves`.
    #[doc(hidden)]
    pub fn scrambled(seed: u64, moves: u32) -> Self {
        Self::solved().after(&scramble(seed, moves))
    }
}

/// A number of random `moves` to make on a solved puzzle. A seed gives the same on every machine.
pub fn scramble(seed: u64, moves: u32) -> Vec<Move> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut made: Vec<Move> = Vec::new();
    for _ in 0..moves {
        let is_useful = |step: &Move| match made.last() {
            // Slides leave a solved puzzle solved, so a scramble starts with a twist.
            None => step.is_twist(),
            Some(last) => *step != last.inverse(),
        };
        let step = Move::ALL.into_iter().filter(is_useful).choose(&mut random);
        made.push(step.expect("some move is always useful"));
    }
    made
}

/// The colours of which there are not five marbles, each with its count: `6 red`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongCounts(Vec<String>);

impl fmt::Display for WrongCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = listed(&self.0, "and");
        write!(
            f,
            "{counts} marbles; there must be {MARBLES_PER_COLOUR} of each."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_is_undone_by_its_inverse() {
        for (seed, step) in itertools::iproduct!(0..8, Move::ALL) {
            let position = Position::random(seed);
            assert_ne!(position.after(&[step]), position);
            assert_eq!(position.after(&[step, step.inverse()]), position);
        }
    }

    #[test]
    fn runs_may_wrap_round_a_solved_ring() {
        let slid = Position::solved().after(&[Move::FrontLeft, Move::TopLeft]);
        assert!(slid.is_solved());
        assert!(!Position::scrambled(1, 1).is_solved());
    }
}
