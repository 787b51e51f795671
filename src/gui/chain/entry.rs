//! A position as its owner paints it, which need not be whole or right yet.

use serde::{Deserialize, Serialize};

use crate::chain::{Colour, Marbles, Position, Ring, SLOTS, Shape};
use crate::document::{Summary, Tone};
use crate::words::{counted, listed};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub shape: Shape,
    pub slots: [Option<Colour>; SLOTS],
    /// The slot that is painted next, or [`SLOTS`] after the last.
    cursor: usize,
}

impl Default for Entry {
    fn default() -> Self {
        Self {
            shape: Shape::Asymmetric,
            slots: [None; SLOTS],
            cursor: 0,
        }
    }
}

impl Entry {
    pub fn of(position: Position) -> Self {
        Self {
            shape: position.shape(),
            slots: position.marbles().map(Some),
            cursor: 0,
        }
    }

    pub fn cursor(&self) -> Option<usize> {
        (self.cursor < SLOTS).then_some(self.cursor)
    }

    pub fn point_at(&mut self, slot: usize) {
        self.cursor = slot;
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(SLOTS - 1);
    }

    pub fn paint(&mut self, colour: Colour) {
        if let Some(slot) = self.cursor() {
            self.slots[slot] = Some(colour);
            // After the last slot come any that were skipped.
            let skipped = self
                .slots
                .iter()
                .position(Option::is_none)
                .filter(|_| slot + 1 == SLOTS);
            self.cursor = skipped.unwrap_or(slot + 1);
        }
    }

    /// Empties the slot before the cursor, and goes back to it.
    pub fn backspace(&mut self) {
        self.move_cursor(-1);
        self.slots[self.cursor] = None;
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.slots
            .iter()
            .filter(|&&slot| slot == Some(colour))
            .count()
    }

    pub fn position(&self) -> Option<Position> {
        let marbles: Vec<Colour> = self.slots.into_iter().flatten().collect();
        Position::new(self.shape, marbles.try_into().ok()?).ok()
    }

    pub fn summary(&self, marbles: &Marbles) -> Summary {
        let empty = self.slots.iter().filter(|slot| slot.is_none()).count();
        // Until all are painted, too few of a colour is no mistake.
        let is_wrong =
            |colour: &Colour| self.count(*colour) > 5 || (empty == 0 && self.count(*colour) < 5);
        let wrong = Colour::ALL.into_iter().filter(is_wrong);
        let wrong: Vec<String> = wrong
            .map(|colour| format!("{} {}", self.count(colour), marbles.name(colour)))
            .collect();
        match (&wrong[..], empty) {
            ([], 0) => Summary::new(
                "All 30 marbles are in",
                "There are five of each colour. Press Enter to solve it.",
            )
            .badge(Tone::Good, "Ready"),
            ([], _) => Summary::new(
                "Enter your puzzle",
                "Type 1 to 6 for the ringed marble, or pick a colour and click marbles.",
            )
            .badge(Tone::Neutral, counted(empty as u64, "marble") + " to go"),
            _ => Summary::new(
                format!("There are {} marbles", listed(&wrong, "and")),
                "There must be 5 of each. Go to the one that is wrong, and paint it again.",
            )
            .badge(Tone::Bad, "Mend a marble"),
        }
    }

    /// Where to find the cursor's marble on the real puzzle.
    pub fn directions(&self) -> String {
        let Some(slot) = self.cursor() else {
            return "That was the last marble. The arrow keys go back.".to_owned();
        };
        let ring = self.shape.ring_of(slot);
        let (slots, [right, left]) = (self.shape.slots(ring), self.shape.arcs(ring));
        let (near, far) = if ring == Ring::Flat {
            ("front", "back")
        } else {
            ("top", "bottom")
        };
        let place = match slot {
            _ if slot == right.start => format!("at the {near}, just right of the seam"),
            _ if slot == right.end - 1 => format!("at the {far}, just right of the seam"),
            _ if slot == left.start => format!("at the {far}, just left of the seam"),
            _ if slot == left.end - 1 => format!("at the {near}, just left of the seam"),
            _ if right.contains(&slot) => format!("on round the right end, toward the {far}"),
            _ => format!("on round the left end, toward the {near}"),
        };
        format!(
            "{}, marble {} of {}: {place}.",
            ring.name(),
            slot - slots.start + 1,
            slots.len()
        )
    }
}
