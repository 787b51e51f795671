//! The rules: what a drop does to what is known.

use serde::{Deserialize, Serialize};

use super::table::Cell;
use crate::words::{CountError, grouped, parse_count};

/// The truth about a building.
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
        self.floor().map_or(floors, |floor| floor - 1)
    }

    pub fn floor(self) -> Option<u64> {
        if let Self::Floor(floor) = self {
            Some(floor)
        } else {
            None
        }
    }

    pub fn breaks(self, floor: u64) -> bool {
        matches!(self, Self::Floor(lowest) if floor >= lowest)
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Floor(floor) => format!("Eggs break from floor {} up", grouped(floor)),
            Self::Never => "No floor breaks an egg".to_owned(),
        }
    }
}

impl std::fmt::Display for BreaksAt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Floor(floor) => floor.fmt(f),
            Self::Never => f.write_str("never"),
        }
    }
}

impl std::str::FromStr for BreaksAt {
    type Err = CountError;

    fn from_str(text: &str) -> Result<Self, CountError> {
        if text.trim().eq_ignore_ascii_case("never") {
            Ok(Self::Never)
        } else {
            parse_count(text).map(Self::Floor)
        }
    }
}

/// One drop and what came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EggDrop {
    pub floor: u64,
    pub broke: bool,
}

impl EggDrop {
    pub fn verb(broke: bool) -> &'static str {
        if broke { "breaks" } else { "survives" }
    }

    /// `Floor 14: survives`.
    pub fn in_words(self) -> String {
        format!("Floor {}: {}", grouped(self.floor), Self::verb(self.broke))
    }
}

/// What is known part of the way through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    /// The highest floor known to be safe, or 0.
    pub safe: u64,
    /// The eggs left, and the floors above `safe` that are still open.
    pub cell: Cell,
    /// The drops made so far.
    pub dropped: u64,
}

impl Situation {
    pub fn start(cell: Cell) -> Self {
        Self {
            safe: 0,
            cell,
            dropped: 0,
        }
    }

    /// The highest floor that is still open.
    pub fn top(self) -> u64 {
        self.safe + self.cell.floors
    }

    pub fn is_settled(self) -> bool {
        self.cell.floors == 0
    }

    /// Whether there is an egg to drop, and something to learn at `floor`.
    pub fn allows(self, floor: u64) -> bool {
        self.cell.eggs > 0 && self.safe < floor && floor <= self.top()
    }

    /// The situation after a drop that it [allows](Self::allows).
    #[must_use]
    pub fn after(self, EggDrop { floor, broke }: EggDrop) -> Self {
        let (rise, dropped) = (floor - self.safe, self.dropped + 1);
        if broke {
            Self {
                safe: self.safe,
                cell: self.cell.if_breaks(rise),
                dropped,
            }
        } else {
            Self {
                safe: floor,
                cell: self.cell.if_survives(rise),
                dropped,
            }
        }
    }
}
