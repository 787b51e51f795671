//! Proofs from the big table, which prunes by the pair of colours that is farthest from solved.
//!
//! Nearly every look-up misses the processor's cache. So positions are taken in batches, and each
//! round first works out where to look, and then reads all those entries in one tight loop, where
//! their waits overlap.

use super::masks::{Mask, masks_of, moved};
use super::pair_index::{PAIR_INDEX, PairIndex};
use super::pair_table::{PairTable, distance_after};
use super::proof::{Interrupted, Order, Pass, Prover};
use crate::chain::{Move, Position, Shape};

const BATCH: usize = 96;
/// A path holds this many moves. No position is known to need more than 36.
const LONGEST_PATH: usize = 42;

/// The 15 pairs of colours, and a repeat to fill a power of two.
const PAIRS: [[usize; 2]; 16] = [
    [0, 1],
    [0, 2],
    [0, 3],
    [0, 4],
    [0, 5],
    [1, 2],
    [1, 3],
    [1, 4],
    [1, 5],
    [2, 3],
    [2, 4],
    [2, 5],
    [3, 4],
    [3, 5],
    [4, 5],
    [4, 5],
];

#[derive(Clone, Copy)]
struct Node {
    masks: [Mask; 6],
    shape: Shape,
    /// The distance of each pair. The last is always 0.
    distances: [u8; 16],
    order: Order,
    depth: u8,
    /// Three bits a move, the latest lowest.
    path: u128,
}

impl Node {
    /// With its parent's distances, until the table has been read.
    #[inline]
    fn after(&self, step: Move) -> Self {
        Self {
            masks: moved(self.masks, self.shape, step),
            shape: self.shape.after(step),
            distances: self.distances,
            order: self.order.then(step),
            depth: self.depth + 1,
            path: self.path << 3 | step as u128,
        }
    }

    fn farthest(&self) -> u8 {
        self.distances.into_iter().fold(0, u8::max)
    }

    /// One bit for each pair at `distance`.
    #[inline]
    fn pairs_at(&self, distance: u8) -> u32 {
        (0..15).fold(0, |pairs, pair| pairs | u32::from(self.distances[pair] == distance) << pair)
    }

    fn moves(&self) -> Vec<Move> {
        (0..self.depth).rev().map(|age| Move::ALL[(self.path >> (3 * age)) as usize % 8]).collect()
    }

    #[inline]
    fn all_entries(&self, index: &PairIndex) -> [u32; 15] {
        let (mut entries, mut pair) = ([0; 15], 0);
        for first in 0..5 {
            let row = index.row(self.shape, self.masks[first]);
            for &second in &self.masks[first + 1..] {
                entries[pair] = index.entry(&row, second);
                pair += 1;
            }
        }
        entries
    }

    #[inline]
    fn update(&mut self, codes: &[u8; 15]) {
        self.distances
            .iter_mut()
            .zip(codes)
            .for_each(|(distance, &code)| *distance = distance_after(*distance, code));
    }
}

pub struct FarProver<'a> {
    table: &'a PairTable,
    root: Node,
}

impl<'a> FarProver<'a> {
    pub fn new(table: &'a PairTable, start: Position) -> Self {
        let (masks, shape) = (masks_of(start), start.shape());
        let mut distances =
            PAIRS.map(|pair| table.distance(shape, pair.map(|colour| masks[colour])));
        distances[15] = 0;
        Self {
            table,
            root: Node { masks, shape, distances, order: Order::Start, depth: 0, path: 0 },
        }
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.root.farthest().into()
    }
}

impl Prover for FarProver<'_> {
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted> {
        let mut batch = Batch {
            table: self.table.bytes(),
            index: &PAIR_INDEX,
            children: Vec::new(),
            doubts: Vec::new(),
            entries: Vec::new(),
            codes: Vec::new(),
        };
        let mut start = self.root;
        for &step in opening {
            start = start.after(step);
            start.update(
                &start.all_entries(batch.index).map(|entry| PairTable::code_in(batch.table, entry)),
            );
        }
        let (mut stack, mut nodes) = (vec![start], 0);
        while !stack.is_empty() && !pass.control.should_stop() && pass.limit() <= LONGEST_PATH {
            let limit = pass.limit() as u8;
            for parent in stack.drain(stack.len().saturating_sub(BATCH)..) {
                match parent.farthest() {
                    0 => pass.bounds.offer(&parent.moves()),
                    farthest if parent.depth + farthest <= limit => batch.expand(&parent, limit),
                    _ => {}
                }
            }
            nodes += batch.children.len() as u64;
            batch.settle(limit, &mut stack);
        }
        pass.bounds.count_nodes(nodes);
        if stack.is_empty() { Ok(()) } else { Err(Interrupted) }
    }
}

/// A child that the table may yet rule out.
#[derive(Clone, Copy)]
struct Doubt {
    child: u32,
    /// The pairs that could do it, likeliest first: in the low half those that must come nearer
    /// with this move, and in the high half those that must not move away.
    pairs: u32,
}

struct Batch<'a> {
    table: &'a [u8],
    index: &'a PairIndex,
    children: Vec<Node>,
    doubts: Vec<Doubt>,
    entries: Vec<u32>,
    codes: Vec<u8>,
}

impl Batch<'_> {
    #[inline]
    fn expand(&mut self, parent: &Node, limit: u8) {
        let left = limit - parent.depth;
        let pairs = parent.pairs_at(left) | parent.pairs_at(left - 1) << 16;
        for &step in parent.order.allowed() {
            self.doubts.push(Doubt { child: self.children.len() as u32, pairs });
            self.children.push(parent.after(step));
        }
    }

    fn read_entries(&mut self) {
        self.codes.clear();
        self.codes
            .extend(self.entries.drain(..).map(|entry| PairTable::code_in(self.table, entry)));
    }

    /// Moves the children that may still be solved within `limit` to `stack`. Most fall to their
    /// first or second pair, so only the others have all 15 read.
    fn settle(&mut self, limit: u8, stack: &mut Vec<Node>) {
        let first_new = stack.len();
        while !self.doubts.is_empty() {
            stack.extend(
                self.doubts
                    .extract_if(.., |doubt| doubt.pairs == 0)
                    .map(|doubt| self.children[doubt.child as usize]),
            );
            self.entries.extend(self.doubts.iter().map(|doubt| {
                let (child, [first, second]) = (
                    &self.children[doubt.child as usize],
                    PAIRS[doubt.pairs.trailing_zeros() as usize % 16],
                );
                self.index
                    .entry(&self.index.row(child.shape, child.masks[first]), child.masks[second])
            }));
            self.read_entries();
            // Without a branch on the outcome, which no processor could predict.
            let mut kept = 0;
            for (index, &code) in self.codes.iter().enumerate() {
                let Doubt { child, pairs } = self.doubts[index];
                let node = &self.children[child as usize];
                self.doubts[kept] = Doubt { child, pairs: pairs & (pairs - 1) };
                kept += usize::from(
                    node.depth
                        + distance_after(
                            node.distances[pairs.trailing_zeros() as usize % 16],
                            code,
                        )
                        <= limit,
                );
            }
            self.doubts.truncate(kept);
        }
        self.children.clear();
        stack[first_new..]
            .iter()
            .for_each(|node| self.entries.extend_from_slice(&node.all_entries(self.index)));
        self.read_entries();
        stack[first_new..]
            .iter_mut()
            .zip(self.codes.as_chunks().0)
            .for_each(|(node, codes)| node.update(codes));
    }
}
