//! The puzzle in perspective.
//!
//! The track is drawn nearer to the twist axis than the marbles, and never cuts through them. So it
//! is enough to cut the track into short pieces, and paint the pieces and the marbles from the
//! farthest to the nearest.

use super::arrow;
use super::camera::{Camera, Projection, Seen};
use super::model::{Model, Slot};
use crate::chain::geometry::MARBLE_RADIUS;
use crate::chain::{Half, Ring, SLOTS};
use crate::scene::{Area, Picture, Rgb, Stroke, Vec2};

/// From the twist axis to the drawn track, and the track's thickness, in marble widths. The
/// marbles' centres lie farther out, at `geometry::TRACK_RADIUS`.
const DRAWN_TRACK_RADIUS: f32 = 0.76;
const TRACK_THICKNESS: f32 = 0.2;
const PIECES_PER_SLOT: usize = 5;

/// Marbles that the next move leaves in place are drawn smaller and mixed with this grey. Mixed
/// with white, red would look pink.
const RESTING_GREY: Rgb = Rgb([140, 143, 150]);
const RESTING_GREYNESS: f32 = 0.3;
const RESTING_SIZE: f32 = 0.8;

/// As a share of a marble's radius.
const LETTER_SIZE: f32 = 0.66;
const SMALLEST_LETTER: f32 = 8.0;

/// Something to paint.
enum Part {
    Track {
        ends: [Vec2; 2],
        stroke: Stroke,
        nearness: f32,
    },
    Marble {
        slot: Slot,
        seen: Seen,
    },
}

impl Part {
    fn nearness(&self) -> f32 {
        match self {
            Self::Track { nearness, .. } => *nearness,
            Self::Marble { seen, .. } => seen.nearness,
        }
    }
}

impl Model<'_> {
    pub fn solid(&self, size: Vec2, camera: Camera) -> Picture<Slot> {
        let projection = Projection::new(camera, size);

        let mut parts = Vec::new();
        for ring in Ring::BOTH {
            let pieces = self.pose.shape.slots(ring).len() * PIECES_PER_SLOT;
            parts.extend((0..pieces).map(|piece| self.piece_of_track(ring, piece, &projection)));
        }
        for slot in 0..SLOTS {
            let seen = projection.see(self.pose.marble_centre(slot));
            parts.push(Part::Marble { slot, seen });
        }
        parts.sort_by(|a, b| a.nearness().total_cmp(&b.nearness()));

        let mut picture = Picture::new(size);
        for part in parts {
            match part {
                Part::Track { ends, stroke, .. } => picture.scene.line(ends, stroke),
                Part::Marble { slot, seen } => self.draw_sphere(&mut picture, slot, &seen),
            }
        }
        if let Some(next) = self.next {
            arrow::draw(&mut picture.scene, next, &projection, self.palette.ink);
        }
        self.draw_cursor(&mut picture);
        picture
    }

    fn piece_of_track(&self, ring: Ring, piece: usize, projection: &Projection) -> Part {
        // Just inside each end, so that a piece never spans the seam during a twist.
        let [from, to] = [0.001, 0.999].map(|within_piece| {
            let along = (piece as f32 + within_piece) / PIECES_PER_SLOT as f32;
            projection.see(self.pose.point_on(ring, along, DRAWN_TRACK_RADIUS))
        });
        let nearness = from.nearness.midpoint(to.nearness);

        let shape = self.pose.shape;
        let half = shape.half_of(shape.slots(ring).start + piece / PIECES_PER_SLOT);
        let colour = self
            .track_colour(ring, half)
            .mix(Rgb::BLACK, shadow_at(nearness));
        Part::Track {
            ends: [from.at, to.at],
            stroke: Stroke::new(TRACK_THICKNESS * from.unit, colour),
            nearness,
        }
    }

    fn draw_sphere(&self, picture: &mut Picture<Slot>, slot: Slot, seen: &Seen) {
        let mut colour = self.marble_colour(slot);
        let mut radius = MARBLE_RADIUS * seen.unit;
        if self.stays_put(slot) {
            colour = colour.mix(RESTING_GREY, RESTING_GREYNESS);
            radius *= RESTING_SIZE;
        }

        picture.scene.sphere(seen.at, radius, colour);
        let letter_size = (LETTER_SIZE * radius).max(SMALLEST_LETTER);
        self.draw_letter(&mut picture.scene, slot, seen.at, letter_size);
        picture.add_target(slot, Area::of_disc(seen.at, radius));
    }

    /// Whether a next move is shown, and it leaves the marble in `slot` where it is.
    fn stays_put(&self, slot: Slot) -> bool {
        let Some(next) = self.next else { return false };
        match next.step.ring() {
            Some(sliding) => self.pose.shape.ring_of(slot) != sliding,
            None => self.pose.shape.half_of(slot) == Half::Left,
        }
    }
}

/// The share of black to mix into the track's colour. It grows with the distance from the eye.
fn shadow_at(nearness: f32) -> f32 {
    const AT_CENTRE: f32 = 0.08;
    const PER_UNIT: f32 = 0.05;
    const DARKEST: f32 = 0.2;
    (AT_CENTRE - PER_UNIT * nearness).clamp(0.0, DARKEST)
}
