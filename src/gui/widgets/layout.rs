//! Rows of controls.

use egui::{Align, Align2, AsIdSalt, Layout, Rect, Ui, UiBuilder, vec2};

use super::focus::focus_ring;
use crate::gui::paint::paint_text;
use crate::gui::theme::{CONTROL_HEIGHT, palette, space, text};
use crate::scene::Font;
use crate::scene::steps::text_size;

/// A row as high as a control, in which labels are centred beside the controls.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    row_of_width(ui, ui.available_width(), contents)
}

pub fn row_of_width<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, CONTROL_HEIGHT), layout, contents)
        .inner
}

/// A part of `ui` in `rect`, which takes no room. `name` must be unique within `ui`.
pub fn part(ui: &mut Ui, name: impl AsIdSalt, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// Puts one control at the right end of a row.
pub fn at_right<R>(ui: &mut Ui, control: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), control)
        .inner
}

/// Puts several controls at the right end of a row.
///
/// Adding them from right to left would have the Tab key visit them backward. So they go into a
/// row of their own, whose width is remembered under `name` from the frame before.
pub fn group_at_right<R>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.make_persistent_id(name);
    let remembered = ui.data(|data| data.get_temp::<f32>(id));
    let group = |ui: &mut Ui| {
        let result = controls(ui);
        let width = ui.min_rect().width().round();
        if remembered != Some(width) {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.ctx()
                .request_discard("a group of controls has a new width");
        }
        result
    };
    let width = remembered.unwrap_or(ui.available_width());
    at_right(ui, |ui| row_of_width(ui, width, group))
}

/// Spaces the items of a menu.
pub fn style_as_menu(ui: &mut Ui) {
    const WIDTH: f32 = 200.0;
    ui.spacing_mut().button_padding = vec2(space::GAP, space::TIGHT);
    ui.spacing_mut().item_spacing.y = space::HAIR;
    ui.set_min_width(WIDTH);
}

/// Keeps the room of one line for `contents` that come and go, such as a link back.
pub fn reserved_line<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), space::MARGIN));
    let line = UiBuilder::new()
        .max_rect(rect)
        .layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(line))
}

/// Controls that few people need, folded away under `title`.
pub fn fold(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    fold_of_options(ui, title, false, contents);
}

/// Leaves as much room as a closed [`fold`] takes.
pub fn room_of_a_fold(ui: &mut Ui) {
    ui.allocate_space(vec2(0.0, ui.spacing().interact_size.y));
}

/// Like [`fold`], but it says when one of its options `is_in_use`. It never opens by itself, since
/// that would move whatever was clicked under it.
pub fn fold_of_options(ui: &mut Ui, title: &str, is_in_use: bool, contents: impl FnOnce(&mut Ui)) {
    let palette = palette(ui);
    let title = text(title, Font::regular(text_size::BODY, palette.muted));
    ui.spacing_mut().button_padding.y = 0.0;
    let header = egui::CollapsingHeader::new(title)
        .show_unindented(ui, contents)
        .header_response;

    focus_ring(ui, &header);
    if is_in_use {
        let line_end = egui::pos2(ui.max_rect().right(), header.rect.center().y);
        let font = Font::medium(text_size::SMALL, palette.accent);
        paint_text(ui, line_end, Align2::RIGHT_CENTER, "in use", font);
    }
}
