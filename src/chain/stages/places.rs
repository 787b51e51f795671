//! Counting along the linked rings. *Ahead* is toward the higher slots: to the right at the front
//! of the flat ring, and at the top of the upright one.

use super::TRADE;
use crate::chain::{Move, Ring, Shape, tidy};

/// The marbles in a ring, when the rings are linked.
pub const RING_SIZE: usize = 15;

pub fn ahead(slot: usize, places: usize) -> usize {
    let first_of_ring = slot - slot % RING_SIZE;
    first_of_ring + (slot + places) % RING_SIZE
}

pub fn behind(slot: usize, places: usize) -> usize {
    ahead(slot, RING_SIZE - places % RING_SIZE)
}

/// How many places `to` is ahead of `from`, which is on the same ring.
pub fn distance(from: usize, to: usize) -> usize {
    (to + RING_SIZE - from) % RING_SIZE
}

pub fn ring_of(slot: usize) -> Ring {
    Shape::Asymmetric.ring_of(slot)
}

/// The shorter slide that takes the marble in `from` to `to`.
pub fn slide_between(from: usize, to: usize) -> Vec<Move> {
    let places = distance(from, to) as isize;
    tidy::slide(Shape::Asymmetric, ring_of(from), places)
}

/// The slot of `ring` whose marble a trade takes across.
pub fn trading_place(ring: Ring) -> usize {
    let crosses = |&slot: &usize| ring_of(followed(slot, Shape::Asymmetric, &TRADE)) != ring;
    Shape::Asymmetric
        .slots(ring)
        .find(crosses)
        .expect("a trade takes one marble from each ring")
}

/// Where `moves` take the marble in `slot`, from a position in `shape`.
pub fn followed(mut slot: usize, mut shape: Shape, moves: &[Move]) -> usize {
    for &step in moves {
        let sources = shape.sources(step);
        let arrival = sources.iter().position(|&source| source == slot);
        slot = arrival.expect("a move loses no marble");
        shape = shape.after(step);
    }
    slot
}
