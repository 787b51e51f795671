//! The argument for an egg-drop answer. It works up from one egg to two, and from there an egg at
//! a time, and ends by setting the floors covered against the building. The recurrence may follow.

mod few_eggs;
mod many_eggs;
mod recurrence;
mod verdict;

pub use few_eggs::sums_of_steps;
pub use recurrence::worked_example;

use super::Argument;
use crate::document::EggDocument;
use crate::eggdrop::{Question, Stairs, Strategy};

/// With more eggs, a building this high makes the sums for two a long detour.
const FLOORS_TOO_MANY_FOR_DETOUR: u64 = 10_000;
/// The building on which two eggs are then shown.
const CLASSIC_FLOORS: u64 = 100;

impl Argument {
    /// The argument for the answer, and then the rule behind the whole table.
    pub fn of_eggdrop_in_full(document: &EggDocument) -> Self {
        let mut argument = Self::of_eggdrop(document);
        // With one egg there is no floor to choose.
        if let Some(strategy) = document
            .strategy()
            .filter(|strategy| strategy.building.eggs > 1)
        {
            argument.steps.extend(recurrence::steps(strategy.building));
        }
        argument
    }

    /// The argument for the answer alone.
    pub fn of_eggdrop(document: &EggDocument) -> Self {
        let Some(Strategy {
            building, drops, ..
        }) = document.strategy()
        else {
            return Self {
                steps: verdict::without_a_plan(document),
            };
        };
        let floors = building.floors;
        // Each drop breaks one egg at most, so any further eggs change nothing.
        let useful_eggs = building.eggs.min(drops);

        let first_floors = if useful_eggs >= 3 && floors >= FLOORS_TOO_MANY_FOR_DETOUR {
            CLASSIC_FLOORS
        } else {
            floors
        };
        let mut steps = vec![few_eggs::one_egg(first_floors)];
        if useful_eggs >= 2 {
            let equal_steps_cost = Stairs::equal(first_floors).costliest().drops();
            if equal_steps_cost > Stairs::shrinking(first_floors).first_step {
                steps.push(few_eggs::equal_steps(first_floors));
            }
            steps.push(few_eggs::shrinking_steps(first_floors));
            steps.push(few_eggs::sum_of_steps(first_floors));
        }
        if useful_eggs >= 3 {
            steps.extend(many_eggs::steps(useful_eggs, drops));
        }

        let is_answered = useful_eggs <= 2 && matches!(document.question, Question::Drops { .. });
        if !is_answered {
            steps.push(verdict::comparison(document.question, building, drops));
        }
        Self { steps }
    }
}
