//! The small building of a diagram, in which each floor has its own colour and words.

use crate::scene::steps::{corner, line};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, vec2};

/// The thickness of the roof.
pub const FLAT_ROOF: f32 = 4.0;
const WINDOW_WIDTH: f32 = 8.0;
/// From a side wall to the middle of its window.
const WINDOW_INSET: f32 = 9.0;

/// A floor with its `words` between two windows.
pub fn draw_storey(scene: &mut Scene, area: Area, wall: Rgb, font: Font, words: &str) {
    scene.fill(area, corner::SQUARE, wall);
    let inset = vec2(WINDOW_INSET, 0.0);
    let window = vec2(WINDOW_WIDTH, (0.5 * area.size.y).min(1.5 * WINDOW_WIDTH));
    for centre in [area.left_centre() + inset, area.right_centre() - inset] {
        scene.fill(Area::around(centre, window), line::THIN, wall.lit());
    }
    let room = area.size.x - 2.0 * WINDOW_INSET - WINDOW_WIDTH - line::BOLD;
    scene.fitted_text(area.centre(), Align::Centre, font, words, room);
}

/// A roof on the `top_floor`.
pub fn draw_flat_roof(scene: &mut Scene, top_floor: Area, palette: &Palette) {
    let Area { min, size } = top_floor;
    let roof = Area::new(min.x, min.y - FLAT_ROOF, size.x, FLAT_ROOF);
    scene.fill(roof, line::THIN, palette.materials.iron);
}
