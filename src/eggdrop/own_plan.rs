//! A user's plan for two eggs: the first egg's floors. After a break the second egg climbs one floor
//! at a time, and so does the first if the list stops below the top.

use std::sync::Arc;

use itertools::Itertools;

use super::average::Average;
use super::floor_list::{ListError, read_floors};
use super::run::Run;
use super::situation::{BreaksAt, Situation};
use super::table::Cell;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnPlan {
    pub floors: u64,
    /// Rising, and within the building.
    list: Arc<[u64]>,
}

impl OwnPlan {
    pub fn read(text: &str, floors: u64) -> Result<Self, ListError> {
        Ok(Self {
            floors,
            list: read_floors(text, floors)?.into(),
        })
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

    /// The cases in which the drops peak, lowest first: the last two before each floor of the list, and the top.
    pub fn peaks(&self) -> impl Iterator<Item = BreaksAt> + '_ {
        let below_listed = self
            .list
            .iter()
            .flat_map(|&floor| floor.saturating_sub(2)..floor);
        let safe_counts = below_listed
            .chain([self.floors - 1, self.floors])
            .sorted()
            .dedup();
        safe_counts.map(|safe| BreaksAt::above(safe, self.floors))
    }

    pub fn worst(&self) -> u64 {
        self.peaks()
            .map(|truth| self.run(truth).drop_count())
            .max()
            .unwrap_or(0)
    }

    pub fn worst_cases(&self) -> Vec<BreaksAt> {
        self.peaks()
            .max_set_by_key(|&truth| self.run(truth).drop_count())
    }

    /// With all cases equally likely.
    pub fn average(&self) -> Average {
        let (mut total, mut below, listed) = (0, 0, self.list.len() as u128);
        for (drops, floor) in (1..).zip(self.list.iter().map(|&floor| u128::from(floor))) {
            // The second egg needs 1, 2, … drops, and no more for the last case than for the one before.
            let cases = floor - below;
            total += cases * drops + cases * (cases - 1) / 2 + cases - 1;
            below = floor;
        }
        let rest = u128::from(self.floors) - below;
        Average::new(
            total + (rest + 1) * listed + rest * (rest + 1) / 2 + rest,
            u128::from(self.floors) + 1,
        )
    }
}

pub struct OwnRun {
    plan: OwnPlan,
    /// How many floors are safe.
    safe: u64,
}

impl OwnRun {
    /// The situation after the first egg has survived `count` floors of the list.
    fn survived(&self, count: usize) -> Situation {
        let safe = count.checked_sub(1).map_or(0, |last| self.plan.list[last]);
        Situation {
            safe,
            cell: Cell {
                eggs: 2,
                floors: self.plan.floors - safe,
            },
            dropped: count as u64,
        }
    }

    /// The situation in which an egg starts to climb floor by floor.
    fn past_the_list(&self) -> Situation {
        let count = self.plan.list.partition_point(|&floor| floor <= self.safe);
        let now = self.survived(count);
        self.plan.list.get(count).map_or(now, |&floor| {
            now.after(super::EggDrop { floor, broke: true })
        })
    }
}

impl Run for OwnRun {
    fn drop_count(&self) -> u64 {
        let now = self.past_the_list();
        now.dropped
            + (self.safe - now.safe)
                .saturating_add(1)
                .min(now.cell.floors)
    }

    fn situation(&self, count: u64) -> Situation {
        let from = self.past_the_list();
        let Some(climbed) = count.checked_sub(from.dropped) else {
            return self.survived(count as usize);
        };
        let survived = climbed.min(self.safe - from.safe);
        let cell = if climbed > survived {
            from.cell.if_breaks(1)
        } else {
            from.cell.if_survives(climbed)
        };
        Situation {
            safe: from.safe + survived,
            cell,
            dropped: count,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::super::EggDrop;
    use super::*;

    #[test]
    fn every_tenth_floor_takes_nineteen_drops() {
        let plan = OwnPlan::read("10, 20, 30, …, 100", 100).unwrap();
        assert_eq!(
            (plan.worst(), plan.worst_cases()),
            (19, vec![BreaksAt::Floor(99), BreaksAt::Floor(100)])
        );
        assert_eq!(
            OwnPlan::read("14 27 39 ... 100", 100)
                .unwrap()
                .average()
                .to_string(),
            "1047/101"
        );
        for list in ["1", "2^64-1"] {
            let tall = OwnPlan::read(list, u64::MAX).unwrap();
            assert_eq!(
                (tall.worst(), tall.average().decimal()),
                (u64::MAX, "9,223,372,036,854,775,808.50".to_owned())
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn the_closed_forms_equal_playing_drop_by_drop(list in proptest::collection::btree_set(1..40u64, 1..12), floors in 39..45u64) {
            let plan = OwnPlan::read(&list.iter().join(" "), floors).unwrap();
            let mut counts = Vec::new();
            for truth in (0..=floors).map(|safe| BreaksAt::above(safe, floors)) {
                let (run, mut now) = (plan.run(truth), Situation::start(Cell { eggs: 2, floors }));
                while !now.is_settled() {
                    let floor = list.iter().copied().find(|&floor| now.cell.eggs == 2 && floor > now.safe).unwrap_or(now.safe + 1);
                    let drop = EggDrop { floor, broke: truth.breaks(floor) };
                    prop_assert_eq!((run.situation(now.dropped), run.nth_drop(now.dropped)), (now, Some(drop)));
                    now = now.after(drop);
                }
                prop_assert_eq!(run.drop_count(), now.dropped);
                counts.push((truth, now.dropped));
            }
            prop_assert_eq!(plan.average(), Average::new(counts.iter().map(|count| u128::from(count.1)).sum(), counts.len() as u128));
            prop_assert_eq!(plan.worst_cases(), counts.into_iter().max_set_by_key(|count| count.1).into_iter().map(|count| count.0).collect_vec());
        }
    }
}
