//! Where the marbles are.

use std::ops::Range;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::moves::Move;
use crate::words::listed;

/// The number of marbles.
pub const SLOTS: usize = 30;

/// How the halves are joined.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    /// Two linked rings of 15.
    Asymmetric,
    /// A ring of 18 around a ring of 12.
    Symmetric,
}

/// One of the two rings, as the user holds the puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ring {
    Flat,
    Upright,
}

impl Ring {
    pub const BOTH: [Self; 2] = [Self::Flat, Self::Upright];

    pub fn name(self) -> &'static str {
        if self == Self::Flat {
            "Flat ring"
        } else {
            "Upright ring"
        }
    }
}

impl Shape {
    pub(crate) const BOTH: [Self; 2] = [Self::Asymmetric, Self::Symmetric];

    pub(crate) fn slots(self, ring: Ring) -> Range<usize> {
        let flat = if self == Self::Asymmetric { 15 } else { 18 };
        if ring == Ring::Flat {
            0..flat
        } else {
            flat..SLOTS
        }
    }

    pub(crate) fn ring_of(self, slot: usize) -> Ring {
        if self.slots(Ring::Flat).contains(&slot) {
            Ring::Flat
        } else {
            Ring::Upright
        }
    }

    /// The slots of `ring` in the right half, then those in the left.
    pub(crate) fn arcs(self, ring: Ring) -> [Range<usize>; 2] {
        let Range { start, end } = self.slots(ring);
        let seam = end - if ring == Ring::Flat { 9 } else { 6 };
        [start..seam, seam..end]
    }

    pub(crate) fn after(self, step: Move) -> Self {
        Self::BOTH[self as usize ^ usize::from(step.ring().is_none())]
    }

    /// For each slot, the slot whose marble it gets in `step`.
    fn sources(self, step: Move) -> [usize; SLOTS] {
        let mut sources: [usize; SLOTS] = std::array::from_fn(|slot| slot);
        let [flat, upright] = Ring::BOTH.map(|ring| self.slots(ring));
        match step {
            Move::FrontLeft => sources[flat].rotate_left(1),
            Move::FrontRight => sources[flat].rotate_right(1),
            Move::TopRight => sources[upright].rotate_right(1),
            Move::TopLeft => sources[upright].rotate_left(1),
            Move::TwistAway | Move::TwistToward => {
                // The right half's arcs change rings, and one of them is turned end for end.
                let ([was_flat, left], [was_upright, _]) =
                    Ring::BOTH.map(|ring| self.arcs(ring)).into();
                let reversed = if step == Move::TwistAway {
                    &was_upright
                } else {
                    &was_flat
                };
                sources[reversed.clone()].reverse();
                let joined = [was_upright, left, was_flat]
                    .map(|arc| &sources[arc])
                    .concat();
                sources[..joined.len()].copy_from_slice(&joined);
            }
        }
        sources
    }
}

/// One of the six colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
    Violet,
    Pink,
}

impl Colour {
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Violet,
        Self::Pink,
    ];

    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "violet", "pink"][self as usize]
    }
}

/// Marbles that are not five of each colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ColourCounts([usize; 6]);

impl ColourCounts {
    pub(crate) fn in_words(&self, name: impl Fn(Colour) -> String) -> String {
        let wrong = Colour::ALL
            .into_iter()
            .zip(self.0)
            .filter(|&(_, count)| count != 5);
        let wrong: Vec<String> = wrong
            .map(|(colour, count)| format!("{count} {}", name(colour)))
            .collect();
        format!(
            "{} marbles; there must be 5 of each.",
            listed(&wrong, "and")
        )
    }
}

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
            marbles: std::array::from_fn(|slot| Colour::ALL[slot / 5]),
        }
    }

    /// Whether the rings are linked and each colour is in one run.
    pub fn is_solved(&self) -> bool {
        self.shape == Shape::Asymmetric && self.groups() == Colour::ALL.len()
    }

    /// The position after `moves`.
    #[must_use]
    pub fn after(self, moves: &[Move]) -> Self {
        moves.iter().fold(self, |now, &step| Self {
            shape: now.shape.after(step),
            marbles: now.shape.sources(step).map(|slot| now.marbles[slot]),
        })
    }

    pub(crate) fn new(shape: Shape, marbles: [Colour; SLOTS]) -> Result<Self, ColourCounts> {
        let counts = Colour::ALL.map(|colour| marbles.iter().filter(|&&m| m == colour).count());
        if counts == [5; 6] {
            Ok(Self { shape, marbles })
        } else {
            Err(ColourCounts(counts))
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn marbles(&self) -> [Colour; SLOTS] {
        self.marbles
    }

    /// The runs of one colour in both rings: 6 when solved, 30 at worst.
    pub(crate) fn groups(&self) -> usize {
        let changes = |ring: &[Colour]| {
            (0..ring.len())
                .filter(|&i| ring[i] != ring[(i + 1) % ring.len()])
                .count()
        };
        Ring::BOTH
            .into_iter()
            .map(|ring| changes(&self.marbles[self.shape.slots(ring)]))
            .sum()
    }

    /// A uniformly random position, or one `moves` random moves from solved. A seed gives the
    /// same position on every machine.
    #[doc(hidden)]
    pub fn scrambled(seed: u64, moves: Option<u32>) -> Self {
        let (mut random, mut position) = (ChaCha8Rng::seed_from_u64(seed), Self::solved());
        let Some(count) = moves else {
            position.marbles.shuffle(&mut random);
            position.shape = Shape::BOTH[usize::from(random.random::<bool>())];
            return position;
        };
        let mut last = None;
        for _ in 0..count {
            // Slides leave a solved puzzle solved, so it starts with a twist.
            let useful = |step: &Move| {
                last.map_or(step.ring().is_none(), |last: Move| *step != last.inverse())
            };
            last = Move::ALL.into_iter().filter(useful).choose(&mut random);
            position = position.after(last.as_slice());
        }
        position
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twists_move_the_slots_as_on_the_real_puzzle() {
        let down = |high: usize, low| (low..=high).rev().collect::<Vec<_>>();
        let up = |low: usize, high| (low..=high).collect::<Vec<_>>();
        for (shape, step, expected) in [
            (
                Shape::Asymmetric,
                Move::TwistAway,
                [down(23, 15), up(6, 14), up(0, 5)],
            ),
            (
                Shape::Asymmetric,
                Move::TwistToward,
                [up(15, 23), up(6, 14), down(5, 0)],
            ),
            (
                Shape::Symmetric,
                Move::TwistAway,
                [down(23, 18), up(9, 17), up(0, 8)],
            ),
            (
                Shape::Symmetric,
                Move::TwistToward,
                [up(18, 23), up(9, 17), down(8, 0)],
            ),
        ] {
            assert_eq!(
                shape.sources(step).to_vec(),
                [expected.concat(), up(24, 29)].concat()
            );
        }
    }

    #[test]
    fn every_move_is_undone_by_its_inverse() {
        for (seed, step) in itertools::iproduct!(0..8, Move::ALL) {
            let position = Position::scrambled(seed, None);
            assert_ne!(position.after(&[step]), position);
            assert_eq!(position.after(&[step, step.inverse()]), position);
        }
    }

    #[test]
    fn runs_may_wrap_round_a_solved_ring() {
        assert!(
            Position::solved()
                .after(&[Move::FrontLeft, Move::TopLeft])
                .is_solved()
        );
        assert!(!Position::scrambled(1, Some(1)).is_solved());
    }
}
