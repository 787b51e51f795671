//! All that the searches need to know of one colour's five marbles, wherever they are.
//!
//! With the other colours ignored there are only 285,012 *spots*, or 40,208 classes of spots up
//! to symmetry. Breadth-first search over the classes gives each one's distance from solved, which
//! bounds the whole puzzle's. A random walk over them gives a cost, which guides the beam.

use std::collections::VecDeque;
use std::sync::LazyLock;

use prefetch_index::prefetch_index;
use rayon::prelude::*;

use super::masks::{Mask, SYMMETRIES, lowest, masks_of, moved, reflected, solved_masks};
use super::ranker::{Ranker, sets_of_five};
use crate::chain::moves::MOVES;
use crate::chain::{COLOURS, Move, Position, SLOTS, Shape};

/// C(30, 5): the ways to place one colour in one shape.
const SPOTS_PER_SHAPE: u32 = 142_506;

/// Built on first use, in a few hundredths of a second.
pub static ONE_COLOUR: LazyLock<OneColour> = LazyLock::new(OneColour::build);

/// A shape and the slots of one colour.
#[derive(Debug, Clone, Copy)]
pub struct Placing {
    pub shape: Shape,
    pub mask: Mask,
}

impl Placing {
    /// Every placing, in the order of their spots.
    pub fn all() -> Vec<Self> {
        let in_shape = |shape| sets_of_five(SLOTS).map(move |mask| Self { shape, mask });
        Shape::BOTH.into_iter().flat_map(in_shape).collect()
    }

    pub fn after(self, step: Move) -> Self {
        let [mask] = moved([self.mask], self.shape, step);
        Self {
            shape: self.shape.after(step),
            mask,
        }
    }
}

/// A [`Placing`] as a number. Its distance and its cost are packed into the high bits, so that one
/// cache line holds all that a search needs about a spot's six neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot(u32);

impl Spot {
    const INDEX_BITS: usize = 19;
    const DISTANCE_BITS: usize = 5;
    const COST_SHIFT: usize = Self::INDEX_BITS + Self::DISTANCE_BITS;
    pub const HIGHEST_COST: u32 = u32::MAX >> Self::COST_SHIFT;

    fn new(index: usize, distance: u32, cost: u32) -> Self {
        Self(index as u32 | (distance << Self::INDEX_BITS) | (cost << Self::COST_SHIFT))
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.0 & lowest(Self::INDEX_BITS)) as usize
    }

    /// The fewest moves that would solve this colour alone.
    #[inline]
    pub fn distance(self) -> u32 {
        (self.0 >> Self::INDEX_BITS) & lowest(Self::DISTANCE_BITS)
    }

    /// How unlikely a random walk from solved is to end at this spot. It guides the beam, but is
    /// not a bound on the distance.
    #[inline]
    pub fn cost(self) -> u32 {
        self.0 >> Self::COST_SHIFT
    }
}

/// A spot's symmetry class, and the symmetry that takes it to the first member of that class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame(u32);

impl Frame {
    const UNKNOWN: Self = Self(u32::MAX);

    fn new(class: usize, symmetry: usize) -> Self {
        Self((class * SYMMETRIES + symmetry) as u32)
    }

    #[inline]
    pub fn class(self) -> usize {
        self.0 as usize / SYMMETRIES
    }

    #[inline]
    pub fn symmetry(self) -> usize {
        self.0 as usize % SYMMETRIES
    }
}

/// The index of a frame that is being prefetched into the processor's cache.
#[derive(Clone, Copy)]
pub struct PendingFrame(u32);

/// The spot after each move, aligned so that it never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Neighbours([Spot; MOVES]);

/// What is known of all the spots of one class.
#[derive(Clone, Copy)]
struct Rating {
    distance: u32,
    cost: u32,
}

pub struct OneColour {
    ranker: Ranker<{ SLOTS / 2 }>,
    /// By spot.
    frames: Vec<Frame>,
    /// By spot.
    neighbours: Vec<Neighbours>,
    /// The first member of each class.
    pub classes: Vec<Placing>,
    /// By class.
    ratings: Vec<Rating>,
}

impl OneColour {
    pub fn spots(&self, position: Position) -> [Spot; COLOURS] {
        let shape = position.shape();
        masks_of(position).map(|mask| self.spot(Placing { shape, mask }))
    }

    /// The spot after each move, by [`Move::index`].
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> &[Spot; MOVES] {
        &self.neighbours[spot.index()].0
    }

    #[inline]
    pub fn frame(&self, placing: Placing) -> Frame {
        self.frames[self.index(placing)]
    }

    /// Starts fetching a [`frame`](Self::frame), which [`Self::fetched_frame`] reads later.
    #[inline]
    pub fn fetch_frame(&self, placing: Placing) -> PendingFrame {
        let index = self.index(placing);
        prefetch_index(&self.frames, index);
        PendingFrame(index as u32)
    }

    #[inline]
    pub fn fetched_frame(&self, pending: PendingFrame) -> Frame {
        self.frames[pending.0 as usize]
    }

    /// Every spot, in the order of their indices.
    pub fn all_spots(&self) -> Vec<Spot> {
        let placings = Placing::all().into_iter();
        placings.map(|placing| self.spot(placing)).collect()
    }

    #[inline]
    pub fn index(&self, placing: Placing) -> usize {
        let first_of_shape = placing.shape as u32 * SPOTS_PER_SHAPE;
        (first_of_shape + self.ranker.rank(placing.mask)) as usize
    }

    fn spot(&self, placing: Placing) -> Spot {
        let rating = self.ratings[self.frame(placing).class()];
        Spot::new(self.index(placing), rating.distance, rating.cost)
    }

    fn build() -> Self {
        let all = Placing::all();
        let mut table = Self {
            ranker: Ranker::new(SLOTS),
            frames: vec![Frame::UNKNOWN; all.len()],
            neighbours: Vec::new(),
            classes: Vec::new(),
            ratings: Vec::new(),
        };
        for (index, &placing) in all.iter().enumerate() {
            if table.frames[index] == Frame::UNKNOWN {
                table.add_class(placing);
            }
        }
        table.ratings = table.rate_classes();

        let around = |placing: &Placing| Move::ALL.map(|step| table.spot(placing.after(step)));
        table.neighbours = all.par_iter().map(around).map(Neighbours).collect();
        table
    }

    /// Starts a new class with `first`, and puts all its images in it.
    fn add_class(&mut self, first: Placing) {
        let shape = first.shape;
        for symmetry in 0..SYMMETRIES {
            let mask = reflected(first.mask, shape, symmetry);
            let way_back = (0..SYMMETRIES)
                .find(|&back| reflected(mask, shape, back) == first.mask)
                .expect("every symmetry has an inverse");
            let index = self.index(Placing { shape, mask });
            self.frames[index] = Frame::new(self.classes.len(), way_back);
        }
        self.classes.push(first);
    }

    fn rate_classes(&self) -> Vec<Rating> {
        let class_of = |placing| self.frame(placing).class();
        let classes_around = |first: &Placing| Move::ALL.map(|step| class_of(first.after(step)));
        let graph: Vec<_> = self.classes.iter().map(classes_around).collect();

        let shape = Shape::Asymmetric;
        let goals: Vec<_> = solved_masks()
            .map(|mask| class_of(Placing { shape, mask }))
            .collect();

        std::iter::zip(distances(&graph, &goals), costs(&graph, &goals))
            .map(|(distance, cost)| Rating { distance, cost })
            .collect()
    }
}

/// The fewest moves from each class to a goal. `graph` has the class after each move.
fn distances(graph: &[[usize; MOVES]], goals: &[usize]) -> Vec<u32> {
    const UNREACHED: u32 = u32::MAX;

    let mut distances = vec![UNREACHED; graph.len()];
    let mut queue: VecDeque<_> = goals.iter().map(|&goal| (goal, 0)).collect();
    while let Some((class, distance)) = queue.pop_front() {
        if distances[class] == UNREACHED {
            distances[class] = distance;
            queue.extend(graph[class].map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// Minus the logarithm of the chance that a random walk from solved ends in each class, scaled to
/// fit a [`Spot`]. Unlike the distance, it rewards having many short paths to solved, which makes
/// it likelier that one path suits all six colours.
fn costs(graph: &[[usize; MOVES]], goals: &[usize]) -> Vec<u32> {
    // Long enough to reach every class. Walks of 20 to 40 moves guide a beam equally well.
    const WALK_LENGTH: usize = 30;

    let mut chances = vec![0f32; graph.len()];
    for &goal in goals {
        chances[goal] = 1.0;
    }
    for _ in 0..WALK_LENGTH {
        let mean_around = |around: &[usize; MOVES]| {
            around.iter().map(|&class| chances[class]).sum::<f32>() / MOVES as f32
        };
        chances = graph.iter().map(mean_around).collect();
    }

    let least = chances.iter().copied().fold(1.0, f32::min);
    let most = chances.iter().copied().fold(0.0, f32::max);
    let range = (most / least).ln();
    let cost = |chance: &f32| (Spot::HIGHEST_COST as f32 * (most / chance).ln() / range) as u32;
    chances.iter().map(cost).collect()
}
