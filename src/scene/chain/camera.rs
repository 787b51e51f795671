//! The viewpoint of the 3D picture, and its perspective.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

use glam::{Mat3, Vec3};

use crate::scene::{Area, Vec2, vec2};

/// From the eye to the puzzle's centre, in marble widths.
const EYE_DISTANCE: f32 = 20.0;
/// The room that the puzzle and its arrows need in the grip's view, in marble widths.
const EXTENT: Vec2 = vec2(9.3, 5.25);
/// How much more height they need for each unit that the long axis rises in the picture.
const HEIGHT_PER_RISE: f32 = 6.5;

/// From these angles, in degrees, "front", "top", "left" and "right" mean on screen what they mean
/// in the hands.
const GRIP_YAWS: RangeInclusive<f32> = -40.0..=50.0;
const GRIP_PITCHES: RangeInclusive<f32> = 10.0..=62.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// Radians to the right of straight ahead.
    pub yaw: f32,
    /// Radians above the flat ring.
    pub pitch: f32,
    pub zoom: f32,
}

impl Camera {
    /// The puzzle as its owner holds it, with the front and the top marbles in sight.
    pub const GRIP: Self = Self::at_degrees(14.0, 36.0);

    pub const fn at_degrees(yaw: f32, pitch: f32) -> Self {
        Self {
            yaw: yaw.to_radians(),
            pitch: pitch.to_radians(),
            zoom: 1.0,
        }
    }

    /// The room that the puzzle needs from here. It grows as the long axis stands up on screen.
    fn extent(self) -> Vec2 {
        let rise = |camera: Self| (camera.yaw.sin() * camera.pitch.sin()).abs();
        let more_rise = (rise(self) - rise(Self::GRIP)).max(0.0);
        EXTENT + vec2(0.0, HEIGHT_PER_RISE * more_rise)
    }

    pub fn agrees_with_grip(self) -> bool {
        GRIP_YAWS.contains(&shortest_turn(self.yaw).to_degrees())
            && GRIP_PITCHES.contains(&self.pitch.to_degrees())
    }

    /// A caption for a view that could be mistaken for the grip's.
    pub fn unusual_side(self) -> Option<&'static str> {
        let is_behind = self.yaw.cos() < 0.0;
        let is_below = self.pitch < 0.0;
        match (is_behind, is_below) {
            (true, true) => Some("Seen from behind and below"),
            (true, false) => Some("Seen from behind"),
            (false, true) => Some("Seen from below"),
            (false, false) => None,
        }
    }

    /// How far apart the two are, in radians and steps of zoom together.
    pub fn distance(self, other: Self) -> f32 {
        Vec3::new(
            shortest_turn(other.yaw - self.yaw),
            other.pitch - self.pitch,
            other.zoom - self.zoom,
        )
        .length()
    }

    /// This camera, `share` of the shorter way to `goal`.
    #[must_use]
    pub fn toward(self, goal: Self, share: f32) -> Self {
        Self {
            yaw: self.yaw + share * shortest_turn(goal.yaw - self.yaw),
            pitch: self.pitch + share * (goal.pitch - self.pitch),
            zoom: self.zoom + share * (goal.zoom - self.zoom),
        }
    }
}

/// The same angle, between −π and π.
fn shortest_turn(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// A camera fitted to a part of a picture.
#[derive(Clone, Copy)]
pub struct Projection {
    /// From the puzzle's axes to the viewer's, in which z points at the eye.
    pub turn: Mat3,
    centre: Vec2,
    /// The length in the picture of one marble width at the puzzle's centre.
    pub scale: f32,
}

/// A point as the camera sees it.
#[derive(Clone, Copy)]
pub struct Seen {
    pub at: Vec2,
    /// The length in the picture of one marble width at this point.
    pub unit: f32,
}

impl Projection {
    /// In the viewer's axes.
    pub const EYE: Vec3 = Vec3::new(0.0, 0.0, EYE_DISTANCE);

    pub fn new(camera: Camera, area: Area) -> Self {
        Self {
            turn: Mat3::from_rotation_x(camera.pitch) * Mat3::from_rotation_y(-camera.yaw),
            centre: area.centre(),
            scale: camera.zoom * (area.size / camera.extent()).min_element().max(1.0),
        }
    }

    pub fn see(&self, point: Vec3) -> Seen {
        self.see_turned(self.turn * point)
    }

    /// The same for a point that is already in the viewer's axes.
    #[inline]
    pub fn see_turned(&self, turned: Vec3) -> Seen {
        let unit = self.scale * EYE_DISTANCE / (EYE_DISTANCE - turned.z);
        Seen {
            at: self.centre + vec2(turned.x, -turned.y) * unit,
            unit,
        }
    }

    /// The direction of the eye, in the puzzle's axes.
    pub fn toward_eye(&self) -> Vec3 {
        self.turn.transpose() * Vec3::Z
    }
}
