//! How the window's room is shared out.

use egui::{Rect, Ui, Vec2, vec2};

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
    inputs_width: 250.0,
    detail_width: 284.0,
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
    /// Between the lines of the heading, and of the playback bar.
    pub between_lines: f32,
    /// The text size of the question.
    pub question: f32,
    /// The largest text size of the headline, and the height of its row.
    pub headline: f32,
    pub headline_row: f32,
    /// The text size of the playback bar's sentence.
    pub sentence: f32,
}

const TALL: Heights = Heights {
    top_bar: 48.0,
    padding: 10.0,
    between_lines: space::TIGHT,
    question: text_size::BODY,
    headline: text_size::HEADLINE,
    headline_row: 28.0,
    sentence: text_size::TITLE,
};

const SHORT: Heights = Heights {
    top_bar: 38.0,
    padding: space::TIGHT,
    between_lines: space::HAIR,
    question: text_size::SMALL,
    headline: text_size::HEADING,
    headline_row: 24.0,
    sentence: text_size::SMALL,
};

/// Where the window first opens on a `screen` of this size: its place, and the size of its
/// contents. All of it is in view, with a title bar above and a task bar below.
pub fn first_window(screen: Vec2) -> Rect {
    const ROOMY: Vec2 = vec2(1280.0, 800.0);
    const TITLE_BAR: f32 = 32.0;
    const TASK_BAR: f32 = 48.0;
    const BORDERS: f32 = 8.0;

    let room = screen - vec2(BORDERS, TITLE_BAR + TASK_BAR);
    let size = ROOMY.min(room).max(SMALLEST_WINDOW);
    let corner = ((room - size) / 2.0).max(Vec2::ZERO);
    Rect::from_min_size(corner.to_pos2(), size)
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_the_title_bar_and_the_task_bar() {
        let laptop = vec2(1366.0, 768.0);
        assert_eq!(first_window(laptop).size(), vec2(1280.0, 688.0));
        assert_eq!(
            first_window(laptop / 1.5).size().floor(),
            vec2(902.0, 432.0)
        );
        assert_eq!(first_window(laptop).min.y, 0.0);
        assert_eq!(
            first_window(vec2(1920.0, 1080.0)).size(),
            vec2(1280.0, 800.0)
        );
    }
}
