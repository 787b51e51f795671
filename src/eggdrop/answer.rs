//! Works out the number that a question leaves open.

use std::ops::RangeInclusive;

use super::average::Average;
use super::cell::Cell;
use super::question::Question;
use super::reach::{drops_by_halving, fewest_eggs, floors_covered, reach};
use super::strategy::{PlanChoice, Strategy};
use super::verify::{VerifyError, verify_building, verify_plan};

/// Why no number will do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    NoEgg,
    /// With any number of eggs, so many `drops` cover too few floors, and it takes `needed`.
    TooFewDrops {
        drops: u64,
        covered: u128,
        needed: u64,
    },
}

/// The three numbers and a plan that achieves them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub(crate) strategy: Strategy,
    drops: u64,
    floors_capped: bool,
    /// The plan's average number of drops. `None` if the building is too tall for the verifier to
    /// play every case.
    pub(crate) played_average: Option<Average>,
    best_average: Average,
}

impl Answer {
    /// The eggs, given or found.
    pub fn eggs(&self) -> u64 {
        self.strategy.building.eggs
    }

    /// The floors, given or found.
    pub fn floors(&self) -> u64 {
        self.strategy.building.floors
    }

    /// The drops, given or found.
    pub fn drops(&self) -> u64 {
        self.drops
    }

    /// Whether the true answer is more than 2^64 − 1 floors, so that `floors` gives only that cap.
    pub fn floors_capped(&self) -> bool {
        self.floors_capped
    }

    /// All the best floors for the first drop, if there is one to make.
    pub fn first_drop(&self) -> Option<RangeInclusive<u64>> {
        self.strategy.building.best_first_floors()
    }

    /// The least average number of drops, with all cases equally likely.
    pub fn best_average(&self) -> Average {
        self.best_average
    }
}

/// The verified answer, or the obstacle to one. The outer error is a fault in this library.
pub fn answering(
    question: Question,
    choice: PlanChoice,
) -> Result<Result<Answer, Obstacle>, VerifyError> {
    let building = match question {
        Question::Drops { eggs, floors } => Cell { eggs, floors },
        Question::Floors { eggs, drops } => Cell {
            eggs,
            floors: floors_covered(drops, eggs),
        },
        Question::Eggs { floors, drops } => match fewest_eggs(floors, drops) {
            Some(eggs) => Cell { eggs, floors },
            None => {
                return Ok(Err(Obstacle::TooFewDrops {
                    drops,
                    covered: reach(drops, drops),
                    needed: drops_by_halving(floors),
                }));
            }
        },
    };
    let Some(strategy) = Strategy::new(building, choice) else {
        return Ok(Err(Obstacle::NoEgg));
    };

    verify_building(question, building)?;
    let played_average = verify_plan(building, strategy.drops, |now| strategy.next_floor(now))?;

    let floors_capped = match question {
        Question::Floors { eggs, drops } => reach(drops, eggs) > u64::MAX.into(),
        Question::Drops { .. } | Question::Eggs { .. } => false,
    };
    Ok(Ok(Answer {
        strategy,
        drops: question.given().drops.unwrap_or(strategy.drops),
        floors_capped,
        played_average,
        best_average: strategy.best_average(),
    }))
}
