//! An egg-drop answer on paper: the heatmap or the chart, and the strategy.

use itertools::Itertools;

use super::argument;
use super::printed::Printed;
use super::sheets::{ASIDE, Fitted, GAP, PAPER, PROSE, Sheets, WIDTH};
use crate::document::{EggDocument, View};
use crate::eggdrop::{Filling, OwnPlan, Run, Strategy, Trace};
use crate::export::egg_outline::{HOW_TO_READ, outline};
use crate::scene::eggdrop::{Chart, Grid, Layer, Recurrence, WholeHeatmap};
use crate::scene::{Vec2, vec2};
use crate::why::Argument;
use crate::wording::Summary;
use crate::wording::eggdrop::explain::{BASE_CASES, MEANING_OF_F, ONE_DROP, cell_name};
use crate::wording::eggdrop::filling::POSED;
use crate::words::{counted, grouped};

const MOST_STRATEGY_LINES: usize = 300;
const MOST_DROPS_LISTED: u64 = 300;
const MOST_OWN_FLOORS_LISTED: usize = 200;

/// The height of a line of prose, used to keep a heading on the same page as its first lines.
const LINE: f32 = 20.0;
const ROOM_FOR_HEATMAP: Vec2 = vec2(WIDTH, 230.0);

pub fn lay_out(document: &EggDocument, view: &View, sheets: &mut Sheets) -> Fitted {
    if let Some(grid) = table_in_view(document, view) {
        return table_being_filled(&grid, sheets);
    }
    sheets.title(&document.summary(), &document.given(), &document.posed())?;
    let Some(strategy) = document.strategy() else {
        return argument::tell(&Argument::of_eggdrop(document), sheets);
    };

    match &document.own {
        Some(own) => comparison(document, own, &strategy, sheets)?,
        None => {
            let heatmap = Printed::figure(&WholeHeatmap(strategy.building), ROOM_FOR_HEATMAP);
            sheets.heading(Layer::Drops.title(), heatmap.height())?;
            sheets.add(heatmap)?;
            sheets.paragraph(&format!("{MEANING_OF_F} {BASE_CASES}"))?;
            add_recurrence(sheets)?;
        }
    }
    if let Some(trace) = &document.trace {
        sheets.heading(&document.trace_title(trace), LINE)?;
        sheets.paragraph(&drops_in_words(trace))?;
    }
    whole_strategy(&strategy, sheets)
}

fn add_recurrence(sheets: &mut Sheets) -> Fitted {
    sheets.gap(GAP);
    sheets.add(Printed::figure(
        &Recurrence,
        vec2(WIDTH, Recurrence::LOWEST),
    ))
}

/// The table for `document`, if `view` has it being filled.
fn table_in_view(document: &EggDocument, view: &View) -> Option<Grid> {
    let corner = document.strategy()?.building;
    let fits = corner.eggs <= Filling::LARGEST.eggs && corner.floors <= Filling::LARGEST.floors;
    let is_in_view = view.is_in_mode(View::FILL) && view.table == Some(View::name_of_table(corner));

    let filling = Filling { corner };
    (fits && is_in_view && view.method.is_none()).then(|| Grid {
        filling,
        filled: view.step.unwrap_or(0).min(filling.cell_count()),
        focus: None,
    })
}

pub fn table_of(grid: &Grid, room: Vec2) -> Printed {
    Printed::table(grid.draw_cells(room, PAPER).scene, grid.starts_in(room))
}

fn table_being_filled(grid: &Grid, sheets: &mut Sheets) -> Fitted {
    const MOST_HEIGHT: f32 = 400.0;

    let title = format!("The table for {}", cell_name(grid.filling.corner));
    let cells = counted(grid.filling.cell_count(), "cell");
    let progress = format!("It is filled as far as {} of its {cells}.", grid.filled);
    sheets.title(&Summary::new(&title, progress), &title, POSED)?;

    sheets.add(table_of(grid, vec2(WIDTH, MOST_HEIGHT)))?;
    sheets.gap(GAP);
    sheets.paragraph(&format!("{BASE_CASES} {ONE_DROP}"))?;
    add_recurrence(sheets)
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
    let chart = Chart::of_plans(own, Some(best)).printed(vec2(WIDTH, CHART_HEIGHT), PAPER);
    sheets.add(Printed::picture(
        chart,
        "A chart of the drops that this plan and the best plan take for each floor",
    ))
}

fn drops_in_words(trace: &Trace) -> String {
    if trace.drop_count() > MOST_DROPS_LISTED {
        let drops = counted(trace.drop_count(), "drop");
        return format!("Its {drops} are too many to list on paper.");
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
