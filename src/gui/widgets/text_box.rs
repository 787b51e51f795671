//! Boxes to type text in.

use egui::{Align2, Response, ScrollArea, TextEdit, Ui, vec2};

use super::button::{Button, wide_button};
use super::words::note;
use crate::gui::theme::{CONTROL_HEIGHT, font_id, palette, space};
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::words::grouped;

/// Laying out more text than this on every keystroke would stall the window.
const MOST_CHARACTERS_IN_A_LINE: usize = 50_000;
const MOST_BYTES_IN_AN_AREA: usize = 30_000;

pub(super) fn single_line(value: &mut String, font: Font) -> TextEdit<'_> {
    TextEdit::singleline(value)
        .font(font_id(font))
        .margin(vec2(space::GAP, space::TIGHT))
        .align(Align2::LEFT_CENTER)
}

/// One line of text across the whole width. `hint` shows while it is empty.
pub fn text_box(ui: &mut Ui, value: &mut String, name: &str, hint: &str) -> Response {
    let edit = single_line(value, Font::medium(text_size::BODY, palette(ui).ink))
        .hint_text(hint)
        .id_salt(name)
        .char_limit(MOST_CHARACTERS_IN_A_LINE);
    ui.add_sized([ui.available_width(), CONTROL_HEIGHT], edit)
        .accessible_name(name)
}

/// Several lines of text, in a box of `height` that scrolls.
pub fn text_area(ui: &mut Ui, value: &mut String, name: &str, hint: &str, height: f32) {
    if value.len() > MOST_BYTES_IN_AN_AREA {
        let lines = grouped(value.lines().count());
        note(ui, &format!("{lines} lines, too much to edit here."));
        if wide_button(ui, Button::new("Clear")) {
            value.clear();
        }
        return;
    }
    let edit = TextEdit::multiline(value)
        .font(font_id(Font::regular(text_size::BODY, palette(ui).ink)))
        .hint_text(hint)
        .id_salt(name)
        .margin(space::GAP)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .min_size(vec2(0.0, height));
    ScrollArea::vertical()
        .id_salt(name)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| ui.add(edit).accessible_name(name));
}
