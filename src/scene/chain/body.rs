//! The shape of one half of the puzzle: a long and a short channel, each a C that is open outward.
//!
//! Both halves have this shape. It is built as the right half of the nested puzzle, and
//! `Pose::turn_of` puts it in its place. Lengths are in marble widths.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use crate::chain::geometry::{Pose, TRACK_RADIUS};
use crate::chain::{Half, Ring, Shape};

/// The wall lies between these distances from the marbles' line.
const INNER_WALL: f32 = 0.51;
pub const OUTER_WALL: f32 = 0.69;
const LIP_RADIUS: f32 = (OUTER_WALL - INNER_WALL) / 2.0;
/// The angle from outward to the centre of each rounded lip. It leaves 62° open on either side.
const LIP_ANGLE: f32 = 70.0_f32.to_radians();
/// A channel ends this far short of the seam.
const SEAM_GAP: f32 = 0.02;

/// How finely the surfaces are cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Fine,
    /// For small pictures, and for finding out what is in sight.
    Coarse,
}

/// The pieces that each part of a channel is cut into.
struct Cuts {
    per_marble: usize,
    wall: usize,
    lip: usize,
}

pub struct Point {
    pub at: Vec3,
    pub normal: Vec3,
    /// The share of the light that reaches it past the rest of the half.
    pub openness: f32,
}

/// A quadrilateral, with its corners anticlockwise as seen from outside.
pub struct Face {
    pub corners: [u32; 4],
    /// The face across the edge from each corner to the next, unless the surface has a crease there.
    pub neighbours: [Option<u32>; 4],
}

#[derive(Default)]
pub struct Body {
    pub points: Vec<Point>,
    pub faces: Vec<Face>,
}

/// A point of a channel's cross-section, in which x is outward from the ring.
#[derive(Clone, Copy)]
struct Profile {
    at: Vec2,
    normal: Vec2,
}

/// A place along a channel, with the axes of its cross-section.
struct Section {
    centre: Vec3,
    outward: Vec3,
    across: Vec3,
}

impl Section {
    fn of(ring: Ring, along: f32) -> Self {
        let pose = Pose::at_rest(Shape::Symmetric);
        Self {
            centre: pose.point_on(ring, along, TRACK_RADIUS),
            outward: pose.outward_at(ring, along),
            across: match ring {
                Ring::Flat => Vec3::Y,
                // Signed so that both channels' sections turn the same way.
                Ring::Upright => Vec3::NEG_Z,
            },
        }
    }

    fn direction(&self, in_section: Vec2) -> Vec3 {
        self.outward * in_section.x + self.across * in_section.y
    }
}

impl Body {
    pub fn of(detail: Detail) -> &'static Self {
        static FINE: LazyLock<Body> = LazyLock::new(|| {
            Body::cut(&Cuts {
                per_marble: 6,
                wall: 14,
                lip: 4,
            })
        });
        static COARSE: LazyLock<Body> = LazyLock::new(|| {
            Body::cut(&Cuts {
                per_marble: 4,
                wall: 10,
                lip: 2,
            })
        });
        match detail {
            Detail::Fine => &FINE,
            Detail::Coarse => &COARSE,
        }
    }

    fn cut(cuts: &Cuts) -> Self {
        let profile = profile(cuts);
        let mut body = Self::default();
        let mut marbles_line = Vec::new();
        for ring in Ring::BOTH {
            let length = Shape::Symmetric.arc(ring, Half::Right).len();
            let pieces = length * cuts.per_marble;
            let along =
                |piece| SEAM_GAP + (length as f32 - 2.0 * SEAM_GAP) * piece as f32 / pieces as f32;
            let sections: Vec<Section> = (0..=pieces)
                .map(|piece| Section::of(ring, along(piece)))
                .collect();

            body.add_wall(&sections, &profile);
            for end in [&sections[0], &sections[pieces]] {
                body.add_end_face(end, &profile, cuts);
            }
            marbles_line.extend(sections.iter().map(|section| section.centre));
        }

        for point in &mut body.points {
            point.openness *= openness(point, &marbles_line);
        }
        body
    }

    fn add_wall(&mut self, sections: &[Section], profile: &[Profile]) {
        /// The light that reaches the bottom of a channel.
        const DEEPEST_SHADE: f32 = 0.5;

        let first_point = self.points.len();
        for (section, spot) in itertools::iproduct!(sections, profile) {
            let is_inside = spot.normal.dot(spot.at) < 0.0;
            let depth = (spot.at.to_angle().abs() - LIP_ANGLE).clamp(0.0, 1.0);
            self.points.push(Point {
                at: section.centre + section.direction(spot.at),
                normal: section.direction(spot.normal),
                openness: if is_inside {
                    1.0 - (1.0 - DEEPEST_SHADE) * depth.sqrt()
                } else {
                    1.0
                },
            });
        }

        let round = profile.len();
        let pieces = sections.len() - 1;
        let first_face = self.faces.len();
        let point = |piece: usize, spot: usize| (first_point + piece * round + spot % round) as u32;
        let face = |piece: usize, spot: usize| {
            (piece < pieces).then(|| (first_face + piece * round + spot % round) as u32)
        };
        for (piece, spot) in itertools::iproduct!(0..pieces, 0..round) {
            self.faces.push(Face {
                corners: [
                    point(piece, spot),
                    point(piece + 1, spot),
                    point(piece + 1, spot + 1),
                    point(piece, spot + 1),
                ],
                neighbours: [
                    face(piece, spot + round - 1),
                    face(piece + 1, spot),
                    face(piece, spot + 1),
                    piece.checked_sub(1).and_then(|before| face(before, spot)),
                ],
            });
        }
    }

    /// The flat face at the seam, as a strip that joins the outer wall to the inner.
    fn add_end_face(&mut self, end: &Section, profile: &[Profile], cuts: &Cuts) {
        let first_point = self.points.len();
        self.points.extend(profile.iter().map(|spot| Point {
            at: end.centre + end.direction(spot.at),
            normal: Vec3::NEG_X,
            openness: 1.0,
        }));

        // The strip runs from the tip of one lip to the tip of the other, with a point on each side.
        let round = profile.len();
        let tip = round - cuts.lip / 2;
        let outer = |step: usize| (first_point + (tip + step) % round) as u32;
        let inner = |step: usize| (first_point + (tip + round - step) % round) as u32;
        for step in 0..round / 2 {
            let mut corners = [outer(step), outer(step + 1), inner(step + 1), inner(step)];
            let [a, b, c, d] = corners.map(|corner| self.points[corner as usize].at);
            if (c - a).cross(d - b).x > 0.0 {
                corners.reverse();
            }
            self.faces.push(Face {
                corners,
                neighbours: [None; 4],
            });
        }
    }
}

/// Round the outer wall, over a lip, back along the inner wall and over the other lip.
fn profile(cuts: &Cuts) -> Vec<Profile> {
    let shares = |count: usize| (0..count).map(move |piece| piece as f32 / count as f32);
    let wall = |radius: f32, from: f32, to: f32, facing: f32| {
        shares(cuts.wall).map(move |share| {
            let direction = Vec2::from_angle(from + (to - from) * share);
            Profile {
                at: direction * radius,
                normal: direction * facing,
            }
        })
    };
    let lip = |angle: f32, first_normal: f32| {
        let centre = Vec2::from_angle(angle) * (INNER_WALL + LIP_RADIUS);
        shares(cuts.lip).map(move |share| {
            let normal = Vec2::from_angle(first_normal + PI * share);
            Profile {
                at: centre + normal * LIP_RADIUS,
                normal,
            }
        })
    };

    let far_lip = TAU - LIP_ANGLE;
    wall(OUTER_WALL, LIP_ANGLE, far_lip, 1.0)
        .chain(lip(far_lip, far_lip))
        .chain(wall(INNER_WALL, far_lip, LIP_ANGLE, -1.0))
        .chain(lip(LIP_ANGLE, LIP_ANGLE + PI))
        .collect()
}

/// Darkens a point of the outer wall by how near other walls come in front of it. That soft shadow
/// is what shows the short channel to pass through the long one.
fn openness(point: &Point, marbles_line: &[Vec3]) -> f32 {
    const PROBES: [f32; 3] = [0.25, 0.6, 1.1];
    const STRENGTH: f32 = 0.13;

    let clearance = |at: Vec3| {
        let distances = marbles_line.iter().map(|centre| centre.distance(at));
        distances.fold(f32::MAX, f32::min) - OUTER_WALL
    };
    let blocked =
        |&reach: &f32| (1.0 - clearance(point.at + point.normal * reach) / reach).clamp(0.0, 1.0);
    let is_on_outer_wall = clearance(point.at + point.normal * LIP_RADIUS) > 0.0;
    let shadow = if is_on_outer_wall {
        PROBES.iter().map(blocked).sum()
    } else {
        1.0
    };
    1.0 - STRENGTH * shadow
}
