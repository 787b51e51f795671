//! A small picture of the solved puzzle.

use egui::{Role, Sense, Ui, WidgetInfo};

use crate::chain::{Marbles, Position};
use crate::gui::paint::{paint, to_screen};
use crate::gui::theme::palette;
use crate::scene::chain::{Model, ring_maps};

const WIDEST: f32 = 260.0;

pub fn show(ui: &mut Ui, marbles: &Marbles) {
    let model = Model::of(Position::solved(), marbles, palette(ui));
    let scene = ring_maps(&model, ui.available_width().min(WIDEST));
    let (rect, response) = ui.allocate_exact_size(to_screen(scene.size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The solved puzzle"));
    paint(ui.painter(), rect.min, &scene);
}
