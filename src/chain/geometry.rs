//! Where the track and the marbles are in space.
//!
//! The unit is the distance from one marble to the next. x points right, y up and z toward the
//! viewer. Each arc is two straight runs, parallel to the x axis, joined by a half circle.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3};

use super::moves::Move;
use super::ring::{Half, Ring};
use super::shape::Shape;

/// The distance from the twist axis to the centres of the marbles on a straight run.
pub const TRACK_RADIUS: f32 = 1.4;
pub const MARBLE_RADIUS: f32 = 0.48;

/// A move that is part of the way done.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motion {
    pub step: Move,
    /// How many times `step` has been made, with a fraction for the one under way.
    pub done: f32,
}

/// The puzzle's body at one instant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    /// The shape before the motion.
    pub shape: Shape,
    pub motion: Option<Motion>,
}

impl Pose {
    pub fn at_rest(shape: Shape) -> Self {
        Self {
            shape,
            motion: None,
        }
    }

    /// The centre of the marble that was in `slot` before the motion.
    pub fn marble_centre(self, slot: usize) -> Vec3 {
        self.point_on(self.shape.ring_of(slot), self.place_of(slot), TRACK_RADIUS)
    }

    /// How far along its ring that marble is, in slots.
    pub fn place_of(self, slot: usize) -> f32 {
        let ring = self.shape.ring_of(slot);
        let at_rest = (slot - self.shape.slots(ring).start) as f32 + 0.5;
        at_rest + self.slots_slid(ring)
    }

    /// The direction in which the channel is open at that marble.
    pub fn outward_of(self, slot: usize) -> Vec3 {
        self.outward_at(self.shape.ring_of(slot), self.place_of(slot))
    }

    pub fn outward_at(self, ring: Ring, along: f32) -> Vec3 {
        self.point_on(ring, along, 1.0) - self.point_on(ring, along, 0.0)
    }

    /// The turn that takes the right half of the nested puzzle to where `half` is. The two halves
    /// have the same shape.
    pub fn turn_of(self, half: Half) -> Quat {
        match (half, self.shape) {
            (Half::Left, _) => Quat::from_rotation_y(PI),
            (Half::Right, Shape::Symmetric) => {
                Quat::from_rotation_x(self.quarters_twisted() * FRAC_PI_2)
            }
            (Half::Right, Shape::Asymmetric) => {
                Quat::from_rotation_x((1.0 + self.quarters_twisted()) * FRAC_PI_2)
            }
        }
    }

    /// The point that is `along` slots from the start of `ring`, on a track of `radius`.
    pub fn point_on(self, ring: Ring, along: f32, radius: f32) -> Vec3 {
        let right = self.shape.arc(ring, Half::Right).len() as f32;
        let left = self.shape.arc(ring, Half::Left).len() as f32;
        let along = along.rem_euclid(right + left);

        if along < right {
            let twist = Quat::from_rotation_x(self.quarters_twisted() * FRAC_PI_2);
            twist * point_on_right_arc(ring, right, along, radius)
        } else {
            // The left arc is a right arc turned half way round within the ring's plane.
            -point_on_right_arc(ring, left, along - right, radius)
        }
    }

    /// How far the motion has slid `ring`, in slots. Positive is toward the higher slots.
    fn slots_slid(self, ring: Ring) -> f32 {
        match self.motion {
            Some(Motion { step, done }) if step.ring() == Some(ring) => {
                if step.slides_to_higher_slots() {
                    done
                } else {
                    -done
                }
            }
            _ => 0.0,
        }
    }

    /// How far the motion has twisted the right half, in quarter turns. Positive brings its top
    /// toward the viewer.
    fn quarters_twisted(self) -> f32 {
        match self.motion {
            Some(Motion {
                step: Move::TwistAway,
                done,
            }) => -done,
            Some(Motion {
                step: Move::TwistToward,
                done,
            }) => done,
            _ => 0.0,
        }
    }
}

/// The point `along` an arc of `length` that leaves the seam toward the right and comes back.
fn point_on_right_arc(ring: Ring, length: f32, along: f32, radius: f32) -> Vec3 {
    let straight_run = (length - PI * TRACK_RADIUS) / 2.0;
    let from_nearer_end = along.min(length - along);
    let angle = ((along - straight_run) / TRACK_RADIUS).clamp(0.0, PI);

    let x = from_nearer_end.min(straight_run) + radius * angle.sin();
    let outward = radius * angle.cos();
    match ring {
        Ring::Flat => Vec3::new(x, 0.0, outward),
        Ring::Upright => Vec3::new(x, outward, 0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Position, SLOTS};

    #[test]
    fn every_animated_move_lands_each_marble_on_its_new_slot() {
        for (seed, step) in itertools::iproduct!(0..12, Move::ALL) {
            let before = Position::random(seed);
            let after = before.after_move(step);
            let finished = Pose {
                shape: before.shape(),
                motion: Some(Motion { step, done: 1.0 }),
            };
            let rested = Pose::at_rest(after.shape());

            for slot in 0..SLOTS {
                let landed = finished.marble_centre(slot);
                let is_there = |&other: &usize| rested.marble_centre(other).distance(landed) < 1e-4;
                let new_slot = (0..SLOTS).find(is_there).unwrap();
                assert_eq!(after.marbles()[new_slot], before.marbles()[slot]);
            }
        }
    }
}
