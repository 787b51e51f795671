//! The truth table, as a list to click through.

use egui::Ui;

use super::selection::Selection;
use crate::gui::paint::paint;
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{ListRow, LongList, Rows};
use crate::oddball::{Ball, Labels, Outcomes, TruthTable};
use crate::scene::oddball::{ROW_HEIGHT, TruthRows};

/// A row of a bad plan can hold thousands of cases, too many to search on every frame.
const MOST_CASES_SEARCHED: usize = 64;

/// Returns whether a row was clicked.
pub fn show(
    ui: &mut Ui,
    list: &mut LongList,
    table: &TruthTable,
    labels: &Labels,
    selection: &mut Selection,
) -> bool {
    let palette = palette(ui);
    let artist = TruthRows {
        table,
        labels,
        width: LongList::row_width(ui),
        palette,
    };
    let (_, header) = ui.allocate_space(egui::vec2(artist.width, ROW_HEIGHT - space::TIGHT));
    paint(ui.painter(), header.min, &artist.header());

    let current = table.shown_index_of(selection.row());
    let name = |index| {
        let row = table.shown_row(index);
        format!("{row}: {}", artist.verdict(row).text)
    };
    let draw = |ListRow { index, .. }| {
        let row = table.shown_row(index);
        let has_picked = selection
            .picked()
            .is_some_and(|ball| suspects(table, row, ball));
        let stripe = if index == current || has_picked {
            Some(palette.soft(palette.accent))
        } else if index.is_multiple_of(2) {
            Some(palette.ground)
        } else {
            None
        };
        artist.draw(row, stripe)
    };
    let rows = Rows {
        count: table.row_count(),
        height: ROW_HEIGHT,
        current: Some(current),
        name: &name,
        draw: &draw,
    };
    let clicked = list.show(ui, &rows);
    if let Some(index) = clicked {
        selection.play(table.shown_row(index));
    }
    clicked.is_some()
}

/// Whether `ball` is odd in one of the first `MOST_CASES_SEARCHED` cases that give `row`.
fn suspects(table: &TruthTable, row: Outcomes, ball: Ball) -> bool {
    let mut cases = table.plays_after(row).iter().take(MOST_CASES_SEARCHED);
    cases.any(|played| played.case.odd_balls().contains(&ball))
}
