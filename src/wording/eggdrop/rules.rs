//! An egg-drop question in words, as a teacher would set it.

use super::explain::cell_name;
use crate::eggdrop::{Cell, Question};
use crate::words::counted;

const RULES: &str = "Find the lowest floor from which a dropped egg breaks, if there is one. \
                         An egg that survives can be used again.";

/// `given` is what the player has.
pub fn title(given: &str) -> String {
    format!("The egg drop, with {given}")
}

pub fn posed(question: Question) -> String {
    match question {
        Question::Drops { eggs, floors } => format!(
            "{} How many drops does it take in the worst case?",
            task(Cell { eggs, floors })
        ),
        Question::Eggs { floors, drops } => format!(
            "{} How many eggs do you need to be sure within {}?",
            rules_with(&counted(floors, "floor")),
            counted(drops, "drop")
        ),
        Question::Floors { eggs, drops } => {
            format!("{} {}", rules_with(&counted(eggs, "egg")), how_tall(drops))
        }
    }
}

pub fn how_tall(drops: u64) -> String {
    let drops = counted(drops, "drop");
    format!("How tall can the building be, if you must be sure within {drops}?")
}

/// The puzzle with no question, which the headline of a game or an answer supplies.
pub fn task(building: Cell) -> String {
    rules_with(&cell_name(building))
}

/// `what` is what the player has.
fn rules_with(what: &str) -> String {
    format!("You have {what}. {RULES}")
}
