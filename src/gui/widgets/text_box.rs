//! Boxes to type text in.

use egui::text::LayoutJob;
use egui::{Align2, Response, ScrollArea, TextBuffer, TextEdit, TextFormat, Ui, vec2};

use super::button::{Button, wide_button};
use super::words::note;
use crate::gui::theme::{CONTROL_HEIGHT, colour, font_id, palette, space, stroke};
use crate::scene::Font;
use crate::scene::steps::{line, text_size};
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
    let font = Font::medium(text_size::BODY, palette(ui).ink);
    box_in(font, ui, value, name, hint)
}

/// The same for a puzzle code.
pub fn code_box(ui: &mut Ui, value: &mut String, name: &str, hint: &str) -> Response {
    let font = Font::code(text_size::BODY, palette(ui).ink);
    box_in(font, ui, value, name, hint)
}

fn box_in(font: Font, ui: &mut Ui, value: &mut String, name: &str, hint: &str) -> Response {
    let edit = single_line(value, font)
        .hint_text(hint)
        .id_salt(name)
        .char_limit(MOST_CHARACTERS_IN_A_LINE);
    ui.add_sized([ui.available_width(), CONTROL_HEIGHT], edit)
        .accessible_name(name)
}

/// Several lines of text, in a box that scrolls.
pub struct TextArea<'a> {
    pub name: &'a str,
    /// Shows while the box is empty.
    pub hint: &'a str,
    pub height: f32,
    /// The lines to mark as wrong, counted from 1.
    pub refused_lines: &'a [usize],
    /// The lines to strike through.
    pub left_out_lines: &'a [usize],
    /// Whether Tab indents once the user has clicked or typed in the box. Esc is then the way out.
    pub takes_tabs: bool,
}

impl<'a> TextArea<'a> {
    pub fn new(name: &'a str, hint: &'a str, height: f32) -> Self {
        Self {
            name,
            hint,
            height,
            refused_lines: &[],
            left_out_lines: &[],
            takes_tabs: false,
        }
    }

    pub fn show(&self, ui: &mut Ui, value: &mut String) {
        if value.len() > MOST_BYTES_IN_AN_AREA {
            let lines = grouped(value.lines().count());
            note(ui, &format!("{lines} lines, too much to edit here."));
            if wide_button(ui, Button::new("Clear")) {
                value.clear();
            }
            return;
        }
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = self.marked(ui, text.as_str());
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        // Someone who is only tabbing through the controls must not be caught here.
        let in_use_id = ui.make_persistent_id((self.name, "is in use"));
        let was_in_use = ui.data(|data| data.get_temp(in_use_id)) == Some(true);
        let edit = TextEdit::multiline(value)
            .font(font_id(Font::regular(text_size::BODY, palette(ui).ink)))
            .layouter(&mut lay_out)
            .hint_text(self.hint)
            .id_salt(self.name)
            .lock_focus(self.takes_tabs && was_in_use)
            .margin(space::GAP)
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, self.height));
        let field = ScrollArea::vertical()
            .id_salt(self.name)
            .max_height(self.height)
            .min_scrolled_height(self.height)
            .show(ui, |ui| ui.add(edit).accessible_name(self.name))
            .inner;
        let is_in_use = field.has_focus() && (was_in_use || field.changed() || field.clicked());
        ui.data_mut(|data| data.insert_temp(in_use_id, is_in_use));
    }

    fn marked(&self, ui: &Ui, text: &str) -> LayoutJob {
        let palette = palette(ui);
        let plain = TextFormat::simple(
            font_id(Font::regular(text_size::BODY, palette.ink)),
            colour(palette.ink),
        );
        let refused = TextFormat {
            color: colour(palette.heavy),
            background: colour(palette.soft(palette.heavy)),
            ..plain.clone()
        };
        let left_out = TextFormat {
            color: colour(palette.muted),
            strikethrough: stroke(line::THIN, palette.muted),
            ..plain.clone()
        };
        let mut job = LayoutJob::default();
        // An empty text needs a section too, for the height of the cursor.
        job.append("", 0.0, plain.clone());
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            let format = if self.left_out_lines.contains(&number) {
                &left_out
            } else if self.refused_lines.contains(&number) {
                &refused
            } else {
                &plain
            };
            job.append(line, 0.0, format.clone());
        }
        job
    }
}
