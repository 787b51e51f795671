//! The beam that counts single moves. A position's score is the sum of its six colours' costs.

use super::beam::{HOPELESS, Metric, SOLVED, Score, unordered_hash};
use super::one_colour::{OneColour, Spot};
use crate::chain::moves::MOVES;
use crate::chain::{COLOURS, Move, Position};

impl Metric for OneColour {
    type Node = [Spot; COLOURS];
    /// By [`Move::index`].
    type Scores = [Score; MOVES];

    const LANES: usize = 1;
    const FIRST_WIDE_BEAM: usize = 20_000;
    const WIDEST_BEAM: usize = 700_000;

    fn node_at(&self, position: Position) -> Self::Node {
        self.spots(position)
    }

    #[inline]
    fn child_scores(&self, spots: &Self::Node, last: Option<usize>, to_spare: u8) -> Self::Scores {
        let mut total_cost = [0; MOVES];
        let mut farthest = [0; MOVES];
        for &spot in spots {
            for (choice, next) in self.neighbours(spot).iter().enumerate() {
                total_cost[choice] += next.cost();
                farthest[choice] = next.distance().max(farthest[choice]);
            }
        }

        let mut scores = std::array::from_fn(|choice| match farthest[choice] {
            0 => SOLVED,
            distance if distance > to_spare.into() => HOPELESS,
            _ => 1 + total_cost[choice] as Score,
        });
        if let Some(last) = last {
            let way_back = Move::ALL[last].inverse();
            scores[way_back.index()] = HOPELESS;
        }
        scores
    }

    #[inline]
    fn child(&self, spots: &Self::Node, choice: usize) -> Self::Node {
        spots.map(|spot| self.neighbours(spot)[choice])
    }

    #[inline]
    fn hash(spots: &Self::Node) -> u64 {
        unordered_hash(spots.map(|spot| spot.index() as u64))
    }

    fn moves_of(_: Position, choices: &[usize]) -> Vec<Move> {
        choices.iter().map(|&choice| Move::ALL[choice]).collect()
    }
}
