//! A chain position and its solution, if it has one.

mod json;
mod wording;

pub(super) use json::{body_of, read};

use super::Status;
use crate::chain::{Marbles, Move, Position, Solution};

#[derive(Debug, Clone, PartialEq)]
pub enum ChainResult {
    /// A solution whose bound was proven in this run.
    Solved(Solution),
    /// A solution from a file. Its moves were replayed, but its bound is only the file's word.
    Recorded(Solution),
    /// A search ended with no solution.
    Unknown,
    /// No search was made.
    Unsolved,
}

impl ChainResult {
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) | Self::Recorded(solution) => Some(solution),
            Self::Unknown | Self::Unsolved => None,
        }
    }

    /// The moves of the solution, or none.
    pub fn moves(&self) -> &[Move] {
        self.solution().map_or(&[], Solution::moves)
    }

    /// The lower bound that this run has established.
    pub fn proven_bound(&self) -> usize {
        match self {
            Self::Solved(solution) => solution.lower_bound(),
            Self::Recorded(_) | Self::Unknown | Self::Unsolved => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct ChainDocument {
    pub start: Position,
    pub result: ChainResult,
    pub marbles: Marbles,
}

impl ChainDocument {
    pub fn solution(&self) -> Option<&Solution> {
        self.result.solution()
    }

    pub(crate) fn status(&self) -> Status {
        match self.result {
            ChainResult::Solved(_) | ChainResult::Recorded(_) => Status::Solved,
            ChainResult::Unknown => Status::Unknown,
            ChainResult::Unsolved => Status::Unsolved,
        }
    }
}
