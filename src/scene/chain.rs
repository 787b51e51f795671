//! The Chain Puzzle in perspective, as shapes sorted by depth, and as a flat strip.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::{Align, Area, Font, Palette, Rgb, Scene, Shape, Vec2, vec2};
use crate::chain::geometry::{MARBLE_RADIUS, Motion, TRACK_RADIUS, marble_centre, on_ring};
use crate::chain::{self, Colour, Marbles, Move, MoveGroup, Ring, SLOTS};

/// The track runs inside the marbles and never cuts them, so sorting by depth is enough.
const RAIL_RADIUS: f32 = 0.76;
const EYE_DISTANCE: f32 = 17.0;
pub const STRIP_HEIGHT: f32 = 80.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// Radians to the right of straight ahead.
    pub yaw: f32,
    /// Radians above the flat ring.
    pub pitch: f32,
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            yaw: 0.3,
            pitch: 0.37,
            zoom: 1.0,
        }
    }
}

/// A point as the camera sees it.
struct Seen {
    at: Vec2,
    nearness: f32,
    /// The length of one unit there.
    unit: f32,
}

pub struct Model<'a> {
    pub shape: chain::Shape,
    /// `None` is a slot not yet painted.
    pub slots: [Option<Colour>; SLOTS],
    pub motion: Option<Motion>,
    /// The moves to point out with an arrow.
    pub next: Option<MoveGroup>,
    /// A slot to ring.
    pub cursor: Option<usize>,
    pub marbles: &'a Marbles,
    pub letters: bool,
    pub palette: &'a Palette,
}

impl<'a> Model<'a> {
    pub fn of(position: chain::Position, marbles: &'a Marbles, palette: &'a Palette) -> Self {
        let slots = position.marbles().map(Some);
        Self {
            shape: position.shape(),
            slots,
            motion: None,
            next: None,
            cursor: None,
            marbles,
            letters: true,
            palette,
        }
    }

    /// The 3D view, and where each slot is in it, farthest first.
    pub fn draw(&self, size: Vec2, camera: Camera) -> (Scene, Vec<(usize, Area)>) {
        let turn = Quat::from_rotation_x(camera.pitch) * Quat::from_rotation_y(-camera.yaw);
        let scale = camera.zoom * (size.x / 9.4).min(size.y / 5.9);
        let see = |point: Vec3| {
            let point = turn * point;
            let unit = scale * EYE_DISTANCE / (EYE_DISTANCE - point.z);
            Seen {
                at: size / 2.0 + vec2(point.x, -point.y) * unit,
                nearness: point.z,
                unit,
            }
        };
        let mut parts = Vec::new();
        for ring in Ring::BOTH {
            parts.extend(
                self.rail(ring, &see)
                    .map(|(nearness, piece)| (nearness, piece, None)),
            );
        }
        for slot in 0..SLOTS {
            let (seen, mut marble) = (
                see(marble_centre(self.shape, slot, self.motion)),
                Scene::default(),
            );
            let area = self.marble(&mut marble, slot, seen.at, MARBLE_RADIUS * seen.unit, true);
            parts.push((seen.nearness, marble, Some((slot, area))));
        }
        parts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut scene, mut spots) = (Scene::new(size), Vec::new());
        for (_, part, spot) in parts {
            scene.shapes.extend(part.shapes);
            spots.extend(spot);
        }
        if let Some(next) = self.next {
            self.arrow(&mut scene, next, &see, scale);
        }
        self.ring_cursor(&mut scene, &spots);
        (scene, spots)
    }

    /// Over everything, since its marble may be hidden.
    fn ring_cursor(&self, scene: &mut Scene, spots: &[(usize, Area)]) {
        for (_, area) in spots.iter().filter(|(slot, _)| self.cursor == Some(*slot)) {
            let point = |step: u8| {
                area.centre()
                    + Vec2::from_angle(f32::from(step) * TAU / 48.0) * (area.radius() + 2.0)
            };
            let ring: Vec<Vec2> = (0..=48).map(point).collect();
            scene.line(ring.clone(), 5.5, self.palette.card);
            scene.line(ring, 2.5, self.palette.ink);
        }
    }

    /// The colour of the track: grey in the left half, blue in the right, and paler upright.
    pub fn rail_colour(&self, ring: Ring, right_half: bool) -> Rgb {
        let colour = if right_half {
            self.palette.accent
        } else {
            self.palette.metal
        };
        colour.mix(
            self.palette.card,
            if ring == Ring::Flat { 0.08 } else { 0.52 },
        )
    }

    fn rail<'s>(
        &'s self,
        ring: Ring,
        see: &'s impl Fn(Vec3) -> Seen,
    ) -> impl Iterator<Item = (f32, Scene)> + 's {
        const PIECES_A_SLOT: usize = 5;
        let in_right_half = self.shape.arcs(ring)[0].len() * PIECES_A_SLOT;
        (0..self.shape.slots(ring).len() * PIECES_A_SLOT).map(move |piece| {
            // Just inside each end, so that a piece never spans the seam during a twist.
            let [from, to] = [0.001, 0.999].map(|part| {
                see(on_ring(
                    self.shape,
                    ring,
                    (piece as f32 + part) / PIECES_A_SLOT as f32,
                    RAIL_RADIUS,
                    self.motion,
                ))
            });
            let nearness = from.nearness.midpoint(to.nearness);
            let colour = self
                .rail_colour(ring, piece < in_right_half)
                .mix(Rgb::BLACK, (0.08 - 0.05 * nearness).clamp(0.0, 0.2));
            let mut scene = Scene::default();
            scene.line([from.at, to.at], 0.2 * from.unit, colour);
            (nearness, scene)
        })
    }

    fn moves_in(&self, step: Move, slot: usize) -> bool {
        let ring = self.shape.ring_of(slot);
        step.ring()
            .map_or(self.shape.arcs(ring)[0].contains(&slot), |sliding| {
                sliding == ring
            })
    }

    fn marble(
        &self,
        scene: &mut Scene,
        slot: usize,
        centre: Vec2,
        radius: f32,
        solid: bool,
    ) -> Area {
        let palette = self.palette;

        let mut colour = self.slots[slot].map_or(palette.card.mix(palette.metal, 0.18), |colour| {
            Rgb(self.marbles.rgb(colour))
        });
        let (ink, mut radius) = (colour.ink(), radius);
        // Marbles that stay put recede by size and toward grey. Toward white, red would read as pink.
        if solid
            && self
                .next
                .is_some_and(|next| !self.moves_in(next.step, slot))
        {
            (colour, radius) = (colour.mix(Rgb([140, 143, 150]), 0.3), 0.8 * radius);
        }
        if solid {
            scene.shapes.push(Shape::Sphere {
                centre,
                radius,
                colour,
            });
        } else {
            scene.disc(centre, radius, colour, None);
        }
        if let Some(painted) = self.slots[slot].filter(|_| self.letters) {
            let size = if solid {
                (0.66 * radius).max(8.0)
            } else {
                0.9 * radius
            };
            scene.text(
                centre,
                Align::Centre,
                Font::bold(size.round(), ink),
                self.marbles.letter(painted),
            );
        }
        Area::around(centre, Vec2::splat(2.0 * radius))
    }

    fn arrow(&self, scene: &mut Scene, next: MoveGroup, see: &impl Fn(Vec3) -> Seen, scale: f32) {
        let out = TRACK_RADIUS + 0.95;
        let way = if matches!(
            next.step,
            Move::FrontRight | Move::TopRight | Move::TwistAway
        ) {
            1.0
        } else {
            -1.0
        };
        // From −1 to 1 along the arrow, `beyond` it by some distance.
        let path = |along: f32, beyond: f32| match next.step.ring() {
            Some(Ring::Flat) => Vec3::new(way * along * 1.1 - 0.4, -0.75 - beyond, out - 0.1),
            Some(Ring::Upright) => Vec3::new(way * along * 1.1, out - 0.1 + beyond, 0.0),
            None => {
                let angle = 0.05 - way * along * 0.4;
                Vec3::new(
                    2.3,
                    (out - 0.1 + beyond) * angle.cos(),
                    (out - 0.1 + beyond) * angle.sin(),
                )
            }
        };
        let mut points: Vec<Vec2> = (-6..=5)
            .map(|step| see(path(step as f32 / 6.0, 0.0)).at)
            .collect();
        let (neck, head) = (points[11], (0.3 * scale).clamp(7.0, 20.0));
        let forward = (see(path(1.0, 0.0)).at - neck).normalize_or(Vec2::X) * head;
        points.push(neck + forward * 0.1);
        scene.line(points, head / 4.0, self.palette.ink);
        let corners = [
            neck + forward,
            neck + forward.perp() * 0.5,
            neck - forward.perp() * 0.5,
        ];
        scene.shapes.push(Shape::Triangle {
            corners,
            fill: self.palette.ink,
        });
        if scale > 30.0 {
            let (at, align) = match next.step.ring() {
                Some(_) => (see(path(0.0, 0.4)).at, Align::Centre),
                None => (
                    see(path(0.0, 0.0)).at + vec2(0.6 * scale, 0.1 * scale),
                    Align::Left,
                ),
            };
            scene.text(
                at,
                align,
                Font::bold(14.0, self.palette.ink),
                next.direction(),
            );
        }
    }

    /// Both rings laid out flat in slot order, over a bar that shows which half holds each marble.
    pub fn strip(&self, width: f32) -> (Scene, Vec<(usize, Area)>) {
        let (mut scene, mut spots) = (Scene::new(vec2(width, STRIP_HEIGHT)), Vec::new());
        let left = if width > 480.0 { 92.0 } else { 50.0 };
        let pitch = ((width - left) / 18.0).min(34.0);
        for (ring, y) in Ring::BOTH.into_iter().zip([18.0, 58.0]) {
            let name = if width > 480.0 {
                ring.name()
            } else {
                ring.name().trim_end_matches(" ring")
            };
            let font = Font::regular(12.5, self.palette.muted);
            let is_next = self.next.is_some_and(|next| next.step.ring() == Some(ring));
            scene.text(
                vec2(0.0, y),
                Align::Left,
                if is_next {
                    Font::bold(12.5, self.palette.ink)
                } else {
                    font
                },
                name,
            );
            let x = |slot: usize| left + pitch * (slot - self.shape.slots(ring).start) as f32;
            for (arc, right_half) in self.shape.arcs(ring).into_iter().zip([true, false]) {
                let bar = Area::new(
                    x(arc.start) + 3.0,
                    y + pitch / 2.0 + 1.0,
                    pitch * arc.len() as f32 - 6.0,
                    3.0,
                );
                scene.fill(bar, 1.5, self.rail_colour(ring, right_half));
            }
            for slot in self.shape.slots(ring) {
                spots.push((
                    slot,
                    self.marble(
                        &mut scene,
                        slot,
                        vec2(x(slot) + pitch / 2.0, y),
                        0.44 * pitch,
                        false,
                    ),
                ));
            }
        }
        self.ring_cursor(&mut scene, &spots);
        (scene, spots)
    }
}
