//! Equal moves in a row, and their words for someone holding the puzzle.

use std::fmt;

use super::moves::Move;
use super::ring::Ring;
use crate::words::capitalised;

/// Equal moves in a row, which a hand makes in one go. A group prints like `F3'`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveGroup {
    pub step: Move,
    pub count: usize,
    /// The index of the group's first move in the whole list.
    pub first: usize,
}

impl MoveGroup {
    pub fn single(step: Move) -> Self {
        Self {
            step,
            count: 1,
            first: 0,
        }
    }

    pub fn all_in(moves: &[Move]) -> Vec<Self> {
        let mut groups = Vec::new();
        let mut first = 0;
        for run in moves.chunk_by(Move::eq) {
            groups.push(Self {
                step: run[0],
                count: run.len(),
                first,
            });
            first += run.len();
        }
        groups
    }

    /// How many moves have been made once it is done.
    pub fn end(self) -> usize {
        self.first + self.count
    }

    pub fn moves(self) -> Vec<Move> {
        vec![self.step; self.count]
    }

    /// `3 left`, `away from you` or `half a turn`.
    pub fn direction(self) -> String {
        let way = match self.step {
            Move::FrontLeft | Move::TopLeft => "left",
            Move::FrontRight | Move::TopRight => "right",
            Move::TwistAway => "away from you",
            Move::TwistToward => "toward you",
        };
        if !self.step.is_twist() {
            return format!("{} {way}", self.count);
        }
        match self.count {
            1 => way.to_owned(),
            2 => "half a turn".to_owned(),
            count => format!("{count} quarters {way}"),
        }
    }

    /// `front marbles 3 left`.
    pub fn phrase(self) -> String {
        let part = match self.step.ring() {
            Some(Ring::Flat) => "front marbles",
            Some(Ring::Upright) => "top marbles",
            None => "twist",
        };
        format!("{part} {}", self.direction())
    }

    /// `Front marbles 3 left`.
    pub fn in_words(self) -> String {
        capitalised(&self.phrase())
    }
}

impl fmt::Display for MoveGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.step.notation(self.count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::parse_moves;

    #[test]
    fn equal_moves_in_a_row_are_one_group() {
        let groups = MoveGroup::all_in(&parse_moves("F' F' F' T U U").unwrap());
        assert_eq!(itertools::join(&groups, " "), "F3' T U2");
        assert_eq!(groups[0].in_words(), "Front marbles 3 right");
        assert_eq!(groups[2].first, 4);
    }
}
