//! The white cards that hold the pictures.

use egui::{Rect, Sense, Ui, UiBuilder, vec2};

use super::sizes::{heights, is_folded};
use crate::gui::paint::paint_box;
use crate::gui::theme::{palette, space, stroke, text};
use crate::gui::widgets;
use crate::scene::Font;
use crate::scene::steps::{corner, line, text_size};

const MIN_CARD_HEIGHT: f32 = 32.0;

/// A card of `height`, with a margin around its `contents`.
pub fn card<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height.max(MIN_CARD_HEIGHT));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    card_behind(ui, rect, CardEdge::Plain);

    let inner = rect.shrink2(vec2(space::MARGIN, heights(ui).padding));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(inner));
    inside.shrink_clip_rect(rect.shrink(line::THIN));
    contents(&mut inside)
}

/// A card that takes all the height that is left.
pub fn filling_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, ui.available_height(), contents)
}

#[derive(Debug, Clone, Copy)]
pub enum CardEdge {
    Plain,
    Highlighted,
}

/// Paints an empty card, for a picture that brings its own margins.
pub fn card_behind(ui: &Ui, rect: Rect, edge: CardEdge) {
    let palette = palette(ui);
    let outline = match edge {
        CardEdge::Plain => stroke(line::THIN, palette.border),
        CardEdge::Highlighted => stroke(line::BOLD, palette.accent),
    };
    paint_box(ui, rect, corner::CARD, palette.card, outline);
}

/// Fills the rest of the middle with a card that says why there is no picture.
pub fn placeholder(ui: &mut Ui, message: &str) {
    let message = text(message, Font::regular(text_size::TITLE, palette(ui).muted));
    filling_card(ui, |ui| ui.centered_and_justified(|ui| ui.label(message)));
}

/// Warns that the picture is for earlier inputs. The `cause` stands beside the input that it is about,
/// so it is repeated only where the inputs may be folded away.
pub fn stale_warning(ui: &mut Ui, cause: &dyn std::error::Error) {
    const STALE: &str = "This answer is for an earlier input.";

    if is_folded(ui) {
        widgets::error(ui, &format!("{STALE} {cause}"));
    } else {
        widgets::error(ui, STALE);
    }
}

/// The first row of a card, with its `controls` at the right end.
pub fn title_row(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) {
    widgets::row(ui, |ui| {
        let row = ui.available_rect_before_wrap();
        let taken = widgets::group_at_right(ui, title, |ui| {
            controls(ui);
            ui.min_rect().width()
        });
        let room = row.with_max_x(row.right() - taken - space::GAP);
        let words = text(title, Font::bold(text_size::TITLE, palette(ui).ink));
        let left = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(*ui.layout()));
        left.add(egui::Label::new(words).truncate());
    });
}
