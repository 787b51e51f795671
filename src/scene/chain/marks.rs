//! The rings and arrows that are drawn over the model and the maps. Each has a halo in the colour
//! of the card, so that it reads on anything.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::camera::{Projection, Seen};
use crate::chain::geometry::{MARBLE_RADIUS, Pose, TRACK_RADIUS};
use crate::chain::{Move, MoveGroup};
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, Stroke, Vec2, vec2};

/// The straight pieces that make up a curve.
const PIECES: u8 = 48;
/// In marble widths.
const RING_RADIUS: f32 = MARBLE_RADIUS + 0.04;

pub struct Pen<'a> {
    pub scene: &'a mut Scene,
    /// No arrow leaves it.
    pub room: Area,
    pub palette: &'a Palette,
    pub width: f32,
}

pub fn shares() -> impl Iterator<Item = f32> {
    (0..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES))
}

impl Pen<'_> {
    fn halo(&self) -> Stroke {
        Stroke::new(
            self.width + (self.width * 0.8).clamp(line::MEDIUM, 4.0),
            self.palette.card,
        )
    }

    fn curve(&mut self, points: Vec<Vec2>) {
        self.scene.line(points.clone(), self.halo());
        self.scene
            .line(points, Stroke::new(self.width, self.palette.mark));
    }

    pub fn ring(&mut self, marble: Seen) {
        let point = |share| marble.at + Vec2::from_angle(TAU * share) * RING_RADIUS * marble.unit;
        self.curve(shares().map(point).collect());
    }

    /// A diamond on the marble's shoulder, which leaves its letter and its ring clear.
    pub fn badge(&mut self, marble: Seen) {
        const SHOULDER: Vec2 = vec2(0.33, -0.33);
        const SMALLEST_RADIUS: f32 = 3.5;

        let centre = marble.at + SHOULDER * marble.unit;
        let radius = (0.17 * marble.unit).max(SMALLEST_RADIUS);
        // It has a light part and a dark part, so that it shows on a marble of any colour.
        let layers = [
            (radius + line::BOLD + line::THIN, Rgb::WHITE),
            (radius + line::BOLD, Rgb::BLACK),
            (radius, Palette::LIGHT.materials.glow),
        ];
        for (radius, colour) in layers {
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            self.scene
                .polygon(corners.map(|tip| centre + tip * radius), colour);
        }
    }

    /// A ring of dots, for the place in which a marble is to end up.
    pub fn dotted_ring(&mut self, place: Seen) {
        const DOTS: u8 = 14;
        for dot in 0..DOTS {
            let outward = Vec2::from_angle(TAU * f32::from(dot) / f32::from(DOTS));
            let centre = place.at + outward * RING_RADIUS * place.unit;
            self.scene
                .disc(centre, self.halo().width / 2.0, self.palette.card);
            self.scene.disc(centre, self.width / 2.0, self.palette.mark);
        }
    }

    /// An arrow whose tip is the last of `points`. Its head points at `aim`, if there is one.
    pub fn arrow(&mut self, mut points: Vec<Vec2>, aim: Option<Vec2>) {
        const HEAD_IN_WIDTHS: f32 = 3.6;

        let head_length = HEAD_IN_WIDTHS * self.width;
        squeeze_into(self.room.expanded(-self.halo().width / 2.0), &mut points);
        let Some(&tip) = points.last() else { return };
        while points.len() > 1 && points[points.len() - 1].distance(tip) < head_length {
            points.pop();
        }
        let along_the_curve = (tip - points[points.len() - 1]).normalize_or(Vec2::X);
        let toward_aim = aim.map_or(Vec2::ZERO, |aim| (aim - tip).normalize_or_zero());
        let heading = (along_the_curve + toward_aim).normalize_or(along_the_curve);
        let neck = tip - heading * head_length;
        let barb = heading.perp() * head_length * 0.55;
        points.push(neck);

        let head_halo = Stroke::new(self.halo().width - self.width, self.palette.card);
        self.scene
            .line([tip, neck + barb, neck - barb, tip], head_halo);
        self.curve(points);
        self.scene
            .polygon([tip, neck + barb, neck - barb], self.palette.mark);
    }

    /// An arrow beside the track, from the marble in `slot` to where `step` takes it.
    pub fn slide_arrow(
        &mut self,
        pose: Pose,
        slot: usize,
        step: MoveGroup,
        see: impl Fn(Vec3) -> Seen,
    ) {
        let goal = see(pose.marble_centre(step.slot_after(slot, pose.shape))).at;
        let points = bow_beside_track(pose, slot, step.signed_count(), see);
        self.arrow(points, Some(goal));
    }

    /// Only the start of such an arrow, which shows the way and points at no marble.
    pub fn heading_arrow(
        &mut self,
        pose: Pose,
        slot: usize,
        step: MoveGroup,
        see: impl Fn(Vec3) -> Seen,
    ) {
        /// It is the first part of a bow over this many slots.
        const SLOTS_SPANNED: f32 = 3.0;
        let slots = SLOTS_SPANNED.copysign(step.signed_count());
        let mut points = bow_beside_track(pose, slot, slots, see);
        points.truncate(points.len() * 3 / 5);
        self.arrow(points, None);
    }

    /// An arrow round the side of the right half that faces the eye, with how far to twist.
    pub fn twist_arrow(&mut self, step: MoveGroup, projection: &Projection) {
        const RADIUS: f32 = 2.3;
        const ALONG_THE_AXIS: f32 = 2.9;
        /// Seen from the front, a circle round the axis is a line. Its near side is shifted along
        /// the axis by this much, so that it is seen to go round.
        const SLANT: f32 = 0.9;
        const HALF_SWEEP_OF_A_QUARTER: f32 = 62.0_f32.to_radians();
        const HALF_SWEEP_OF_MORE: f32 = 112.0_f32.to_radians();

        let eye = projection.toward_eye();
        let nearest_angle = eye.z.atan2(eye.y);
        let half_sweep = if step.count == 1 {
            HALF_SWEEP_OF_A_QUARTER
        } else {
            HALF_SWEEP_OF_MORE
        };
        let way = if step.step == Move::TwistToward {
            1.0
        } else {
            -1.0
        };
        let point = |share: f32| {
            let turned = way * half_sweep * (2.0 * share - 1.0);
            let (z, y) = (nearest_angle + turned).sin_cos();
            let x = ALONG_THE_AXIS - SLANT * turned.cos();
            projection.see(Vec3::new(x, RADIUS * y, RADIUS * z)).at
        };
        self.arrow(shares().map(point).collect(), None);

        let words = match step.count {
            1 => "¼ turn".to_owned(),
            2 => "½ turn".to_owned(),
            count => format!("{count} quarters"),
        };
        self.tag(point(0.5), &words, projection.scale);
    }

    fn tag(&mut self, centre: Vec2, words: &str, unit: f32) {
        let size = (unit / 4.0)
            .clamp(text_size::CAPTION, text_size::HEADLINE)
            .round();
        let font = Font::bold(size, self.palette.card);
        let area = Area::around(centre, vec2(font.width(words) + size, 1.7 * size));
        self.scene.outlined(
            area,
            area.size.y / 2.0,
            self.palette.mark,
            Stroke::new(line::MEDIUM, self.palette.card),
        );
        self.scene.text(centre, Align::Centre, font, words);
    }
}

/// Flattens a curve from each side on which it leaves `room`. Its other side stays where it is.
fn squeeze_into(room: Area, points: &mut [Vec2]) {
    let whole = Area::holding(points.iter().copied());
    let fit = |corner: Vec2| corner.max(room.min).min(room.max());
    let (min, max) = (fit(whole.min), fit(whole.max()));
    let scale = (max - min) / whole.size.max(Vec2::splat(f32::EPSILON));
    for point in points {
        *point = min + (*point - whole.min) * scale;
    }
}

/// A curve from the rim of the marble in `slot` to that of the place `slots` further on.
fn bow_beside_track(pose: Pose, slot: usize, slots: f32, see: impl Fn(Vec3) -> Seen) -> Vec<Vec2> {
    /// How far the curve bows out, in marble widths.
    const BOW: f32 = 1.15;
    /// Below 1, this makes the curve leave the marbles steeply and then run level.
    const SQUARENESS: f32 = 0.35;
    const SIDEWAYS_PULL: f32 = 0.2;

    let ring = pose.shape.ring_of(slot);
    let on_track =
        |share: f32, radius| see(pose.point_on(ring, pose.place_of(slot) + share * slots, radius));
    let ends = [0.0, 1.0].map(|share| on_track(share, TRACK_RADIUS));
    let [start, end] = ends;
    let outward_at =
        |share| on_track(share, TRACK_RADIUS + 1.0).at - on_track(share, TRACK_RADIUS).at;

    // Where outward points at the eye, the curve bows to one side of its own course instead.
    let across = (end.at - start.at).perp().normalize_or_zero();
    let sideways = across * across.dot(outward_at(0.5)).signum() * start.unit * SIDEWAYS_PULL;
    let point = |share: f32| {
        let seen = on_track(share, TRACK_RADIUS);
        let lift = BOW * (PI * share).sin().max(0.0).powf(SQUARENESS);
        seen.at + (outward_at(share) + sideways).normalize_or_zero() * lift * seen.unit
    };

    // The steep ends are cut finer.
    let eased = shares().map(|share| (1.0 - (PI * share).cos()) / 2.0);
    let is_clear = |point: &Vec2| {
        ends.iter()
            .all(|marble| point.distance(marble.at) > RING_RADIUS * marble.unit)
    };
    eased.map(point).filter(is_clear).collect()
}
