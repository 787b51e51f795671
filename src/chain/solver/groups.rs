//! The web simulator's method, kept as the baseline.
//!
//! It is a best-first search on the number of colour groups, which skips the positions that it has
//! seen. After each solution it goes on, looking only for shorter ones. It proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::bounds::Bounds;
use super::masks::{Mask, moved};
use super::progress::Stage;
use crate::chain::{COLOURS, Move, Position, Shape};

/// The most positions remembered, which keeps the search under 300 MB.
const MOST_POSITIONS: usize = 3_500_000;

/// The number of visits between checks for a stop.
const VISITS_PER_CHECK: usize = 4096;

/// The bits in a colour's number.
const COLOUR_BITS: usize = 3;

/// A position in half the memory of its six masks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed {
    shape: Shape,
    /// For each bit of a colour's number, the slots in which it is set.
    planes: [Mask; COLOUR_BITS],
}

impl Packed {
    fn of(position: Position) -> Self {
        let mut planes = [0; COLOUR_BITS];
        for (slot, colour) in position.marbles().into_iter().enumerate() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= ((colour.index() as Mask >> bit) & 1) << slot;
            }
        }
        Self {
            shape: position.shape(),
            planes,
        }
    }

    fn after(self, step: Move) -> Self {
        Self {
            shape: self.shape.after(step),
            planes: moved(self.planes, self.shape, step),
        }
    }

    /// The number of colour groups. Sliding both rings by one place changes the colour of exactly
    /// one slot in each group, so this counts the slots that change.
    fn groups(self) -> u8 {
        let slid = self.after(Move::FrontLeft).after(Move::TopLeft);
        let mut changed = 0;
        for (before, after) in self.planes.into_iter().zip(slid.planes) {
            changed |= before ^ after;
        }
        changed.count_ones() as u8
    }
}

/// A position that the search has come to.
struct Reached {
    position: Packed,
    /// `None` for the start.
    link: Option<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    step: Move,
}

/// A position in the queue, ordered by its fields: fewest groups first, then least depth. If ties
/// go to the deeper position instead, the search rarely finishes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    groups: u8,
    depth: u8,
    index: u32,
}

/// Offers `bounds` ever shorter solutions. When its memory is full, the search restarts and looks
/// only for solutions shorter than the best so far. It gives up after a round that finds none.
pub fn search(bounds: &Bounds) {
    let mut best_before = usize::MAX;
    while bounds.upper() < best_before && !bounds.are_closed() {
        best_before = bounds.upper();
        search_until(bounds, Bounds::are_closed);
    }
}

/// Offers `bounds` the first solution that it comes to, unless its memory is full before that.
pub fn find_any_solution(bounds: &Bounds) {
    search_until(bounds, |bounds| bounds.best().is_some());
}

/// It also ends when its memory is full.
fn search_until<'a>(bounds: &Bounds<'a>, is_done: fn(&Bounds<'a>) -> bool) {
    let start = Packed::of(bounds.start);
    let mut reached = vec![Reached {
        position: start,
        link: None,
    }];
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = BinaryHeap::from([Reverse(Waiting {
        groups: start.groups(),
        depth: 0,
        index: 0,
    })]);

    let mut visits: usize = 0;
    while let Some(Reverse(visited)) = queue.pop() {
        if visits.is_multiple_of(VISITS_PER_CHECK) {
            bounds.enter(Stage::Groups(visited.groups.into()));
            let is_full = reached.len() > MOST_POSITIONS;
            if bounds.control.should_stop() || is_done(bounds) || is_full {
                return;
            }
        }
        visits += 1;

        let position = reached[visited.index as usize].position;
        if usize::from(visited.groups) == COLOURS && position.shape == Shape::Asymmetric {
            bounds.offer(&moves_to(visited.index, &reached));
        }

        let depth = visited.depth + 1;
        if usize::from(depth) >= bounds.upper() {
            continue;
        }
        for step in Move::ALL {
            let child = position.after(step);
            if seen.insert(child) {
                queue.push(Reverse(Waiting {
                    groups: child.groups(),
                    depth,
                    index: reached.len() as u32,
                }));
                reached.push(Reached {
                    position: child,
                    link: Some(Link {
                        parent: visited.index,
                        step,
                    }),
                });
            }
        }
    }
}

fn moves_to(mut index: u32, reached: &[Reached]) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(link) = reached[index as usize].link {
        moves.push(link.step);
        index = link.parent;
    }
    moves.reverse();
    moves
}
