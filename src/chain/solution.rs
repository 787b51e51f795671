//! A solution, which exists only once its moves have been replayed. This is the chain's verifier.

use super::fewest::Fewest;
use super::moves::Move;
use super::position::Position;

/// Why moves are not a solution.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    /// The moves end in this position.
    #[error("The moves don't solve the puzzle: they end in {0}.")]
    Unsolved(Position),
    /// The solution itself is shorter than the bound claimed.
    #[error("The lower bound is above the length of the solution.")]
    Bound,
}

/// Moves that solve a position, with a lower bound on the length of any solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    start: Position,
    moves: Vec<Move>,
    goal: Fewest,
    /// In the unit of `goal`.
    bound: usize,
}

impl Solution {
    /// A solution that is measured in the unit of `goal`, as `bound` is.
    pub(crate) fn replayed(
        start: Position,
        moves: Vec<Move>,
        goal: Fewest,
        bound: usize,
    ) -> Result<Self, SolutionError> {
        let end = start.after(&moves);
        if !end.is_solved() {
            Err(SolutionError::Unsolved(end))
        } else if bound > goal.length_of(&moves) {
            Err(SolutionError::Bound)
        } else {
            Ok(Self {
                start,
                moves,
                goal,
                bound,
            })
        }
    }

    /// The same moves with another bound in the unit of the goal, unless they disprove it.
    pub(crate) fn with_bound(&self, bound: usize) -> Option<Self> {
        (bound <= self.length()).then(|| Self {
            bound,
            ..self.clone()
        })
    }

    /// The position that it solves.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves, one place or quarter turn each.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        // Every step is at least one move, so a bound on the steps is one on the moves too.
        self.bound
    }

    /// Whether the bound proves that no solution has fewer moves.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound() == self.moves.len()
    }

    /// The number of steps. A step is a run of equal moves, which a hand makes in one go.
    pub fn steps(&self) -> usize {
        Fewest::Steps.length_of(&self.moves)
    }

    /// No solution has fewer steps than this. It is 0 unless the search was for the fewest steps.
    pub fn steps_lower_bound(&self) -> usize {
        match self.goal {
            Fewest::Moves => 0,
            Fewest::Steps => self.bound,
        }
    }

    /// What the search that found it kept low.
    pub(crate) fn goal(&self) -> Fewest {
        self.goal
    }

    /// In the unit of the goal.
    pub(crate) fn length(&self) -> usize {
        self.goal.length_of(&self.moves)
    }

    /// In the unit of the goal.
    pub(crate) fn bound(&self) -> usize {
        self.bound
    }

    /// A key by which the better of two solutions with one goal sorts first.
    pub(crate) fn rank(&self) -> (usize, usize) {
        self.goal.rank_of(&self.moves)
    }
}
