//! A chain position and its solution, if it has one.

mod entry;
mod game;
mod json;

pub use entry::ChainEntry;
pub use game::ChainGame;
pub(super) use json::{body_of, read};

use super::Status;
use crate::chain::stages::{Route, Stage, StageEnd};
use crate::chain::{Fewest, Marbles, Move, MoveGroup, Position, Solution};
use crate::wording::Summary;
use crate::wording::chain::solution as wording;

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

    /// The lower bound that this run has established, in the unit of the solution's goal.
    pub fn proven_bound(&self) -> usize {
        match self {
            Self::Solved(solution) => solution.bound(),
            Self::Recorded(_) | Self::Unknown | Self::Unsolved => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct ChainDocument {
    pub start: Position,
    pub result: ChainResult,
    pub marbles: Marbles,
    /// Empty unless the solution is by the method for people.
    pub stages: Vec<StageEnd>,
}

impl ChainDocument {
    pub fn new(start: Position, result: ChainResult, marbles: Marbles) -> Self {
        // A position that is solved already needs no search.
        let result = match Solution::replayed(start, Vec::new(), Fewest::Moves, 0) {
            Ok(no_moves) if result == ChainResult::Unsolved => ChainResult::Solved(no_moves),
            _ => result,
        };
        Self {
            start,
            result,
            marbles,
            stages: Vec::new(),
        }
    }

    pub fn of_route(route: &Route, marbles: Marbles) -> Self {
        Self {
            stages: route.stage_ends(),
            ..Self::new(route.start, ChainResult::Solved(route.solution()), marbles)
        }
    }

    /// The solution with the purpose of each part, if its moves are those that the method makes.
    /// A document of format 2 may hold the moves of another method, which has the same stages.
    pub fn route(&self) -> Option<Route> {
        if self.stages.is_empty() {
            return None;
        }
        Route::making(self.start, self.result.moves())
    }

    pub fn summary(&self) -> Summary {
        match &self.result {
            _ if self.start.is_solved() => wording::of_position(self.start),
            _ if !self.stages.is_empty() => wording::by_the_method(self.steps().len()),
            ChainResult::Solved(solution) => wording::found(solution),
            ChainResult::Recorded(solution) => wording::recorded(solution),
            ChainResult::Unknown => wording::none_found(),
            ChainResult::Unsolved => wording::of_position(self.start),
        }
    }

    /// The solution's steps. None reaches from one trick or stage into the next.
    pub fn steps(&self) -> Vec<MoveGroup> {
        let stage_ends = self.stages.iter().map(|stage| stage.ends_after);
        self.route().map_or_else(
            || MoveGroup::all_within(self.result.moves(), stage_ends),
            |route| route.steps(),
        )
    }

    /// The stage whose first move comes after `made` others.
    pub fn stage_starting_after(&self, made: usize) -> Option<Stage> {
        let is_boundary = made == 0 || self.stages.iter().any(|stage| stage.ends_after == made);
        let next = self.stages.iter().find(|stage| stage.ends_after > made);
        next.filter(|_| is_boundary).map(|stage| stage.name)
    }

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
