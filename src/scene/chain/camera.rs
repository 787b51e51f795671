//! The viewpoint of the 3D picture, and its perspective.

use glam::{Quat, Vec3};

use crate::scene::{Vec2, vec2};

/// From the eye to the puzzle's centre, in marble widths.
const EYE_DISTANCE: f32 = 17.0;

/// The room that the puzzle and its arrow need in the picture, in marble widths.
const EXTENT: Vec2 = vec2(9.4, 5.9);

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

/// A camera fitted to a picture of some size.
pub struct Projection {
    turn: Quat,
    centre: Vec2,
    /// The length in the picture of one marble width at the puzzle's centre.
    pub scale: f32,
}

/// A point as the camera sees it.
pub struct Seen {
    pub at: Vec2,
    /// How much nearer to the eye the point is than the puzzle's centre.
    pub nearness: f32,
    /// The length in the picture of one marble width at this point.
    pub unit: f32,
}

impl Projection {
    pub fn new(camera: Camera, size: Vec2) -> Self {
        Self {
            turn: Quat::from_rotation_x(camera.pitch) * Quat::from_rotation_y(-camera.yaw),
            centre: size / 2.0,
            scale: camera.zoom * (size / EXTENT).min_element(),
        }
    }

    pub fn see(&self, point: Vec3) -> Seen {
        let turned = self.turn * point;
        let unit = self.scale * EYE_DISTANCE / (EYE_DISTANCE - turned.z);
        Seen {
            at: self.centre + vec2(turned.x, -turned.y) * unit,
            nearness: turned.z,
            unit,
        }
    }
}
