//! A whole table of the fewest drops, for the few uses that need every cell.

use super::cell::Cell;
use super::reach::floors_covered;

/// A row for each number of eggs from 1, and a column for each number of floors from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table(Vec<Vec<u64>>);

impl Table {
    /// The table that ends at `corner`. Each number of drops fills a run of cells at once.
    pub fn up_to(corner: Cell) -> Self {
        let columns = corner.floors as usize + 1;
        let mut rows = Vec::new();
        for eggs in 1..=corner.eggs {
            let mut row = Vec::with_capacity(columns);
            let mut drops = 0;
            while row.len() < columns {
                let last_floor = floors_covered(drops, eggs).min(corner.floors);
                row.resize(last_floor as usize + 1, drops);
                drops += 1;
            }
            rows.push(row);
        }
        Self(rows)
    }

    /// The same table, computed by the plain recurrence. It is the tests' oracle and the
    /// benchmark's baseline.
    pub fn by_recurrence(corner: Cell) -> Self {
        let one_egg: Vec<u64> = (0..=corner.floors).collect();
        let mut rows = vec![one_egg];
        for _ in 1..corner.eggs {
            let one_egg_fewer = &rows[rows.len() - 1];
            let mut row = vec![0; one_egg_fewer.len()];
            for floors in 1..row.len() {
                let worse_outcome =
                    |first: usize| one_egg_fewer[first - 1].max(row[floors - first]);
                row[floors] = 1 + (1..=floors).map(worse_outcome).min().unwrap_or(0);
            }
            rows.push(row);
        }
        Self(rows)
    }

    pub fn drops(&self, cell: Cell) -> u64 {
        self.0[cell.eggs as usize - 1][cell.floors as usize]
    }
}
