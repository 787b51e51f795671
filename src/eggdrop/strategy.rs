//! The two best plans.
//!
//! Both choose each floor so that the drops left can cover either outcome. An egg's *climb* is its
//! series of drops for as long as it survives. The floors still open above it follow from a
//! formula, so any point of a climb can be computed directly. A case has one climb for each egg
//! used, and binary search finds where each climb ends.

use serde::{Deserialize, Serialize};

use super::average::Average;
use super::cell::Cell;
use super::reach::{first_where, reach};
use super::run::Run;
use super::situation::{EggDrop, Situation};
use super::truth::BreaksAt;

/// Which of the plans with the best worst case to follow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanChoice {
    /// Always drop from as high as the drops left allow.
    #[default]
    Textbook,
    /// Also take the fewest drops on average.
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
    /// `None` if there are floors but no eggs.
    pub fn new(building: Cell, choice: PlanChoice) -> Option<Self> {
        let drops = building.drops()?;
        Some(Self {
            building,
            choice,
            drops,
        })
    }

    pub fn start(&self) -> Situation {
        Situation::start(self.building)
    }

    /// The floor to drop from next, or `None` if `now` is settled. `now` must be a situation that
    /// this plan leads to.
    pub fn next_floor(&self, now: Situation) -> Option<u64> {
        if now.is_settled() {
            return None;
        }
        Some(self.climb_from(now).after(1).safe)
    }

    /// The least average of any plan for this building, with all cases equally likely.
    pub fn best_average(&self) -> Average {
        Average::new(self.least_total(), u128::from(self.building.floors) + 1)
    }

    /// The least sum of the drops over all cases.
    pub(super) fn least_total(&self) -> u128 {
        let floors = u128::from(self.building.floors);
        let drops = u128::from(self.drops);
        let reach_with_one_more_egg = reach(self.drops, self.building.eggs.saturating_add(1));
        // Written in this order, it fits 128 bits even for one egg and 2^64 − 1 floors.
        floors * (drops + 1) + drops - reach_with_one_more_egg
    }

    /// The cases in which the plan with the best average takes all its drops, lowest first. Each
    /// is given as its number of safe floors.
    pub(super) fn worst_cases(self) -> impl Iterator<Item = u64> {
        // A break always leads to such a case, so there is never a long search for the next one.
        let mut waiting = vec![self.start()];
        let next_cases = move || loop {
            let now = waiting.pop()?;
            if now.best_total() != Some(self.drops) {
                continue;
            }
            match self.next_floor(now) {
                None => return Some(now.safe..=now.safe),
                // A last egg takes as long when it breaks at the top as when it never breaks.
                Some(_) if now.cell.eggs == 1 => return Some(now.top() - 1..=now.top()),
                Some(floor) => waiting.extend([now.if_survives(floor), now.if_breaks(floor)]),
            }
        };
        std::iter::from_fn(next_cases).flatten()
    }

    /// The drops made when `truth` holds.
    pub fn trace(&self, truth: BreaksAt) -> Trace {
        let mut climbs = Vec::new();
        let mut now = self.start();
        while !now.is_settled() {
            let climb = self.climb_from(now);
            let drops = first_where(1, climb.budget, |count| {
                let reached = climb.after(count);
                reached.is_settled() || truth.breaks(reached.safe)
            });
            let last_floor = climb.after(drops).safe;
            now = climb.after(drops - 1).after(truth.drop_from(last_floor));
            climbs.push(climb);
        }
        Trace {
            truth,
            climbs,
            end: now,
        }
    }

    fn climb_from(&self, now: Situation) -> Climb {
        let budget = match self.choice {
            PlanChoice::Textbook => self.drops - now.dropped,
            PlanChoice::BestAverage => now.cell.drops().unwrap_or(0),
        };
        Climb {
            from: now,
            choice: self.choice,
            budget,
            slack: reach(budget, now.cell.eggs).saturating_sub(now.cell.floors.into()),
        }
    }
}

/// One egg's way up the building.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Climb {
    from: Situation,
    choice: PlanChoice,
    /// The drops that the plan allows itself from here.
    budget: u64,
    /// How many floors the budget covers beyond those that are open in `from`.
    slack: u128,
}

impl Climb {
    /// The situation after the egg has survived `count` drops.
    fn after(&self, count: u64) -> Situation {
        if count == 0 {
            return self.from;
        }
        let Cell { eggs, floors } = self.from.cell;
        let drops_left = self.budget.saturating_sub(count);

        let mut floors_above = reach(drops_left, eggs).saturating_sub(self.slack);
        if self.choice == PlanChoice::BestAverage {
            // The average is least when neither outcome leaves a drop to spare.
            floors_above = floors_above.max(reach(drops_left.saturating_sub(1), eggs));
        }

        let floors_above = floors_above as u64;
        Situation {
            safe: self.from.safe + (floors - floors_above),
            cell: Cell {
                eggs,
                floors: floors_above,
            },
            dropped: self.from.dropped + count,
        }
    }
}

/// The drops of one case. There can be 2^64 − 1 of them, so only one climb per egg is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    pub truth: BreaksAt,
    climbs: Vec<Climb>,
    end: Situation,
}

impl Trace {
    pub fn drops(&self) -> impl Iterator<Item = EggDrop> + '_ {
        (0..).map_while(|index| self.nth_drop(index))
    }
}

impl Run for Trace {
    fn drop_count(&self) -> u64 {
        self.end.dropped
    }

    fn situation(&self, count: u64) -> Situation {
        let latest_begun = self
            .climbs
            .iter()
            .rfind(|climb| climb.from.dropped <= count);
        match latest_begun {
            Some(climb) if count < self.drop_count() => climb.after(count - climb.from.dropped),
            _ => self.end,
        }
    }
}
