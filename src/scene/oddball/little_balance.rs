//! A balance as small as a letter, which shows what an outcome's sign means.

use glam::{Vec2, vec2};

use crate::oddball::Outcome;
use crate::scene::steps::line;
use crate::scene::{Palette, Scene, Stroke};

pub const LITTLE_BALANCE_WIDTH: f32 = 18.0;
/// How far an end of the beam sinks.
const DIP: f32 = 3.0;
const STAND: Vec2 = vec2(3.5, 7.0);

/// Draws it round `centre`, tipped as in `outcome`.
pub fn little_balance(scene: &mut Scene, centre: Vec2, outcome: Outcome, palette: &Palette) {
    let left_dip = match outcome {
        Outcome::LeftHeavier => DIP,
        Outcome::Balanced => 0.0,
        Outcome::LeftLighter => -DIP,
    };
    let pivot = centre - vec2(0.0, STAND.y / 3.0);
    let to_left_end = vec2(-LITTLE_BALANCE_WIDTH / 2.0, left_dip);
    let feet = [-STAND.x, STAND.x].map(|across| pivot + vec2(across, STAND.y));

    scene.triangle([pivot, feet[0], feet[1]], palette.faint);
    scene.line(
        [pivot + to_left_end, pivot - to_left_end],
        Stroke::new(line::BOLD, palette.metal),
    );
}
