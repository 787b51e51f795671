//! A balance as small as a letter, which shows what an outcome's sign means.

use glam::{Vec2, vec2};

use crate::oddball::Outcome;
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Font, Palette, Rgb, Scene, Stroke};

const LITTLE_BALANCE_WIDTH: f32 = 18.0;
/// The width of a little balance together with its sign.
pub const OUTCOME_MARK_WIDTH: f32 = 30.0;
/// How far an end of the beam sinks.
const DIP: f32 = 4.0;
const STAND: Vec2 = vec2(3.5, 7.0);

/// Draws a little balance and the sign for `outcome`, round `centre`.
pub fn outcome_mark(
    scene: &mut Scene,
    centre: Vec2,
    outcome: Outcome,
    ink: Rgb,
    palette: &Palette,
) {
    let half = vec2(OUTCOME_MARK_WIDTH / 2.0, 0.0);
    let balance = centre - half + vec2(LITTLE_BALANCE_WIDTH / 2.0, 0.0);
    little_balance(scene, balance, outcome, ink, palette);
    scene.text(
        centre + half,
        Align::Right,
        Font::medium(text_size::BODY, ink),
        outcome.symbol(),
    );
}

/// The three marks with their meanings, in as few lines of `width` as they need.
pub fn outcome_key(width: f32, palette: &Palette) -> Scene {
    const LINE_PITCH: f32 = 17.0;
    const GAP: f32 = 4.0;

    let font = Font::regular(text_size::CAPTION, palette.muted);
    let mut scene = Scene::default();
    let mut at = vec2(0.0, LINE_PITCH / 2.0);

    for outcome in Outcome::LEFT_TO_RIGHT {
        let meaning = outcome.in_brief();
        let length = OUTCOME_MARK_WIDTH + GAP + font.width(meaning);
        if at.x > 0.0 && at.x + length > width {
            at = vec2(0.0, at.y + LINE_PITCH);
        }
        outcome_mark(
            &mut scene,
            at + vec2(OUTCOME_MARK_WIDTH / 2.0, 0.0),
            outcome,
            palette.muted,
            palette,
        );
        scene.text(
            at + vec2(OUTCOME_MARK_WIDTH + GAP, 0.0),
            Align::Left,
            font,
            meaning,
        );
        at.x += length + 3.0 * GAP;
    }
    scene.size = vec2(width, at.y + LINE_PITCH / 2.0);
    scene
}

/// Draws it round `centre`, tipped as in `outcome`.
fn little_balance(scene: &mut Scene, centre: Vec2, outcome: Outcome, ink: Rgb, palette: &Palette) {
    let left_dip = DIP * outcome.tilt();
    let pivot = centre - vec2(0.0, STAND.y / 3.0);
    let to_left_end = vec2(-LITTLE_BALANCE_WIDTH / 2.0, left_dip);
    let feet = [-STAND.x, STAND.x].map(|across| pivot + vec2(across, STAND.y));

    scene.polygon([pivot, feet[0], feet[1]], palette.faint);
    scene.line(
        [pivot + to_left_end, pivot - to_left_end],
        Stroke::new(line::MEDIUM, ink),
    );
}
