//! Beam search: breadth first, but keeping only the most promising positions at each depth.
//!
//! A position is scored by the sum of its six colours' costs. Each level scores every child of the
//! level before, finds the cutoff that lets about `width` of them through, and keeps those not seen
//! before. The search ends at the first solved child, or when it can't beat the best solution
//! known.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bounds::Bounds;
use super::one_colour::{ONE_COLOUR, OneColour, Spot};
use super::progress::Progress;
use crate::chain::moves::MOVES;
use crate::chain::{COLOURS, Move};
use crate::control::Control;

/// The widest beam, which keeps the whole search under 300 MB.
pub const MAX_WIDTH: usize = 700_000;

/// The parents that one thread takes at a time.
const BATCH: usize = 2048;

/// A position, as the spot of each colour.
type Spots = [Spot; COLOURS];

/// Lower is better.
type Score = u16;
const SOLVED: Score = 0;
/// The score of a child that is not worth keeping: more than six costs can add up to.
const HOPELESS: Score = COLOURS as Score * (Spot::HIGHEST_COST as Score + 1);

/// The scores of one position's children, by [`Move::index`].
type ChildScores = [Score; MOVES];

/// How a position was reached: its parent's index in the level before, and the move.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    /// The number of values reserved for the move: a power of two, so that unpacking is quick.
    const STRIDE: usize = MOVES.next_power_of_two();

    fn new(parent: usize, move_index: usize) -> Self {
        Self((parent * Self::STRIDE + move_index) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / Self::STRIDE
    }

    fn step(self) -> Move {
        Move::ALL[self.0 as usize % Self::STRIDE]
    }
}

struct Child {
    spots: Spots,
    link: Link,
}

/// Offers `bounds` the first solution that a beam of about `width` finds, if it is shorter.
pub fn search(bounds: &Bounds, width: usize, control: &Control<Progress>) {
    let mut beam = Beam {
        table: &ONE_COLOUR,
        width,
        seen: Seen::for_beam_of(width),
        level: vec![ONE_COLOUR.spots(bounds.start)],
        history: Vec::new(),
    };

    while !beam.level.is_empty() && !control.should_stop() {
        let child_depth = beam.history.len() + 1;
        let Some(moves_to_spare) = bounds.upper().checked_sub(child_depth + 1) else {
            return;
        };

        let scores = beam.score_children(moves_to_spare as u32);
        let histogram = Histogram::of(&scores);
        if histogram.has(SOLVED) {
            bounds.offer(&beam.moves_to(link_to_solved(&scores)));
            return;
        }
        beam.advance(&scores, histogram.cutoff_for(width));
    }
}

struct Beam {
    table: &'static OneColour,
    width: usize,
    seen: Seen,
    /// The positions at the present depth.
    level: Vec<Spots>,
    /// For each depth so far, how each of its positions was reached.
    history: Vec<Vec<Link>>,
}

impl Beam {
    /// Scores every child of the present level. A child is hopeless if one of its colours needs
    /// more than `moves_to_spare` moves, or if it undoes its parent's last move.
    fn score_children(&self, moves_to_spare: u32) -> Vec<ChildScores> {
        let links = self.history.last();
        let score = |(parent, spots): (usize, &Spots)| {
            let mut scores = child_scores(self.table, spots, moves_to_spare);
            if let Some(links) = links {
                let way_back = links[parent].step().inverse();
                scores[way_back.index()] = HOPELESS;
            }
            scores
        };
        self.level
            .par_iter()
            .enumerate()
            .with_min_len(BATCH)
            .map(score)
            .collect()
    }

    /// Goes one move deeper, with the new children that score `cutoff` or better.
    fn advance(&mut self, scores: &[ChildScores], cutoff: Score) {
        let batches: Vec<Vec<Child>> = scores
            .par_chunks(BATCH)
            .enumerate()
            .map(|(batch, scores)| self.new_children(batch * BATCH, scores, cutoff))
            .collect();

        let mut links = Vec::with_capacity(batches.iter().map(Vec::len).sum());
        self.level.clear();
        for batch in batches {
            self.level.extend(batch.iter().map(|child| child.spots));
            links.extend(batch.iter().map(|child| child.link));
        }

        // Ties at the cutoff must not let the beam outgrow its memory.
        self.level.truncate(self.width + self.width / 4);
        links.truncate(self.level.len());
        self.history.push(links);
    }

    fn new_children(
        &self,
        first_parent: usize,
        scores: &[ChildScores],
        cutoff: Score,
    ) -> Vec<Child> {
        let mut children = Vec::new();
        for (parent, scores) in (first_parent..).zip(scores) {
            for (move_index, &score) in scores.iter().enumerate() {
                if score <= cutoff {
                    let after_move = |spot| self.table.neighbours(spot)[move_index];
                    children.push(Child {
                        spots: self.level[parent].map(after_move),
                        link: Link::new(parent, move_index),
                    });
                }
            }
        }
        // Filtering in a separate loop lets the memory reads for many children overlap.
        children.retain(|child| self.seen.is_new(&child.spots));
        children
    }

    fn moves_to(&self, mut link: Link) -> Vec<Move> {
        let mut moves = vec![link.step()];
        for links in self.history.iter().rev() {
            link = links[link.parent()];
            moves.push(link.step());
        }
        moves.reverse();
        moves
    }
}

fn child_scores(table: &OneColour, spots: &Spots, moves_to_spare: u32) -> ChildScores {
    let mut total_cost = [0; MOVES];
    let mut farthest = [0; MOVES];
    for &spot in spots {
        for (move_index, next) in table.neighbours(spot).iter().enumerate() {
            total_cost[move_index] += next.cost();
            farthest[move_index] = next.distance().max(farthest[move_index]);
        }
    }

    std::array::from_fn(|move_index| match farthest[move_index] {
        0 => SOLVED,
        distance if distance > moves_to_spare => HOPELESS,
        _ => 1 + total_cost[move_index] as Score,
    })
}

fn link_to_solved(scores: &[ChildScores]) -> Link {
    let child = scores
        .as_flattened()
        .iter()
        .position(|&score| score == SOLVED)
        .expect("the histogram has counted one");
    Link::new(child / MOVES, child % MOVES)
}

/// How many children have each score.
struct Histogram([usize; HOPELESS as usize + 1]);

impl Histogram {
    fn of(scores: &[ChildScores]) -> Self {
        let mut counts = [0; HOPELESS as usize + 1];
        for &score in scores.as_flattened() {
            counts[usize::from(score)] += 1;
        }
        Self(counts)
    }

    fn has(&self, score: Score) -> bool {
        self.0[usize::from(score)] > 0
    }

    /// The lowest score that lets `width` children through, hopeless ones aside.
    fn cutoff_for(&self, width: usize) -> Score {
        let mut kept = 0;
        for score in SOLVED..HOPELESS {
            kept += self.0[usize::from(score)];
            if kept >= width {
                return score;
            }
        }
        HOPELESS - 1
    }
}

/// The hashes of recent positions. A new hash overwrites the one in its slot, so no lock is needed.
/// At worst the beam keeps a duplicate position.
struct Seen(Vec<AtomicU64>);

impl Seen {
    fn for_beam_of(width: usize) -> Self {
        const LEVELS_REMEMBERED: usize = 4;
        const FEWEST_SLOTS: usize = 1 << 14;

        let slots = (LEVELS_REMEMBERED * width)
            .max(FEWEST_SLOTS)
            .next_power_of_two();
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    fn is_new(&self, spots: &Spots) -> bool {
        // A sum ignores order, so positions that differ only by swapping colours get the same hash.
        let hash = spots.iter().map(scattered).fold(0, u64::wrapping_add);
        let slot = &self.0[(hash >> u32::BITS) as usize & (self.0.len() - 1)];

        let is_new = slot.load(Relaxed) != hash;
        slot.store(hash, Relaxed);
        is_new
    }
}

/// Spreads a spot's number over all 64 bits, with the multipliers of the SplitMix64 generator.
fn scattered(spot: &Spot) -> u64 {
    let spread = (spot.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ (spread >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
