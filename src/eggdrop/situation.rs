//! The rules: what a drop does to what is known.

use super::cell::Cell;

/// What becomes of an egg.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Landing {
    Survives,
    Breaks,
}

impl Landing {
    pub const BOTH: [Self; 2] = [Self::Survives, Self::Breaks];
}

/// One drop and what came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EggDrop {
    pub floor: u64,
    pub landing: Landing,
}

impl EggDrop {
    pub fn broke(self) -> bool {
        self.landing == Landing::Breaks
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
    pub fn after(self, drop: EggDrop) -> Self {
        match drop.landing {
            Landing::Survives => self.if_survives(drop.floor),
            Landing::Breaks => self.if_breaks(drop.floor),
        }
    }

    #[must_use]
    pub fn if_survives(self, floor: u64) -> Self {
        Self {
            safe: floor,
            cell: self.cell.if_survives(floor - self.safe),
            dropped: self.dropped + 1,
        }
    }

    #[must_use]
    pub fn if_breaks(self, floor: u64) -> Self {
        Self {
            safe: self.safe,
            cell: self.cell.if_breaks(floor - self.safe),
            dropped: self.dropped + 1,
        }
    }

    /// The drops made so far plus the worst case of the best play from here, or `None` if floors
    /// are still open but no eggs are left.
    pub fn best_total(self) -> Option<u64> {
        Some(self.cell.drops()?.saturating_add(self.dropped))
    }

    /// Whether the best worst case of the whole `building` is still in reach.
    pub fn is_sound_in(self, building: Cell) -> bool {
        self.best_total()
            .is_some_and(|total| Some(total) <= building.drops())
    }

    /// A floor from which the best play drops next.
    pub fn best_floor(self) -> Option<u64> {
        Some(self.safe + self.cell.highest_best_floor()?)
    }
}
