//! The case that holds in a building.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::situation::{EggDrop, Landing};
use crate::words::{CountError, parse_count};

/// The floor from which eggs break, if any. It parses from and prints as a number, or `never`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BreaksAt {
    /// The lowest floor that breaks an egg.
    Floor(u64),
    Never,
}

impl BreaksAt {
    /// The case in which `safe` of the `floors` are safe.
    pub fn above(safe: u64, floors: u64) -> Self {
        if safe < floors {
            Self::Floor(safe + 1)
        } else {
            Self::Never
        }
    }

    /// The inverse of [`Self::above`].
    pub fn safe_floors(self, floors: u64) -> u64 {
        match self {
            Self::Floor(floor) => floor - 1,
            Self::Never => floors,
        }
    }

    pub fn floor(self) -> Option<u64> {
        match self {
            Self::Floor(floor) => Some(floor),
            Self::Never => None,
        }
    }

    /// Whether a building of so many `floors` has this case.
    pub fn is_within(self, floors: u64) -> bool {
        self.floor()
            .is_none_or(|floor| (1..=floors).contains(&floor))
    }

    pub fn breaks(self, floor: u64) -> bool {
        self.floor().is_some_and(|lowest| floor >= lowest)
    }

    /// What comes of a drop from `floor`.
    pub fn drop_from(self, floor: u64) -> EggDrop {
        let landing = if self.breaks(floor) {
            Landing::Breaks
        } else {
            Landing::Survives
        };
        EggDrop { floor, landing }
    }
}

impl fmt::Display for BreaksAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Floor(floor) => floor.fmt(f),
            Self::Never => f.write_str("never"),
        }
    }
}

impl FromStr for BreaksAt {
    type Err = CountError;

    fn from_str(text: &str) -> Result<Self, CountError> {
        if text.trim().eq_ignore_ascii_case("never") {
            Ok(Self::Never)
        } else {
            parse_count(text).map(Self::Floor)
        }
    }
}
