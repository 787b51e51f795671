//! The playback buttons, and the arrows of a number box. The font has no glyphs for them, so they
//! are drawn.

use egui::{Pos2, Ui};

use super::button::Button;
use crate::gui::paint::paint;
use crate::gui::theme::palette;
use crate::scene::steps::line;
use crate::scene::{Area, Rgb, Scene, Stroke, Vec2, vec2};

const BUTTON_WIDTH: f32 = 32.0;

/// A triangle that points to the right, about 2 units wide and high.
const ARROWHEAD: [Vec2; 3] = [vec2(-0.7, -1.0), vec2(1.0, 0.0), vec2(-0.7, 1.0)];

/// Icons are defined pointing right. Their points are multiplied by this to keep that direction, or
/// by `LEFTWARD` to mirror it.
const RIGHTWARD: Vec2 = vec2(1.0, 1.0);
const LEFTWARD: Vec2 = vec2(-1.0, 1.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Previous,
    Play,
    Pause,
    Next,
}

/// Shows a button with `icon` on it. Returns whether the button was clicked.
pub fn icon_button(ui: &mut Ui, icon: Icon) -> bool {
    let palette = palette(ui);
    let mut button = Button::new("").named(icon.name()).width(BUTTON_WIDTH);
    let mut ink = palette.ink;
    if matches!(icon, Icon::Play | Icon::Pause) && ui.is_enabled() {
        button = button.primary();
        ink = palette.card;
    }
    let response = button.show(ui);
    paint(ui.painter(), response.rect.center(), &icon.draw(ink));
    response.on_hover_text(icon.name()).clicked()
}

pub(super) fn paint_up_and_down(ui: &Ui, centre: Pos2) {
    let pen = Stroke::new(line::MEDIUM, palette(ui).muted);
    let down = [vec2(-3.5, 3.5), vec2(0.0, 7.0), vec2(3.5, 3.5)];
    let mut scene = Scene::default();
    scene.line(down, pen);
    scene.line(down.map(|point| -point), pen);
    paint(ui.painter(), centre, &scene);
}

impl Icon {
    fn name(self) -> &'static str {
        match self {
            Self::Previous => "Previous step",
            Self::Play => "Play",
            Self::Pause => "Pause",
            Self::Next => "Next step",
        }
    }

    /// Draws the icon, centred on the origin.
    fn draw(self, ink: Rgb) -> Scene {
        let mut scene = Scene::default();
        match self {
            Self::Previous => chevron(&mut scene, LEFTWARD, ink),
            Self::Play => big_arrow(&mut scene, ink),
            Self::Pause => two_bars(&mut scene, ink),
            Self::Next => chevron(&mut scene, RIGHTWARD, ink),
        }
        scene
    }
}

fn big_arrow(scene: &mut Scene, ink: Rgb) {
    const SCALE: f32 = 7.0;
    scene.polygon(ARROWHEAD.map(|point| point * SCALE), ink);
}

fn two_bars(scene: &mut Scene, ink: Rgb) {
    const BAR_SIZE: Vec2 = vec2(3.5, 12.0);
    const RIGHT_CENTRE: Vec2 = vec2(3.25, 0.0);
    for side in [LEFTWARD, RIGHTWARD] {
        scene.fill(Area::around(RIGHT_CENTRE * side, BAR_SIZE), line::THIN, ink);
    }
}

fn chevron(scene: &mut Scene, way: Vec2, ink: Rgb) {
    const SCALE: Vec2 = vec2(3.5, 5.0);
    const CENTRE: Vec2 = vec2(-0.7, 0.0);
    let points = ARROWHEAD.map(|point| (CENTRE + point * SCALE) * way);
    scene.line(points, Stroke::new(line::BOLD, ink));
}
