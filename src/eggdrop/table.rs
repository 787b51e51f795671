//! The table of the recurrence, any part of which can be had without the rest.

use std::ops::RangeInclusive;

use super::average::Average;
use super::reach::{fewest_drops, floors_covered, reach};

/// A cell of the table: so many eggs, and so many floors left to test.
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

    /// All the first floors that keep the worst case at its least.
    pub fn best_first_floors(self) -> Option<RangeInclusive<u64>> {
        let later = self.drops()?.checked_sub(1)?;
        let lowest = self
            .floors
            .saturating_sub(floors_covered(later, self.eggs))
            .max(1);
        let highest = floors_covered(later, self.eggs - 1)
            .saturating_add(1)
            .min(self.floors);
        Some(lowest..=highest)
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

    /// The least average of any plan, with all cases equally likely.
    pub fn best_average(self) -> Option<Average> {
        let drops = self.drops()?;
        let (k, d) = (u128::from(self.floors), u128::from(drops));
        // In this order it fits 128 bits even for one egg and 2^64 − 1 floors.
        Some(Average::new(
            k * (d + 1) + d - reach(drops, self.eggs.saturating_add(1)),
            k + 1,
        ))
    }
}

/// The fewest drops for 1 to `eggs` eggs (rows) and 0 to `floors` floors (columns).
pub fn full_table(eggs: u64, floors: usize) -> Vec<Vec<u64>> {
    let row = |eggs| {
        let mut row = Vec::with_capacity(floors + 1);
        let mut drops = 0;
        while row.len() <= floors {
            row.resize(
                floors_covered(drops, eggs).min(floors as u64) as usize + 1,
                drops,
            );
            drops += 1;
        }
        row
    };
    (1..=eggs).map(row).collect()
}

/// The same table by the recurrence as written: the tests' oracle and the benchmark's baseline.
pub fn plain_table(eggs: u64, floors: usize) -> Vec<Vec<u64>> {
    let mut rows: Vec<Vec<u64>> = vec![(0..=floors as u64).collect()];
    for above in 1..eggs as usize {
        let mut row = vec![0; floors + 1];
        for k in 1..=floors {
            let worst = (1..=k).map(|x| rows[above - 1][x - 1].max(row[k - x]));
            row[k] = 1 + worst.min().unwrap_or(0);
        }
        rows.push(row);
    }
    rows
}
