//! Plans for two eggs as flights of stairs: the first egg takes a step, and if it breaks, the
//! second climbs the floors that the step passed over.

use super::cell::Cell;
use super::reach::reach;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stairs {
    pub floors: u64,
    pub first_step: u64,
    pub kind: StepKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Equal,
    /// Each is one floor shorter than the last.
    Shrinking,
}

/// The floors of one step. The last steps may reach above the roof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stair {
    /// How many drops the first egg has survived before it.
    pub survived: u64,
    pub lowest: u128,
    pub highest: u128,
    /// The highest of its floors that the building has. `None` if it has none of them.
    pub drop_from: Option<u64>,
}

impl Stairs {
    /// Steps of about the square root of the floors, which are the best of equal ones.
    pub fn equal(floors: u64) -> Self {
        Self {
            floors,
            first_step: floors.isqrt().max(1),
            kind: StepKind::Equal,
        }
    }

    pub fn shrinking(floors: u64) -> Self {
        let first_step = Cell { eggs: 2, floors }.drops().expect("there are eggs");
        Self {
            floors,
            first_step,
            kind: StepKind::Shrinking,
        }
    }

    pub fn count(self) -> u64 {
        match self.kind {
            StepKind::Equal => self.floors.div_ceil(self.first_step),
            StepKind::Shrinking => self.first_step,
        }
    }

    pub fn stair(self, survived: u64) -> Stair {
        let lowest = self.height_after(survived) + 1;
        let highest = self.height_after(survived + 1);
        let roof = u128::from(self.floors);
        Stair {
            survived,
            lowest,
            highest,
            drop_from: (lowest <= roof).then(|| highest.min(roof) as u64),
        }
    }

    fn height_after(self, steps: u64) -> u128 {
        match self.kind {
            StepKind::Equal => u128::from(self.first_step) * u128::from(steps),
            StepKind::Shrinking => reach(self.first_step, 2) - reach(self.first_step - steps, 2),
        }
    }

    /// The stair at which a break costs the most. Of equals, it is the highest.
    pub fn costliest(self) -> Stair {
        // Equal steps cost one more each, but the roof may cut the last one short.
        let last = self.count() - 1;
        let candidates = [0, last.saturating_sub(1), last].map(|survived| self.stair(survived));
        candidates
            .into_iter()
            .max_by_key(|stair| stair.drops())
            .expect("there are three")
    }
}

impl Stair {
    /// The drops at worst, if the first egg breaks on this stair.
    pub fn drops(self) -> u64 {
        match self.drop_from {
            Some(floor) => self.survived + (floor - self.lowest as u64) + 1,
            None => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::eggdrop::verify::verify_plan;
    use crate::eggdrop::{OwnPlan, Situation};

    fn first_egg_floors(stairs: Stairs) -> Vec<u64> {
        (0..stairs.count())
            .filter_map(|survived| stairs.stair(survived).drop_from)
            .collect()
    }

    #[test]
    fn the_costliest_stair_is_the_worst_case_of_the_plan() {
        for floors in 1..300 {
            for stairs in [Stairs::equal(floors), Stairs::shrinking(floors)] {
                let plan = OwnPlan::read(
                    &first_egg_floors(stairs).iter().join(" "),
                    crate::eggdrop::Cell { eggs: 2, floors },
                )
                .unwrap();
                assert_eq!(stairs.costliest().drops(), plan.worst(), "{stairs:?}");
            }
        }
    }

    #[test]
    fn the_verifier_accepts_the_shrinking_stairs() {
        for floors in 1..300 {
            let stairs = Stairs::shrinking(floors);
            let listed = first_egg_floors(stairs);
            let next_floor = |now: Situation| match now.cell.eggs {
                _ if now.is_settled() => None,
                2 => listed.iter().copied().find(|&floor| floor > now.safe),
                _ => Some(now.safe + 1),
            };
            let played = verify_plan(Cell { eggs: 2, floors }, stairs.first_step, next_floor);
            assert!(played.unwrap().is_some());
        }
    }
}
