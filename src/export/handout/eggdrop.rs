//! An egg-drop answer on paper: the heatmap or the chart, and the strategy.

use itertools::Itertools;

use super::argument;
use super::sheets::{ASIDE, Fitted, GAP, PAPER, PROSE, Part, Sheets, WIDTH};
use crate::document::EggDocument;
use crate::eggdrop::{Cell, Filling, OwnPlan, Run, Strategy, Trace};
use crate::export::egg_outline::{HOW_TO_READ, outline};
use crate::scene::eggdrop::{Chart, Grid, Layer, printed_heatmap};

use crate::scene::{Scene, Vec2, vec2};
use crate::why::{Argument, worked_example};
use crate::wording::eggdrop::explain::{self, BASE_CASES, RECURRENCE};
use crate::words::{counted, grouped};

const MOST_STRATEGY_LINES: usize = 300;
const MOST_DROPS_LISTED: u64 = 300;
const MOST_OWN_FLOORS_LISTED: usize = 200;

/// The height of a line of prose, used to keep a heading on the same page as its first lines.
const LINE: f32 = 20.0;

pub fn lay_out(document: &EggDocument, sheets: &mut Sheets) -> Fitted {
    sheets.title(&document.summary(), &document.given(), &document.posed())?;
    if sheets.part() != Part::Answer {
        return tasks(document, sheets);
    }
    let Some(strategy) = document.strategy() else {
        return argument::tell(&Argument::of_eggdrop(document), sheets);
    };

    match &document.own {
        Some(own) => comparison(document, own, &strategy, sheets)?,
        None => {
            let heatmap = printed_heatmap(strategy.building, WIDTH, PAPER);
            sheets.heading(Layer::Drops.title(), heatmap.size.y)?;
            sheets.add(heatmap)?;
            rule(sheets)?;
        }
    }
    if let Some(trace) = &document.trace {
        sheets.heading(&document.trace_title(trace), LINE)?;
        sheets.paragraph(&drops_in_words(trace))?;
    }
    whole_strategy(&strategy, sheets)
}

fn comparison(
    document: &EggDocument,
    own: &OwnPlan,
    best: &Strategy,
    sheets: &mut Sheets,
) -> Fitted {
    const CHART_HEIGHT: f32 = 260.0;

    let remarks = [
        document.own_floors(MOST_OWN_FLOORS_LISTED),
        document.averages(),
    ];
    for remark in remarks.into_iter().flatten() {
        sheets.paragraph(&remark)?;
    }
    sheets.heading("The drops that each possibility takes", CHART_HEIGHT)?;
    sheets.add(Chart::of_plans(own, Some(best)).printed(vec2(WIDTH, CHART_HEIGHT), PAPER))
}

fn drops_in_words(trace: &Trace) -> String {
    if trace.drop_count() > MOST_DROPS_LISTED {
        let drops = counted(trace.drop_count(), "drop");
        return format!("Its {drops} are too many to list on paper. The text export has them.");
    }
    let mut drops = trace
        .drops()
        .map(|drop| format!("{} {}", grouped(drop.floor), drop.landing.verb()));
    format!("{}.", drops.join(", "))
}

fn whole_strategy(strategy: &Strategy, sheets: &mut Sheets) -> Fitted {
    const INDENT: f32 = 18.0;

    sheets.heading("The best plan", 3.0 * LINE)?;
    let lines = match outline(strategy, MOST_STRATEGY_LINES) {
        Ok(lines) => lines,
        Err(too_long) => return sheets.paragraph(&too_long.to_string()),
    };
    sheets.write(HOW_TO_READ, ASIDE)?;
    for line in lines {
        sheets.write_indented(&line.text, PROSE, INDENT * line.depth as f32)?;
    }
    Ok(())
}

/// The steps of the argument, and then the recurrence with a table to fill in.
fn tasks(document: &EggDocument, sheets: &mut Sheets) -> Fitted {
    argument::exercises(&Argument::of_eggdrop(document), sheets)?;
    let Some(strategy) = document.strategy() else {
        return Ok(());
    };
    rule_and_example(sheets)?;

    let table = small_table(strategy.building, sheets.part());
    sheets.task(
        "Use the rule to fill in the rest of this table, one row at a time.",
        table.size.y,
    )?;
    sheets.add(table)
}

fn rule(sheets: &mut Sheets) -> Fitted {
    sheets.paragraph(&format!(
        "Write f(n, k) for the fewest drops with n eggs and k floors. {BASE_CASES} Otherwise, a \
         drop from floor x leaves n − 1 eggs for x − 1 floors if the egg breaks, and n eggs for \
         k − x floors if it survives. Expect the worse outcome, and choose the best floor:"
    ))?;
    sheets.paragraph(&format!("{RECURRENCE}."))
}

fn rule_and_example(sheets: &mut Sheets) -> Fitted {
    const ROOM: Vec2 = vec2(WIDTH, 180.0);

    sheets.heading("A rule for any number of eggs", ROOM.y + 6.0 * LINE)?;
    rule(sheets)?;

    let example = worked_example();
    let sum = explain::recurrence(example.cell, example.floor);
    sheets.paragraph(&format!(
        "For example, with {}, floor {} is best, so {sum}.",
        explain::cell_name(example.cell),
        example.floor
    ))?;
    sheets.gap(GAP);
    sheets.add(example.draw_rows(ROOM, PAPER).scene)
}

/// The corner of the table that can be worked out by hand. A worksheet gives the first row.
fn small_table(building: Cell, part: Part) -> Scene {
    const SMALLEST: Cell = Cell { eggs: 2, floors: 8 };
    const LARGEST: Cell = Cell {
        eggs: 4,
        floors: 12,
    };
    const ROOM: Vec2 = vec2(WIDTH, 180.0);

    let filling = Filling {
        corner: Cell {
            eggs: building.eggs.clamp(SMALLEST.eggs, LARGEST.eggs),
            floors: building.floors.clamp(SMALLEST.floors, LARGEST.floors),
        },
    };
    let filled = if part == Part::Key {
        filling.cell_count()
    } else {
        filling.corner.floors
    };
    Grid {
        filling,
        filled,
        focus: None,
    }
    .draw_cells(ROOM, PAPER)
    .scene
}
