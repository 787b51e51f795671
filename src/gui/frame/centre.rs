//! The middle of the window: the switch of modes, the question and the answer, over the picture.

use egui::{CentralPanel, Frame, Id, Rect, Ui, vec2};

use super::heading::{self, Heading};
use super::mode_switch::ModeSwitch;
use super::sizes::{heights, is_folded, is_short, sizes, window_width};
use crate::gui::theme::{colour, palette, space};

/// Returns whether the heading's offer was taken.
pub fn centre(
    ui: &mut Ui,
    heading: &Heading,
    modes: &mut ModeSwitch,
    picture: impl FnOnce(&mut Ui),
) -> bool {
    let frame = Frame::new()
        .fill(colour(palette(ui).ground))
        .inner_margin(vec2(sizes(ui).side_margin, heights(ui).padding));

    let panel = CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        if is_short(ui) {
            ui.spacing_mut().item_spacing.y = space::TIGHT;
        }
        let is_taken = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = heights(ui).between_lines;
            if !is_folded(ui) {
                switch(ui, modes);
            }
            heading::show(ui, heading)
        });
        let area = ui.available_rect_before_wrap();
        ui.data_mut(|data| data.insert_temp(memory_id(), area));
        picture(ui);
        is_taken.inner
    });
    panel.inner
}

fn memory_id() -> Id {
    Id::unique("the picture's area")
}

/// Where the picture last stood.
pub fn picture_area(ui: &Ui) -> Rect {
    ui.data(|data| data.get_temp(memory_id()))
        .unwrap_or(Rect::NOTHING)
}

fn switch(ui: &mut Ui, modes: &mut ModeSwitch) {
    // Allow for the right panel even in modes that have none. The switch then has the same
    // width in every mode, and doesn't move from under the pointer when it is clicked.
    let sizes = sizes(ui);
    let sides = sizes.inputs_width + sizes.detail_width + 2.0 * sizes.side_margin;
    modes.show(ui, window_width(ui) - sides);
    ui.add_space(heights(ui).between_lines);
}
