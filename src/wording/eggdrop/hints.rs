//! The three grades of hint, and the reason for a loss, in words.

use crate::eggdrop::{Cell, Situation, reach};
use crate::wording::Grade;
use crate::words::{agree, counted, grouped};

/// `None` if there is no drop to make.
pub fn sentence(grade: Grade, now: Situation) -> Option<String> {
    let floor = now.best_floor()?;
    let later = now.cell.drops()? - 1;
    let spare_eggs = now.cell.eggs - 1;
    let hint = match grade {
        Grade::Idea if spare_eggs == 0 => "this is your last egg. If it breaks, you must already know the answer.".to_owned(),
        Grade::Idea => "if this egg breaks, the eggs and drops that are left must test every open floor under it.".to_owned(),
        Grade::Shape if spare_eggs == 0 => "leave no open floor under the drop.".to_owned(),
        Grade::Shape => format!(
            "{} will do from here. After a break, {} and {} cover {}, so leave no more than that under the drop.",
            counted(later + 1, "drop"),
            counted(spare_eggs, "egg"),
            counted(later, "drop"),
            counted(reach(later, spare_eggs), "floor"),
        ),
        Grade::Move => format!("drop from floor {}.", grouped(floor)),
    };
    Some(grade.sentence(&hint))
}

/// Why `now` is not sound.
pub fn why_lost(building: Cell, now: Situation) -> String {
    let fewest = building.drops().unwrap_or(0);
    let open = format!(
        "{} {} open",
        counted(now.cell.floors, "floor"),
        agree(now.cell.floors, "is", "are")
    );
    if now.cell.eggs == 0 && !now.is_settled() {
        return format!("Lost: {open}, and no egg is left.");
    }
    let target = counted(fewest, "drop");
    match fewest.checked_sub(now.dropped) {
        Some(left) => format!(
            "No sure win in {target}: {open}, but {} and {} cover only {}.",
            counted(now.cell.eggs, "egg"),
            counted(left, "more drop"),
            grouped(reach(left, now.cell.eggs))
        ),
        None => format!("That is more than the {target} that are enough."),
    }
}
