//! A case as a slide: the building, beside the latest drop in large type. The floor from which
//! eggs break is not marked, since the class is to find it.

use egui::{Ui, UiBuilder};

use super::building_view::{self, Revealed};
use super::case_view::CaseView;
use crate::eggdrop::BreaksAt;
use crate::gui::theme::{palette, space, text};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::wording::eggdrop::explain;
use crate::words::grouped;

const BUILDING_WIDTH: f32 = 270.0;
const FIGURE_SIZE: f32 = 1.3 * text_size::HEADLINE;

pub fn show(ui: &mut Ui, case: &CaseView) {
    let whole = ui.available_rect_before_wrap();
    let (left, right) = whole.split_left_right_at_x(whole.center().x);
    let building = left.with_min_x(left.right() - BUILDING_WIDTH);
    let run = case.run();
    let made = case.drops_made();
    building_view::show(
        &mut ui.new_child(UiBuilder::new().max_rect(building)),
        run,
        made,
        Revealed::Deductions,
    );

    let now = run.situation(made);
    let mut figures = vec![match run.latest_drop(made) {
        Some(drop) => (format!("Drop {}", grouped(made)), drop.in_words()),
        None => ("Drops made".to_owned(), "None yet".to_owned()),
    }];
    figures.push(("Eggs left".to_owned(), grouped(now.cell.eggs)));
    figures.push(if now.is_settled() {
        (
            "Found".to_owned(),
            BreaksAt::above(now.safe, run.floors()).in_words(),
        )
    } else {
        ("Still untested".to_owned(), explain::open_floors(now))
    });

    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(right.shrink2(egui::vec2(space::GAP, space::WIDE))));
    for (name, value) in figures {
        widgets::title(ui, &name);
        let font = Font::bold(FIGURE_SIZE, palette(ui).accent);
        // Two lines may be filled.
        ui.label(text(
            &value,
            font.shrunk_to(&value, 1.6 * ui.available_width()),
        ));
        ui.add_space(space::PAD);
    }
}
