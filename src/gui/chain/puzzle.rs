//! One position that was set, with the user's moves from it and the best solutions known.

use super::state::Mode;
use super::timeline::Timeline;
use crate::chain::{Marbles, Position, Solution};
use crate::document::ChainResult;

#[derive(Clone)]
pub struct Puzzle {
    pub play: Timeline,
    pub result: ChainResult,
    /// The moves of `result`, or just its start while it has none.
    pub solution: Timeline,
    /// One that turned up while the user was following `result`.
    pub shorter: Option<Solution>,
    /// The colours of the document that it came from, if they are not the user's.
    pub marbles: Option<Marbles>,
    /// The mode and step at which it was last replaced.
    pub left_at: (Mode, usize),
}

impl Puzzle {
    pub fn at(position: Position) -> Self {
        let empty = Timeline::single(position, Vec::new());
        Self {
            play: empty.clone(),
            result: ChainResult::Unsolved,
            solution: empty,
            shorter: None,
            marbles: None,
            left_at: Default::default(),
        }
    }

    pub fn best(&self) -> Option<&Solution> {
        self.shorter.as_ref().or(self.result.solution())
    }

    /// A file's bound is not one.
    pub fn proven_bound(&self) -> usize {
        if let ChainResult::Solved(solution) = &self.result {
            solution.lower_bound()
        } else {
            0
        }
    }

    pub fn set_result(&mut self, start: Position, result: ChainResult) {
        let moves = result.solution().map_or(&[][..], Solution::moves);
        if (start, moves) != (self.solution.start(), self.solution.moves()) {
            (self.solution, self.shorter) = (Timeline::grouped(start, moves.to_vec()), None);
        }
        self.result = result;
    }

    pub fn use_shorter(&mut self) {
        if let Some(shorter) = self.shorter.take() {
            let (start, is_recorded) = (
                shorter.start(),
                matches!(self.result, ChainResult::Recorded(_)),
            );
            self.set_result(
                start,
                if is_recorded {
                    ChainResult::Recorded(shorter)
                } else {
                    ChainResult::Solved(shorter)
                },
            );
        }
    }

    /// Keeps the best of both bounds, but never changes the moves under someone who is following them.
    pub fn take_in(&mut self, found: Solution) {
        let bound = found.lower_bound().max(self.proven_bound());
        let candidates = self
            .result
            .solution()
            .into_iter()
            .chain(self.shorter.as_ref())
            .chain([&found]);
        let Some(best) = candidates
            .min_by_key(|solution| solution.moves().len())
            .and_then(|best| best.with_bound(bound))
        else {
            return;
        };
        match self.result.solution() {
            Some(followed) if self.solution.made() > 0 && followed.moves() != best.moves() => {
                self.result = followed
                    .with_bound(bound)
                    .map_or(ChainResult::Unsolved, ChainResult::Solved);
                self.shorter = Some(best);
            }
            // A file's higher bound stays on show, as the file's word, until a proof reaches it.
            Some(recorded)
                if recorded.lower_bound() > bound && recorded.moves() == best.moves() => {}
            _ => self.set_result(best.start(), ChainResult::Solved(best)),
        }
    }
}
