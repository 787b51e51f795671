//! The method for people. It needs two tricks, which both start and end with the rings linked.
//!
//! A *trade* takes one marble of each ring across to the other. Trades bring three colours to each
//! ring. A *flip* reverses the right half's marbles in both rings, and with slides between flips
//! that puts a ring in order. The upright ring is ordered last, with an even number of flips and no
//! slide of the flat ring, which therefore ends as it was.

mod ordering;
mod stage;
mod trading;

use super::colour::Colour;
use super::marbles::Marbles;
use super::move_group::MoveGroup;
use super::moves::Move;
use super::position::Position;
use super::ring::Ring;
use super::shape::Shape;
use super::solution::Solution;

pub use stage::{Stage, StageEnd};
pub use trading::{colours_to_keep, trading_place};

pub const TRADE: [Move; 3] = [Move::TwistAway, Move::TopRight, Move::TwistToward];
pub const FLIP: [Move; 2] = [Move::TwistAway, Move::TwistAway];

/// The marbles in a ring, when the rings are linked.
const RING_SIZE: usize = 15;

/// A solution by this method.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub start: Position,
    pub parts: Vec<Part>,
}

/// A few steps with one purpose.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub stage: Stage,
    pub purpose: Purpose,
    pub start: Position,
    pub moves: Vec<Move>,
    /// The marbles that it is about, by their slots at its start.
    pub marked: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Link,
    /// `leaving` goes from the flat ring to the upright one, and `arriving` the other way.
    Trade {
        leaving: Colour,
        arriving: Colour,
    },
    Grow {
        colour: Colour,
        length: usize,
    },
    /// Joins the last colour of a ring.
    Close(Colour),
    /// The upright ring is in order, but an odd number of flips has left the flat one reversed.
    EvenUp,
}

impl Purpose {
    pub fn phrase(self, marbles: &Marbles) -> String {
        match self {
            Self::Link => "link the rings".to_owned(),
            Self::Trade { leaving, arriving } => {
                format!(
                    "trade {} for {}",
                    marbles.name(leaving),
                    marbles.name(arriving)
                )
            }
            Self::Grow { colour, length } => {
                format!("make a run of {length} {}", marbles.name(colour))
            }
            Self::Close(colour) => format!("join up the {}", marbles.name(colour)),
            Self::EvenUp => "flip the flat ring back".to_owned(),
        }
    }
}

impl Part {
    pub fn end(&self) -> Position {
        self.start.after(&self.moves)
    }

    /// The slots of its marbles after `made` of its moves.
    pub fn marked_after(&self, made: usize) -> Vec<usize> {
        followed(&self.marked, self.start.shape(), &self.moves[..made])
    }
}

/// Where `moves` take the marbles in `slots`.
pub fn followed(slots: &[usize], mut shape: Shape, moves: &[Move]) -> Vec<usize> {
    let mut slots = slots.to_vec();
    for &step in moves {
        let sources = shape.sources(step);
        slots = (0..sources.len())
            .filter(|&slot| slots.contains(&sources[slot]))
            .collect();
        shape = shape.after(step);
    }
    slots
}

impl Route {
    pub fn solving(start: Position) -> Self {
        Self::resuming(start, Stage::Link)
    }

    /// Like `solving`, for someone who is part of the way through `stage`. In the last stage, a
    /// flat ring that is only flipped then counts as done.
    pub fn resuming(start: Position, stage: Stage) -> Self {
        let unsolved = Self {
            start,
            parts: Vec::new(),
        };
        if start.shape() == Shape::Asymmetric {
            return unsolved.completed(stage);
        }
        let linked_by = |twist| {
            let mut route = unsolved.clone();
            route.add(Stage::Link, Purpose::Link, vec![twist], Vec::new());
            route.completed(stage)
        };
        std::cmp::min_by_key(
            linked_by(Move::TwistAway),
            linked_by(Move::TwistToward),
            Self::step_count,
        )
    }

    /// Adds all that follows the linking.
    fn completed(mut self, resumed: Stage) -> Self {
        trading::sort_colours(&mut self);
        let is_only_flipped = Stage::FlatRing.is_done(self.end().after(&FLIP));
        if !(resumed == Stage::UprightRing && is_only_flipped) {
            ordering::order(&mut self, Ring::Flat);
        }
        ordering::order(&mut self, Ring::Upright);
        self
    }

    fn add(&mut self, stage: Stage, purpose: Purpose, moves: Vec<Move>, marked: Vec<usize>) {
        let start = self.end();
        self.parts.push(Part {
            stage,
            purpose,
            start,
            moves,
            marked,
        });
    }

    fn end(&self) -> Position {
        self.parts.last().map_or(self.start, Part::end)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.parts
            .iter()
            .flat_map(|part| part.moves.iter().copied())
            .collect()
    }

    pub fn step_count(&self) -> usize {
        MoveGroup::all_in(&self.moves()).len()
    }

    /// The moves, replayed. The method says nothing of how few would do.
    pub fn solution(&self) -> Solution {
        Solution::replayed(self.start, self.moves(), 0)
            .expect("the last stage ends only when it is solved")
    }

    /// Every stage, even one that takes no move.
    pub fn stage_ends(&self) -> Vec<StageEnd> {
        let end_of = |name: Stage| {
            let so_far = self.parts.iter().filter(|part| part.stage <= name);
            StageEnd {
                name,
                ends_after: so_far.map(|part| part.moves.len()).sum(),
            }
        };
        Stage::ALL.map(end_of).into()
    }

    /// The part that the move after `made` others is in, and how many of its moves are made.
    pub fn part_at(&self, mut made: usize) -> Option<(&Part, usize)> {
        for part in &self.parts {
            if made < part.moves.len() {
                return Some((part, made));
            }
            made -= part.moves.len();
        }
        None
    }
}

/// The shorter way to slide a linked `ring` by so many `places` toward its higher slots.
fn slide(ring: Ring, places: usize) -> Vec<Move> {
    let up = match ring {
        Ring::Flat => Move::FrontRight,
        Ring::Upright => Move::TopRight,
    };
    if places <= RING_SIZE / 2 {
        vec![up; places]
    } else {
        vec![up.inverse(); RING_SIZE - places]
    }
}

/// The marbles of a linked `ring`.
fn marbles_of(position: Position, ring: Ring) -> [Colour; RING_SIZE] {
    let first = Shape::Asymmetric.slots(ring).start;
    std::array::from_fn(|place| position.marbles()[first + place])
}

#[cfg(test)]
mod tests;
