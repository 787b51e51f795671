//! An exact average number of drops.

use std::fmt;

use num_integer::Integer;

use crate::words::grouped;

/// A fraction in its lowest terms. It prints as `1045/101`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Average {
    numerator: u128,
    denominator: u128,
}

impl Average {
    pub(crate) fn new(total_drops: u128, cases: u128) -> Self {
        let common = total_drops.gcd(&cases);
        Self {
            numerator: total_drops / common,
            denominator: cases / common,
        }
    }

    /// The numerator and the denominator.
    pub fn fraction(self) -> (u128, u128) {
        (self.numerator, self.denominator)
    }

    /// Rounded to two decimals.
    pub(crate) fn decimal(self) -> String {
        // The whole part is split off first, or a hundred times the numerator could overflow.
        let (whole, rest) = self.numerator.div_rem(&self.denominator);
        let hundredths = 100 * whole + (100 * rest + self.denominator / 2) / self.denominator;
        format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100)
    }
}

impl fmt::Display for Average {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
