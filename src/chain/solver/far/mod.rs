//! Proofs from the big table, which prunes by the pair of colours that is farthest from solved.
//!
//! This is a depth-first search, arranged around one fact: nearly every look-up misses the
//! processor's cache. So positions are taken in batches, and each step of the work asks for the
//! memory that the next step will read, which makes the waits overlap. A move changes a pair's
//! distance by at most one, so only the pairs that were near the limit can rule a child out. Those
//! are read first, one at a time, and only the few children that survive have all 15 pairs read.

mod scout;

use prefetch_index::prefetch_index;

use super::masks::{Mask, masks_of, moved};
use super::one_colour::{PendingFrame, Placing};
use super::order::Order;
use super::pair_index::{PAIR_INDEX, PairIndex};
use super::pair_table::{ENTRIES_PER_BYTE, PairTable, code_in, distance_after};
use super::proof::{Interrupted, Pass, Prover};
use crate::chain::{COLOURS, Move, Position, Shape};

/// The parents whose children are looked up together.
const BATCH: usize = 32;

const PAIR_COUNT: usize = 15;
/// The pairs, padded to a power of two. That fills a vector register, and spares bounds checks.
const PAIR_SLOTS: usize = 16;

/// The two colours of each pair. The last one is the padding.
#[rustfmt::skip]
const PAIRS: [[usize; 2]; PAIR_SLOTS] = [
    [0, 1], [0, 2], [0, 3], [0, 4], [0, 5],
    [1, 2], [1, 3], [1, 4], [1, 5],
    [2, 3], [2, 4], [2, 5],
    [3, 4], [3, 5],
    [4, 5],
    [4, 5],
];

/// The colours that come first in some pair: all but the last.
const FIRST_COLOURS: usize = COLOURS - 1;

const BITS_PER_MOVE: usize = 3;
/// The most moves that a node's path holds. No position is known to need more than 36.
const LONGEST_PATH: usize = u128::BITS as usize / BITS_PER_MOVE;

/// A position in the search.
#[derive(Clone, Copy)]
struct Node {
    masks: [Mask; COLOURS],
    shape: Shape,
    /// The distance of each pair from solved. The padding stays 0.
    distances: [u8; PAIR_SLOTS],
    order: Order,
    depth: u8,
    /// The moves from the start, with the latest in the lowest bits.
    path: u128,
}

impl Node {
    /// The child that `step` leads to. It keeps its parent's distances until `read_all_pairs`
    /// updates them.
    #[inline]
    fn after(&self, step: Move) -> Self {
        Self {
            masks: moved(self.masks, self.shape, step),
            shape: self.shape.after(step),
            distances: self.distances,
            order: self.order.then(step),
            depth: self.depth + 1,
            path: (self.path << BITS_PER_MOVE) | step.index() as u128,
        }
    }

    #[inline]
    fn placing(&self, colour: usize) -> Placing {
        Placing {
            shape: self.shape,
            mask: self.masks[colour],
        }
    }

    fn farthest(&self) -> u8 {
        self.distances.into_iter().fold(0, u8::max)
    }

    /// One bit for each pair at `distance`.
    #[inline]
    fn pairs_at(&self, distance: u8) -> u32 {
        let mut pairs = 0;
        for pair in 0..PAIR_COUNT {
            pairs |= u32::from(self.distances[pair] == distance) << pair;
        }
        pairs
    }

    fn moves(&self) -> Vec<Move> {
        let move_at = |age: usize| {
            let bits = (self.path >> (BITS_PER_MOVE * age)) as usize;
            Move::ALL[bits % (1 << BITS_PER_MOVE)]
        };
        (0..usize::from(self.depth)).rev().map(move_at).collect()
    }
}

pub struct FarProver<'a> {
    table: &'a PairTable,
    root: Node,
}

impl<'a> FarProver<'a> {
    pub fn new(table: &'a PairTable, start: Position) -> Self {
        let masks = masks_of(start);
        let shape = start.shape();
        let mut distances = [0; PAIR_SLOTS];
        for (distance, [first, second]) in distances[..PAIR_COUNT].iter_mut().zip(PAIRS) {
            *distance = table.distance(shape, [masks[first], masks[second]]);
        }
        let root = Node {
            masks,
            shape,
            distances,
            order: Order::Start,
            depth: 0,
            path: 0,
        };
        Self { table, root }
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.root.farthest().into()
    }
}

impl Prover for FarProver<'_> {
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted> {
        let mut batch = Batch::new(self.table);
        let mut start = self.root;
        for &step in opening {
            start = start.after(step);
            batch.read_all_pairs(std::slice::from_mut(&mut start));
        }

        let mut stack = vec![start];
        let mut nodes = 0;
        while !stack.is_empty() && !pass.control.should_stop() && pass.limit() <= LONGEST_PATH {
            let limit = pass.limit() as u8;
            let first_parent = stack.len().saturating_sub(BATCH);
            for parent in stack.drain(first_parent..) {
                let farthest = parent.farthest();
                if farthest == 0 {
                    pass.bounds.offer(&parent.moves());
                } else if parent.depth + farthest <= limit {
                    batch.add_children(&parent, limit);
                }
            }
            nodes += batch.children.len() as u64;
            batch.push_survivors(limit, &mut stack);
        }

        pass.bounds.count_nodes(nodes);
        if stack.is_empty() {
            Ok(())
        } else {
            Err(Interrupted)
        }
    }
}

/// A child that the table may yet rule out.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its index among the batch's children.
    child: u32,
    /// One bit for each pair that could rule the child out, likeliest first. The low 16 bits are
    /// the pairs that must come nearer to solved with this move, and the high 16 are those that
    /// must not move farther away.
    unread_pairs: u32,
}

impl Candidate {
    #[inline]
    fn next_pair(self) -> usize {
        self.unread_pairs.trailing_zeros() as usize % PAIR_SLOTS
    }

    #[inline]
    fn without_next_pair(self) -> Self {
        Self {
            unread_pairs: self.unread_pairs & self.unread_pairs.wrapping_sub(1),
            ..self
        }
    }
}

/// The children of some parents, and buffers that are used again for each batch.
struct Batch<'a> {
    table: &'a [u8],
    index: &'a PairIndex,
    children: Vec<Node>,
    candidates: Vec<Candidate>,
    /// The children that no pair can rule out.
    survivors: Vec<u32>,
    frames: Vec<PendingFrame>,
    entries: Vec<u32>,
}

impl<'a> Batch<'a> {
    fn new(table: &'a PairTable) -> Self {
        Self {
            table: table.bytes(),
            index: &PAIR_INDEX,
            children: Vec::new(),
            candidates: Vec::new(),
            survivors: Vec::new(),
            frames: Vec::new(),
            entries: Vec::new(),
        }
    }

    #[inline]
    fn add_children(&mut self, parent: &Node, limit: u8) {
        let moves_left = limit - parent.depth;
        let must_come_nearer = parent.pairs_at(moves_left);
        let must_not_move_away = parent.pairs_at(moves_left - 1);
        let unread_pairs = must_come_nearer | (must_not_move_away << PAIR_SLOTS);

        for &step in parent.order.allowed() {
            let child = self.children.len() as u32;
            if unread_pairs == 0 {
                self.survivors.push(child);
            } else {
                self.candidates.push(Candidate {
                    child,
                    unread_pairs,
                });
            }
            self.children.push(parent.after(step));
        }
    }

    /// Moves the children that may still be solved within `limit` to `stack`, and drops the rest.
    fn push_survivors(&mut self, limit: u8, stack: &mut Vec<Node>) {
        while !self.candidates.is_empty() {
            self.fetch_next_pairs();
            self.sift_candidates(limit);
        }

        let first_new = stack.len();
        stack.extend(
            self.survivors
                .drain(..)
                .map(|child| self.children[child as usize]),
        );
        self.children.clear();
        self.read_all_pairs(&mut stack[first_new..]);
    }

    /// Fills `entries` with the table entry number of each candidate's next pair, and starts
    /// prefetching those entries.
    #[inline]
    fn fetch_next_pairs(&mut self) {
        let Self {
            table,
            index,
            children,
            candidates,
            frames,
            entries,
            ..
        } = self;

        frames.clear();
        frames.extend(candidates.iter().map(|candidate| {
            let child = &children[candidate.child as usize];
            let [first, _] = PAIRS[candidate.next_pair()];
            index.one_colour.fetch_frame(child.placing(first))
        }));

        entries.clear();
        entries.extend(candidates.iter().zip(&*frames).map(|(candidate, &frame)| {
            let child = &children[candidate.child as usize];
            let [first, second] = PAIRS[candidate.next_pair()];
            let row = index.fetched_row(frame, child.placing(first));
            prefetched(table, index.entry(&row, child.masks[second]))
        }));
    }

    /// Drops each candidate whose fetched pair is too far from solved. Of the others, those with no
    /// pair left to read become survivors.
    ///
    /// A branch on the outcome would often be mispredicted. So every candidate is written to the
    /// end of both lists, and a list's count advances only if the candidate belongs in it.
    #[inline]
    fn sift_candidates(&mut self, limit: u8) {
        let Self {
            table,
            children,
            candidates,
            survivors,
            entries,
            ..
        } = self;
        let mut candidate_count = 0;
        let mut survivor_count = survivors.len();
        survivors.resize(survivor_count + candidates.len(), 0);

        for (number, &entry) in entries.iter().enumerate() {
            let candidate = candidates[number];
            let child = &children[candidate.child as usize];
            let distance_before = child.distances[candidate.next_pair()];
            let fits =
                child.depth + distance_after(distance_before, code_in(table, entry)) <= limit;

            let remaining = candidate.without_next_pair();
            candidates[candidate_count] = remaining;
            survivors[survivor_count] = candidate.child;
            candidate_count += usize::from(fits & (remaining.unread_pairs != 0));
            survivor_count += usize::from(fits & (remaining.unread_pairs == 0));
        }

        candidates.truncate(candidate_count);
        survivors.truncate(survivor_count);
    }

    /// Replaces the distances that each node inherited from its parent with the node's own.
    fn read_all_pairs(&mut self, nodes: &mut [Node]) {
        let Self {
            table,
            index,
            frames,
            entries,
            ..
        } = self;

        frames.clear();
        for node in &*nodes {
            let placings = (0..FIRST_COLOURS).map(|colour| node.placing(colour));
            frames.extend(placings.map(|placing| index.one_colour.fetch_frame(placing)));
        }

        entries.clear();
        entries.resize(PAIR_COUNT * nodes.len(), 0);
        let (frames_by_node, _) = frames.as_chunks::<FIRST_COLOURS>();
        let (entries_by_node, _) = entries.as_chunks_mut::<PAIR_COUNT>();
        for ((node, frames), entries) in nodes.iter().zip(frames_by_node).zip(&mut *entries_by_node)
        {
            let row = |colour: usize| index.fetched_row(frames[colour], node.placing(colour));
            let rows = [row(0), row(1), row(2), row(3), row(4)];
            for (entry, [first, second]) in entries.iter_mut().zip(PAIRS) {
                *entry = prefetched(table, index.entry(&rows[first], node.masks[second]));
            }
        }

        for (node, entries) in nodes.iter_mut().zip(&*entries_by_node) {
            for (distance, &entry) in node.distances.iter_mut().zip(entries) {
                *distance = distance_after(*distance, code_in(table, entry));
            }
        }
    }
}

/// Starts fetching `entry`, and returns it.
#[inline]
fn prefetched(table: &[u8], entry: u32) -> u32 {
    prefetch_index(table, entry as usize / ENTRIES_PER_BYTE);
    entry
}
