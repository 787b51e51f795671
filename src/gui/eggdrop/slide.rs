//! A case as a slide: the building, beside the latest drop in large type. The floor from which
//! eggs break is not marked, since the class is to find it.

use egui::{Ui, UiBuilder};

use super::building_view::{self, Revealed};
use super::case_view::CaseView;
use crate::eggdrop::{BreaksAt, EggDrop, Landing};
use crate::gui::playback::{self, Beat};
use crate::gui::theme::{palette, space, text};
use crate::gui::widgets::{self, Button};
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::wording::eggdrop::explain;
use crate::words::grouped;

const BUILDING_WIDTH: f32 = 270.0;
const FIGURE_SIZE: f32 = 1.3 * text_size::HEADLINE;

pub fn show(ui: &mut Ui, case: &mut CaseView) {
    choose_landing(ui, case);

    let whole = ui.available_rect_before_wrap();
    let (left, right) = whole.split_left_right_at_x(whole.center().x);
    let building = left.with_min_x(left.right() - BUILDING_WIDTH);
    let revealed = match case.beat() {
        Beat::Asking => Revealed::EarlierDeductions,
        Beat::Showing | Beat::Preparing => Revealed::Deductions,
    };
    building_view::show(
        &mut ui.new_child(UiBuilder::new().max_rect(building)),
        case.run(),
        case.drops_made(),
        revealed,
    );

    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(right.shrink2(egui::vec2(space::GAP, space::WIDE))));
    for (name, value) in figures(case) {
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

/// The drop that the plan is about to make, while the class guesses how it ends.
fn coming_drop(case: &CaseView) -> Option<EggDrop> {
    let next = case.run().nth_drop(case.drops_made());
    next.filter(|_| case.beat() == Beat::Preparing)
}

fn choose_landing(ui: &mut Ui, case: &mut CaseView) {
    let choices = |EggDrop { floor, .. }| {
        [
            (Landing::Survives, "The egg survives"),
            (Landing::Breaks, "The egg breaks"),
        ]
        .map(|(landing, label)| (EggDrop { floor, landing }, Button::new(label)))
    };
    let buttons = coming_drop(case).into_iter().flat_map(choices).collect();
    if let Some(drop) = playback::choose_outcome(ui, buttons, explain::COLOURS) {
        case.follow(drop);
        ui.ctx().request_repaint();
    }
}

/// Each figure's name and value.
fn figures(case: &CaseView) -> [(String, String); 3] {
    let run = case.run();
    let made = case.drops_made();
    let now = run.situation(made);

    let drop = match (coming_drop(case), run.latest_drop(made)) {
        (Some(next), _) => (
            format!("Drop {}", grouped(made + 1)),
            format!("From floor {}", grouped(next.floor)),
        ),
        (None, Some(latest)) => (format!("Drop {}", grouped(made)), latest.in_words()),
        (None, None) => ("Drops made".to_owned(), "None yet".to_owned()),
    };
    let (name, known) = if case.beat() == Beat::Asking {
        ("Still untested", "?".to_owned())
    } else if now.is_settled() {
        ("Found", BreaksAt::above(now.safe, run.floors()).in_words())
    } else {
        ("Still untested", explain::open_floors(now))
    };
    [
        drop,
        ("Eggs left".to_owned(), grouped(now.cell.eggs)),
        (name.to_owned(), known),
    ]
}
