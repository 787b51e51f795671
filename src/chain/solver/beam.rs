//! Beam search: breadth first, but keeping only the most promising positions at each depth.
//!
//! A [`Metric`] says what one level of depth is, a move or a step, and scores positions. Each level
//! scores every child of the level before, finds the cutoff that lets about `width` of them
//! through, and keeps those not seen before. The search ends at the first level with a solved
//! child, or when it can't match the best solution known.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bounds::Bounds;
use super::progress::Progress;
use crate::chain::{Move, Position};
use crate::control::Control;

/// The parents that one thread takes at a time.
const BATCH: usize = 2048;

/// Lower is better.
pub type Score = u16;
pub const SOLVED: Score = 0;

/// Some scores don't compare, so they are kept in separate *lanes*, each with a beam of the full
/// width. The scores of lane `n` start at `n * LANE_SIZE`.
pub const LANE_SIZE: Score = 2048;

/// The score of a child that is not worth keeping.
pub const HOPELESS: Score = Score::MAX;

/// The most solutions of one level that are compared, to settle the tie between them.
const MOST_TIES: usize = 1000;

/// A way to measure solutions, with the guesses that lead a beam to short ones.
pub trait Metric: Sync {
    /// A position, in the form that is quickest to score.
    type Node: Copy + Send + Sync;
    /// The scores of one node's children. A child's index in it is its *choice*.
    type Scores: AsRef<[Score]> + Send + Sync;

    const LANES: usize;
    /// The width of the first beam that takes noticeable time.
    const FIRST_WIDE_BEAM: usize;
    /// The widest beam, which keeps the whole search under 300 MB.
    const WIDEST_BEAM: usize;

    fn node_at(&self, position: Position) -> Self::Node;

    /// A child is hopeless if one of its colours alone needs more than `to_spare`, or if there is
    /// no sense in making it after the `last` choice.
    fn child_scores(&self, node: &Self::Node, last: Option<usize>, to_spare: u8) -> Self::Scores;

    fn child(&self, node: &Self::Node, choice: usize) -> Self::Node;

    /// The same for positions that differ only by swapping colours.
    fn hash(node: &Self::Node) -> u64;

    /// The moves that `choices` stand for, made from `start`.
    fn moves_of(start: Position, choices: &[usize]) -> Vec<Move>;
}

/// How a position was reached: its parent's index in the level before, and the choice.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    /// The number of values reserved for the choice: a power of two, so that unpacking is quick.
    const STRIDE: usize = 32;

    fn new(parent: usize, choice: usize) -> Self {
        Self((parent * Self::STRIDE + choice) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / Self::STRIDE
    }

    fn choice(self) -> usize {
        self.0 as usize % Self::STRIDE
    }
}

struct Child<M: Metric> {
    node: M::Node,
    link: Link,
}

/// Offers `bounds` the first solutions that a beam of about `width` finds.
pub fn search<M: Metric>(metric: &M, bounds: &Bounds, width: usize, control: &Control<Progress>) {
    let mut beam = Beam {
        metric,
        width,
        seen: Seen::for_beam_of(M::LANES * width),
        level: vec![metric.node_at(bounds.start)],
        history: Vec::new(),
    };

    while !beam.level.is_empty() && !control.should_stop() {
        let child_depth = beam.history.len() + 1;
        let Some(to_spare) = bounds.upper().checked_sub(child_depth) else {
            return;
        };

        let scores = beam.score_children(to_spare as u8);
        let histogram = Histogram::of::<M>(&scores);
        if histogram.has_solved() {
            for link in links_to_solved::<M>(&scores).take(MOST_TIES) {
                bounds.offer(&M::moves_of(bounds.start, &beam.choices_to(link)));
            }
            return;
        }
        beam.advance(&scores, &histogram.cutoffs_for(width));
    }
}

struct Beam<'a, M: Metric> {
    metric: &'a M,
    width: usize,
    seen: Seen,
    /// The positions at the present depth.
    level: Vec<M::Node>,
    /// For each depth so far, how each of its positions was reached.
    history: Vec<Vec<Link>>,
}

impl<M: Metric> Beam<'_, M> {
    fn score_children(&self, to_spare: u8) -> Vec<M::Scores> {
        let links = self.history.last();
        let score = |(parent, node): (usize, &M::Node)| {
            let last = links.map(|links| links[parent].choice());
            self.metric.child_scores(node, last, to_spare)
        };
        self.level
            .par_iter()
            .enumerate()
            .with_min_len(BATCH)
            .map(score)
            .collect()
    }

    /// Goes one level deeper, with the new children that score their lane's cutoff or better.
    fn advance(&mut self, scores: &[M::Scores], cutoffs: &[Score]) {
        let batches: Vec<Vec<Child<M>>> = scores
            .par_chunks(BATCH)
            .enumerate()
            .map(|(batch, scores)| self.new_children(batch * BATCH, scores, cutoffs))
            .collect();

        let mut links = Vec::with_capacity(batches.iter().map(Vec::len).sum());
        self.level.clear();
        for batch in batches {
            self.level.extend(batch.iter().map(|child| child.node));
            links.extend(batch.iter().map(|child| child.link));
        }

        // Ties at the cutoff must not let the beam outgrow its memory.
        self.level
            .truncate(M::LANES * (self.width + self.width / 4));
        links.truncate(self.level.len());
        self.history.push(links);
    }

    fn new_children(
        &self,
        first_parent: usize,
        scores: &[M::Scores],
        cutoffs: &[Score],
    ) -> Vec<Child<M>> {
        let is_kept = |score: Score| {
            let cutoff = cutoffs.get(usize::from(score / LANE_SIZE));
            cutoff.is_some_and(|&cutoff| score <= cutoff)
        };
        let mut children = Vec::new();
        for (parent, scores) in (first_parent..).zip(scores) {
            for (choice, &score) in scores.as_ref().iter().enumerate() {
                if is_kept(score) {
                    children.push(Child {
                        node: self.metric.child(&self.level[parent], choice),
                        link: Link::new(parent, choice),
                    });
                }
            }
        }
        // Filtering in a separate loop lets the memory reads for many children overlap.
        children.retain(|child| self.seen.is_new(M::hash(&child.node)));
        children
    }

    fn choices_to(&self, mut link: Link) -> Vec<usize> {
        let mut choices = vec![link.choice()];
        for links in self.history.iter().rev() {
            link = links[link.parent()];
            choices.push(link.choice());
        }
        choices.reverse();
        choices
    }
}

fn links_to_solved<M: Metric>(scores: &[M::Scores]) -> impl Iterator<Item = Link> {
    scores.iter().enumerate().flat_map(|(parent, scores)| {
        let choices = scores.as_ref().iter().enumerate();
        let solving = choices.filter(|&(_, &score)| score == SOLVED);
        solving.map(move |(choice, _)| Link::new(parent, choice))
    })
}

/// How many children have each score, hopeless ones aside.
struct Histogram(Vec<u32>);

impl Histogram {
    fn of<M: Metric>(scores: &[M::Scores]) -> Self {
        let empty = || vec![0; M::LANES * usize::from(LANE_SIZE)];
        let count = |batch: &[M::Scores]| {
            let mut counts = empty();
            for &score in batch.iter().flat_map(AsRef::as_ref) {
                if let Some(count) = counts.get_mut(usize::from(score)) {
                    *count += 1;
                }
            }
            counts
        };
        let add = |one: Vec<u32>, other: Vec<u32>| {
            std::iter::zip(one, other).map(|(a, b)| a + b).collect()
        };
        let counts = scores.par_chunks(4 * BATCH).map(count).reduce_with(add);
        Self(counts.unwrap_or_else(empty))
    }

    fn has_solved(&self) -> bool {
        self.0[usize::from(SOLVED)] > 0
    }

    /// For each lane, the lowest score that lets `width` of its children through.
    fn cutoffs_for(&self, width: usize) -> Vec<Score> {
        let cutoff = |(lane, counts): (Score, &[u32])| {
            let mut kept = 0;
            let fills_the_beam = |&count: &u32| {
                kept += count as usize;
                kept >= width
            };
            let last = counts.iter().position(fills_the_beam);
            lane * LANE_SIZE + last.map_or(LANE_SIZE - 1, |last| last as Score)
        };
        (0..)
            .zip(self.0.chunks(LANE_SIZE.into()))
            .map(cutoff)
            .collect()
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

    fn is_new(&self, hash: u64) -> bool {
        let slot = &self.0[(hash >> u32::BITS) as usize & (self.0.len() - 1)];

        let is_new = slot.load(Relaxed) != hash;
        slot.store(hash, Relaxed);
        is_new
    }
}

/// A hash of one number for each colour. It is a sum, and so ignores their order.
#[inline]
pub fn unordered_hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    // The multipliers of the SplitMix64 generator spread each number over all 64 bits.
    let scattered = |number: u64| {
        let spread = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ (spread >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    numbers
        .into_iter()
        .map(scattered)
        .fold(0, u64::wrapping_add)
}
