//! A user's plan, given as the first egg's floors.
//!
//! After a break, the other eggs follow the plan with the best worst case and average, so a single
//! one climbs floor by floor. The first egg climbs too, if the list stops below the top. Everything
//! here is worked out from the list alone, never floor by floor.

use std::sync::Arc;

use itertools::Itertools;

use super::average::Average;
use super::cell::Cell;
use super::floor_list::{ListError, read_floors};
use super::run::Run;
use super::situation::Situation;
use super::strategy::{PlanChoice, Strategy, Trace};
use super::truth::BreaksAt;

/// With three eggs or more, the worst cases can be too many to list, and only this many are.
pub const MOST_WORST_CASES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnPlan {
    /// It has at least two eggs.
    pub building: Cell,
    /// Rising, and within the building.
    list: Arc<[u64]>,
}

/// The floors that are left once the list has done its part, and how they are tested.
struct Ending {
    start: Situation,
    /// Its floors count from the last safe one, and its eggs are only those that it uses.
    strategy: Strategy,
}

impl Ending {
    fn worst(&self) -> u64 {
        self.start.dropped + self.strategy.drops
    }
}

impl OwnPlan {
    pub const FEWEST_EGGS: u64 = 2;

    pub fn read(text: &str, building: Cell) -> Result<Self, ListError> {
        let list = read_floors(text, building.floors)?.into();
        Ok(Self { building, list })
    }

    pub fn list(&self) -> &[u64] {
        &self.list
    }

    pub fn run(&self, truth: BreaksAt) -> OwnRun {
        let safe = truth.safe_floors(self.building.floors);
        let ending = self.ending(self.list.partition_point(|&floor| floor <= safe));
        let Ending { start, strategy } = &ending;
        OwnRun {
            plan: self.clone(),
            trace: strategy.trace(BreaksAt::above(safe - start.safe, start.cell.floors)),
            ending,
        }
    }

    pub fn drops_for(&self, truth: BreaksAt) -> u64 {
        self.run(truth).drop_count()
    }

    /// The cases just before the number of drops falls back, lowest first: eggs break from a listed
    /// floor, from the floor just below one, from the top floor, or never.
    pub fn peaks(&self) -> impl Iterator<Item = BreaksAt> + '_ {
        let floors = self.building.floors;
        let below_listed = self
            .list
            .iter()
            .flat_map(|&floor| floor.saturating_sub(2)..floor);
        let safe_counts = below_listed.chain([floors - 1, floors]).sorted().dedup();
        safe_counts.map(move |safe| BreaksAt::above(safe, floors))
    }

    /// The drops in the worst case.
    pub fn worst(&self) -> u64 {
        self.endings()
            .map(|ending| ending.worst())
            .fold(0, u64::max)
    }

    /// The cases that take that many, lowest first. See [`MOST_WORST_CASES`].
    pub fn worst_cases(&self) -> Vec<BreaksAt> {
        let worst = self.worst();
        let most = if self.building.eggs > Self::FEWEST_EGGS {
            MOST_WORST_CASES
        } else {
            usize::MAX
        };

        let safe_counts = self
            .endings()
            .filter(|ending| ending.worst() == worst)
            .flat_map(|Ending { start, strategy }| {
                strategy.worst_cases().map(move |safe| start.safe + safe)
            });
        safe_counts
            .take(most)
            .map(|safe| BreaksAt::above(safe, self.building.floors))
            .collect()
    }

    /// The situation before the first drop that gives up the best worst case. It is the end of the
    /// list if only the climb after it does, and `None` if the plan has the best worst case.
    pub fn first_slip(&self) -> Option<Situation> {
        let fewest = self.building.drops();
        let is_sound = |&(survived, &floor): &(usize, &u64)| {
            let now = self.after_surviving(survived);
            now.if_breaks(floor)
                .best_total()
                .max(now.if_survives(floor).best_total())
                <= fewest
        };

        let sound_drops = self.list.iter().enumerate().take_while(is_sound).count();
        (Some(self.worst()) > fewest).then(|| self.after_surviving(sound_drops))
    }

    /// The average number of drops, with all cases equally likely.
    pub fn average(&self) -> Average {
        let total_of = |Ending { start, strategy }| {
            let cases = u128::from(start.cell.floors) + 1;
            cases * u128::from(start.dropped) + strategy.least_total()
        };
        Average::new(
            self.endings().map(total_of).sum(),
            u128::from(self.building.floors) + 1,
        )
    }

    /// The situation after the first egg has survived `count` floors of the list.
    fn after_surviving(&self, count: usize) -> Situation {
        let safe = self.list[..count].last().copied().unwrap_or(0);
        Situation {
            safe,
            cell: Cell {
                floors: self.building.floors - safe,
                ..self.building
            },
            dropped: count as u64,
        }
    }

    /// What follows when the first egg has `survived` so many floors, and breaks at any next one.
    fn ending(&self, survived: usize) -> Ending {
        let now = self.after_surviving(survived);
        let (start, eggs_used) = match self.list.get(survived) {
            Some(&floor) => (now.if_breaks(floor), now.cell.eggs - 1),
            None => (now, 1),
        };

        let rest = Cell {
            eggs: eggs_used,
            ..start.cell
        };
        let strategy = Strategy::new(rest, PlanChoice::BestAverage).expect("an egg is left");
        Ending { start, strategy }
    }

    fn endings(&self) -> impl Iterator<Item = Ending> + '_ {
        (0..=self.list.len()).map(|survived| self.ending(survived))
    }
}

/// The drops of one case.
pub struct OwnRun {
    plan: OwnPlan,
    ending: Ending,
    /// The drops of the ending.
    trace: Trace,
}

impl Run for OwnRun {
    fn drop_count(&self) -> u64 {
        self.ending.start.dropped + self.trace.drop_count()
    }

    fn situation(&self, count: u64) -> Situation {
        let Ending { start, strategy } = &self.ending;
        if count < start.dropped {
            return self.plan.after_surviving(count as usize);
        }

        let within = self.trace.situation(count - start.dropped);
        let broken = strategy.building.eggs - within.cell.eggs;
        Situation {
            safe: start.safe + within.safe,
            cell: Cell {
                eggs: start.cell.eggs - broken,
                ..within.cell
            },
            dropped: count,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::proptest;

    use super::*;

    fn plan_of(list: &str, eggs: u64, floors: u64) -> OwnPlan {
        OwnPlan::read(list, Cell { eggs, floors }).unwrap()
    }

    #[test]
    fn every_tenth_floor_takes_nineteen_drops() {
        let plan = plan_of("10, 20, 30, …, 100", 2, 100);
        assert_eq!(plan.worst(), 19);
        assert_eq!(
            plan.worst_cases(),
            [BreaksAt::Floor(99), BreaksAt::Floor(100)]
        );
    }

    #[test]
    fn the_textbook_list_has_the_textbook_average() {
        let plan = plan_of("14 27 39 ... 100", 2, 100);
        assert_eq!(plan.average().to_string(), "1047/101");
    }

    #[test]
    fn the_tallest_building_overflows_nothing() {
        for list in ["1", "2^64-1"] {
            let plan = plan_of(list, 2, u64::MAX);
            assert_eq!(plan.worst(), u64::MAX);
            assert_eq!(plan.average().decimal(), "9,223,372,036,854,775,808.50");
        }
    }

    #[test]
    fn the_worst_cases_of_a_huge_building_are_cut_short() {
        for eggs in [3, 4, 64, u64::MAX] {
            let plan = plan_of("18446744073709551615", eggs, u64::MAX);
            let cases = plan.worst_cases();
            assert_eq!(cases.len(), MOST_WORST_CASES);
            assert!(
                cases
                    .iter()
                    .all(|&truth| plan.drops_for(truth) == plan.worst())
            );
        }
    }

    /// Plays one case drop by drop, checks each step against `plan.run`, and returns the drop
    /// count.
    fn play(plan: &OwnPlan, truth: BreaksAt) -> u64 {
        let run = plan.run(truth);
        let mut now = Situation::start(plan.building);
        while !now.is_settled() {
            let floor = if now.cell.eggs == plan.building.eggs {
                let listed = plan.list().iter().find(|&&floor| floor > now.safe);
                listed.copied().unwrap_or(now.safe + 1)
            } else {
                let best = Strategy::new(now.cell, PlanChoice::BestAverage).unwrap();
                now.safe + best.next_floor(best.start()).unwrap()
            };
            let drop = truth.drop_from(floor);
            assert_eq!(run.situation(now.dropped), now);
            assert_eq!(run.nth_drop(now.dropped), Some(drop));
            now = now.after(drop);
        }
        assert_eq!(run.drop_count(), now.dropped);
        now.dropped
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_closed_forms_equal_playing_drop_by_drop(
            list in btree_set(1..40u64, 1..12),
            floors in 39..45u64,
            eggs in 2..6u64,
        ) {
            let plan = plan_of(&list.iter().join(" "), eggs, floors);
            let cases = (0..=floors).map(|safe| BreaksAt::above(safe, floors));

            let total_drops: u64 = cases.clone().map(|truth| play(&plan, truth)).sum();
            assert_eq!(plan.average(), Average::new(total_drops.into(), (floors + 1).into()));
            assert_eq!(plan.worst_cases(), cases.max_set_by_key(|&truth| play(&plan, truth)));
        }
    }
}
