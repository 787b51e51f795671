//! Egg drop in sentences: a drop, and a cell of the table.

use crate::eggdrop::{BreaksAt, Cell, Landing, Run, Situation};
use crate::words::{agree, counted, grouped};

/// The floors that are still in doubt: `floors 28 to 38`, or `floor 28`.
pub fn open_floors(now: Situation) -> String {
    match now.cell.floors {
        1 => format!("floor {}", grouped(now.top())),
        _ => format!("floors {} to {}", grouped(now.safe + 1), grouped(now.top())),
    }
}

/// What the last of the first `count` drops did. `None` before the first.
pub fn latest_drop(run: &dyn Run, count: u64) -> Option<String> {
    let drop = run.latest_drop(count)?;
    let floor = grouped(drop.floor);
    let happened = match drop.landing {
        Landing::Breaks => format!("The egg breaks at floor {floor}."),
        Landing::Survives => format!("The egg survives floor {floor}."),
    };

    let now = run.situation(count);
    Some(if now.is_settled() {
        let found = BreaksAt::above(now.safe, run.floors()).in_words();
        format!(
            "{happened} {found}: found in {}.",
            counted(now.dropped, "drop")
        )
    } else {
        let eggs = counted(now.cell.eggs, "egg");
        let are = agree(now.cell.eggs, "is", "are");
        format!("{happened} {eggs} {are} left for {}.", open_floors(now))
    })
}

/// `2 eggs, 100 floors`.
pub fn cell_name(cell: Cell) -> String {
    format!(
        "{}, {}",
        counted(cell.eggs, "egg"),
        counted(cell.floors, "floor")
    )
}

/// `2 eggs, 100 floors: 14 drops`.
pub fn cell_value(cell: Cell) -> String {
    match cell.drops() {
        Some(drops) => format!("{}: {}", cell_name(cell), counted(drops, "drop")),
        None => format!("{}: impossible", cell_name(cell)),
    }
}

/// `f(2, 100)`.
pub fn cell_symbol(cell: Cell) -> String {
    format!("f({}, {})", cell.eggs, cell.floors)
}

/// The recurrence for `cell` with its first drop at `floor`, in symbols and then in numbers.
pub fn recurrence(cell: Cell, floor: u64) -> String {
    let if_breaks = cell.if_breaks(floor);
    let if_survives = cell.if_survives(floor);
    let in_symbols = format!(
        "1 + max({}, {})",
        cell_symbol(if_breaks),
        cell_symbol(if_survives)
    );

    let after_breaking = if_breaks.drops().unwrap_or(0);
    let after_surviving = if_survives.drops().unwrap_or(0);
    let in_numbers = format!("1 + max({after_breaking}, {after_surviving})");
    let total = 1 + after_breaking.max(after_surviving);
    format!(
        "{} = {in_symbols} = {in_numbers} = {total}",
        cell_symbol(cell)
    )
}
