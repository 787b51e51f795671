//! All that the searches need to know of one colour's five marbles, wherever they are.

use std::sync::LazyLock;

use prefetch_index::prefetch_index;
use rayon::prelude::*;

use super::masks::{
    Mask, Ranker, SYMMETRIES, masks_of, moved, reflected, sets_of_five, solved_masks,
};
use crate::chain::{Move, Position, SLOTS, Shape};

const SETS: u32 = 142_506;

/// A shape and the slots of one colour, as a number below 2 × C(30, 5). Two facts about it ride
/// in the high bits, so that one cache line tells a search all about the six moves from a spot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot(u32);

impl Spot {
    pub fn index(self) -> usize {
        (self.0 & 0x7_ffff) as usize
    }

    /// The fewest moves that would solve this colour alone.
    pub fn distance(self) -> u32 {
        self.0 >> 19 & 31
    }

    /// How unlikely the spot is near a solved puzzle: a guide, but no bound.
    pub fn surprise(self) -> u32 {
        self.0 >> 24
    }
}

/// A spot's symmetry class, and the symmetry that takes it to the first member of that class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame(u32);

impl Frame {
    pub fn class(self) -> usize {
        self.0 as usize / SYMMETRIES
    }

    pub fn symmetry(self) -> usize {
        self.0 as usize % SYMMETRIES
    }
}

/// A frame on its way from memory.
#[derive(Clone, Copy)]
pub struct Fetching(u32);

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Neighbours([Spot; 6]);

pub struct OneColour {
    ranker: Ranker<15>,
    frames: Vec<Frame>,
    /// The first member of each symmetry class.
    pub classes: Vec<(Shape, Mask)>,
    /// The high bits of each class's spots.
    facts: Vec<u32>,
    neighbours: Vec<Neighbours>,
}

/// Built on first use, in a few hundredths of a second.
pub static ONE_COLOUR: LazyLock<OneColour> = LazyLock::new(OneColour::build);

impl OneColour {
    pub fn spots(&self, position: Position) -> [Spot; 6] {
        masks_of(position).map(|mask| self.spot(position.shape(), mask))
    }

    /// The spot after each move.
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> &[Spot; 6] {
        &self.neighbours[spot.index()].0
    }

    #[inline]
    pub fn frame(&self, shape: Shape, mask: Mask) -> Frame {
        self.frames[self.index(shape, mask)]
    }

    /// Starts fetching a [`frame`](Self::frame), which [`Self::fetched_frame`] reads later.
    #[inline]
    pub fn fetch_frame(&self, shape: Shape, mask: Mask) -> Fetching {
        let index = self.index(shape, mask);
        prefetch_index(&self.frames, index);
        Fetching(index as u32)
    }

    #[inline]
    pub fn fetched_frame(&self, fetching: Fetching) -> Frame {
        self.frames[fetching.0 as usize]
    }

    #[inline]
    fn index(&self, shape: Shape, mask: Mask) -> usize {
        (shape as u32 * SETS + self.ranker.rank(mask)) as usize
    }

    fn spot(&self, shape: Shape, mask: Mask) -> Spot {
        Spot(self.index(shape, mask) as u32 | self.facts[self.frame(shape, mask).class()])
    }

    fn build() -> Self {
        const UNSEEN: Frame = Frame(u32::MAX);
        let all: Vec<(Shape, Mask)> = Shape::BOTH
            .into_iter()
            .flat_map(|shape| sets_of_five(SLOTS).map(move |mask| (shape, mask)))
            .collect();
        let mut table = Self {
            ranker: Ranker::new(SLOTS),
            frames: vec![UNSEEN; all.len()],
            classes: Vec::new(),
            facts: Vec::new(),
            neighbours: Vec::new(),
        };
        for (index, &(shape, mask)) in all.iter().enumerate() {
            if table.frames[index] == UNSEEN {
                for symmetry in 0..SYMMETRIES {
                    let image = reflected(mask, shape, symmetry);
                    let back = (0..SYMMETRIES).find(|&back| reflected(image, shape, back) == mask);
                    let image = table.index(shape, image);
                    table.frames[image] =
                        Frame((table.classes.len() * SYMMETRIES + back.unwrap_or(0)) as u32);
                }
                table.classes.push((shape, mask));
            }
        }
        let around = |(shape, mask): (Shape, Mask)| {
            Move::ALL.map(|step| (shape.after(step), moved([mask], shape, step)[0]))
        };
        let class_of = |(shape, mask)| table.frame(shape, mask).class();
        let graph: Vec<[usize; 6]> = table
            .classes
            .iter()
            .map(|&first| around(first).map(class_of))
            .collect();
        let goals: Vec<usize> = solved_masks()
            .map(|mask| class_of((Shape::Asymmetric, mask)))
            .collect();
        let facts = distances(&graph, &goals)
            .into_iter()
            .zip(surprises(&graph, &goals));
        table.facts = facts
            .map(|(distance, surprise)| distance << 19 | surprise << 24)
            .collect();
        let neighbours =
            |&spot| Neighbours(around(spot).map(|(shape, mask)| table.spot(shape, mask)));
        table.neighbours = all.par_iter().map(neighbours).collect();
        table
    }
}

fn distances(graph: &[[usize; 6]], goals: &[usize]) -> Vec<u32> {
    let mut distances = vec![u32::MAX; graph.len()];
    let mut queue: std::collections::VecDeque<_> = goals.iter().map(|&goal| (goal, 0)).collect();
    while let Some((class, distance)) = queue.pop_front() {
        if distances[class] == u32::MAX {
            distances[class] = distance;
            queue.extend(graph[class].map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// Minus the logarithm of the chance that a random walk from solved ends in each class. Unlike
/// the distance, it rewards having many short ways home, which six colours need if they are to
/// share one.
fn surprises(graph: &[[usize; 6]], goals: &[usize]) -> Vec<u32> {
    // Long enough to reach every class. Walks of 20 to 40 moves guide a beam equally well.
    const WALK: usize = 30;
    let mut chances = vec![0f32; graph.len()];
    goals.iter().for_each(|&goal| chances[goal] = 1.0);
    for _ in 0..WALK {
        let step =
            |around: &[usize; 6]| around.iter().map(|&class| chances[class]).sum::<f32>() / 6.0;
        chances = graph.iter().map(step).collect();
    }
    let (least, most) = chances.iter().fold((1f32, 0f32), |(least, most), &c| {
        (least.min(c), most.max(c))
    });
    chances
        .iter()
        .map(|chance| (255.0 * (most / chance).ln() / (most / least).ln()) as u32)
        .collect()
}
