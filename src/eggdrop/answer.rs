//! Works out the number that a question leaves open.

use std::ops::RangeInclusive;

use super::average::Average;
use super::cell::Cell;
use super::question::Question;
use super::reach::{drops_by_halving, fewest_eggs, floors_covered, reach};
use super::strategy::{PlanChoice, Strategy};
use super::verify::{VerifyError, verify_building, verify_plan};
use crate::words::{agree, counted};

/// What became of a question.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The third number, verified.
    Solved(Answer),
    /// No number will do, for this reason.
    Impossible(String),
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

/// Works out the third number and verifies it. An error means that the verifier rejected the
/// answer, which is a fault in this library.
pub fn solve(question: Question, choice: PlanChoice) -> Result<Verdict, VerifyError> {
    let building = match question {
        Question::Drops { eggs, floors } => Cell { eggs, floors },
        Question::Floors { eggs, drops } => Cell {
            eggs,
            floors: floors_covered(drops, eggs),
        },
        Question::Eggs { floors, drops } => match fewest_eggs(floors, drops) {
            Some(eggs) => Cell { eggs, floors },
            None => return Ok(Verdict::Impossible(too_few_drops(floors, drops))),
        },
    };
    let Some(strategy) = Strategy::new(building, choice) else {
        let reason = "With no egg there is nothing to drop. One egg is enough, floor by floor.";
        return Ok(Verdict::Impossible(reason.to_owned()));
    };

    verify_building(question, building)?;
    let played_average = verify_plan(building, strategy.drops, |now| strategy.next_floor(now))?;

    let floors_capped = match question {
        Question::Floors { eggs, drops } => reach(drops, eggs) > u64::MAX.into(),
        Question::Drops { .. } | Question::Eggs { .. } => false,
    };
    Ok(Verdict::Solved(Answer {
        strategy,
        drops: question.given().drops.unwrap_or(strategy.drops),
        floors_capped,
        played_average,
        best_average: strategy.best_average(),
    }))
}

fn too_few_drops(floors: u64, drops: u64) -> String {
    format!(
        "However many eggs there are, {} {} at most {}. It takes at least {}.",
        counted(drops, "drop"),
        agree(drops, "covers", "cover"),
        counted(reach(drops, drops), "floor"),
        counted(drops_by_halving(floors), "drop"),
    )
}
