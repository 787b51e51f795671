//! The range of an axis, and the numbers along it.

use crate::words::compact;

/// A range of a plot's own coordinates.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub fn span(self) -> f64 {
        self.high - self.low
    }

    /// How far along `value` is, from 0 to 1.
    pub fn share(self, value: f64) -> f32 {
        ((value - self.low) / self.span()) as f32
    }
}

/// A labelled point on an axis.
#[derive(Debug, Clone, PartialEq)]
pub struct Tick {
    pub value: f64,
    pub label: String,
}

impl Tick {
    pub fn at(number: u64) -> Self {
        Self {
            value: number as f64,
            label: compact(number),
        }
    }
}

/// About `wanted` round numbers from `low` to `high`. The step between them is 1, 2 or 5 times a
/// power of ten.
pub fn round_numbers(low: u64, high: u64, wanted: u64) -> impl Iterator<Item = u64> {
    let least_step = u128::from((high - low) / wanted.max(1)).max(1);
    let power_of_ten = 10u128.pow(least_step.ilog10());
    let step = [1, 2, 5]
        .map(|factor| factor * power_of_ten)
        .into_iter()
        .find(|&step| step >= least_step)
        .unwrap_or(10 * power_of_ten);

    let multiples = u128::from(low).div_ceil(step)..=u128::from(high) / step;
    multiples.map(move |multiple| (multiple * step) as u64)
}
