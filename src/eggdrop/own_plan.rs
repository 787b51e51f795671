//! A user's plan for two eggs, given as the first egg's floors.
//!
//! After a break the second egg climbs one floor at a time. So does the first, if the list stops
//! below the top. Everything here is worked out from the list alone, never floor by floor.

use std::sync::Arc;

use itertools::Itertools;

use super::average::Average;
use super::cell::Cell;
use super::floor_list::{ListError, read_floors};
use super::run::Run;
use super::situation::Situation;
use super::truth::BreaksAt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnPlan {
    /// The floors of the building.
    pub floors: u64,
    /// Rising, and within the building.
    list: Arc<[u64]>,
}

impl OwnPlan {
    pub const EGGS: u64 = 2;

    pub fn read(text: &str, floors: u64) -> Result<Self, ListError> {
        let list = read_floors(text, floors)?.into();
        Ok(Self { floors, list })
    }

    pub fn list(&self) -> &[u64] {
        &self.list
    }

    pub fn run(&self, truth: BreaksAt) -> OwnRun {
        OwnRun {
            plan: self.clone(),
            safe: truth.safe_floors(self.floors),
        }
    }

    pub fn drops_for(&self, truth: BreaksAt) -> u64 {
        self.run(truth).drop_count()
    }

    /// The cases in which the number of drops can peak, lowest first: eggs break from a listed
    /// floor, from the floor just below one, from the top floor, or never.
    pub fn peaks(&self) -> impl Iterator<Item = BreaksAt> + '_ {
        let below_listed = self
            .list
            .iter()
            .flat_map(|&floor| floor.saturating_sub(2)..floor);
        let at_the_top = [self.floors - 1, self.floors];
        let safe_counts = below_listed.chain(at_the_top).sorted().dedup();
        safe_counts.map(|safe| BreaksAt::above(safe, self.floors))
    }

    /// The drops at worst.
    pub fn worst(&self) -> u64 {
        self.peaks()
            .map(|truth| self.drops_for(truth))
            .fold(0, u64::max)
    }

    pub fn worst_cases(&self) -> Vec<BreaksAt> {
        self.peaks().max_set_by_key(|&truth| self.drops_for(truth))
    }

    /// The situation before the first drop that gives up the best worst case. It is the end of the
    /// list if only the climb after it does, and `None` if the plan has the best worst case.
    pub fn first_slip(&self) -> Option<Situation> {
        let fewest = self.after_surviving(0).best_total();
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

    /// The situation after the first egg has survived `count` floors of the list.
    fn after_surviving(&self, count: usize) -> Situation {
        let safe = self.list[..count].last().copied().unwrap_or(0);
        let cell = Cell {
            eggs: OwnPlan::EGGS,
            floors: self.floors - safe,
        };
        Situation {
            safe,
            cell,
            dropped: count as u64,
        }
    }

    /// The average number of drops, with all cases equally likely.
    pub fn average(&self) -> Average {
        let mut total_drops = 0;
        let mut safe = 0;
        for (first_egg_drops, &floor) in (1..).zip(self.list()) {
            total_drops += total_when_climbing(floor - safe - 1, first_egg_drops);
            safe = floor;
        }
        total_drops += total_when_climbing(self.floors - safe, self.list.len() as u128);
        Average::new(total_drops, u128::from(self.floors) + 1)
    }
}

/// The total drops over the `open + 1` cases in which, after `earlier` drops, an egg climbs `open`
/// floors one at a time.
fn total_when_climbing(open: u64, earlier: u128) -> u128 {
    let open = u128::from(open);
    let until_it_breaks = open * (open + 1) / 2;
    let if_it_never_breaks = open;
    (open + 1) * earlier + until_it_breaks + if_it_never_breaks
}

/// The drops of one case.
pub struct OwnRun {
    plan: OwnPlan,
    /// How many floors are safe.
    safe: u64,
}

impl OwnRun {
    /// The situation in which an egg starts to climb floor by floor.
    fn start_of_climb(&self) -> Situation {
        let survived = self.plan.list.partition_point(|&floor| floor <= self.safe);
        let now = self.plan.after_surviving(survived);
        match self.plan.list.get(survived) {
            Some(&floor) => now.if_breaks(floor),
            None => now,
        }
    }
}

impl Run for OwnRun {
    fn drop_count(&self) -> u64 {
        let start = self.start_of_climb();
        let until_it_breaks = (self.safe - start.safe).saturating_add(1);
        start.dropped + until_it_breaks.min(start.cell.floors)
    }

    fn situation(&self, count: u64) -> Situation {
        let start = self.start_of_climb();
        if count < start.dropped {
            return self.plan.after_surviving(count as usize);
        }

        let climbed = count - start.dropped;
        let survived = climbed.min(self.safe - start.safe);
        let has_broken = climbed > survived;
        Situation {
            safe: start.safe + survived,
            cell: if has_broken {
                start.cell.if_breaks(1)
            } else {
                start.cell.if_survives(climbed)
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

    #[test]
    fn every_tenth_floor_takes_nineteen_drops() {
        let plan = OwnPlan::read("10, 20, 30, …, 100", 100).unwrap();
        assert_eq!(plan.worst(), 19);
        assert_eq!(
            plan.worst_cases(),
            [BreaksAt::Floor(99), BreaksAt::Floor(100)]
        );
    }

    #[test]
    fn the_textbook_list_has_the_textbook_average() {
        let plan = OwnPlan::read("14 27 39 ... 100", 100).unwrap();
        assert_eq!(plan.average().to_string(), "1047/101");
    }

    #[test]
    fn the_tallest_building_overflows_nothing() {
        for list in ["1", "2^64-1"] {
            let plan = OwnPlan::read(list, u64::MAX).unwrap();
            assert_eq!(plan.worst(), u64::MAX);
            assert_eq!(plan.average().decimal(), "9,223,372,036,854,775,808.50");
        }
    }

    /// Plays one case drop by drop, checks each step against `plan.run`, and returns the drop
    /// count.
    fn play(plan: &OwnPlan, truth: BreaksAt) -> u64 {
        let run = plan.run(truth);
        let mut now = Situation::start(Cell {
            eggs: 2,
            floors: plan.floors,
        });
        while !now.is_settled() {
            let floor = match plan.list().iter().find(|&&floor| floor > now.safe) {
                Some(&listed) if now.cell.eggs == 2 => listed,
                _ => now.safe + 1,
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
        ) {
            let plan = OwnPlan::read(&list.iter().join(" "), floors).unwrap();
            let cases = (0..=floors).map(|safe| BreaksAt::above(safe, floors));

            let total_drops: u64 = cases.clone().map(|truth| play(&plan, truth)).sum();
            assert_eq!(plan.average(), Average::new(total_drops.into(), (floors + 1).into()));
            assert_eq!(plan.worst_cases(), cases.max_set_by_key(|&truth| play(&plan, truth)));
        }
    }
}
