//! A box to type a whole number in.

use std::error::Error;

use egui::{Align2, CursorIcon, Rect, Response, Ui};
use serde::{Deserialize, Serialize};

use super::icon::paint_up_and_down;
use super::layout::{at_right, row};
use super::text_box::single_line;
use super::words::error;
use crate::gui::theme::{CONTROL_HEIGHT, palette, space, worded};
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::words::{Count, CountError, grouped, parse_count};

const MOST_CHARACTERS: usize = 60;
const NARROWEST: f32 = 40.0;
const WIDEST_WHEN_SHORT: f32 = 72.0;
/// The share of a row that the longest label leaves for its box.
const SHARE_OF_ROW: f32 = 0.32;
/// A long number shrinks to fit its box, but no further than this.
const SMALLEST_TEXT: f32 = 9.0;
const ARROWS_WIDTH: f32 = 20.0;

/// A whole number as typed. It stays text, so that every digit of a 64-bit value survives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberBox(String);

impl NumberBox {
    pub fn of(value: impl Count) -> Self {
        Self(grouped(value))
    }

    /// An empty box for `None`.
    pub fn of_optional(value: Option<impl Count>) -> Self {
        value.map(Self::of).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    pub fn value(&self) -> Result<u64, CountError> {
        parse_count(&self.0)
    }

    /// `None` for an empty box.
    pub fn optional(&self) -> Result<Option<u64>, CountError> {
        if self.is_empty() {
            Ok(None)
        } else {
            self.value().map(Some)
        }
    }

    /// Like [`Self::optional`], but a number too large for `u32` becomes `u32::MAX`.
    pub fn optional_u32(&self) -> Result<Option<u32>, CountError> {
        let value = self.optional()?;
        Ok(value.map(|count| u32::try_from(count).unwrap_or(u32::MAX)))
    }

    /// A row with `label` on the left and the box on the right.
    pub fn show(&mut self, ui: &mut Ui, label: &str) -> Response {
        row(ui, |ui| {
            let usual_width = Self::usual_width(ui);
            ui.label(worded(label));
            at_right(ui, |ui| self.edit(ui, label, usual_width))
        })
    }

    /// Like [`Self::show`], and shows any error from `check` under the row.
    pub fn show_checked<T, E: Error>(
        &mut self,
        ui: &mut Ui,
        label: &str,
        check: impl Fn(&Self) -> Result<T, E>,
    ) -> Response {
        let response = self.show(ui, label);
        if let Err(objection) = check(self) {
            error(ui, &objection.to_string());
        }
        response
    }

    /// The width of a box that holds a short number. It depends only on the width of `ui`, so that
    /// the boxes in a panel line up.
    pub fn usual_width(ui: &Ui) -> f32 {
        (ui.max_rect().width() * SHARE_OF_ROW).min(WIDEST_WHEN_SHORT)
    }

    /// The box grows with its number. When the row is full, the text shrinks instead.
    fn edit(&mut self, ui: &mut Ui, name: &str, usual_width: f32) -> Response {
        let margins = 2.0 * space::GAP + space::TIGHT;
        let mut font = Font::bold(text_size::BODY, palette(ui).ink);
        let wanted = font.width(&self.0) + margins + space::GAP;
        let width = wanted
            .max(usual_width)
            .min(ui.available_width().max(NARROWEST));
        font.size = font
            .shrunk_to(&self.0, width - margins)
            .size
            .max(SMALLEST_TEXT);

        let has_room_for_arrows = font.width(&self.0) + space::GAP + ARROWS_WIDTH <= width;

        let edit = single_line(&mut self.0, font)
            .id_salt(name)
            .align(Align2::RIGHT_CENTER)
            .char_limit(MOST_CHARACTERS);
        let mut response = ui
            .add_sized([width, CONTROL_HEIGHT], edit)
            .accessible_name(worded(name));
        if has_room_for_arrows {
            self.offer_arrows(ui, &mut response);
        }
        response.on_hover_text("You can also write a large number as 1e6 or 2^20.")
    }

    /// Two arrows at the left end of the `field` count up and down, for those who have only a mouse.
    fn offer_arrows(&mut self, ui: &Ui, field: &mut Response) {
        let Ok(value) = self.value() else { return };
        let arrows = Rect::from_min_size(
            field.rect.min,
            egui::vec2(ARROWS_WIDTH, field.rect.height()),
        );
        paint_up_and_down(ui, arrows.center());

        let Some(pointer) = field.hover_pos().filter(|&at| arrows.contains(at)) else {
            return;
        };
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        if field.clicked() {
            let step = if pointer.y < arrows.center().y { 1 } else { -1 };
            *self = Self::of(value.saturating_add_signed(step));
            field.mark_changed();
            field.surrender_focus();
        }
    }
}
