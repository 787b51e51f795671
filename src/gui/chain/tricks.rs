//! The tricks that a stage needs, to look up in the right panel.

use egui::{Frame, Panel, Ui};

use crate::chain::stages::Stage;
use crate::gui::frame::DetailPlace;
use crate::gui::theme::space;
use crate::gui::widgets;
use crate::wording::chain::method::tricks_of;

pub fn show(ui: &mut Ui, stage: Stage) {
    for trick in tricks_of(stage) {
        widgets::title(ui, &format!("The {}", trick.name));
        widgets::code(ui, trick.notation);
        widgets::note(ui, &format!("It {}.", trick.effect));
    }
}

/// Takes their room from the bottom of the panel.
pub fn show_at_the_foot(ui: &mut Ui, stage: Stage) {
    if tricks_of(stage).is_empty() {
        return;
    }
    let panel = Panel::bottom("tricks").resizable(false).frame(Frame::NONE);
    panel.show(ui, |ui| {
        ui.add_space(space::GAP);
        DetailPlace::indented(ui, |ui| show(ui, stage));
    });
}
