//! The app's controls, in its own look.

mod button;
mod choice;
mod field;
mod long_list;
mod set_aside;
mod words;

pub use button::{Button, Icon, button_row, icon_button, link};
pub use choice::{checkbox, segmented, segmented_in};
use egui::{Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};
pub use field::{NumberBox, text_area, text_box};
pub use long_list::{LongList, row_outline};
pub use set_aside::SetAside;
pub use words::{badge, badge_width, error, note, progress, section, title};

use super::theme::{CONTROL, RADIUS, palette, stroke, text};
use crate::scene::Font;

/// Makes something painted clickable, reachable by keyboard and known to screen readers.
pub fn hotspot(
    ui: &Ui,
    rect: Rect,
    key: impl std::hash::Hash + std::fmt::Debug,
    name: impl Fn() -> String,
) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(key), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name()));
    focus_ring(ui, &response);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Marks the control that has the keyboard, and scrolls to it.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS,
            stroke(2.0, palette(ui).accent),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// A dialog over the window. `contents` and the result both say whether it stays open.
pub fn modal(ui: &Ui, heading: &str, width: f32, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    let frame = egui::Frame::popup(ui.style())
        .inner_margin(20)
        .corner_radius(12);
    let shown = egui::Modal::new(egui::Id::unique(heading))
        .frame(frame)
        .show(ui.ctx(), |ui| {
            ui.set_width(width);
            ui.label(text(heading, Font::bold(18.0, palette(ui).ink)));
            contents(ui)
        });
    shown.inner && !shown.should_close()
}

/// A row as high as a control, with labels centred beside the controls.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = egui::vec2(ui.available_width(), CONTROL);
    ui.allocate_ui_with_layout(
        size,
        egui::Layout::left_to_right(egui::Align::Center),
        contents,
    )
    .inner
}
