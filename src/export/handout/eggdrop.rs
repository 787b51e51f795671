//! An egg-drop answer on paper: the heatmap or the chart, and the strategy.

use itertools::Itertools;

use super::argument;
use super::sheets::{ASIDE, Fitted, PAPER, PROSE, Part, RULE, Sheets, WIDTH};
use crate::document::EggDocument;
use crate::eggdrop::{Cell, OwnPlan, Run, Strategy, Trace};
use crate::export::egg_outline::{HOW_TO_READ, outline};
use crate::scene::eggdrop::{Chart, Layer, printed_heatmap};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Scene, vec2};
use crate::why::Argument;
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

/// The steps of the argument, and then a table to fill in.
fn tasks(document: &EggDocument, sheets: &mut Sheets) -> Fitted {
    argument::exercises(&Argument::of_eggdrop(document), sheets)?;
    let Some(strategy) = document.strategy() else {
        return Ok(());
    };
    let table = small_table(strategy.building, sheets.part());
    sheets.task(
        "In each box, write the fewest drops that are sure to be enough for that number of eggs \
         and floors.",
        table.size.y,
    )?;
    sheets.add(table)
}

/// The corner of the table that can be worked out by hand.
fn small_table(building: Cell, part: Part) -> Scene {
    const FEWEST_ROWS: u64 = 2;
    const MOST_ROWS: u64 = 4;
    const MOST_COLUMNS: u64 = 16;
    const SIDE: f32 = 38.0;
    const ROOM_FOR_NAMES: f32 = 58.0;
    const FONT: Font = Font::medium(text_size::SMALL, PAPER.ink);

    let rows = building.eggs.clamp(FEWEST_ROWS, MOST_ROWS);
    let columns = building.floors.min(MOST_COLUMNS);
    let cell = |row: u64, floors: u64| {
        let left = ROOM_FOR_NAMES + SIDE * (floors - 1) as f32;
        Area::new(left, SIDE * row as f32, SIDE, SIDE)
    };
    let name_at = |row: u64| vec2(0.0, cell(row, 1).centre().y);

    let mut table = Scene::new(vec2(WIDTH, SIDE * (rows + 1) as f32));
    table.text(name_at(0), Align::Left, FONT, "Floors");
    for floors in 1..=columns {
        table.text(
            cell(0, floors).centre(),
            Align::Centre,
            FONT,
            floors.to_string(),
        );
    }
    for (eggs, floors) in itertools::iproduct!(1..=rows, 1..=columns) {
        table.outlined(cell(eggs, floors), corner::SQUARE, PAPER.card, RULE);
        if let Some(drops) = (Cell { eggs, floors })
            .drops()
            .filter(|_| part == Part::Key)
        {
            table.text(
                cell(eggs, floors).centre(),
                Align::Centre,
                FONT,
                drops.to_string(),
            );
        }
    }
    for eggs in 1..=rows {
        table.text(name_at(eggs), Align::Left, FONT, counted(eggs, "egg"));
    }
    table
}
