//! The picture is right from every side, and a step can be followed from it.

use glam::Vec3;
use itertools::iproduct;

use super::body::{Body, Detail};
use super::camera::Projection;
use super::sighting::Sighting;
use super::surface::{Part, Surface};
use super::*;
use crate::chain::geometry::{MARBLE_RADIUS, Motion, Pose};
use crate::chain::{Marbles, Move, MoveGroup, Position, SLOTS, Shape};
use crate::scene::{Area, Palette, Vec2, vec2};

const SIZE: Vec2 = vec2(640.0, 520.0);

fn cameras() -> impl Iterator<Item = Camera> + Clone {
    iproduct!([14.0, 75.0, 150.0, -100.0], [36.0, -50.0, 5.0, 85.0])
        .map(|(yaw, pitch)| Camera::at_degrees(yaw, pitch))
}

fn sight(pose: Pose, camera: Camera) -> (Projection, Sighting) {
    let projection = Projection::new(camera, Area::at_origin(SIZE));
    let surface = Surface::new(pose, &projection, Detail::Fine);
    (
        projection,
        Sighting::new(&surface, pose, &projection, Look::Solid),
    )
}

#[test]
fn the_faces_of_the_body_look_the_way_of_their_normals() {
    for detail in [Detail::Fine, Detail::Coarse] {
        let body = Body::of(detail);
        for face in &body.faces {
            let [a, b, c, d] = face.corners.map(|corner| &body.points[corner as usize]);
            assert!((c.at - a.at).cross(d.at - b.at).dot(a.normal + c.normal) > 0.0);
        }
    }
}

/// How far `ray` goes from the eye before it meets a triangle, if it does.
fn meets(ray: Vec3, [a, b, c]: [Vec3; 3]) -> Option<f32> {
    let [a, b, c] = [a, b, c].map(|corner| corner - Projection::EYE);
    let sides = [a.cross(b), b.cross(c), c.cross(a)].map(|normal| normal.dot(ray));
    let is_inside = sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
    let normal = (b - a).cross(c - a);
    is_inside
        .then(|| normal.dot(a) / normal.dot(ray))
        .filter(|distance| distance.is_finite())
}

/// The nearest part along a ray, found without any sorting of faces.
fn nearest_part(ray: Vec3, pose: Pose, projection: &Projection) -> Option<Part> {
    let body = Body::of(Detail::Fine);
    let mut hits = Vec::new();
    for half in crate::chain::Half::BOTH {
        let turn = projection.turn * glam::Mat3::from_quat(pose.turn_of(half));
        for face in &body.faces {
            let [a, b, c, d] = face
                .corners
                .map(|corner| turn * body.points[corner as usize].at);
            hits.extend(
                meets(ray, [a, b, c])
                    .or(meets(ray, [a, c, d]))
                    .map(|at| (at, Part::Half(half))),
            );
        }
    }
    for slot in 0..SLOTS {
        let centre = projection.turn * pose.marble_centre(slot) - Projection::EYE;
        let inside = MARBLE_RADIUS.powi(2) - centre.reject_from(ray).length_squared();
        hits.extend((inside > 0.0).then(|| (centre.dot(ray) - inside.sqrt(), Part::Marble(slot))));
    }
    Some(hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

#[test]
fn sorted_faces_show_what_rays_meet_from_every_side_and_through_a_twist() {
    let mut tried = 0;
    let mut wrong = 0;
    for (camera, done) in iproduct!(cameras(), [0.0, 0.5, 0.8]) {
        let pose = Pose {
            shape: Shape::Asymmetric,
            motion: Some(Motion {
                step: Move::TwistAway,
                done,
            }),
        };
        let (projection, sighting) = sight(pose, camera);
        for (across, up) in iproduct!(-6..6, -3..3) {
            // These are the centres of cells of the sighting's grid.
            let target = vec2(across as f32, up as f32) * 9.0 / 16.0 + 0.5 / 16.0;
            let ray = (target.extend(0.0) - Projection::EYE).normalize();
            let painted = sighting.part_at(projection.see_turned(target.extend(0.0)).at);
            tried += 1;
            wrong += u32::from(painted != nearest_part(ray, pose, &projection));
        }
    }
    // A marble is painted as a polygon, so a ray that grazes one may disagree.
    assert!(wrong * 300 < tried, "{wrong} of {tried}");
}

#[test]
fn the_ringed_marble_shows_and_moves_on_screen_as_the_words_say() {
    let slides = Move::ALL.into_iter().filter(|step| !step.is_twist());
    let near_the_grip = [
        Camera::GRIP,
        Camera::at_degrees(-39.0, 11.0),
        Camera::at_degrees(49.0, 61.0),
    ];
    for (shape, step, camera) in iproduct!(
        Shape::BOTH,
        slides,
        near_the_grip.into_iter().chain(cameras())
    ) {
        let (projection, sighting) = sight(Pose::at_rest(shape), camera);
        for count in [1, 4, 7] {
            let guide = Guide::new(
                MoveGroup {
                    step,
                    count,
                    first: 0,
                },
                shape,
                camera,
            );
            let lead = guide.lead.unwrap();
            // From straight along its axis, a ring shows only slivers of its marbles.
            let ring = shape.slots(step.ring().unwrap());
            let best = ring
                .map(|slot| sighting.share_shown(slot))
                .fold(0.0, f32::max);
            assert!(
                sighting.share_shown(lead.slot) > (best / 2.0).min(0.25),
                "{camera:?} {step} {shape:?}"
            );

            let x_after = |done| {
                projection
                    .see(
                        Pose {
                            shape,
                            motion: Some(Motion { step, done }),
                        }
                        .marble_centre(lead.slot),
                    )
                    .at
                    .x
            };
            let goes = if x_after(count as f32 / 10.0) < x_after(0.0) {
                "left"
            } else {
                "right"
            };
            let words = guide.instruction();
            assert!(
                words.contains(&format!(" {goes} at the ")) || words.ends_with("along the arrow"),
                "{words} {camera:?} {shape:?}"
            );
        }
    }
}

#[test]
fn moving_the_ringed_marble_to_its_goal_is_the_step() {
    for (seed, step, count) in iproduct!(0..4, Move::ALL, 1..8) {
        let before = Position::random(seed);
        let group = MoveGroup {
            step,
            count,
            first: 0,
        };
        let Some(lead) = Guide::new(group, before.shape(), Camera::GRIP).lead else {
            continue;
        };
        let moved = Pose {
            shape: before.shape(),
            motion: Some(Motion {
                step,
                done: count as f32,
            }),
        };
        let goal = Pose::at_rest(before.shape()).marble_centre(lead.goal);
        assert!(moved.marble_centre(lead.slot).distance(goal) < 1e-3);
        assert_eq!(
            before.after(&group.moves()).marbles()[lead.goal],
            before.marbles()[lead.slot]
        );
    }
}

#[test]
fn every_marble_has_a_camera_that_shows_it() {
    for shape in Shape::BOTH {
        let mut camera = Camera::GRIP;
        for slot in 0..SLOTS {
            camera = camera_on(shape, slot, camera);
            let (_, sighting) = sight(Pose::at_rest(shape), camera);
            assert!(
                sighting.share_shown(slot) > 0.25,
                "{shape:?} {slot}: {}",
                sighting.share_shown(slot)
            );
        }
    }
}

#[test]
fn the_maps_show_each_marble_once_in_both_layouts() {
    let marbles = Marbles::default();
    for (seed, size) in iproduct!(0..4, [SIZE, vec2(600.0, 200.0)]) {
        let model = Model::of(Position::random(seed), &marbles, &Palette::LIGHT);
        let board = Board::new(&model, size, Camera::GRIP, 1.0);
        assert_eq!(board.maps.targets.len(), SLOTS);
        for target in &board.maps.targets {
            let grip = Grip::Marble {
                slot: target.key,
                is_on_map: true,
            };
            assert_eq!(board.grip_at(target.area.centre()), Some(grip));
        }
    }
}

#[test]
fn no_orbit_takes_a_marble_out_of_a_wide_picture() {
    let size = vec2(900.0, 300.0);
    for (yaw, pitch, shape) in iproduct!(-12..12, -5..=5, Shape::BOTH) {
        let camera = Camera::at_degrees(15.0 * yaw as f32, 17.0 * pitch as f32);
        let projection = Projection::new(camera, Area::at_origin(size));
        for slot in 0..SLOTS {
            let seen = projection.see(Pose::at_rest(shape).marble_centre(slot));
            let reach = (seen.at.y - size.y / 2.0).abs() + MARBLE_RADIUS * seen.unit;
            assert!(reach <= size.y / 2.0, "{camera:?}");
        }
    }
}

#[test]
fn no_long_slide_has_to_be_counted() {
    use crate::chain::{MoveGroup, Ring, Shape, tidy};

    for (shape, ring, places) in iproduct!(Shape::BOTH, Ring::BOTH, -9..=9) {
        let steps = MoveGroup::all_in(&tidy::slide(shape, ring, places));
        for step in steps.into_iter().filter(|step| step.is_long_slide()) {
            let guide = Guide::new(step, shape, Camera::GRIP);
            let has_landmark = guide.landmark().is_some_and(|words| words.contains("just"));
            let fits_in_view = step.count == 4 && guide.lead.unwrap().is_goal_in_sight;
            assert!(has_landmark || fits_in_view, "{step} {shape:?}");
        }
    }
}

#[test]
fn the_slide_before_a_trick_takes_the_ringed_marble_to_the_place_that_is_named_and_drawn() {
    use crate::chain::stages::{Purpose, Route};

    let marbles = Marbles::default();
    let mut slides = 0;
    for part in (0..10).flat_map(|seed| Route::solving(Position::scrambled(seed, 60)).parts) {
        let (approach, name, tag) = match part.purpose {
            Purpose::Link => continue,
            Purpose::Trade(trade) => (trade.approach(), "the trading place", "trading place"),
            Purpose::Hop(planned) => {
                let letter = crate::wording::chain::method::place_letter(planned.hop);
                (planned.approach(), letter, letter)
            }
        };
        for step in MoveGroup::all_in(&approach) {
            let position = part.start.after(&approach[..step.first]);
            let mut model = Model::of(position, &marbles, &Palette::LIGHT);
            model.mark(&Marks::of(&part, step.first));
            let guide = Guide::new(step, position.shape(), Camera::GRIP).about_marks_of(&model);

            assert!(model.is_marked[guide.followed().unwrap().slot]);
            assert!(
                guide
                    .advice(&model)
                    .ends_with(&format!("marble to {name}."))
            );
            let is_the_tag =
                |shape: &_| matches!(shape, crate::scene::Shape::Text { text, .. } if text == tag);
            assert!(ring_maps(&model, 500.0).shapes.iter().any(is_the_tag));
            slides += 1;
        }
    }
    assert!(slides > 100);
}

#[test]
fn no_arrow_leaves_the_picture() {
    let marbles = Marbles::default();
    let linked = Position::solved();
    let nested = linked.after(&[Move::TwistAway]);
    let sizes = [vec2(336.0, 270.0), vec2(329.0, 114.0), SIZE];
    for (position, size, step, count) in iproduct!([linked, nested], sizes, Move::ALL, [1, 2, 4, 7])
    {
        let step = MoveGroup::all_in(&vec![step; count])[0];
        let mut model = Model::of(position, &marbles, &Palette::PAPER);
        model.guide = Some(Guide::new(step, position.shape(), Camera::GRIP));

        let bounds = Board::for_paper(&model, size).bounds();
        let picture = Area::at_origin(size).expanded(1.0);
        assert!(
            picture.contains(bounds.min) && picture.contains(bounds.max()),
            "{step} in {size}: {bounds:?}"
        );
    }
}
