//! An egg-drop answer as text.

use itertools::Itertools;

use super::summary_lines;
use crate::document::EggDocument;
use crate::eggdrop::{Run, floors_covered};
use crate::export::egg_outline::outline;
use crate::scene::heat::rows_around;
use crate::words::{counted, grouped};

const MOST_TABLE_ROWS: u64 = 100;
const MOST_STRATEGY_LINES: usize = 5000;

pub fn lines(document: &EggDocument) -> Vec<String> {
    let mut lines = summary_lines(document.summary());
    let Some(answer) = document.answer() else {
        return lines;
    };
    if let Some(floors) = document.own_floors(usize::MAX) {
        lines.push(floors);
    } else if let Some(best) = answer.first_drop().filter(|best| best.start() < best.end()) {
        lines.push(format!(
            "Any first drop from floor {} to {} is as good at worst.",
            grouped(*best.start()),
            grouped(*best.end())
        ));
    }
    lines.extend(document.averages());
    if let Some(trace) = &document.trace {
        lines.push(format!(
            "\n{}: {}.",
            document.trace_title(trace),
            counted(trace.drop_count(), "drop")
        ));
        lines.extend(
            (1..)
                .zip(trace.drops())
                .map(|(number, drop)| format!("{number:3}. {}", drop.in_words())),
        );
    }
    lines
}

/// The table is given by where its values change, which is far shorter than cell by cell.
pub fn table_and_strategy(document: &EggDocument) -> String {
    let Some(strategy) = document.strategy() else {
        return String::new();
    };
    let columns = rows_around(strategy.building.eggs, strategy.building.floors);
    let most = |drops, eggs| match floors_covered(drops, eggs) {
        u64::MAX => "2^64 - 1 or more".to_owned(),
        floors => grouped(floors),
    };
    let width = columns
        .clone()
        .map(|eggs| most(strategy.drops, eggs).len())
        .max()
        .unwrap_or(0)
        .max(7)
        + 2;
    let row = |first: String, cells: Vec<String>| {
        std::iter::once(first)
            .chain(cells)
            .map(|cell| format!("{cell:>width$}"))
            .join("")
    };
    let mut lines = vec!["\nThe most floors that so many drops and eggs can settle:".to_owned()];
    lines.push(row(
        "Drops".to_owned(),
        columns.clone().map(|eggs| counted(eggs, "egg")).collect(),
    ));
    let rows = strategy.drops.saturating_sub(MOST_TABLE_ROWS) + 1..=strategy.drops;
    lines.extend(rows.map(|drops| {
        row(
            grouped(drops),
            columns.clone().map(|eggs| most(drops, eggs)).collect(),
        )
    }));
    lines.push(
        "\nThe best strategy. While the egg survives, go on to the next line at the same depth."
            .to_owned(),
    );
    match outline(&strategy, MOST_STRATEGY_LINES) {
        Ok(outline) => lines.extend(
            outline
                .into_iter()
                .map(|(depth, line)| "  ".repeat(depth) + &line),
        ),
        Err(too_long) => lines.push(too_long),
    }
    lines.join("\n") + "\n"
}
