//! A game of drops in words.

use crate::eggdrop::{Cell, Situation};
use crate::wording::Summary;
use crate::words::counted;

/// The heading of a saved game in `building`, which stands at `end`.
pub fn summary(building: Cell, end: Situation) -> Summary {
    let eggs = counted(building.eggs, "egg");
    let floors = counted(building.floors, "floor");
    Summary::new(
        format!("A game with {eggs} and {floors}"),
        format!(
            "The player has made {}, and has {} left to test.",
            counted(end.dropped, "drop"),
            counted(end.cell.floors, "floor")
        ),
    )
}
