//! Where to drop next, and any step of a run of drops without playing those before it.

use serde::{Deserialize, Serialize};

use super::reach::{first_where, reach};
use super::run::Run;
use super::situation::{BreaksAt, EggDrop, Situation};
use super::table::Cell;

/// Which of the plans with the best worst case to follow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanChoice {
    /// Always as high as the drops left allow
    #[default]
    Textbook,
    /// Also the fewest drops on average
    BestAverage,
}

/// A plan for a whole building.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strategy {
    pub building: Cell,
    pub choice: PlanChoice,
    /// The fewest drops at worst.
    pub drops: u64,
}

impl Strategy {
    pub fn new(building: Cell, choice: PlanChoice) -> Option<Self> {
        Some(Self {
            building,
            choice,
            drops: building.drops()?,
        })
    }

    pub fn start(&self) -> Situation {
        Situation::start(self.building)
    }

    /// The floor to drop from in a situation that this plan leads to, unless it is settled.
    pub fn next_floor(&self, now: Situation) -> Option<u64> {
        (!now.is_settled()).then(|| self.climb(now).after(1).safe)
    }

    /// The drops from `now` on, for as long as the egg survives.
    pub fn climb(&self, now: Situation) -> Climb {
        let budget = match self.choice {
            PlanChoice::Textbook => self.drops - now.dropped,
            PlanChoice::BestAverage => now.cell.drops().unwrap_or(0),
        };
        let slack = reach(budget, now.cell.eggs).saturating_sub(now.cell.floors.into());
        Climb {
            from: now,
            choice: self.choice,
            budget,
            slack,
        }
    }

    /// The drops made when `truth` holds.
    pub fn trace(&self, truth: BreaksAt) -> Trace {
        let (mut climbs, mut now) = (Vec::new(), self.start());
        while !now.is_settled() {
            let climb = self.climb(now);
            let drops = first_where(1, climb.budget, |count| {
                let reached = climb.after(count);
                reached.is_settled() || truth.breaks(reached.safe)
            });
            let floor = climb.after(drops).safe;
            now = climb.after(drops - 1).after(EggDrop {
                floor,
                broke: truth.breaks(floor),
            });
            climbs.push(climb);
        }
        Trace {
            truth,
            climbs,
            end: now,
        }
    }
}

/// One egg's way up the building.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Climb {
    from: Situation,
    choice: PlanChoice,
    budget: u64,
    /// How many more floors the budget would cover.
    slack: u128,
}

impl Climb {
    /// The situation after the egg has survived `count` drops.
    pub fn after(&self, count: u64) -> Situation {
        if count == 0 {
            return self.from;
        }
        let (Cell { eggs, floors }, left) = (self.from.cell, self.budget.saturating_sub(count));
        let mut above = reach(left, eggs).saturating_sub(self.slack);
        if self.choice == PlanChoice::BestAverage {
            // The average is least when neither outcome leaves a drop to spare.
            above = above.max(reach(left.saturating_sub(1), eggs));
        }
        let above = above as u64;
        Situation {
            safe: self.from.safe + (floors - above),
            cell: Cell {
                eggs,
                floors: above,
            },
            dropped: self.from.dropped + count,
        }
    }

    /// The drops that take the egg to the top.
    pub fn drops(&self) -> u64 {
        first_where(0, self.budget, |count| self.after(count).is_settled())
    }
}

/// The drops of one case, held as one climb an egg, since they can number 2^64 − 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    pub truth: BreaksAt,
    climbs: Vec<Climb>,
    end: Situation,
}

impl Trace {
    pub fn drops(&self) -> impl Iterator<Item = EggDrop> + '_ {
        (0..self.drop_count()).filter_map(|index| self.nth_drop(index))
    }
}

impl Run for Trace {
    fn drop_count(&self) -> u64 {
        self.end.dropped
    }

    fn situation(&self, count: u64) -> Situation {
        let climb = self
            .climbs
            .iter()
            .rfind(|climb| climb.from.dropped <= count && count < self.drop_count());
        climb.map_or(self.end, |climb| climb.after(count - climb.from.dropped))
    }
}
