//! Beam search: at each depth, keep only the most promising positions.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::bounds::Bounds;
use super::one_colour::{ONE_COLOUR, OneColour, Spot};
use super::progress::Progress;
use crate::chain::Move;
use crate::control::Control;

/// The widest beam, which keeps the whole search under 300 MB.
pub const MAX_WIDTH: usize = 700_000;

/// Parents that one thread takes at a time.
const BATCH: usize = 2048;

/// The score of a child that is not worth keeping: more than six surprises can add up to.
const HOPELESS: u16 = 6 * 256;

/// How a position was reached: its parent's index in the level before, and the move.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn parent(self) -> usize {
        self.0 as usize / 8
    }

    fn step(self) -> Move {
        Move::ALL[self.0 as usize % 8]
    }
}

/// Offers `bounds` the first solution that a beam of about `width` finds, if it is shorter.
pub fn search(bounds: &Bounds, width: usize, control: &Control<Progress>) {
    let table = &*ONE_COLOUR;
    let seen = Seen::with_room_for(4 * width);
    let mut level = vec![table.spots(bounds.start)];
    let mut history: Vec<Vec<Link>> = Vec::new();
    while !level.is_empty() && !control.should_stop() {
        let Some(moves_left) = bounds.upper().checked_sub(history.len() + 2) else {
            return;
        };
        let last = |parent: usize| history.last().map(|links| links[parent].step());
        let score = |(parent, spots)| child_scores(table, spots, last(parent), moves_left as u32);
        let scores: Vec<[u16; 6]> = level
            .par_iter()
            .enumerate()
            .with_min_len(BATCH)
            .map(score)
            .collect();
        let (best, cutoff) = best_and_cutoff(&scores, width);
        let children = |(batch, scores): (usize, &[[u16; 6]])| {
            let links = (batch * BATCH..).zip(scores).flat_map(|(parent, scores)| {
                (0..6)
                    .filter(move |&step| scores[step] <= cutoff)
                    .map(move |step| Link((8 * parent + step) as u32))
            });
            let child = |link: Link| {
                (
                    level[link.parent()].map(|spot| table.neighbours(spot)[link.step() as usize]),
                    link,
                )
            };
            // Two passes, so that the look-ups of many children are under way at once.
            let mut children: Vec<_> = links.map(child).collect();
            children.retain(|(spots, _)| seen.is_new(spots));
            children
        };
        if best == 0 {
            let finish = scores
                .as_flattened()
                .iter()
                .position(|&score| score == 0)
                .unwrap_or(0);
            return bounds.offer(&moves_to(
                Link((finish / 6 * 8 + finish % 6) as u32),
                &history,
            ));
        }
        let batches: Vec<Vec<_>> = scores.par_chunks(BATCH).enumerate().map(children).collect();
        let mut links = Vec::with_capacity(batches.iter().map(Vec::len).sum());
        level.clear();
        for batch in batches {
            level.extend(batch.iter().map(|child| child.0));
            links.extend(batch.iter().map(|child| child.1));
        }
        // Ties at the cutoff must not let the beam outgrow its memory.
        level.truncate(width + width / 4);
        links.truncate(level.len());
        history.push(links);
    }
}

/// Lower is better, and only a solved child scores 0.
fn child_scores(
    table: &OneColour,
    spots: &[Spot; 6],
    last: Option<Move>,
    moves_left: u32,
) -> [u16; 6] {
    let (mut surprise, mut farthest) = ([0; 6], [0; 6]);
    for &spot in spots {
        for (step, next) in table.neighbours(spot).iter().enumerate() {
            surprise[step] += next.surprise();
            farthest[step] = next.distance().max(farthest[step]);
        }
    }
    let mut scores = std::array::from_fn(|step| match farthest[step] {
        0 => 0,
        distance if distance > moves_left => HOPELESS,
        _ => 1 + surprise[step] as u16,
    });
    if let Some(last) = last {
        scores[last.inverse() as usize] = HOPELESS;
    }
    scores
}

/// The best score, and the lowest that lets `width` children through.
fn best_and_cutoff(scores: &[[u16; 6]], width: usize) -> (u16, u16) {
    let mut counts = [0; HOPELESS as usize + 1];
    scores
        .as_flattened()
        .iter()
        .for_each(|&score| counts[usize::from(score)] += 1);
    let mut kept = 0;
    let enough = (0..HOPELESS).find(|&score| {
        kept += counts[usize::from(score)];
        kept >= width
    });
    let best = (0..HOPELESS).find(|&score| counts[usize::from(score)] > 0);
    (best.unwrap_or(HOPELESS), enough.unwrap_or(HOPELESS - 1))
}

fn moves_to(mut link: Link, history: &[Vec<Link>]) -> Vec<Move> {
    let mut moves = vec![link.step()];
    for links in history.iter().rev() {
        link = links[link.parent()];
        moves.push(link.step());
    }
    moves.reverse();
    moves
}

/// Recent positions, whatever their colours are called. It forgets when slots collide, which
/// costs the beam a duplicate and needs no lock.
struct Seen(Vec<AtomicU64>);

impl Seen {
    fn with_room_for(positions: usize) -> Self {
        Self(
            (0..positions.max(1 << 14).next_power_of_two())
                .map(|_| AtomicU64::new(0))
                .collect(),
        )
    }

    fn is_new(&self, spots: &[Spot; 6]) -> bool {
        let scattered = |spot: &Spot| {
            let spread = (spot.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        let key = spots.iter().map(scattered).fold(0, u64::wrapping_add);
        let slot = &self.0[(key >> 32) as usize & (self.0.len() - 1)];
        let is_new = slot.load(Relaxed) != key;
        slot.store(key, Relaxed);
        is_new
    }
}
