//! How the window's width is shared out.

use egui::Ui;

use crate::gui::theme::space;
use crate::scene::steps::text_size;

/// A window below this width gets the narrow sizes.
const NARROW_BELOW: f32 = 1120.0;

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

pub fn window_width(ui: &Ui) -> f32 {
    ui.ctx().content_rect().width()
}

pub fn is_narrow(ui: &Ui) -> bool {
    window_width(ui) < NARROW_BELOW
}

pub fn sizes(ui: &Ui) -> Sizes {
    if is_narrow(ui) { NARROW } else { WIDE }
}

pub fn inputs_width(ui: &Ui) -> f32 {
    sizes(ui).inputs_width
}
