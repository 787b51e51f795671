//! Filling in the table, in words.

use super::explain::{self, cell_symbol};
use crate::eggdrop::{Cell, Mistake, Try};
use crate::words::counted;

pub const POSED: &str = "We write f(n,\u{a0}k) for the fewest drops that are sure to find the lowest \
                         floor from which an egg breaks, with n eggs and k floors.";

/// Why the cell that was just `filled` has its value.
pub fn reason(filled: Option<Cell>) -> String {
    let Some(cell) = filled else {
        return "Press play to fill it in, row by row.".to_owned();
    };

    if cell.eggs == 1 {
        return format!(
            "With one egg you must try each floor in turn, so {} = {}.",
            cell_symbol(cell),
            cell.floors
        );
    }
    let floor = cell.highest_best_floor().unwrap_or(1);
    format!(
        "No first floor is better than floor {floor}, so {}.",
        explain::recurrence(cell, floor)
    )
}

/// What the learner is to do for `cell`.
pub fn task(cell: Cell, shows_numbers: bool) -> &'static str {
    if cell.eggs == 1 {
        "You have only one egg. How many drops might you need? Type the number, and press Enter."
    } else if shows_numbers {
        "Type the smallest number in the last column, and press Enter."
    } else {
        "Click a floor to mark the two cells that it leads to. Find the best floor, and type how \
         many drops it needs in all."
    }
}

/// What is wrong with the number `given` for `cell`. It never says the right number.
pub fn correction(mistake: Mistake, given: u64, cell: Cell) -> String {
    match mistake {
        Mistake::SkippedAFloor => "That is too few. One egg can't skip a floor, and it might not \
                                   break until the very top."
            .to_owned(),
        Mistake::MoreThanFloors => format!(
            "That is too many. Even trying each floor in turn takes only {}.",
            counted(cell.floors, "drop")
        ),
        Mistake::MoreThanAnyTry => "That is too many. Whichever floor you start from, fewer drops \
                                    are enough."
            .to_owned(),
        Mistake::ForgotTheDrop => "You may have forgotten the first drop itself. The two cells \
                                   count only the drops that come after it."
            .to_owned(),
        Mistake::BetterOutcome(floor) => format!(
            "From floor {floor}, that is enough only if you get the better outcome. You can't \
             choose whether the egg breaks, so take the worse one."
        ),
        Mistake::BothOutcomes(floor) => {
            let tried = Try::of(cell, floor);
            format!(
                "You may have added both outcomes, as 1 + {} + {}. Only one of them happens, so \
                 count only the worse.",
                tried.if_it_breaks, tried.if_it_survives
            )
        }
        Mistake::NotTheBestFloor(floor) => format!(
            "Starting from floor {floor} does take {}, but there is a better floor. Try each, and \
             keep the smallest.",
            counted(given, "drop")
        ),
        Mistake::TooFew => "That is too few. Count the first drop, and add what the worse of its \
                            two outcomes needs."
            .to_owned(),
    }
}
