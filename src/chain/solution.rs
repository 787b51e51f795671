//! A solution, which exists only once its moves have been replayed. This is the chain's verifier.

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
    lower_bound: usize,
}

impl Solution {
    pub(crate) fn replayed(
        start: Position,
        moves: Vec<Move>,
        lower_bound: usize,
    ) -> Result<Self, SolutionError> {
        let end = start.after(&moves);
        if !end.is_solved() {
            Err(SolutionError::Unsolved(end))
        } else if lower_bound > moves.len() {
            Err(SolutionError::Bound)
        } else {
            Ok(Self {
                start,
                moves,
                lower_bound,
            })
        }
    }

    /// The same moves with another bound, unless they disprove it.
    pub(crate) fn with_bound(&self, lower_bound: usize) -> Option<Self> {
        (lower_bound <= self.moves.len()).then(|| Self {
            lower_bound,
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

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether the bound proves that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.moves.len()
    }
}
