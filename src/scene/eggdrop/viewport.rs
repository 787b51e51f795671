//! Which part of the table a heatmap shows, exactly, at any floor up to 2^64 − 1.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::eggdrop::Cell;
use crate::scene::{Interval, Tick, round_numbers};
use crate::words::{compact, grouped};

/// From the middle of a cell to its edge.
pub const HALF_CELL: f64 = 0.5;

/// The rows that the view can be moved over.
const ALL_ROWS: Interval = Interval {
    low: HALF_CELL,
    high: 66.0 + HALF_CELL,
};

const FEWEST_FLOORS_SHOWN: u64 = 4;
/// On the log axis, the narrowest span that zooming in can reach is clamped to this range.
const LEAST_LOG_SPAN: Interval = Interval {
    low: 1e-9,
    high: 2.0,
};

/// The least room from one number on the axis to the next.
const TICK_SPACING: f32 = 70.0;
/// A log axis is marked at powers of ten if its highest floor is at least this many times its
/// lowest.
const RATIO_FOR_POWERS: u64 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FloorAxis {
    Linear,
    Logarithmic,
}

/// The part of the table in view. y counts eggs, which run downward as in every table of them. x is a floor's logarithm, or on the linear axis
/// its distance from `origin`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub axis: FloorAxis,
    /// The floor at x = 0 on the linear axis. It moves with the view to keep x small, because an
    /// `f64` can't tell neighbouring floors apart above 2^53.
    origin: u64,
    pub x: Interval,
    pub y: Interval,
}

impl Viewport {
    /// Just the floors of `building`, on the linear axis.
    pub fn exactly(building: Cell) -> Self {
        let cells = |first: u64, last: u64| {
            Interval::new(first as f64 - HALF_CELL, last as f64 + HALF_CELL)
        };
        let (first_row, last_row) = building.rows_around().into_inner();
        Self {
            axis: FloorAxis::Linear,
            origin: 0,
            x: cells(1, building.floors),
            y: cells(first_row, last_row),
        }
    }

    /// The floors of `building`, and a few more if it has hardly any.
    pub fn showing(building: Cell, axis: FloorAxis) -> Self {
        let mut view = Self {
            axis,
            ..Self::exactly(building)
        };
        view.x = view.extent_of(1..=building.floors.max(FEWEST_FLOORS_SHOWN));
        view
    }

    /// Where the middle of a floor's cell is.
    pub fn x_of(&self, floor: u64) -> f64 {
        self.x_beside(floor, 0.0)
    }

    /// From the left edge of the first cell to the right edge of the last.
    pub fn extent_of(&self, floors: RangeInclusive<u64>) -> Interval {
        Interval::new(
            self.x_beside(*floors.start(), -HALF_CELL),
            self.x_beside(*floors.end(), HALF_CELL),
        )
    }

    fn x_beside(&self, floor: u64, offset: f64) -> f64 {
        match self.axis {
            FloorAxis::Linear => (i128::from(floor) - i128::from(self.origin)) as f64 + offset,
            FloorAxis::Logarithmic => (floor as f64 + offset).max(HALF_CELL).ln(),
        }
    }

    pub fn floor_at(&self, x: f64) -> u64 {
        let floor = match self.axis {
            FloorAxis::Linear => i128::from(self.origin).saturating_add(x.round() as i128),
            FloorAxis::Logarithmic => x.exp().round() as i128,
        };
        floor.clamp(1, u64::MAX.into()) as u64
    }

    /// The last floor of a band that starts at `first`, and takes `share` of the view.
    pub fn end_of_band(&self, first: u64, share: f64) -> u64 {
        let right_edge = self.x_beside(first, -HALF_CELL) + self.x.span() * share;
        match self.axis {
            FloorAxis::Linear => self.floor_at(right_edge - HALF_CELL),
            FloorAxis::Logarithmic => self.floor_at(right_edge),
        }
    }

    /// The floors in view, not counting a cell that only touches the edge.
    pub fn floors(&self) -> RangeInclusive<u64> {
        const SLIVER: f64 = 1e-9;
        self.floor_at(self.x.low + SLIVER)..=self.floor_at(self.x.high - SLIVER)
    }

    /// The rows in view, not counting a row that only touches the edge.
    pub fn rows(&self) -> RangeInclusive<u64> {
        const SLIVER: f64 = 1e-3;
        let row_at = |y: f64| (y.round() as u64).max(1);
        row_at(self.y.low + SLIVER)..=row_at(self.y.high - SLIVER)
    }

    /// Magnifies the floors by `zoom`, keeping still the point at `pivot` of the way across.
    pub fn zoom(&mut self, zoom: f64, pivot: f64) {
        let still = self.x.low + pivot * self.x.span();
        let fewest_floors = FEWEST_FLOORS_SHOWN as f64;
        let least_span = match self.axis {
            FloorAxis::Linear => fewest_floors,
            FloorAxis::Logarithmic => {
                (fewest_floors / still.exp()).clamp(LEAST_LOG_SPAN.low, LEAST_LOG_SPAN.high)
            }
        };
        let span = (self.x.span() / zoom).max(least_span);
        self.show_floors(still - pivot * span, span);
    }

    /// Moves the view by shares of its own size.
    pub fn pan(&mut self, rightward: f64, downward: f64) {
        let span = self.x.span();
        self.show_floors(self.x.low + rightward * span, span);

        let rows = self.y.span();
        let top = (self.y.low + downward * rows).clamp(ALL_ROWS.low, ALL_ROWS.high - rows);
        self.y = Interval::new(top, top + rows);
    }

    /// Shows an x range of `span` that starts at `left`, moved or shrunk to stay within the floors
    /// from 1 to 2^64 − 1.
    fn show_floors(&mut self, left: f64, span: f64) {
        let limits = self.extent_of(1..=u64::MAX);
        let span = span.min(limits.span());
        let mut left = left.min(limits.high - span).max(limits.low);

        if self.axis == FloorAxis::Linear {
            let origin = self.floor_at(left);
            left -= self.x_of(origin);
            self.origin = origin;
        }
        self.x = Interval::new(left, left + span);
    }

    /// Ticks at round floor numbers, for an axis that is `width` long.
    pub fn floor_ticks(&self, width: f32) -> Vec<Tick> {
        /// A number written in full takes the room of this many shortened numbers.
        const FULL_NUMBER_WIDTH: u64 = 3;

        let (low, high) = self.floors().into_inner();
        let wanted = ((width / TICK_SPACING) as u64).max(2);
        let floors = if self.axis == FloorAxis::Logarithmic && high / low >= RATIO_FOR_POWERS {
            powers_of_ten(low, high, wanted)
        } else {
            round_numbers(low, high, wanted).collect()
        };

        let tick = |floor, label| Tick {
            value: self.x_of(floor),
            label,
        };
        let shortened = floors
            .into_iter()
            .map(|floor| tick(floor, compact(floor)))
            .collect_vec();
        if shortened.iter().map(|tick| &tick.label).all_unique() {
            return shortened;
        }
        round_numbers(low, high, wanted / FULL_NUMBER_WIDTH)
            .map(|floor| tick(floor, grouped(floor)))
            .collect()
    }
}

/// About `wanted` powers of ten from `low` to `high`, evenly spread on a log axis.
fn powers_of_ten(low: u64, high: u64, wanted: u64) -> Vec<u64> {
    let stride = u64::from((high / low).ilog10()).div_ceil(wanted);
    (0..=u64::MAX.ilog10())
        .step_by(stride as usize)
        .map(|power| 10u64.pow(power))
        .filter(|floor| (low..=high).contains(floor))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_floors_stay_apart_at_the_very_top() {
        let tallest = Cell {
            eggs: 2,
            floors: u64::MAX,
        };
        let mut view = Viewport::showing(tallest, FloorAxis::Linear);
        for _ in 0..80 {
            view.zoom(2.0, 1.0);
            view.pan(0.5, 0.0);
        }
        assert_eq!(view.floors(), u64::MAX - 3..=u64::MAX);
        assert_eq!(view.floor_at(view.x_of(u64::MAX - 1)), u64::MAX - 1);
    }
}
