//! One cell of the table of fewest drops. Any cell can be computed without the others.

use std::ops::RangeInclusive;

use super::reach::{drops_by_halving, fewest_drops, floors_covered};

/// No building needs more eggs than this, since halving settles any building in 64 drops.
const MOST_USEFUL_EGGS: u64 = u64::BITS as u64;

/// So many eggs, and so many floors left to test.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub eggs: u64,
    pub floors: u64,
}

impl Cell {
    /// The fewest drops at worst, or `None` if there are floors but no eggs.
    pub fn drops(self) -> Option<u64> {
        fewest_drops(self.eggs, self.floors)
    }

    /// All the floors for the first drop that keep the worst case to the fewest drops.
    pub fn best_first_floors(self) -> Option<RangeInclusive<u64>> {
        let later_drops = self.drops()?.checked_sub(1)?;
        let most_above = floors_covered(later_drops, self.eggs);
        let most_below = floors_covered(later_drops, self.eggs - 1);

        let lowest = self.floors.saturating_sub(most_above).max(1);
        let highest = most_below.saturating_add(1).min(self.floors);
        Some(lowest..=highest)
    }

    pub fn highest_best_floor(self) -> Option<u64> {
        Some(*self.best_first_floors()?.end())
    }

    /// What is left if the egg breaks at `floor`.
    pub fn if_breaks(self, floor: u64) -> Self {
        Self {
            eggs: self.eggs - 1,
            floors: floor - 1,
        }
    }

    /// What is left if the egg survives `floor`.
    pub fn if_survives(self, floor: u64) -> Self {
        Self {
            eggs: self.eggs,
            floors: self.floors - floor,
        }
    }

    /// The row in which a table shows this cell: normally its number of eggs. A cell with more than
    /// `MOST_USEFUL_EGGS` is shown in the row for the most eggs that halving its floors can break,
    /// since further eggs change nothing.
    pub fn row(self) -> u64 {
        if self.eggs <= MOST_USEFUL_EGGS {
            self.eggs
        } else {
            drops_by_halving(self.floors).max(1)
        }
    }

    /// The rows worth showing with this cell: its own, at least one with more eggs, and up to six
    /// with fewer.
    pub fn rows_around(self) -> RangeInclusive<u64> {
        const FEWEST_ROWS: u64 = 6;
        const MOST_ROWS: u64 = 8;

        let last = (self.row() + 1).max(FEWEST_ROWS);
        let first = last.saturating_sub(MOST_ROWS) + 1;
        first..=last
    }
}
