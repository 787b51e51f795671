//! An egg-drop answer as text.

use super::Text;
use crate::document::EggDocument;
use crate::eggdrop::{Run, Strategy, floors_covered};
use crate::export::egg_outline::{HOW_TO_READ, outline};
use crate::words::{counted, grouped};

const MOST_TABLE_ROWS: u64 = 100;
const MOST_STRATEGY_LINES: usize = 5000;

const NARROWEST_COLUMN: usize = "64 eggs".len();
const COLUMN_GAP: usize = 2;

pub(super) fn write(document: &EggDocument, text: &mut Text) {
    text.summary(document.summary());
    let Some(answer) = document.answer() else {
        return;
    };

    if let Some(floors) = document.own_floors(usize::MAX) {
        text.line(floors);
    } else if let Some(best) = answer.first_drop()
        && best.start() < best.end()
    {
        text.line(format!(
            "Any first drop from floor {} to {} has the same worst case.",
            grouped(*best.start()),
            grouped(*best.end())
        ));
    }
    if let Some(averages) = document.averages() {
        text.line(averages);
    }

    if let Some(trace) = &document.trace
        && let Some(drops) = document.own_trace()
    {
        text.paragraph(format!(
            "{}, with your plan: {}.",
            trace.truth.in_words(),
            counted(drops.len(), "drop")
        ));
        for (number, drop) in (1..).zip(drops) {
            text.line(format!("{number:3}. {}", drop.in_words()));
        }
    }
    if let Some(trace) = &document.trace {
        let drops = counted(trace.drop_count(), "drop");
        text.paragraph(format!("{}: {drops}.", document.trace_title(trace)));
        for (number, drop) in (1..).zip(trace.drops()) {
            text.line(format!("{number:3}. {}", drop.in_words()));
        }
    }
}

/// Writes the most floors that each number of drops and eggs can settle. These are the points where
/// the egg-drop table's values change, so this is far shorter than listing its cells.
pub(super) fn write_table(strategy: &Strategy, text: &mut Text) {
    let egg_counts = strategy.building.rows_around();
    let width = egg_counts
        .clone()
        .map(|eggs| most_floors(strategy.drops, eggs).len())
        .fold(NARROWEST_COLUMN, usize::max)
        + COLUMN_GAP;
    let row = |first: &str, cell_for_eggs: &dyn Fn(u64) -> String| {
        let mut row = format!("{first:>width$}");
        for eggs in egg_counts.clone() {
            row += &format!("{:>width$}", cell_for_eggs(eggs));
        }
        row
    };

    text.paragraph("The most floors that can be tested with each number of drops and eggs:");
    text.line(row("Drops", &|eggs| counted(eggs, "egg")));
    let first_row = strategy.drops.saturating_sub(MOST_TABLE_ROWS) + 1;
    for drops in first_row..=strategy.drops {
        text.line(row(&grouped(drops), &|eggs| most_floors(drops, eggs)));
    }
}

fn most_floors(drops: u64, eggs: u64) -> String {
    match floors_covered(drops, eggs) {
        u64::MAX => "2^64 - 1 or more".to_owned(),
        floors => grouped(floors),
    }
}

pub(super) fn write_strategy(strategy: &Strategy, text: &mut Text) {
    text.paragraph(format!("This is the best plan. {HOW_TO_READ}"));
    match outline(strategy, MOST_STRATEGY_LINES) {
        Ok(lines) => {
            for line in lines {
                text.indented(line.depth, &line.text);
            }
        }
        Err(too_long) => text.line(too_long.to_string()),
    }
}
