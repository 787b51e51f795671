//! The arrow that shows the next move beside the 3D puzzle. Lengths in 3D are in marble widths.

use glam::Vec3;

use super::camera::Projection;
use crate::chain::geometry::TRACK_RADIUS;
use crate::chain::{Move, MoveGroup, Ring};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Rgb, Scene, Stroke, Vec2, vec2};

/// From the twist axis to the arrow, which is just clear of the marbles.
const REACH: f32 = TRACK_RADIUS + 0.85;

const HALF_SLIDE_LENGTH: f32 = 1.1;
/// The middle of the flat ring's arrow, in front of and below the front marbles.
const FRONT: Vec3 = Vec3::new(-0.4, -0.75, REACH);

/// The twist's arrow arches over the right half, this far along the axis.
const TWIST_X: f32 = 2.3;
/// The angle of that arrow's middle from straight up, and half the angle it spans, in radians.
const TWIST_MIDDLE: f32 = 0.05;
const HALF_TWIST_SWEEP: f32 = 0.4;

/// The number of straight pieces in each half of the arrow. The head replaces the piece at the tip.
const HALF_SEGMENTS: i8 = 6;

/// In marble widths. The two limits below are in points.
const HEAD_LENGTH: f32 = 0.3;
const SHORTEST_HEAD: f32 = 7.0;
const LONGEST_HEAD: f32 = 20.0;

/// The arrow gets words only if a marble is more than this many points wide.
const SCALE_FOR_WORDS: f32 = 30.0;
const SLIDE_WORDS_BEYOND: f32 = 0.4;
const TWIST_WORDS_BESIDE: Vec2 = vec2(0.6, 0.1);

pub fn draw(scene: &mut Scene, next: MoveGroup, projection: &Projection, ink: Rgb) {
    let seen_at = |along| projection.see(point_on_arrow(next.step, along)).at;
    let mut shaft: Vec<Vec2> = (-HALF_SEGMENTS..HALF_SEGMENTS)
        .map(|segment| seen_at(f32::from(segment) / f32::from(HALF_SEGMENTS)))
        .collect();

    let neck = shaft[shaft.len() - 1];
    let head_length = (HEAD_LENGTH * projection.scale).clamp(SHORTEST_HEAD, LONGEST_HEAD);
    let head = (seen_at(1.0) - neck).normalize_or(Vec2::X) * head_length;
    let barb = head.perp() / 2.0;

    // The shaft runs a little way into the head, so that no gap shows.
    shaft.push(neck + head / 10.0);
    scene.line(shaft, Stroke::new(head_length / 4.0, ink));
    scene.triangle([neck + head, neck + barb, neck - barb], ink);

    if projection.scale > SCALE_FOR_WORDS {
        draw_words(scene, next, projection, ink);
    }
}

fn draw_words(scene: &mut Scene, next: MoveGroup, projection: &Projection, ink: Rgb) {
    let font = Font::bold(text_size::TITLE, ink);
    let middle = point_on_arrow(next.step, 0.0);
    let beyond = |outward: Vec3| projection.see(middle + outward * SLIDE_WORDS_BEYOND).at;
    let (at, align) = match next.step.ring() {
        Some(Ring::Flat) => (beyond(Vec3::NEG_Y), Align::Centre),
        Some(Ring::Upright) => (beyond(Vec3::Y), Align::Centre),
        None => {
            let beside = projection.see(middle).at + TWIST_WORDS_BESIDE * projection.scale;
            (beside, Align::Left)
        }
    };
    scene.text(at, align, font, next.direction());
}

/// `along` runs from −1 at the tail to 1 at the tip.
fn point_on_arrow(step: Move, along: f32) -> Vec3 {
    let rightward_or_away = match step {
        Move::FrontRight | Move::TopRight | Move::TwistAway => along,
        Move::FrontLeft | Move::TopLeft | Move::TwistToward => -along,
    };
    let slid = Vec3::X * rightward_or_away * HALF_SLIDE_LENGTH;
    match step.ring() {
        Some(Ring::Flat) => FRONT + slid,
        Some(Ring::Upright) => Vec3::Y * REACH + slid,
        None => {
            let angle = TWIST_MIDDLE - rightward_or_away * HALF_TWIST_SWEEP;
            Vec3::new(TWIST_X, REACH * angle.cos(), REACH * angle.sin())
        }
    }
}
