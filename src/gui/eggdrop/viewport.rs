//! Which part of the table the heatmap shows, exactly, at any floor up to 2^64 − 1.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::eggdrop::Cell;
use crate::scene::heat::rows_around;
use crate::scene::{compact, round_numbers};
use crate::words::grouped;

const TOP_FLOOR: f64 = u64::MAX as f64;
const TOP_ROW: f64 = 66.5;

/// Plot coordinates are `f64`, which can't tell neighbouring floors apart above 2^53. So on the
/// plain axis x counts from a whole-number origin that follows the view.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub is_log: bool,
    origin: u64,
    pub x: [f64; 2],
    pub y: [f64; 2],
}

impl Viewport {
    pub fn showing(building: Cell, is_log: bool) -> Self {
        let rows = rows_around(building.eggs, building.floors);
        let mut view = Self {
            is_log,
            origin: 0,
            x: [0.0; 2],
            y: [*rows.start() as f64 - 0.5, *rows.end() as f64 + 0.5],
        };
        view.x = [view.x_of(1, -0.5), view.x_of(building.floors.max(4), 0.5)];
        view
    }

    /// Where `floor` is, or with an `offset` of ±0.5 the edge of its cell.
    pub fn x_of(&self, floor: u64, offset: f64) -> f64 {
        if self.is_log {
            (floor as f64 + offset).max(0.5).ln()
        } else {
            (i128::from(floor) - i128::from(self.origin)) as f64 + offset
        }
    }

    pub fn floor_at(&self, x: f64) -> u64 {
        let floor = if self.is_log {
            x.exp().round() as i128
        } else {
            i128::from(self.origin).saturating_add(x.round() as i128)
        };
        floor.clamp(1, u64::MAX.into()) as u64
    }

    pub fn span(&self) -> f64 {
        self.x[1] - self.x[0]
    }

    pub fn floors(&self) -> RangeInclusive<u64> {
        self.floor_at(self.x[0] + 1e-9)..=self.floor_at(self.x[1] - 1e-9)
    }

    pub fn rows(&self) -> RangeInclusive<u64> {
        ((self.y[0] + 0.501) as u64).max(1)..=(self.y[1] + 0.499) as u64
    }

    /// Magnifies by `zoom` around `pivot`, then moves by `shift`, both as shares of the view.
    pub fn adjust(&mut self, zoom: f64, pivot: f64, shift: [f64; 2]) {
        let centre = self.x[0] + pivot * self.span();
        let (least, limits) = if self.is_log {
            (
                (4.0 / centre.exp()).clamp(1e-9, 2.0),
                [0.5f64.ln(), TOP_FLOOR.ln()],
            )
        } else {
            (4.0, [self.x_of(1, -0.5), self.x_of(u64::MAX, 0.5)])
        };
        let span = (self.span() / zoom).max(least).min(limits[1] - limits[0]);
        let left = (centre + (shift[0] - pivot) * span)
            .min(limits[1] - span)
            .max(limits[0]);
        self.x = [left, left + span];
        if !self.is_log {
            let origin = self.floor_at(left);
            let left = left - self.x_of(origin, 0.0);
            (self.origin, self.x) = (origin, [left, left + span]);
        }
        let rows = self.y[1] - self.y[0];
        let bottom = (self.y[0] + shift[1] * rows).clamp(0.5, TOP_ROW - rows);
        self.y = [bottom, bottom + rows];
    }

    /// Round floors with their labels, for an axis so many points wide.
    pub fn marks(&self, width: f32) -> Vec<(f64, String)> {
        let ((low, high), wanted) = (self.floors().into_inner(), (width / 70.0).max(2.0) as u64);
        let mut floors: Vec<u64> = if self.is_log && high / low >= 30 {
            let every = u64::from((high / low).ilog10()).div_ceil(wanted) as usize;
            (0..20)
                .step_by(every)
                .map(|power| 10u64.pow(power))
                .filter(|floor| (low..=high).contains(floor))
                .collect()
        } else {
            round_numbers(low, high, wanted).collect()
        };
        let is_blurred = !floors.iter().map(|&floor| compact(floor)).all_unique();
        if is_blurred {
            floors = round_numbers(low, high, wanted / 3).collect();
        }
        floors
            .into_iter()
            .map(|floor| {
                (
                    self.x_of(floor, 0.0),
                    if is_blurred {
                        grouped(floor)
                    } else {
                        compact(floor)
                    },
                )
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_floors_stay_apart_at_the_very_top() {
        let mut view = Viewport::showing(
            Cell {
                eggs: 2,
                floors: u64::MAX,
            },
            false,
        );
        (0..80).for_each(|_| view.adjust(2.0, 1.0, [0.5, 0.0]));
        assert_eq!(view.floors(), u64::MAX - 3..=u64::MAX);
        assert_eq!(view.floor_at(view.x_of(u64::MAX - 1, 0.0)), u64::MAX - 1);
    }
}
