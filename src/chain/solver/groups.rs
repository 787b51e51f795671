//! The web simulator's method, kept as the baseline: best first by the number of colour groups.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::bounds::Bounds;
use super::masks::{Mask, masks_of, moved};
use super::progress::Stage;
use crate::chain::{Move, Shape};

/// The most positions remembered, which keeps the search under 300 MB.
const MOST_POSITIONS: usize = 3_500_000;

/// A shape, and the three bits of each slot's colour.
type Packed = (Shape, [Mask; 3]);

struct Reached {
    position: Packed,
    /// The parent's index and the move from it.
    from: Option<(u32, Move)>,
}

fn groups((shape, planes): Packed) -> u8 {
    let slid = moved(moved(planes, shape, Move::FrontLeft), shape, Move::TopLeft);
    planes
        .into_iter()
        .zip(slid)
        .fold(0, |differing, (a, b)| differing | (a ^ b))
        .count_ones() as u8
}

/// Offers `bounds` ever shorter solutions. With its memory full it starts afresh under the lower
/// cap, and it gives up once that brings nothing.
pub fn search(bounds: &Bounds) {
    let mut before = usize::MAX;
    while bounds.upper() < before && !bounds.are_closed() {
        before = bounds.upper();
        fill_memory(bounds);
    }
}

fn fill_memory(bounds: &Bounds) {
    let colours = masks_of(bounds.start);
    let plane = |bit: usize| {
        (0..6)
            .filter(|colour| colour >> bit & 1 == 1)
            .map(|colour| colours[colour])
            .sum()
    };
    let start = (bounds.start.shape(), std::array::from_fn(plane));
    let (mut reached, mut seen) = (
        vec![Reached {
            position: start,
            from: None,
        }],
        FxHashSet::from_iter([start]),
    );
    // Ties go to the shallower position; the other way it rarely finishes.
    let mut queue = BinaryHeap::from([Reverse((groups(start), 0u8, 0u32))]);
    for visits in 0usize.. {
        let Some(Reverse((count, depth, index))) = queue.pop() else {
            return;
        };
        if visits.is_multiple_of(4096) {
            bounds.enter(Stage::Groups(count.into()));
            if bounds.control.should_stop() || bounds.are_closed() || reached.len() > MOST_POSITIONS
            {
                return;
            }
        }
        let (shape, planes) = reached[index as usize].position;
        if count == 6 && shape == Shape::Asymmetric {
            let links = std::iter::successors(reached[index as usize].from, |&(parent, _)| {
                reached[parent as usize].from
            });
            let mut moves: Vec<Move> = links.map(|(_, step)| step).collect();
            moves.reverse();
            bounds.offer(&moves);
        }
        for step in Move::ALL
            .into_iter()
            .filter(|_| usize::from(depth) + 1 < bounds.upper())
        {
            let position = (shape.after(step), moved(planes, shape, step));
            if seen.insert(position) {
                queue.push(Reverse((groups(position), depth + 1, reached.len() as u32)));
                reached.push(Reached {
                    position,
                    from: Some((index, step)),
                });
            }
        }
    }
}
