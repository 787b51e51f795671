//! Chooses what to point at so that a step can be followed by eye, and says it in words that agree
//! with the view.

use std::sync::OnceLock;

use super::body::Detail;
use super::camera::{Camera, Projection};
use super::sighting::{Look, Sighting};
use super::surface::Surface;
use crate::chain::geometry::Pose;
use crate::chain::{Move, MoveGroup, Ring, SLOTS, Shape};
use crate::scene::{Area, Vec2};
use crate::words::counted;

/// A marble counts as in sight if this much of it shows.
const IN_SIGHT: f32 = 0.3;
/// Showing more than this makes a marble no easier to see.
const PLAIN_SIGHT: f32 = 0.55;

/// A step, and how it is shown from one camera.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guide {
    pub step: MoveGroup,
    pub(super) shape: Shape,
    /// `None` for a twist.
    pub lead: Option<Lead>,
    /// A marble that the lesson is about, which is followed in the lead's place.
    pub(super) subject: Option<Lead>,
    /// Whether each slot of the sliding ring can be seen on the solid model.
    pub(super) is_in_sight: [bool; SLOTS],
    /// Whether left, right, front and top are on screen as they are in the hands.
    pub(super) agrees_with_grip: bool,
}

/// The marble to slide.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lead {
    pub slot: usize,
    /// The slot in which it must end up.
    pub goal: usize,
    pub is_goal_in_sight: bool,
}

impl Guide {
    pub fn new(step: MoveGroup, shape: Shape, camera: Camera) -> Self {
        let sliding = step
            .step
            .ring()
            .map(|ring| (ring, shares_shown(shape, camera)));
        Self {
            step,
            shape,
            lead: sliding.map(|(ring, shown)| choose_lead(step, ring, shape, camera, &shown)),
            subject: None,
            is_in_sight: sliding
                .map_or([false; SLOTS], |(_, shown)| shown.map(|it| it >= IN_SIGHT)),
            agrees_with_grip: camera.agrees_with_grip(),
        }
    }

    /// The marble that gets the ring and the arrow.
    pub fn followed(&self) -> Option<Lead> {
        self.subject.or(self.lead)
    }

    /// Whether only the maps can show that marble.
    pub(super) fn follows_a_hidden_marble(&self) -> bool {
        self.subject
            .is_some_and(|subject| !self.is_in_sight[subject.slot])
    }

    /// What to do, without a full stop.
    pub fn instruction(&self) -> String {
        let MoveGroup { step, count, .. } = self.step;
        if step.is_twist() {
            let how_far = self.step.how_far();
            return match step {
                _ if !self.agrees_with_grip => {
                    format!("Twist the dark half along the arrow, {how_far}")
                }
                Move::TwistAway => format!("Twist the right half away from you, {how_far}"),
                _ => format!("Twist the right half toward you, {how_far}"),
            };
        }
        if !self.agrees_with_grip {
            return format!(
                "Slide the ringed marble {} along the arrow",
                counted(count, "place")
            );
        }
        format!("Slide the {}", self.step.phrase())
    }

    /// Where the ringed marble ends, if the slide is too long to count and that is easy to say.
    pub fn landmark(&self) -> Option<String> {
        let goal = self.lead?.goal;
        let is_of_use = self.agrees_with_grip && self.step.is_long_slide();
        (is_of_use && is_beside_seam(self.shape, goal)).then(|| self.shape.place_in_ring(goal))
    }
}

/// The words say how the front or the top goes, and the far side goes the other way.
pub(super) fn is_on_the_near_side(shape: Shape, slot: usize) -> bool {
    let centre = Pose::at_rest(shape).marble_centre(slot);
    centre.y + centre.z > 0.5
}

fn is_beside_seam(shape: Shape, slot: usize) -> bool {
    let arc = shape.arc(shape.ring_of(slot), shape.half_of(slot));
    slot == arc.start || slot + 1 == arc.end
}

/// How much of each marble shows from `camera`.
fn shares_shown(shape: Shape, camera: Camera) -> [f32; SLOTS] {
    // Any size will do, since the grid of a sighting is scaled to the puzzle.
    let projection = Projection::new(camera, Area::at_origin(Vec2::splat(500.0)));
    let pose = Pose::at_rest(shape);
    let surface = Surface::new(pose, &projection, Detail::Coarse);
    let sighting = Sighting::new(&surface, pose, &projection, Look::Solid);
    std::array::from_fn(|slot| sighting.share_shown(slot))
}

/// A marble that shows well, and whose goal does too if that can be had. For a long slide, a goal
/// beside the seam matters more, since it can be found on the real puzzle without counting.
fn choose_lead(
    step: MoveGroup,
    ring: Ring,
    shape: Shape,
    camera: Camera,
    shown: &[f32; SLOTS],
) -> Lead {
    /// Among equals, an arrow near the seam is clear of the puzzle's ends.
    const COST_OF_DISTANCE: f32 = 0.01;

    let pose = Pose::at_rest(shape);
    let lead_at = |slot| {
        let goal = step.slot_after(slot, shape);
        Lead {
            slot,
            goal,
            is_goal_in_sight: shown[goal] >= IN_SIGHT,
        }
    };
    let merit = |lead: &Lead| {
        let [from, to] = [lead.slot, lead.goal].map(|slot| shown[slot].min(PLAIN_SIGHT));
        let off_centre = (pose.marble_centre(lead.slot).x + pose.marble_centre(lead.goal).x).abs();
        let goal_merit = if lead.is_goal_in_sight && from >= IN_SIGHT {
            to
        } else {
            0.0
        };
        let has_landmark =
            step.is_long_slide() && from >= IN_SIGHT && is_beside_seam(shape, lead.goal);
        f32::from(has_landmark) + from + goal_merit - COST_OF_DISTANCE * off_centre
    };
    let fits_the_words =
        |&slot: &usize| !camera.agrees_with_grip() || is_on_the_near_side(shape, slot);

    let leads = shape.slots(ring).filter(fits_the_words).map(lead_at);
    leads
        .max_by(|a, b| merit(a).total_cmp(&merit(b)))
        .expect("half of a ring fits the words")
}

struct Viewpoint {
    camera: Camera,
    shown: [f32; SLOTS],
}

/// A camera that shows the marble in `slot` well, and is as near to the `present` one as may be.
pub fn camera_on(shape: Shape, slot: usize, present: Camera) -> Camera {
    /// The share of a marble that is worth a turn of one radian.
    const COST_OF_TURNING: f32 = 0.06;
    /// Views near the grip's are easier to match to the puzzle in the hands.
    const COST_OF_STRANGENESS: f32 = 0.04;

    if shares_shown(shape, present)[slot] >= PLAIN_SIGHT {
        return present;
    }
    let merit = |view: &Viewpoint| {
        view.shown[slot].min(PLAIN_SIGHT)
            - COST_OF_TURNING * view.camera.distance(present)
            - COST_OF_STRANGENESS * view.camera.distance(Camera::GRIP)
    };
    let best = viewpoints(shape)
        .iter()
        .max_by(|a, b| merit(a).total_cmp(&merit(b)));
    best.map_or(present, |view| view.camera)
}

/// Cameras all round the puzzle.
fn viewpoints(shape: Shape) -> &'static [Viewpoint] {
    const YAWS: [f32; 8] = [14.0, 55.0, -25.0, -60.0, 125.0, 166.0, 205.0, 240.0];
    const PITCHES: [f32; 4] = [36.0, -36.0, 62.0, 12.0];
    static LINKED: OnceLock<Vec<Viewpoint>> = OnceLock::new();
    static NESTED: OnceLock<Vec<Viewpoint>> = OnceLock::new();

    let known = match shape {
        Shape::Asymmetric => &LINKED,
        Shape::Symmetric => &NESTED,
    };
    known.get_or_init(|| {
        let view = |(yaw, pitch)| {
            let camera = Camera::at_degrees(yaw, pitch);
            Viewpoint {
                camera,
                shown: shares_shown(shape, camera),
            }
        };
        itertools::iproduct!(YAWS, PITCHES).map(view).collect()
    })
}
