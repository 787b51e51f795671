//! How the window's room is shared out.

use egui::{Ui, Vec2, vec2};

use crate::gui::theme::space;
use crate::scene::steps::text_size;

/// Nothing overlaps from this size up.
pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 400.0);

/// A window below this width gets the narrow sizes.
const NARROW_BELOW: f32 = 1120.0;
/// Below this width, the file buttons become a menu.
const MENU_BELOW: f32 = 1000.0;
/// Below this width, the side panels fold away.
const FOLDED_BELOW: f32 = 900.0;
/// Below this height, the bars and the heading shrink, so that the picture keeps its room.
const SHORT_BELOW: f32 = 560.0;

pub struct Sizes {
    pub inputs_width: f32,
    pub detail_width: f32,
    /// The margin to the left and right of the picture.
    pub side_margin: f32,
    /// The headline's text size.
    pub headline: f32,
}

const WIDE: Sizes = Sizes {
    inputs_width: 260.0,
    detail_width: 300.0,
    side_margin: space::WIDE,
    headline: text_size::HEADLINE,
};

const NARROW: Sizes = Sizes {
    inputs_width: 224.0,
    detail_width: 244.0,
    side_margin: space::PAD,
    headline: text_size::HEADING,
};

pub struct Heights {
    pub top_bar: f32,
    /// Above and below the contents of a bar or a card.
    pub padding: f32,
    /// The text size of the playback bar's sentence.
    pub sentence: f32,
}

const TALL: Heights = Heights {
    top_bar: 48.0,
    padding: space::PAD,
    sentence: text_size::TITLE,
};

const SHORT: Heights = Heights {
    top_bar: 38.0,
    padding: 6.0,
    sentence: text_size::BODY,
};

pub fn window_width(ui: &Ui) -> f32 {
    ui.ctx().content_rect().width()
}

pub fn is_narrow(ui: &Ui) -> bool {
    window_width(ui) < NARROW_BELOW
}

pub fn is_folded(ui: &Ui) -> bool {
    window_width(ui) < FOLDED_BELOW
}

pub fn has_file_menu(ui: &Ui) -> bool {
    window_width(ui) < MENU_BELOW
}

pub fn is_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < SHORT_BELOW
}

pub fn sizes(ui: &Ui) -> Sizes {
    if is_narrow(ui) { NARROW } else { WIDE }
}

pub fn heights(ui: &Ui) -> Heights {
    if is_short(ui) { SHORT } else { TALL }
}
