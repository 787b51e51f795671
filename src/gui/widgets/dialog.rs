//! A dialog over the window.

use egui::{Frame, Id, Modal, Ui};

use crate::gui::theme::{palette, space, text};
use crate::scene::Font;
use crate::scene::steps::{corner, text_size};

/// How a dialog ends.
pub enum Closing<T> {
    With(T),
    Cancelled,
}

/// Shows a dialog, until `contents` close it or the user cancels it with Esc or a click outside.
pub fn dialog<T>(
    ui: &Ui,
    heading: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Closing<T>>,
) -> Option<Closing<T>> {
    let frame = Frame::popup(ui.style())
        .inner_margin(space::WIDE)
        .corner_radius(corner::CARD);
    let modal = Modal::new(Id::unique(heading)).frame(frame);
    let shown = modal.show(ui.ctx(), |ui| {
        // It leaves its own margins, and as much again of the window.
        ui.set_width(width.min(ui.ctx().content_rect().width() - 4.0 * space::WIDE));
        ui.label(text(
            heading,
            Font::bold(text_size::HEADING, palette(ui).ink),
        ));
        contents(ui)
    });
    if shown.inner.is_none() && shown.should_close() {
        return Some(Closing::Cancelled);
    }
    shown.inner
}
