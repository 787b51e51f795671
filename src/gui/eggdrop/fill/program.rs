//! The three methods as programs, in the right panel.

use std::ops::RangeInclusive;

use egui::{ScrollArea, Ui};
use itertools::Itertools;

use crate::eggdrop::{Cell, Method};
use crate::gui::frame::DetailPlace;
use crate::gui::paint::{paint, room_for_image, to_screen};
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{self, Button};
use crate::scene::eggdrop::Listing;
use crate::scene::{Canvas, Figure, vec2};
use crate::wording::eggdrop::explain::cell_name;
use crate::wording::eggdrop::methods::{BINARY_SEARCH, MEMOISING};

/// `at_work` are the lines to mark. The cost is given for the table's `corner`, and for the `puzzle`
/// of the other modes.
pub fn show(
    place: DetailPlace,
    method: &mut Method,
    at_work: RangeInclusive<usize>,
    corner: Cell,
    puzzle: Option<Cell>,
) {
    place.show("As a Python program", "", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            DetailPlace::indented(ui, |ui| {
                ui.spacing_mut().item_spacing.y = space::GAP;
                let shown = *method;
                widgets::switch(
                    ui,
                    method,
                    &Method::ALL.map(|method| (method, method.name())),
                );
                show_function(ui, shown, at_work);
                if widgets::wide_button(ui, Button::new("Copy the whole program")) {
                    ui.ctx().copy_text(method.program().to_owned());
                }

                widgets::fold(ui, "What it costs", |ui| {
                    show_cost(ui, shown, corner, puzzle)
                });
            });
        });
    });
}

fn show_cost(ui: &mut Ui, method: Method, corner: Cell, puzzle: Option<Cell>) {
    ui.label(method.cost());
    for cell in std::iter::once(corner).chain(puzzle).dedup() {
        let work = method.work_in_words(cell);
        widgets::note(ui, &format!("For {}, that is {work}.", cell_name(cell)));
    }
    match method {
        Method::Recursion => widgets::note(ui, MEMOISING),
        Method::Table => widgets::note(ui, BINARY_SEARCH),
        Method::ByDrops => {}
    }
}

fn show_function(ui: &mut Ui, method: Method, marked: RangeInclusive<usize>) {
    let listing = Listing {
        method,
        marked: Some(marked.clone()),
    };
    let canvas = Canvas::new(vec2(ui.available_width(), f32::INFINITY), palette(ui));
    let scene = listing.draw(&canvas).scene;
    let rect = room_for_image(ui, to_screen(scene.size), || {
        let lines: Vec<&str> = method.function().collect();
        let at_work = lines[marked.clone()].iter().map(|line| line.trim());
        format!("At work: {}", itertools::join(at_work, " "))
    });
    paint(ui.painter(), rect.min, &scene);
}
