//! A row of the table as bands of cells with the same value, worked out only for the floors in
//! view.

use std::ops::RangeInclusive;

use crate::eggdrop::{Cell, floors_covered};

/// What a heatmap's colours show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Drops,
    /// The highest of the best first floors.
    FirstFloor,
}

impl Layer {
    pub fn title(self) -> &'static str {
        match self {
            Self::Drops => "The fewest drops, in the worst case",
            Self::FirstFloor => "The highest good floor for the first drop",
        }
    }

    /// The value of a cell that takes `drops`.
    pub(super) fn value(self, eggs: u64, drops: u64) -> u64 {
        match self {
            Self::Drops => drops,
            Self::FirstFloor => floors_covered(drops - 1, eggs - 1).saturating_add(1),
        }
    }

    /// The bands of the row for `eggs`. `thinnest_end(first)` is the last floor of the thinnest
    /// band worth drawing that starts at floor `first`. Thinner bands are widened to that floor, so
    /// the work is bounded by the width of the picture.
    pub(super) fn bands(
        self,
        eggs: u64,
        floors: RangeInclusive<u64>,
        thinnest_end: impl Fn(u64) -> u64,
    ) -> Vec<Band> {
        if self == Self::FirstFloor && eggs == 1 {
            return vec![Band {
                eggs,
                floors,
                value: 1,
                is_exact: true,
            }];
        }

        let mut bands = Vec::new();
        let mut first = *floors.start();
        while let Some(drops) = (Cell {
            eggs,
            floors: first,
        })
        .drops()
        {
            let last_with_these_drops = floors_covered(drops, eggs);
            let last = last_with_these_drops
                .max(thinnest_end(first))
                .min(*floors.end());
            bands.push(Band {
                eggs,
                floors: first..=last,
                value: self.value(eggs, drops),
                is_exact: last <= last_with_these_drops,
            });

            if last == *floors.end() {
                break;
            }
            first = last + 1;
        }
        bands
    }
}

/// Neighbouring cells of one row that have one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Band {
    pub eggs: u64,
    pub floors: RangeInclusive<u64>,
    pub value: u64,
    /// False if the band merges cells of several values that are too narrow to draw apart. `value`
    /// is then that of its first cell.
    pub is_exact: bool,
}
