//! The layout on the full screen, where the picture stands alone under its title.

use egui::{Align, CentralPanel, Frame, Layout, Panel, Ui, UiBuilder, vec2};

use crate::gui::theme::{colour, palette, space};
use crate::scene::Rgb;

/// Fills the rest of `ui` with the `picture`, on a `ground` of that colour.
pub fn slide(ui: &mut Ui, ground: Rgb, picture: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colour(ground))
        .inner_margin(vec2(space::MARGIN, space::GAP));
    CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        picture(ui);
    });
}

/// The foot of a lesson's slide, as the room for three lines of words and the room for its buttons.
pub fn footer(ui: &mut Ui) -> (Ui, Ui) {
    const HEIGHT: f32 = 64.0;
    const BUTTONS_WIDTH: f32 = 124.0;

    let frame = Frame::new()
        .fill(colour(palette(ui).card))
        .inner_margin(vec2(space::MARGIN, 0.0));
    let panel = Panel::bottom("footer of a slide")
        .exact_size(HEIGHT)
        .resizable(false)
        .frame(frame);
    let shown = panel.show(ui, |ui| {
        let whole = ui.max_rect();
        let (left, right) = whole.split_left_right_at_x(whole.right() - BUTTONS_WIDTH);
        let column = |rect| {
            let layout = Layout::left_to_right(Align::Center);
            UiBuilder::new().max_rect(rect).layout(layout)
        };
        let words = ui.new_child(column(left.with_max_x(left.right() - space::GAP)));
        (words, ui.new_child(column(right)))
    });
    shown.inner
}
