//! The argument for an egg-drop answer. It works up from one egg to two, and from there an egg at
//! a time, and ends by setting the floors covered against the building.

mod few_eggs;
mod many_eggs;
mod verdict;

use super::Argument;
use crate::document::EggDocument;
use crate::eggdrop::{Question, Strategy};

/// In a lower building, equal steps and shrinking ones are the same.
const FEWEST_FLOORS_FOR_STEPS: u64 = 4;

impl Argument {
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

        let mut steps = vec![few_eggs::one_egg(floors)];
        if useful_eggs >= 2 {
            if floors >= FEWEST_FLOORS_FOR_STEPS {
                steps.push(few_eggs::equal_steps(floors));
            }
            steps.push(few_eggs::shrinking_steps(floors));
            steps.push(few_eggs::sum_of_steps(floors));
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
