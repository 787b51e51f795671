//! The whole picture of the puzzle: the solid model, with the two ring maps under or beside it.

use glam::Vec3;

use super::body::Detail;
use super::camera::{Camera, Projection, Seen};
use super::marks::Pen;
use super::model::{Model, Slot, Snapshot};
use super::ring_map::{self, RingMap};
use super::sighting::Sighting;
use super::surface::{Part, Surface};
use crate::chain::geometry::{Pose, TRACK_RADIUS};
use crate::chain::{Half, Ring, SLOTS};
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Target, Vec2, vec2};

/// A board that is this many times as wide as it is high has its maps at the side.
const WIDE_ASPECT: f32 = 1.75;
/// The share of the board's height, or at the side of its width, that the maps may take.
const MAPS_SHARE_BELOW: f32 = 0.38;
const MAPS_SHARE_BESIDE: f32 = 0.42;
/// With a marble narrower than this, in points, finer faces would not be seen.
const SCALE_FOR_FINE_DETAIL: f32 = 30.0;
const SCALE_FOR_HAND_LABELS: f32 = 48.0;
const TWIST_ARROW_BOLDNESS: f32 = 2.2;

pub struct Board {
    /// The solid model. When it is magnified it reaches beyond [`Self::stage`].
    pub solid: Scene,
    pub stage: Area,
    /// The ring maps, with a target for each marble.
    pub maps: Picture<Slot>,
    pose: Pose,
    projection: Projection,
    sighting: Sighting,
    ring_maps: [RingMap; 2],
}

/// What the pointer has taken hold of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    Marble { slot: Slot, is_on_map: bool },
    RightHalf { is_on_map: bool },
}

impl Board {
    /// `pixel` is the width of one on the screen, in points. On paper it is 0.
    pub fn new(model: &Model, size: Vec2, camera: Camera, pixel: f32) -> Self {
        let (stage, ring_maps) = lay_out(size);
        let projection = Projection::new(camera, stage);
        let (mut solid, sighting) = draw_model(model, size, &projection, pixel);
        // A magnified puzzle runs off the picture, and takes its arrows with it.
        let room = Area::around(size / 2.0, size * camera.zoom.max(1.0));
        draw_marks(&mut solid, room, model, &projection, &sighting);
        if camera.agrees_with_grip()
            && camera.zoom <= 1.0
            && projection.scale >= SCALE_FOR_HAND_LABELS
        {
            label_hands(&mut solid, stage, &projection, model);
        }

        if let Some(words) = camera.unusual_side() {
            let font = Font::regular(text_size::SMALL, model.palette.muted);
            solid.text(
                vec2(stage.min.x, stage.max().y - font.size),
                Align::Left,
                font,
                words,
            );
        }

        let mut maps = Picture::new(size);
        for map in &ring_maps {
            map.draw(&mut maps, model);
        }
        Self {
            solid,
            stage,
            maps,
            pose: model.pose,
            projection,
            sighting,
            ring_maps,
        }
    }

    /// The model and the maps as one picture, from the grip's view.
    pub fn for_paper(model: &Model, size: Vec2) -> Scene {
        let Self {
            mut solid, maps, ..
        } = Self::new(model, size, Camera::GRIP, 0.0);
        solid.append(maps.scene);
        solid
    }

    /// The solid model with no maps and no marks, from the grip's view.
    pub fn model_alone(model: &Model, size: Vec2, pixel: f32) -> Scene {
        let projection = Projection::new(Camera::GRIP, Area::at_origin(size));
        let (scene, _) = draw_model(model, size, &projection, pixel);
        scene
    }

    pub fn grip_at(&self, point: Vec2) -> Option<Grip> {
        if self.stage.contains(point) {
            return match self.sighting.part_at(point)? {
                Part::Marble(slot) => Some(Grip::Marble {
                    slot,
                    is_on_map: false,
                }),
                Part::Half(Half::Right) => Some(Grip::RightHalf { is_on_map: false }),
                Part::Half(Half::Left) => None,
            };
        }

        let is_hit =
            |marble: &&Target<Slot>| marble.area.centre().distance(point) <= marble.area.radius();
        if let Some(marble) = self.maps.targets.iter().find(is_hit) {
            return Some(Grip::Marble {
                slot: marble.key,
                is_on_map: true,
            });
        }
        let is_on_right_half = |map: &RingMap| map.right_half(self.pose).contains(point);
        self.ring_maps
            .iter()
            .any(is_on_right_half)
            .then_some(Grip::RightHalf { is_on_map: true })
    }

    /// How far what is held goes when the pointer moves by `delta`. A slide is in slots toward the
    /// higher ones, and a twist in quarter turns toward the user.
    pub fn travel(&self, grip: Grip, delta: Vec2) -> f32 {
        /// Where the track runs toward the eye, it is taken to move at least this far on screen for
        /// each slot, in marble widths. Otherwise the least slip of the hand would spin it.
        const SLOWEST: f32 = 0.6;
        /// How far the pointer goes for a quarter turn, in marble widths.
        const QUARTER_TURN: f32 = 2.6;

        let (heading, unit) = match grip {
            Grip::Marble { slot, is_on_map } => self.heading_of(slot, is_on_map),
            Grip::RightHalf { is_on_map: true } => (Vec2::Y * QUARTER_TURN, self.ring_maps[0].unit),
            Grip::RightHalf { is_on_map: false } => {
                let near_side_moves =
                    self.projection.turn * Vec3::X.cross(self.projection.toward_eye());
                let on_screen = vec2(near_side_moves.x, -near_side_moves.y).normalize_or(Vec2::Y);
                (on_screen * QUARTER_TURN, self.projection.scale)
            }
        };
        delta.dot(heading) / unit / heading.length_squared().max(SLOWEST * SLOWEST)
    }

    /// The way that a marble goes on screen as it slides one slot, in marble widths, and the size
    /// of such a width there.
    fn heading_of(&self, slot: Slot, is_on_map: bool) -> (Vec2, f32) {
        const NUDGE: f32 = 0.05;

        let ring = self.pose.shape.ring_of(slot);
        let [flat, upright] = &self.ring_maps;
        let see = |nudge: f32| -> Seen {
            let point = self
                .pose
                .point_on(ring, self.pose.place_of(slot) + nudge, TRACK_RADIUS);
            match ring {
                _ if !is_on_map => self.projection.see(point),
                Ring::Flat => flat.see(point),
                Ring::Upright => upright.see(point),
            }
        };
        let unit = see(0.0).unit;
        (
            (see(NUDGE).at - see(-NUDGE).at) / (2.0 * NUDGE * unit),
            unit,
        )
    }
}

impl Figure for Snapshot {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        Board::for_paper(&self.model(canvas.palette), canvas.room).into()
    }
}

/// The room for the model, and the maps of the flat and the upright ring.
fn lay_out(size: Vec2) -> (Area, [RingMap; 2]) {
    let [flat_width, upright_width] = Ring::BOTH.map(ring_map::width);
    let map = |ring, centre, unit| RingMap { ring, centre, unit };

    if size.x > WIDE_ASPECT * size.y {
        let unit = (size.y / (2.0 * ring_map::HEIGHT)).min(MAPS_SHARE_BESIDE * size.x / flat_width);
        let stage = Area::at_origin(vec2(size.x - flat_width * unit, size.y));
        let middle = vec2(size.x - flat_width * unit / 2.0, size.y / 2.0);
        let apart = vec2(0.0, ring_map::HEIGHT * unit / 2.0);
        return (
            stage,
            [
                map(Ring::Flat, middle - apart, unit),
                map(Ring::Upright, middle + apart, unit),
            ],
        );
    }

    let both_widths = flat_width + upright_width;
    let unit = (MAPS_SHARE_BELOW * size.y / ring_map::HEIGHT).min(size.x / both_widths);
    let stage = Area::at_origin(vec2(size.x, size.y - ring_map::HEIGHT * unit));
    let gap = (size.x - both_widths * unit) / 3.0;
    let starting_at = |ring, left: f32| {
        let centre = vec2(
            left + ring_map::left_reach(ring) * unit,
            size.y - ring_map::HEIGHT * unit / 2.0,
        );
        map(ring, centre, unit)
    };
    (
        stage,
        [
            starting_at(Ring::Flat, gap),
            starting_at(Ring::Upright, 2.0 * gap + flat_width * unit),
        ],
    )
}

fn draw_marks(
    scene: &mut Scene,
    room: Area,
    model: &Model,
    projection: &Projection,
    sighting: &Sighting,
) {
    /// A badge on a marble that shows less than this would seem to be on the wall in front of it.
    const SHOWN_FOR_BADGE: f32 = 0.3;

    let at_rest = Pose::at_rest(model.pose.shape);
    let mut pen = Pen {
        scene,
        room,
        palette: model.palette,
        width: (projection.scale / 15.0).max(2.0),
    };
    // A ring round a hidden marble would seem to be round another, so a bare arrow shows the way.
    let is_hidden = model.guide.is_some_and(|it| it.follows_a_hidden_marble());
    if let Some(guide) = model.guide {
        let see = |point| projection.see(point);
        let lead = if is_hidden {
            guide.lead
        } else {
            guide.followed()
        };
        match lead {
            Some(lead) if lead.is_goal_in_sight && !is_hidden => {
                pen.dotted_ring(projection.see(at_rest.marble_centre(lead.goal)));
                pen.slide_arrow(at_rest, lead.slot, guide.step, see);
            }
            // An arrow to a hidden place would seem to point at the marble in front of it.
            Some(lead) => pen.heading_arrow(at_rest, lead.slot, guide.step, see),
            None => {
                pen.width *= TWIST_ARROW_BOLDNESS;
                // Its head is at its outermost point, so the barbs need room too.
                pen.room = room.expanded(-pen.width);
                pen.twist_arrow(guide.step, projection);
            }
        }
    }
    if let Some(slot) = model.ringed().filter(|_| !is_hidden) {
        pen.ring(projection.see(model.pose.marble_centre(slot)));
    }
    for slot in (0..SLOTS)
        .filter(|&slot| model.is_marked[slot] && sighting.share_shown(slot) >= SHOWN_FOR_BADGE)
    {
        pen.badge(projection.see(model.pose.marble_centre(slot)));
    }
}

fn label_hands(scene: &mut Scene, stage: Area, projection: &Projection, model: &Model) {
    let font = Font::regular(text_size::SMALL, model.palette.muted);
    /// From the puzzle's centre, in marble widths.
    const DROP: f32 = 2.5;
    let y = stage.centre().y + DROP * projection.scale;
    scene.text(
        vec2(stage.min.x, y),
        Align::Left,
        font,
        "Left hand holds still",
    );
    scene.text(
        vec2(stage.max().x, y),
        Align::Right,
        font,
        "Right hand twists",
    );
}

fn draw_model(model: &Model, size: Vec2, projection: &Projection, pixel: f32) -> (Scene, Sighting) {
    let detail = if projection.scale < SCALE_FOR_FINE_DETAIL {
        Detail::Coarse
    } else {
        Detail::Fine
    };
    let surface = Surface::new(model.pose, projection, detail);
    let sighting = Sighting::new(&surface, model.pose, projection, model.look);

    let mut solid = Scene::new(size);
    model.draw_solid(&mut solid, &surface, &sighting, pixel);
    (solid, sighting)
}
