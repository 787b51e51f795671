//! The searches that count steps.
//!
//! They work as those for moves do, on a table of what each step would do for one colour. Right
//! after a twist both slides are still to come, and after the upright ring's slide neither is.
//! Scores after different kinds of step therefore don't compare, and each kind has its own lane in
//! the beam.

mod prover;
mod ratings;
mod step;

use std::sync::LazyLock;

use rayon::prelude::*;

use super::beam::{HOPELESS, LANE_SIZE, Metric, SOLVED, Score, unordered_hash};
use super::masks::{Mask, masks_of};
use super::one_colour::{ONE_COLOUR, OneColour, Placing};
use crate::chain::{COLOURS, Move, Position, Shape};
use ratings::Graph;
use step::{Kind, STEPS, Step};

/// Built on first use, in about a tenth of a second. It takes 18 MB.
pub static STEP_TABLE: LazyLock<StepTable> = LazyLock::new(StepTable::build);

/// [`STEPS`], rounded up so that the processor can work on a whole row at once.
const ROW: usize = STEPS.next_power_of_two();

/// What each single move adds to a score, so that short slides are preferred. With more, solutions
/// gain steps. With less, their slides grow and they lose hardly any steps.
const MOVE_COST: Score = 6;

/// What each step would do for one colour. It fills exactly one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row {
    costs: [u8; ROW],
    distances: [u8; ROW],
}

/// What the scores of all positions in one shape have in common, after one kind of step.
struct Lanes {
    /// The lowest score that each step can have, or `HOPELESS` if it may not come next.
    floors: [Score; ROW],
    /// What each step's own moves cost.
    move_costs: [Score; ROW],
}

impl Lanes {
    fn new(shape: Shape, last: Option<Kind>) -> Self {
        let mut floors = [HOPELESS; ROW];
        let mut move_costs = [0; ROW];
        for (choice, step) in Step::all_from(shape).iter().enumerate() {
            move_costs[choice] = MOVE_COST * Score::from(step.count);
            if step.kind.may_follow(last) {
                floors[choice] = step.kind as Score * LANE_SIZE;
            }
        }
        Self { floors, move_costs }
    }
}

pub struct StepTable {
    spots: &'static OneColour,
    /// By spot.
    rows: Vec<Row>,
    /// By shape, and then by the kind of the last step. The start comes last.
    lanes: [[Lanes; 4]; 2],
}

#[derive(Clone, Copy)]
pub struct Node {
    masks: [Mask; COLOURS],
    shape: Shape,
    last: Option<Kind>,
    /// The single moves that led here.
    moves: u8,
}

impl Node {
    #[inline]
    fn after(&self, step: Step) -> Self {
        Self {
            masks: step.applied(self.masks, self.shape),
            shape: step.shape_after(self.shape),
            last: Some(step.kind),
            moves: self.moves.saturating_add(step.count),
        }
    }
}

impl StepTable {
    fn build() -> Self {
        let spots = &*ONE_COLOUR;
        let graph = Graph::new(spots);
        let (costs, distances) = rayon::join(|| graph.costs(), || graph.distances());

        let row_of = |Placing { shape, mask }| {
            let mut row = Row {
                costs: [0; ROW],
                distances: [u8::MAX; ROW],
            };
            for (choice, step) in Step::all_from(shape).iter().enumerate() {
                let [mask] = step.applied([mask], shape);
                let shape = step.shape_after(shape);
                let next = spots.index(Placing { shape, mask });
                row.costs[choice] = costs.after(step.kind)[next];
                row.distances[choice] = distances.after(step.kind)[next];
            }
            row
        };
        let [twist, flat, upright] = Kind::ALL.map(Some);
        let lanes = |shape| [twist, flat, upright, None].map(|last| Lanes::new(shape, last));
        Self {
            spots,
            rows: Placing::all().into_par_iter().map(row_of).collect(),
            lanes: Shape::BOTH.map(lanes),
        }
    }

    #[inline]
    fn rows_of(&self, node: &Node) -> [&Row; COLOURS] {
        let shape = node.shape;
        (node.masks).map(|mask| &self.rows[self.spots.index(Placing { shape, mask })])
    }

    /// After each step, the most steps that any one colour would still need.
    #[inline]
    fn farthest(rows: [&Row; COLOURS]) -> [u8; ROW] {
        let mut farthest = [0; ROW];
        for row in rows {
            for (farthest, &distance) in farthest.iter_mut().zip(&row.distances) {
                *farthest = distance.max(*farthest);
            }
        }
        farthest
    }
}

impl Metric for StepTable {
    type Node = Node;
    type Scores = [Score; ROW];

    const LANES: usize = Kind::ALL.len();
    const FIRST_WIDE_BEAM: usize = 8000;
    const WIDEST_BEAM: usize = 200_000;

    fn node_at(&self, position: Position) -> Node {
        Node {
            masks: masks_of(position),
            shape: position.shape(),
            last: None,
            moves: 0,
        }
    }

    #[inline]
    fn child_scores(&self, node: &Node, _: Option<usize>, to_spare: u8) -> Self::Scores {
        let rows = self.rows_of(node);
        let mut total_cost = [MOVE_COST * Score::from(node.moves); ROW];
        for row in rows {
            for (total, &cost) in total_cost.iter_mut().zip(&row.costs) {
                *total += Score::from(cost);
            }
        }

        let farthest = Self::farthest(rows);
        let last = node.last.map_or(Kind::ALL.len(), |kind| kind as usize);
        let Lanes { floors, move_costs } = &self.lanes[node.shape as usize][last];
        std::array::from_fn(|choice| match farthest[choice] {
            distance if distance > to_spare || floors[choice] == HOPELESS => HOPELESS,
            0 => SOLVED,
            // A very bad score must not spill over and pass for a good one in the next lane.
            _ => floors[choice] + (total_cost[choice] + move_costs[choice]).min(LANE_SIZE - 1),
        })
    }

    #[inline]
    fn child(&self, node: &Node, choice: usize) -> Node {
        node.after(Step::all_from(node.shape)[choice])
    }

    #[inline]
    fn hash(node: &Node) -> u64 {
        let shape = (node.shape as u64) << Mask::BITS;
        unordered_hash(node.masks.map(|mask| shape | u64::from(mask)))
    }

    fn moves_of(start: Position, choices: &[usize]) -> Vec<Move> {
        let mut shape = start.shape();
        let mut moves = Vec::new();
        for &choice in choices {
            let step = Step::all_from(shape)[choice];
            moves.extend(step.moves());
            shape = step.shape_after(shape);
        }
        moves
    }
}
