//! Yes or no.

use egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::focus::focus_ring;
use crate::gui::paint::{paint_box, paint_text};
use crate::gui::theme::{palette, space, stroke, worded};
use crate::scene::Font;
use crate::scene::steps::{line, text_size};

const HEIGHT: f32 = 20.0;
const BOX_SIDE: f32 = 16.0;
const BOX_CORNER: f32 = 4.0;
const LABEL_START: f32 = BOX_SIDE + space::GAP;
/// The points of the tick mark, as offsets from the middle of the box.
const TICK: [Vec2; 3] = [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.0)];

/// Returns whether `is_on` changed.
pub fn checkbox(ui: &mut Ui, is_on: &mut bool, label: &str) -> bool {
    let label = &worded(label);
    let palette = palette(ui);
    let font = Font::regular(text_size::BODY, palette.ink);
    let font = font.shrunk_to(label, ui.available_width() - LABEL_START);
    let size = vec2(LABEL_START + font.width(label), HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *is_on = !*is_on;
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *is_on, label));

    let centre = rect.left_center() + vec2(BOX_SIDE / 2.0, 0.0);
    let square = Rect::from_center_size(centre, Vec2::splat(BOX_SIDE));
    let fill = if *is_on { palette.accent } else { palette.card };
    let edge = if *is_on || response.hovered() {
        palette.accent
    } else {
        palette.faint
    };
    paint_box(ui, square, BOX_CORNER, fill, stroke(line::THIN, edge));
    if *is_on {
        let tick = TICK.map(|offset| centre + offset).to_vec();
        ui.painter().line(tick, stroke(line::BOLD, palette.card));
    }

    let label_start = rect.left_center() + vec2(LABEL_START, 0.0);
    paint_text(ui, label_start, Align2::LEFT_CENTER, label, font);
    focus_ring(ui, &response);
    response.clicked()
}
