//! An egg-drop question in words, as a teacher would set it.

use crate::eggdrop::{Cell, Question};
use crate::words::counted;

pub fn posed(question: Question) -> String {
    match question {
        Question::Drops { eggs, floors } => format!(
            "{} How many drops does it take in the worst case?",
            task(Cell { eggs, floors })
        ),
        Question::Eggs { floors, drops } => format!(
            "{} An egg that survives can be used again. How many eggs do you need to be sure \
             within {}?",
            what_to_find(floors),
            counted(drops, "drop")
        ),
        Question::Floors { eggs, drops } => format!(
            "Find the lowest floor of a building from which a dropped egg breaks, if there is \
             one. {} {}",
            supply(eggs),
            how_tall(drops)
        ),
    }
}

pub fn how_tall(drops: u64) -> String {
    let drops = counted(drops, "drop");
    format!("How tall can the building be, if you must be sure within {drops}?")
}

/// The question for someone who makes the drops or the plan themselves.
pub fn challenge(building: Cell) -> String {
    format!(
        "{} Use as few drops as you can, even in the worst case.",
        task(building)
    )
}

fn task(building: Cell) -> String {
    format!(
        "{} {}",
        what_to_find(building.floors),
        supply(building.eggs)
    )
}

fn what_to_find(floors: u64) -> String {
    format!(
        "A building has {}. Find the lowest floor from which a dropped egg breaks, if there is \
         one.",
        counted(floors, "floor")
    )
}

fn supply(eggs: u64) -> String {
    format!(
        "You have {}, and an egg that survives can be used again.",
        counted(eggs, "egg")
    )
}
