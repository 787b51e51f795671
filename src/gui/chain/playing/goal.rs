//! A small picture of the solved puzzle.

use egui::{Frame, Panel, Ui};

use crate::chain::{Marbles, Position};
use crate::gui::frame::DetailPlace;
use crate::gui::paint::{paint, room_for_image, to_screen};
use crate::gui::theme::{palette, space};
use crate::gui::widgets;
use crate::scene::chain::{Model, ring_maps};

const WIDEST: f32 = 260.0;

/// Takes its room from the bottom of the right panel.
pub fn show_at_the_foot(ui: &mut Ui, marbles: &Marbles) {
    let panel = Panel::bottom("goal").resizable(false).frame(Frame::NONE);
    panel.show(ui, |ui| {
        ui.add_space(space::GAP);
        DetailPlace::indented(ui, |ui| {
            widgets::title(ui, "The goal");
            widgets::note(ui, "The colours may come in any order.");
            show(ui, marbles);
        });
    });
}

pub fn show(ui: &mut Ui, marbles: &Marbles) {
    let model = Model::of(Position::solved(), marbles, palette(ui));
    let scene = ring_maps(&model, ui.available_width().min(WIDEST));
    let rect = room_for_image(ui, to_screen(scene.size), || "The solved puzzle".to_owned());
    paint(ui.painter(), rect.min, &scene);
}
