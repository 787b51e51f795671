//! The words over the puzzle, large enough to read while holding the real one.

use egui::{Align, Key, Layout, Rect, Ui, UiBuilder};

use crate::gui::theme::{palette, space, text};
use crate::gui::{frame, keys, widgets};
use crate::scene::Font;
use crate::scene::chain::{Guide, Model};
use crate::scene::steps::text_size;

const HOW_TO_MOVE: &str = "Drag a marble to slide its ring, or the dark half to twist it.";
const SHOW_ME: &str = "Show me";
const RESET_VIEW: &str = "Reset the view";

pub enum Link {
    ShowMe,
    ResetView,
}

/// Its height doesn't depend on its words, so that the puzzle under it never jumps.
pub fn show(ui: &mut Ui, model: &Model, guide: Option<Guide>, is_view_moved: bool) -> Option<Link> {
    let palette = palette(ui);
    let instruction = guide.map(|guide| guide.instruction());
    let advice = guide.map_or(HOW_TO_MOVE.to_owned(), |guide| guide.advice(model));

    let mut links = Vec::new();
    if guide.is_some() {
        links.push((SHOW_ME, Link::ShowMe));
    }
    if is_view_moved {
        links.push((RESET_VIEW, Link::ResetView));
    }

    let clicked = if frame::is_short(ui) {
        let (words, font) = match instruction {
            Some(words) => (words, Font::bold(text_size::TITLE, palette.accent)),
            None => (advice, Font::regular(text_size::TITLE, palette.muted)),
        };
        line(ui, &words, font, links)
    } else {
        ui.spacing_mut().item_spacing.y = 0.0;
        let font = Font::bold(frame::sizes(ui).headline, palette.accent);
        // In a narrow card the advice needs its whole line.
        let (first_links, second_links) = if frame::is_narrow(ui) {
            (links, Vec::new())
        } else {
            (Vec::new(), links)
        };
        let first = line(ui, &instruction.unwrap_or_default(), font, first_links);
        let advice_font = Font::regular(text_size::BODY, palette.muted);
        line(ui, &advice, advice_font, second_links).or(first)
    };

    let is_asked_by_key = guide.is_some() && keys::pressed(ui, Key::R);
    clicked.or(is_asked_by_key.then_some(Link::ShowMe))
}

/// One line of `words`, which shrink if the `links` at its right end leave them too little room.
fn line(ui: &mut Ui, words: &str, font: Font, links: Vec<(&str, Link)>) -> Option<Link> {
    const LINE_SPACING: f32 = 1.4;

    let size = egui::vec2(ui.available_width(), LINE_SPACING * font.size);
    let (_, rect) = ui.allocate_space(size);
    let row = |layout| UiBuilder::new().max_rect(rect).layout(layout);

    let mut right = ui.new_child(row(Layout::right_to_left(Align::Center)));
    right.spacing_mut().item_spacing.x = space::PAD;
    let mut clicked = None;
    for (label, meaning) in links {
        if widgets::link(&mut right, label) {
            clicked = Some(meaning);
        }
    }

    if !words.is_empty() {
        let font = font.shrunk_to(words, right.available_width());
        ui.new_child(row(Layout::left_to_right(Align::Center)))
            .add(egui::Label::new(text(words, font)).extend());
    }
    clicked
}

/// The link alone, in the top left corner of `picture`. Returns whether it was clicked.
pub fn reset_link_over(ui: &mut Ui, picture: Rect) -> bool {
    widgets::link(
        &mut ui.new_child(UiBuilder::new().max_rect(picture)),
        RESET_VIEW,
    )
}
