//! Egg drop in sentences: a drop, and a cell of the table.

use crate::eggdrop::{BreaksAt, Cell, EggDrop, Run, Situation};
use crate::words::{agree, counted, grouped};

/// `floors 28 to 38`, or `floor 28`.
pub fn open_floors(now: Situation) -> String {
    match now.cell.floors {
        1 => format!("floor {}", grouped(now.top())),
        _ => format!("floors {} to {}", grouped(now.safe + 1), grouped(now.top())),
    }
}

/// What the last of the first `count` drops did.
pub fn step(run: &dyn Run, count: u64) -> Option<String> {
    Some(after_drop(
        run.nth_drop(count.checked_sub(1)?)?,
        run.situation(count),
        run.situation(0).cell.floors,
    ))
}

fn after_drop(drop: EggDrop, now: Situation, floors: u64) -> String {
    let happened = format!(
        "The egg {} floor {}.",
        if drop.broke { "breaks at" } else { "survives" },
        grouped(drop.floor)
    );
    if now.is_settled() {
        return format!(
            "{happened} {}: found in {}.",
            BreaksAt::above(now.safe, floors).in_words(),
            counted(now.dropped, "drop")
        );
    }
    format!(
        "{happened} {} {} left for {}.",
        counted(now.cell.eggs, "egg"),
        agree(now.cell.eggs, "is", "are"),
        open_floors(now)
    )
}

/// `2 eggs, 100 floors: 14 drops`.
pub fn cell_value(cell: Cell) -> String {
    let drops = cell
        .drops()
        .map_or("impossible".to_owned(), |drops| counted(drops, "drop"));
    format!(
        "{}, {}: {drops}",
        counted(cell.eggs, "egg"),
        counted(cell.floors, "floor")
    )
}

/// The recurrence for `cell` with its first drop at `floor`, in symbols and then in numbers.
pub fn recurrence(cell: Cell, floor: u64) -> String {
    let cells = [cell, cell.if_breaks(floor), cell.if_survives(floor)];
    let [whole, breaks, survives] = cells.map(|cell| format!("f({}, {})", cell.eggs, cell.floors));
    let [_, if_breaks, if_survives] = cells.map(|cell| cell.drops().unwrap_or(0));
    format!(
        "{whole} = 1 + max({breaks}, {survives}) = 1 + max({if_breaks}, {if_survives}) = {}",
        1 + if_breaks.max(if_survives)
    )
}
