//! Equal moves in a row.

use std::fmt;

use super::moves::Move;
use super::shape::Shape;

/// Equal moves in a row, which a hand makes in one go. A group prints like `F3'`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveGroup {
    pub step: Move,
    pub count: usize,
    /// The index of the group's first move in the whole list.
    pub first: usize,
}

impl MoveGroup {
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

    /// The same, but with a new group at each of `breaks`, which count moves and are in order.
    pub fn all_within(moves: &[Move], breaks: impl IntoIterator<Item = usize>) -> Vec<Self> {
        let mut groups = Vec::new();
        let mut start = 0;
        for end in breaks.into_iter().chain([moves.len()]) {
            let stretch = Self::all_in(&moves[start..end]).into_iter();
            groups.extend(stretch.map(|group| Self {
                first: start + group.first,
                ..group
            }));
            start = end;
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

    /// Whether it is a slide of more places than the eye takes in without counting.
    pub fn is_long_slide(self) -> bool {
        !self.step.is_twist() && self.count >= 4
    }

    /// How far a slide goes toward the higher slots.
    pub fn signed_count(self) -> f32 {
        let count = self.count as f32;
        if self.step.slides_to_higher_slots() {
            count
        } else {
            -count
        }
    }

    /// The slot that a slide takes the marble in `slot` to.
    pub fn slot_after(self, slot: usize, shape: Shape) -> usize {
        let slots = shape.slots(shape.ring_of(slot));
        let place = (slot - slots.start) as isize + self.signed_count() as isize;
        slots.start + place.rem_euclid(slots.len() as isize) as usize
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
        assert_eq!(groups[0].in_words(), "Flat ring 3 right at the front");
        assert_eq!(groups[2].first, 4);
    }
}
