//! Where the track and the marbles are in space, with a marble's pitch as the unit. x points
//! right, y up and z toward the viewer.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3};

use super::moves::Move;
use super::position::{Ring, Shape};

/// From the twist axis to the marbles' centres.
pub const TRACK_RADIUS: f32 = 1.4;
pub const MARBLE_RADIUS: f32 = 0.48;

/// A move that is part of the way done.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motion {
    pub step: Move,
    /// From 0 to 1.
    pub done: f32,
}

/// The point `along` a ring, counted in slots from the seam, on a track of `radius`.
pub fn on_ring(shape: Shape, ring: Ring, along: f32, radius: f32, motion: Option<Motion>) -> Vec3 {
    let [right, left] = shape.arcs(ring).map(|arc| arc.len() as f32);
    let along = along.rem_euclid(right + left);
    let (side, length, along) = if along < right {
        (1.0, right, along)
    } else {
        (-1.0, left, along - right)
    };
    let straight = (length - PI * TRACK_RADIUS) / 2.0;
    let angle = ((along - straight) / TRACK_RADIUS).clamp(0.0, PI);
    let x = side * (along.min(length - along).min(straight) + radius * angle.sin());
    let out = side * radius * angle.cos();
    let point = if ring == Ring::Flat {
        Vec3::new(x, 0.0, out)
    } else {
        Vec3::new(x, out, 0.0)
    };
    let turns = match motion {
        Some(Motion {
            step: Move::TwistAway,
            done,
        }) if side > 0.0 => -done,
        Some(Motion {
            step: Move::TwistToward,
            done,
        }) if side > 0.0 => done,
        _ => 0.0,
    };
    Quat::from_rotation_x(turns * FRAC_PI_2) * point
}

/// The centre of the marble that is in `slot` before `motion`.
pub fn marble_centre(shape: Shape, slot: usize, motion: Option<Motion>) -> Vec3 {
    let ring = shape.ring_of(slot);
    let slid = motion
        .filter(|motion| motion.step.ring() == Some(ring))
        .map_or(0.0, |motion| {
            if matches!(motion.step, Move::FrontRight | Move::TopRight) {
                motion.done
            } else {
                -motion.done
            }
        });
    on_ring(
        shape,
        ring,
        (slot - shape.slots(ring).start) as f32 + 0.5 + slid,
        TRACK_RADIUS,
        motion,
    )
}

#[cfg(test)]
mod tests {
    use super::super::{Position, SLOTS};
    use super::*;

    #[test]
    fn every_animated_move_lands_each_marble_on_its_new_slot() {
        for (seed, step) in itertools::iproduct!(0..12, Move::ALL) {
            let before = Position::scrambled(seed, None);
            let after = before.after(&[step]);
            for slot in 0..SLOTS {
                let landed = marble_centre(before.shape(), slot, Some(Motion { step, done: 1.0 }));
                let new_slot = (0..SLOTS)
                    .find(|&s| marble_centre(after.shape(), s, None).distance(landed) < 1e-4);
                assert_eq!(after.marbles()[new_slot.unwrap()], before.marbles()[slot]);
            }
        }
    }
}
