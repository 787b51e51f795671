//! The three grades of hint, and the reason for a loss, in words.

use crate::eggdrop::{Cell, Situation, reach};
use crate::wording::Grade;
use crate::words::{counted, grouped};

/// `None` if there is no drop to make.
pub fn sentence(grade: Grade, now: Situation) -> Option<String> {
    let floor = now.best_floor()?;
    let later = now.cell.drops()? - 1;
    let spare_eggs = now.cell.eggs - 1;
    let hint = match grade {
        Grade::Idea if spare_eggs == 0 => {
            "this is your last egg. If it breaks, you must already know the answer.".to_owned()
        }
        Grade::Idea => "if this egg breaks, the eggs and drops that are left must be enough for \
                        every untested floor below it."
            .to_owned(),
        Grade::Shape if spare_eggs == 0 => "leave no untested floor below the drop.".to_owned(),
        Grade::Shape => format!(
            "it takes {} from here. If this egg breaks, {} and {} can test {}, so leave no more \
             than that below the drop.",
            counted(later + 1, "drop"),
            counted(spare_eggs, "egg"),
            counted(later, "drop"),
            counted(reach(later, spare_eggs), "floor"),
        ),
        Grade::Move => format!("drop from floor {}.", grouped(floor)),
    };
    Some(grade.sentence(&hint))
}

/// Why the fewest drops can no longer be reached from `now`. It gives that number away.
pub fn why_lost(building: Cell, now: Situation) -> String {
    let fewest = building.drops().unwrap_or(0);
    let best = format!(
        "The best plan never takes more than {}.",
        counted(fewest, "drop")
    );

    match fewest
        .checked_sub(now.dropped)
        .filter(|_| !now.is_settled())
    {
        Some(left) => format!(
            "{best} You have {} still to test, but {} and {} can test only {}.",
            counted(now.cell.floors, "floor"),
            counted(now.cell.eggs, "egg"),
            counted(left, "more drop"),
            grouped(reach(left, now.cell.eggs))
        ),
        None => best,
    }
}
