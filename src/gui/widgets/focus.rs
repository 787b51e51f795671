//! Makes what we paint ourselves reachable by keyboard and known to screen readers.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};

use crate::gui::theme::{palette, spoken, stroke};
use crate::scene::steps::{corner, line};

/// Makes `rect` a button. `key` must be unique within `ui`, and `name` is for screen readers.
pub fn hotspot(ui: &Ui, rect: Rect, key: impl Hash + Debug, name: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(key), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), spoken(&name())));
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Draws a ring around a control while it has the keyboard focus, and scrolls to the control when
/// it gains the focus.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let rect = response.rect.expand(line::THIN);
        let ring = stroke(line::BOLD, palette(ui).accent);
        ui.painter()
            .rect_stroke(rect, corner::CONTROL, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
