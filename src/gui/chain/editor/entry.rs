//! A position as the user paints it, which may still be incomplete or invalid.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::chain::{Colour, MARBLES_PER_COLOUR, Marbles, Position, SLOTS, Shape};
use crate::document::ChainEntry;
use crate::wording::{Summary, Tone};
use crate::words::{counted, listed};

/// The marbles painted so far, and the cursor. An entry is kept in the settings, so renaming a
/// field would lose its saved value.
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

    pub fn of_saved(saved: &ChainEntry) -> Self {
        Self {
            shape: saved.shape,
            slots: saved.slots,
            cursor: 0,
        }
    }

    /// The slot that is painted next. There is none after the last.
    pub fn cursor(&self) -> Option<usize> {
        (self.cursor < SLOTS).then_some(self.cursor)
    }

    pub fn point_at(&mut self, slot: usize) {
        self.cursor = slot;
    }

    pub fn move_cursor(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(SLOTS - 1);
    }

    /// Paints the cursor's slot and advances. After the last slot, it goes to the first empty one.
    pub fn paint(&mut self, colour: Colour) {
        let Some(slot) = self.cursor() else { return };
        self.slots[slot] = Some(colour);
        self.cursor = slot + 1;
        if self.cursor == SLOTS
            && let Some(skipped) = self.slots.iter().position(Option::is_none)
        {
            self.cursor = skipped;
        }
        self.fill_in_last_colour();
    }

    /// Once five colours are all in, the marbles that are left can only be of the sixth.
    fn fill_in_last_colour(&mut self) {
        let unfinished = Colour::ALL
            .into_iter()
            .filter(|&colour| self.count(colour) != MARBLES_PER_COLOUR);
        if let Ok(last) = unfinished.exactly_one()
            && self.slots.contains(&None)
        {
            self.slots = self.slots.map(|slot| slot.or(Some(last)));
            self.cursor = SLOTS;
        }
    }

    /// Empties the slot before the cursor, and goes back to it.
    pub fn backspace(&mut self) {
        self.move_cursor(-1);
        self.slots[self.cursor] = None;
    }

    /// Makes room at the cursor for a marble that was overlooked. The marbles after it move on by
    /// one, as far as the next empty slot. If there is none, the last marble drops off.
    pub fn insert(&mut self) {
        let Some(slot) = self.cursor() else { return };
        let empty = (slot..SLOTS).find(|&later| self.slots[later].is_none());
        self.slots[slot..=empty.unwrap_or(SLOTS - 1)].rotate_right(1);
        self.slots[slot] = None;
    }

    /// Takes out the marble at the cursor, which was entered twice. Those after it move back.
    pub fn delete(&mut self) {
        let Some(slot) = self.cursor() else { return };
        self.slots[slot] = None;
        self.slots[slot..].rotate_left(1);
    }

    pub fn clear(&mut self) {
        *self = Self {
            shape: self.shape,
            ..Self::default()
        };
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.slots
            .iter()
            .filter(|&&slot| slot == Some(colour))
            .count()
    }

    /// `None` until there are five marbles of each colour.
    pub fn position(&self) -> Option<Position> {
        let painted: Vec<Colour> = self.slots.into_iter().flatten().collect();
        Position::new(self.shape, painted.try_into().ok()?).ok()
    }

    pub fn summary(&self, marbles: &Marbles) -> Summary {
        let empty = self.slots.iter().filter(|slot| slot.is_none()).count();
        let mut wrong_counts = Vec::new();
        for colour in Colour::ALL {
            let count = self.count(colour);
            // Until all are painted, too few of a colour is no mistake.
            if count > MARBLES_PER_COLOUR || (empty == 0 && count < MARBLES_PER_COLOUR) {
                wrong_counts.push(format!("{count} {}", marbles.name(colour)));
            }
        }

        if !wrong_counts.is_empty() {
            let counts = listed(&wrong_counts, "and");
            let advice = format!(
                "There are {counts} marbles, and each colour needs 5. \
                 If you missed one, click its place and then Insert."
            );
            Summary::new("Some colour has too many marbles", advice)
                .badge(Tone::Bad, "change a marble's colour")
        } else if empty > 0 {
            let advice = "Type the ringed marble's letter or number, or pick a colour and click \
                          marbles.";
            let to_go = format!("{} still to enter", counted(empty, "marble"));
            Summary::new("Enter your puzzle", advice).badge(Tone::Neutral, to_go)
        } else {
            let advice = "There are five of each colour. Press Enter to solve it.";
            Summary::new("All 30 marbles are in", advice).badge(Tone::Good, "ready")
        }
    }

    /// Where to find the cursor's marble on the real puzzle.
    pub fn directions(&self) -> String {
        let Some(slot) = self.cursor() else {
            return "That was the last marble. The arrow keys go back.".to_owned();
        };
        self.shape.directions_to(slot)
    }
}
