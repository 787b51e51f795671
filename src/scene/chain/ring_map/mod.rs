//! One ring seen square on, with nothing in the way of its marbles.
//!
//! It is a projection of the model, so it moves with it. During a twist one arc of the right half
//! flattens and fades, as the other opens out to take its place.

mod tags;

use glam::Vec3;

use super::camera::Seen;
use super::marks::Pen;
use super::model::{Model, Snapshot};
use crate::chain::geometry::{Pose, TRACK_RADIUS};
use crate::chain::{Half, Ring, SLOTS, Shape};
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Stroke, Vec2, vec2};

/// Lengths are in marble widths.
const TRACK_HALF_WIDTH: f32 = 0.56;
pub const DISC_RADIUS: f32 = 0.43;
pub const GLOW_RADIUS: f32 = 0.57;
const LETTER_SIZE: f32 = 0.5;
/// From the seam to the end of a long and of a short arc, with room for an arrow.
const LONG_REACH: f32 = 4.75;
const SHORT_REACH: f32 = 3.25;
pub const HEIGHT: f32 = 5.2;

const PIECES_PER_SLOT: usize = 6;
/// With a marble narrower than these, in points, the hole has room for one line, or for none.
const UNIT_FOR_TWO_LINES: f32 = 19.0;
const UNIT_FOR_ONE_LINE: f32 = 10.0;
const SMALLEST_LETTER: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct RingMap {
    pub ring: Ring,
    /// Where the twist axis crosses the seam.
    pub centre: Vec2,
    pub unit: f32,
}

/// How far a map reaches to the left of its seam. To the right, either can have a long arc.
pub fn left_reach(ring: Ring) -> f32 {
    match ring {
        Ring::Flat => LONG_REACH,
        Ring::Upright => SHORT_REACH,
    }
}

pub fn width(ring: Ring) -> f32 {
    left_reach(ring) + LONG_REACH
}

/// Both maps side by side with no model, in a picture of this `width`.
pub fn ring_maps(model: &Model, width: f32) -> Scene {
    /// With no arrows, the maps need less room round them.
    const SPARED: f32 = 0.45;

    let has_arrows = Ring::BOTH
        .into_iter()
        .any(|it| model.places.has_hops_on(it));
    let (mut picture, maps) = side_by_side(width, if has_arrows { 0.0 } else { SPARED });
    for map in maps {
        map.draw(&mut picture, model);
    }
    picture.scene
}

/// Both maps with no model, as a figure.
pub struct RingMaps(pub Snapshot);

impl Figure for RingMaps {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let widest = canvas.room.y / HEIGHT * (width(Ring::Flat) + width(Ring::Upright));
        ring_maps(&self.0.model(canvas.palette), canvas.room.x.min(widest)).into()
    }
}

/// An empty picture, and the places of both maps in it. `spared` is taken off every side of each.
fn side_by_side(picture_width: f32, spared: f32) -> (Picture<usize>, [RingMap; 2]) {
    let flat_width = width(Ring::Flat) - 2.0 * spared;
    let unit = picture_width / (flat_width + width(Ring::Upright) - 2.0 * spared);
    let size = vec2(picture_width, (HEIGHT - 2.0 * spared) * unit);
    let starting_at = |ring, left: f32| RingMap {
        ring,
        centre: vec2((left + left_reach(ring) - spared) * unit, size.y / 2.0),
        unit,
    };
    let maps = [
        starting_at(Ring::Flat, 0.0),
        starting_at(Ring::Upright, flat_width),
    ];
    (Picture::new(size), maps)
}

impl RingMap {
    pub fn see(&self, point: Vec3) -> Seen {
        let down = match self.ring {
            Ring::Flat => point.z,
            Ring::Upright => -point.y,
        };
        Seen {
            at: self.centre + vec2(point.x, down) * self.unit,
            unit: self.unit,
        }
    }

    /// The size of type that is usually this `share` of a marble's width. On a small map it takes
    /// more, to stay legible.
    pub fn type_size(&self, share: f32) -> f32 {
        const LARGEST_SHARE: f32 = 0.62;

        let legible = (LARGEST_SHARE * self.unit).clamp(SMALLEST_LETTER, text_size::CAPTION);
        legible.max(share * self.unit)
    }

    /// The part of the map that shows the right half.
    pub fn right_half(&self, pose: Pose) -> Area {
        let outer = TRACK_RADIUS + TRACK_HALF_WIDTH;
        let end = self.end_of(pose.shape, Half::Right, outer);
        Area::between(
            self.centre - vec2(0.0, outer) * self.unit,
            self.centre + vec2(end, outer) * self.unit,
        )
    }

    /// How far from the seam a track of `radius` reaches in `half`.
    fn end_of(&self, shape: Shape, half: Half, radius: f32) -> f32 {
        let arc = shape.arc(self.ring, half);
        let middle = (arc.start - shape.slots(self.ring).start) as f32 + arc.len() as f32 / 2.0;
        Pose::at_rest(shape)
            .point_on(self.ring, middle, radius)
            .x
            .abs()
    }

    pub fn draw(&self, picture: &mut Picture<usize>, model: &Model) {
        // During a twist the arcs pass over the hole.
        let is_whole = |ring| self.presence(model.pose, ring, Half::Right) == 1.0;
        if Ring::BOTH.into_iter().any(is_whole) {
            self.draw_name(&mut picture.scene, model);
        }

        let mut rings = Ring::BOTH;
        let presence = |ring| self.presence(model.pose, ring, Half::Right);
        rings.sort_by(|&a, &b| presence(a).total_cmp(&presence(b)));
        self.draw_track(&mut picture.scene, model, self.ring, Half::Left);
        for ring in rings {
            self.draw_track(&mut picture.scene, model, ring, Half::Right);
            // A sliding marble crosses the seam, so marbles come after both arcs of their ring.
            for slot in model.pose.shape.slots(ring) {
                self.draw_marble(picture, model, slot);
            }
        }
        tags::draw(
            model.places_in_view(),
            &mut picture.scene,
            *self,
            model.palette,
        );
        self.draw_marks(&mut picture.scene, model);
    }

    /// How strongly an arc shows on this map, from 0 to 1. It is gone before it is so flat that its
    /// marbles would pile up.
    fn presence(&self, pose: Pose, ring: Ring, half: Half) -> f32 {
        const GONE: f32 = 0.5;
        const WHOLE: f32 = 0.85;

        if half == Half::Left {
            return if ring == self.ring { 1.0 } else { 0.0 };
        }
        let facing = self
            .see(pose.outward_at(ring, 0.0))
            .at
            .distance(self.centre)
            / self.unit;
        ((facing - GONE) / (WHOLE - GONE)).clamp(0.0, 1.0)
    }

    fn draw_track(&self, scene: &mut Scene, model: &Model, ring: Ring, half: Half) {
        /// Keeps a point off the seam itself, where it could belong to either half.
        const INSET: f32 = 0.001;
        /// A flat white track would be lost on a white card.
        const GREYNESS: f32 = 0.16;

        let presence = self.presence(model.pose, ring, half);
        if presence == 0.0 {
            return;
        }
        let shape = model.pose.shape;
        let arc = shape.arc(ring, half);
        let start = (arc.start - shape.slots(ring).start) as f32 + INSET;
        let pieces = arc.len() * PIECES_PER_SLOT;
        let point = |piece: usize| {
            let along = start + (arc.len() as f32 - 2.0 * INSET) * piece as f32 / pieces as f32;
            self.see(model.pose.point_on(ring, along, TRACK_RADIUS)).at
        };

        let colour = model.half_colour(half).mix(model.palette.faint, GREYNESS);
        let stroke = Stroke::new(
            2.0 * TRACK_HALF_WIDTH * self.unit,
            model.palette.card.mix(colour, presence),
        );
        scene.band((0..=pieces).map(point).collect(), stroke);
    }

    fn draw_marble(&self, picture: &mut Picture<usize>, model: &Model, slot: usize) {
        let shape = model.pose.shape;
        let presence = self.presence(model.pose, shape.ring_of(slot), shape.half_of(slot));
        if presence == 0.0 {
            return;
        }
        let centre = self.see(model.pose.marble_centre(slot)).at;
        let radius = DISC_RADIUS * self.unit;
        let colour = model.palette.card.mix(model.marble_colour(slot), presence);
        if model.is_in_run[slot] && presence == 1.0 {
            picture
                .scene
                .disc(centre, GLOW_RADIUS * self.unit, model.run_colour());
        }
        picture.scene.disc(centre, radius, colour);
        if presence == 1.0 {
            let size = self.type_size(LETTER_SIZE);
            model.draw_letter(&mut picture.scene, slot, centre, size);
            picture.add_target(slot, Area::of_disc(centre, radius));
        }
    }

    fn draw_marks(&self, scene: &mut Scene, model: &Model) {
        let shape = model.pose.shape;
        let mut pen = Pen {
            room: Area::at_origin(scene.size),
            scene,
            palette: model.palette,
            width: (self.unit / 9.0).max(1.6),
        };
        let is_on_this_map = |&slot: &usize| {
            self.presence(model.pose, shape.ring_of(slot), shape.half_of(slot)) == 1.0
        };
        if let Some(slot) = model
            .ringed()
            .filter(|&slot| shape.ring_of(slot) == self.ring)
        {
            if let Some(guide) = model.guide {
                let at_rest = Pose::at_rest(shape);
                let goal = guide.step.slot_after(slot, shape);
                pen.dotted_ring(self.see(at_rest.marble_centre(goal)));
                pen.slide_arrow(at_rest, slot, guide.step, |point| self.see(point));
            }
            pen.ring(self.see(model.pose.marble_centre(slot)));
        }
        // The diamonds come last, so that no ring covers them.
        for slot in (0..SLOTS)
            .filter(|&slot| model.is_marked[slot])
            .filter(is_on_this_map)
        {
            pen.badge(self.see(model.pose.marble_centre(slot)));
        }
    }

    /// The name goes in the hole.
    fn draw_name(&self, scene: &mut Scene, model: &Model) {
        const LINE_OFFSET: Vec2 = vec2(0.0, 6.5);

        let (viewpoint, brief_viewpoint) = match self.ring {
            Ring::Flat => ("from above", "top view"),
            Ring::Upright => ("from the front", "front view"),
        };
        let [right, left] = Half::BOTH
            .map(|half| self.end_of(model.pose.shape, half, TRACK_RADIUS - TRACK_HALF_WIDTH));
        let centre = self.centre + vec2((right - left) / 2.0 * self.unit, 0.0);
        let room = (right + left) * self.unit - 2.0 * line::BOLD;
        let font = Font::medium(text_size::CAPTION, model.palette.muted);
        let name = format!("{} ring", self.ring.name());
        if model.places_in_view().has_any_on(self.ring) {
            // The places' tags have the upper half of the hole.
            if self.unit >= UNIT_FOR_TWO_LINES {
                let lower_half = centre + vec2(0.0, 0.4 * self.unit);
                scene.fitted_text(lower_half, Align::Centre, font, &name, room);
            }
        } else if self.unit >= UNIT_FOR_TWO_LINES {
            let name = if font.is_legible_in(&name, room) {
                &name
            } else {
                self.ring.name()
            };
            scene.fitted_text(centre - LINE_OFFSET, Align::Centre, font, name, room);
            let font = Font::regular(text_size::CAPTION, model.palette.muted);
            let viewpoint = if font.is_legible_in(viewpoint, room) {
                viewpoint
            } else {
                brief_viewpoint
            };
            scene.fitted_text(centre + LINE_OFFSET, Align::Centre, font, viewpoint, room);
        } else if self.unit >= UNIT_FOR_ONE_LINE {
            scene.fitted_text(centre, Align::Centre, font, self.ring.name(), room);
        }
    }
}
