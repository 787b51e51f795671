//! Boxes to type in.

use egui::{Align2, Margin, Response, TextEdit, Ui};
use serde::{Deserialize, Serialize};

use crate::gui::theme::{CONTROL, font_id, palette, text};
use crate::scene::Font;
use crate::words::{grouped, parse_count};

fn line<'t>(value: &'t mut String, font: Font, hint: &str) -> TextEdit<'t> {
    let edit = TextEdit::singleline(value)
        .font(font_id(font))
        .hint_text(hint);
    edit.margin(Margin::symmetric(8, 4))
        .align(Align2::LEFT_CENTER)
}

/// One line of text across the whole width.
pub fn text_box(ui: &mut Ui, value: &mut String, name: &str, hint: &str) -> Response {
    let edit = line(value, Font::medium(13.5, palette(ui).ink), hint)
        .id_salt(name)
        .char_limit(50_000);
    ui.add_sized([ui.available_width(), CONTROL], edit)
        .accessible_name(name)
}

/// Several lines of text in a box of `height`. Returns whether they changed.
pub fn text_area(ui: &mut Ui, value: &mut String, name: &str, hint: &str, height: f32) -> bool {
    // Laying out more than this on every keystroke would stall the window.
    const MOST_BYTES_EDITED: usize = 30_000;
    if value.len() > MOST_BYTES_EDITED {
        super::note(
            ui,
            &format!(
                "{} lines, too much to edit here.",
                grouped(value.lines().count() as u64)
            ),
        );
        let cleared = super::button_row(ui, [super::Button::new("Clear")]) == [true];
        value.truncate(if cleared { 0 } else { value.len() });
        return cleared;
    }
    let font = font_id(Font::regular(13.0, palette(ui).ink));
    let edit = TextEdit::multiline(value)
        .font(font)
        .hint_text(hint)
        .id_salt(name)
        .margin(8)
        .desired_rows(1);
    let edit = edit
        .desired_width(f32::INFINITY)
        .min_size(egui::vec2(0.0, height));
    let area = egui::ScrollArea::vertical()
        .id_salt(name)
        .max_height(height)
        .min_scrolled_height(height);
    area.show(ui, |ui| ui.add(edit).accessible_name(name).changed())
        .inner
}

/// A whole number as typed. It stays text, so that every digit of a 64-bit value survives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberBox(String);

impl NumberBox {
    pub fn of(value: Option<impl Into<u128>>) -> Self {
        Self(value.map(grouped).unwrap_or_default())
    }

    pub fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    pub fn value(&self) -> Result<u64, String> {
        parse_count(&self.0).map_err(|error| error.to_string())
    }

    /// An empty box is `None`.
    pub fn optional(&self) -> Result<Option<u64>, String> {
        (!self.is_empty()).then(|| self.value()).transpose()
    }

    /// The label with the box to its right, and under them what `check` objects to. Returns
    /// whether the text changed.
    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        label: &str,
        check: impl Fn(&Self) -> Result<T, String>,
    ) -> bool {
        let changed = super::row(ui, |ui| self.labelled(ui, label).changed());
        if let Err(objection) = check(self) {
            super::error(ui, &objection);
        }
        changed
    }

    /// It leaves room in a row for the longest label, so that the boxes line up.
    pub fn usual_width(ui: &Ui) -> f32 {
        (ui.max_rect().width() / 3.15).min(72.0)
    }

    /// The label, and the box at the right end of the room that is left.
    pub fn labelled(&mut self, ui: &mut Ui, label: &str) -> Response {
        let ink = palette(ui).ink;
        ui.label(text(label, Font::regular(13.5, ink)));
        let (font, room) = (Font::bold(13.5, ink), ui.available_width().max(40.0));

        let width = (font.width(&self.0) + 28.0)
            .max(Self::usual_width(ui))
            .min(room);
        ui.add_space(room - width);
        let font = Font {
            size: font.shrunk_to(&self.0, width - 20.0).size.max(9.0),
            ..font
        };
        let edit = line(&mut self.0, font, "")
            .id_salt(label)
            .align(Align2::RIGHT_CENTER)
            .char_limit(60);
        ui.add_sized([width, CONTROL], edit).accessible_name(label)
    }
}
