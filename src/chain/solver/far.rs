//! Proofs from the big table, which prunes by the pair of colours that is farthest from solved.
//!
//! Nearly every look-up misses the processor's cache. So positions are taken in batches, and each
//! step asks for the memory that the next will read, so that the waits overlap with the work.

use prefetch_index::prefetch_index;

use super::masks::{Mask, masks_of, moved};
use super::one_colour::Fetching;
use super::pair_index::{PAIR_INDEX, PairIndex};
use super::pair_table::{PairTable, distance_after};
use super::proof::{Interrupted, Order, Pass, Prover};
use crate::chain::{Move, Position, Shape};

const BATCH: usize = 32;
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
        (0..15).fold(0, |pairs, pair| {
            pairs | u32::from(self.distances[pair] == distance) << pair
        })
    }

    fn moves(&self) -> Vec<Move> {
        (0..self.depth)
            .rev()
            .map(|age| Move::ALL[(self.path >> (3 * age)) as usize % 8])
            .collect()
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
            root: Node {
                masks,
                shape,
                distances,
                order: Order::Start,
                depth: 0,
                path: 0,
            },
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
            sound: Vec::new(),
            frames: Vec::new(),
        };
        let mut start = self.root;
        for &step in opening {
            start = start.after(step);
            batch.read_all_pairs(std::slice::from_mut(&mut start));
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
        if stack.is_empty() {
            Ok(())
        } else {
            Err(Interrupted)
        }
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
    /// The children that no pair can rule out.
    sound: Vec<u32>,
    frames: Vec<Fetching>,
    entries: Vec<u32>,
}

impl Batch<'_> {
    #[inline]
    fn expand(&mut self, parent: &Node, limit: u8) {
        let left = limit - parent.depth;
        let pairs = parent.pairs_at(left) | parent.pairs_at(left - 1) << 16;
        for &step in parent.order.allowed() {
            let child = self.children.len() as u32;
            if pairs == 0 {
                self.sound.push(child)
            } else {
                self.doubts.push(Doubt { child, pairs })
            }
            self.children.push(parent.after(step));
        }
    }

    /// Moves the children that may still be solved within `limit` to `stack`. Most fall to their
    /// first or second pair, so only the others have all 15 read.
    fn settle(&mut self, limit: u8, stack: &mut Vec<Node>) {
        let first_new = stack.len();
        while !self.doubts.is_empty() {
            self.read_one_pair_each(limit);
        }
        stack.extend(
            self.sound
                .drain(..)
                .map(|child| self.children[child as usize]),
        );
        self.children.clear();
        self.read_all_pairs(&mut stack[first_new..]);
    }

    fn read_one_pair_each(&mut self, limit: u8) {
        let Self {
            table,
            index,
            children,
            doubts,
            sound,
            frames,
            entries,
        } = self;
        let subject = |doubt: &Doubt| {
            (
                &children[doubt.child as usize],
                doubt.pairs.trailing_zeros() as usize % 16,
            )
        };
        frames.clear();
        frames.extend(doubts.iter().map(subject).map(|(child, pair)| {
            index
                .one_colour
                .fetch_frame(child.shape, child.masks[PAIRS[pair][0]])
        }));
        entries.clear();
        entries.extend(
            doubts
                .iter()
                .map(subject)
                .zip(&*frames)
                .map(|((child, pair), &frame)| {
                    let [first, second] = PAIRS[pair].map(|colour| child.masks[colour]);
                    fetch(
                        table,
                        index.entry(
                            &index.row_in(
                                index.one_colour.fetched_frame(frame),
                                child.shape,
                                first,
                            ),
                            second,
                        ),
                    )
                }),
        );
        // Sorted without a branch on the outcome, which no processor could predict.
        let (mut doubted, mut cleared) = (0, sound.len());
        sound.resize(cleared + doubts.len(), 0);
        for (number, &entry) in entries.iter().enumerate() {
            let doubt = doubts[number];
            let ((child, pair), pairs) =
                (subject(&doubt), doubt.pairs & doubt.pairs.wrapping_sub(1));
            let fits = child.depth
                + distance_after(child.distances[pair], PairTable::code_in(table, entry))
                <= limit;
            (doubts[doubted], sound[cleared]) = (Doubt { pairs, ..doubt }, doubt.child);
            doubted += usize::from(fits & (pairs != 0));
            cleared += usize::from(fits & (pairs == 0));
        }
        doubts.truncate(doubted);
        sound.truncate(cleared);
    }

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
            frames.extend(
                node.masks[..5]
                    .iter()
                    .map(|&first| index.one_colour.fetch_frame(node.shape, first)),
            );
        }
        entries.clear();
        entries.resize(15 * nodes.len(), 0);
        for ((node, frames), entries) in nodes
            .iter()
            .zip(frames.as_chunks::<5>().0)
            .zip(entries.as_chunks_mut::<15>().0)
        {
            let row = |first: usize| {
                index.row_in(
                    index.one_colour.fetched_frame(frames[first]),
                    node.shape,
                    node.masks[first],
                )
            };
            let rows = [row(0), row(1), row(2), row(3), row(4)];
            for (entry, [first, second]) in entries.iter_mut().zip(PAIRS) {
                *entry = fetch(table, index.entry(&rows[first], node.masks[second]));
            }
        }
        for (node, entries) in nodes.iter_mut().zip(entries.as_chunks::<15>().0) {
            for (distance, &entry) in node.distances.iter_mut().zip(entries) {
                *distance = distance_after(*distance, PairTable::code_in(table, entry));
            }
        }
    }
}

/// Starts fetching `entry`, and returns it.
#[inline]
fn fetch(table: &[u8], entry: u32) -> u32 {
    prefetch_index(table, entry as usize / 4);
    entry
}
