//! Egg drop in sentences: a drop, and a cell of the table.

use std::fmt::Display;

use crate::eggdrop::{BreaksAt, Cell, EggDrop, Landing, Run, Situation, Try};
use crate::words::{counted, grouped, unbroken};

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
        Landing::Breaks => format!("The egg breaks when dropped from floor {floor}."),
        Landing::Survives => format!("The egg survives the drop from floor {floor}."),
    };

    let now = run.situation(count);
    Some(if now.is_settled() {
        let found = BreaksAt::above(now.safe, run.floors()).phrase();
        format!(
            "{happened} So {found}. That took {}.",
            counted(now.dropped, "drop")
        )
    } else {
        let eggs = counted(now.cell.eggs, "egg");

        format!(
            "{happened} You have {eggs} left to test {}.",
            open_floors(now)
        )
    })
}

/// The first `count` drops. A climb from floor to floor is one entry, as in `28 to 38 survive`.
pub fn drops_so_far(run: &dyn Run, count: u64) -> Vec<String> {
    let drops = run.recent_drops(count, count);
    let climbs = |one: &EggDrop, next: &EggDrop| {
        !one.broke() && !next.broke() && next.floor == one.floor + 1
    };
    let entry = |drops: &[EggDrop]| match drops {
        [first, .., last] => format!(
            "{} to {} survive",
            grouped(first.floor),
            grouped(last.floor)
        ),
        _ => format!("{} {}", grouped(drops[0].floor), drops[0].landing.verb()),
    };
    drops.chunk_by(climbs).map(entry).collect()
}

pub const MEANING_OF_F: &str = "Write f(n,\u{a0}k) for the fewest drops with n eggs and k floors.";

/// What leads up to the recurrence.
pub const ONE_DROP: &str = "A drop from floor x leaves n − 1 eggs for x − 1 floors if the egg \
                            breaks, and n eggs for k − x floors if it survives. Expect the worse \
                            outcome, and choose the best floor. Here max picks the largest number, \
                            and min the smallest.";

/// `2 eggs and 100 floors`.
pub fn cell_name(cell: Cell) -> String {
    format!(
        "{} and {}",
        counted(cell.eggs, "egg"),
        counted(cell.floors, "floor")
    )
}

/// `With 2 eggs and 100 floors, it takes 14 drops.`
pub fn cell_value(cell: Cell) -> String {
    match cell.drops() {
        Some(drops) => format!(
            "With {}, it takes {}.",
            cell_name(cell),
            counted(drops, "drop")
        ),
        None => format!("With {}, it can't be done.", cell_name(cell)),
    }
}

/// What [`cell_symbol`] means, for wherever it is first shown.
pub const SYMBOL: &str = "Here f(n,\u{a0}k) means the fewest drops for n eggs and k floors, and max \
                          picks the larger number.";

/// Where the recurrence stops.
pub const BASE_CASES: &str = "With no floors you need no drop, so f(n,\u{a0}0)\u{a0}=\u{a0}0. One egg \
                              must try each floor, so f(1,\u{a0}k)\u{a0}=\u{a0}k.";

/// `f(2, 100)`.
pub fn cell_symbol(cell: Cell) -> String {
    unbroken(&format!("f({}, {})", cell.eggs, cell.floors))
}

/// `1 + max(3, 2)`.
pub fn one_plus_the_worse(if_it_breaks: impl Display, if_it_survives: impl Display) -> String {
    unbroken(&format!("1 + max({if_it_breaks}, {if_it_survives})"))
}

/// The recurrence for `cell` with its first drop at `floor`, in symbols and then in numbers.
pub fn recurrence(cell: Cell, floor: u64) -> String {
    let if_breaks = cell.if_breaks(floor);
    let if_survives = cell.if_survives(floor);
    let in_symbols = one_plus_the_worse(cell_symbol(if_breaks), cell_symbol(if_survives));

    let tried = Try::of(cell, floor);
    let in_numbers = one_plus_the_worse(tried.if_it_breaks, tried.if_it_survives);
    let total = tried.total();
    format!(
        "{} = {in_symbols} = {in_numbers} = {total}",
        cell_symbol(cell)
    )
}

/// Why `cell` has its value, with its first drop at `floor`, in plain words.
pub fn two_outcomes(cell: Cell, floor: u64) -> String {
    let what_is_left = |left: Cell| match left.floors {
        0 => "you know the answer".to_owned(),
        _ => format!(
            "you have {} for {}, which takes {}",
            counted(left.eggs, "egg"),
            counted(left.floors, "floor"),
            counted(left.drops().unwrap_or(0), "more drop")
        ),
    };
    format!(
        "Drop an egg from floor {}. If it breaks, {}. If it survives, {}. No other floor has a \
         better worst case.",
        grouped(floor),
        what_is_left(cell.if_breaks(floor)),
        what_is_left(cell.if_survives(floor)),
    )
}
