//! Both halves and the marbles before a camera: the faces that look toward it, from far to near.
//!
//! No two parts of the puzzle cut through each other, and the faces are small. So painting them in
//! the order of their distance gives a right picture, with no depth buffer and no graphics card.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat3, Quat, Vec3};

use super::body::{Body, Detail};
use super::camera::Projection;
use crate::chain::geometry::{MARBLE_RADIUS, Pose};
use crate::chain::{Half, SLOTS};
use crate::scene::Vec2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Half(Half),
    /// By its slot.
    Marble(usize),
}

pub struct Corner {
    pub at: Vec2,
    /// In the viewer's axes.
    pub normal: Vec3,
    /// The share of the light that reaches it.
    pub openness: f32,
    pub part: Part,
    distance: f32,
}

#[derive(Clone, Copy)]
pub struct Facet {
    /// Indices of corners, anticlockwise on the screen.
    pub corners: [u32; 4],
    /// One bit for each edge, from a corner to the next, that is part of an outline.
    pub outline: u8,
    distance: f32,
}

#[derive(Default)]
pub struct Surface {
    pub corners: Vec<Corner>,
    pub facets: Vec<Facet>,
}

impl Surface {
    pub fn new(pose: Pose, projection: &Projection, detail: Detail) -> Self {
        let mut surface = Self::default();
        for half in Half::BOTH {
            surface.add_half(Body::of(detail), half, pose, projection);
        }
        let dome = Dome::new(detail);
        for slot in 0..SLOTS {
            surface.add_marble(&dome, slot, pose, projection);
        }

        // Positive floats sort like their bits, and integers sort faster.
        surface
            .facets
            .sort_unstable_by_key(|facet| std::cmp::Reverse(facet.distance.to_bits()));
        surface
    }

    pub fn part_of(&self, facet: &Facet) -> Part {
        self.corners[facet.corners[0] as usize].part
    }

    fn add_half(&mut self, body: &Body, half: Half, pose: Pose, projection: &Projection) {
        let turn = projection.turn * Mat3::from_quat(pose.turn_of(half));
        let first = self.corners.len() as u32;
        self.corners.extend(body.points.iter().map(|point| {
            let turned = turn * point.at;
            Corner {
                at: projection.see_turned(turned).at,
                normal: turn * point.normal,
                openness: point.openness,
                part: Part::Half(half),
                distance: turned.distance(Projection::EYE),
            }
        }));

        let faces_us: Vec<bool> = body
            .faces
            .iter()
            .map(|face| {
                let [a, b, c, d] = face
                    .corners
                    .map(|corner| self.corners[(first + corner) as usize].at);
                // The screen's y points down, so an anticlockwise turn is negative.
                (c - a).perp_dot(d - b) < 0.0
            })
            .collect();
        for (face, _) in body
            .faces
            .iter()
            .zip(&faces_us)
            .filter(|(_, faces_us)| **faces_us)
        {
            let mut outline = 0;
            for (edge, neighbour) in face.neighbours.iter().enumerate() {
                let is_outline = neighbour.is_none_or(|other| !faces_us[other as usize]);
                outline |= u8::from(is_outline) << edge;
            }
            self.add_facet(face.corners.map(|corner| first + corner), outline);
        }
    }

    /// Only the side that faces the eye is made.
    fn add_marble(&mut self, dome: &Dome, slot: usize, pose: Pose, projection: &Projection) {
        /// The light that reaches a marble where it lies deepest in its channel.
        const DEEPEST_SHADE: f32 = 0.5;
        /// The bit of the edge that a facet of the dome has farthest from the pole.
        const OUTER_EDGE: u8 = 1 << 1;

        let centre = projection.turn * pose.marble_centre(slot);
        let outward = projection.turn * pose.outward_of(slot);
        let facing = Mat3::from_quat(Quat::from_rotation_arc(
            Vec3::Z,
            (Projection::EYE - centre).normalize(),
        ));

        let first = self.corners.len() as u32;
        self.corners
            .extend(dome.directions.iter().map(|&direction| {
                let normal = facing * direction;
                let point = centre + normal * MARBLE_RADIUS;
                Corner {
                    at: projection.see_turned(point).at,
                    normal,
                    openness: (0.85 + 0.45 * normal.dot(outward)).clamp(DEEPEST_SHADE, 1.0),
                    part: Part::Marble(slot),
                    distance: point.distance(Projection::EYE),
                }
            }));

        let corner = |circle: u32, side: u32| first + circle * dome.sides + side % dome.sides;
        for (circle, side) in itertools::iproduct!(0..dome.circles, 0..dome.sides) {
            let corners = [
                corner(circle, side),
                corner(circle + 1, side),
                corner(circle + 1, side + 1),
                corner(circle, side + 1),
            ];
            self.add_facet(
                corners,
                if circle + 1 == dome.circles {
                    OUTER_EDGE
                } else {
                    0
                },
            );
        }
    }

    fn add_facet(&mut self, corners: [u32; 4], outline: u8) {
        let distances = corners.map(|corner| self.corners[corner as usize].distance);
        self.facets.push(Facet {
            corners,
            outline,
            distance: distances.iter().sum(),
        });
    }
}

/// Half a unit sphere, as circles round its pole on the z axis.
struct Dome {
    circles: u32,
    sides: u32,
    directions: Vec<Vec3>,
}

impl Dome {
    fn new(detail: Detail) -> Self {
        let (circles, sides) = match detail {
            Detail::Fine => (9, 32),
            Detail::Coarse => (5, 20),
        };
        let direction = |(circle, side): (u32, u32)| {
            let (radius, height) = (FRAC_PI_2 * circle as f32 / circles as f32).sin_cos();
            (Vec2::from_angle(TAU * side as f32 / sides as f32) * radius).extend(height)
        };
        let directions = itertools::iproduct!(0..=circles, 0..sides)
            .map(direction)
            .collect();
        Self {
            circles,
            sides,
            directions,
        }
    }
}
