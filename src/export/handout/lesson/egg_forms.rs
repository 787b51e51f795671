//! The picture that opens an egg-drop lesson.

use super::forms::write_in;
use crate::eggdrop::Landing;
use crate::export::handout::sheets::{GAP, PAPER, PROSE, RULE, WIDTH};
use crate::scene::eggdrop::Egg;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Area, Font, Scene, Vec2, vec2};

const FLOORS: u64 = 5;
const DROP_FROM: u64 = 3;
const FLOOR_SIZE: Vec2 = vec2(104.0, 20.0);
const ROOM_FOR_EGG: f32 = 40.0;

/// A small building twice, with what each outcome of one drop shows.
pub fn two_outcomes() -> Scene {
    let mut scene = Scene::new(vec2(WIDTH, FLOORS as f32 * FLOOR_SIZE.y));
    for (half, landing) in Landing::BOTH.into_iter().enumerate() {
        scene.place(one_outcome(landing), vec2(half as f32 * WIDTH / 2.0, 0.0));
    }
    scene
}

fn one_outcome(landing: Landing) -> Scene {
    let mut scene = Scene::new(vec2(WIDTH / 2.0, FLOORS as f32 * FLOOR_SIZE.y));
    for floor in 1..=FLOORS {
        let (state, colour) = match landing {
            Landing::Survives if floor <= DROP_FROM => ("safe", PAPER.good),
            Landing::Breaks if floor >= DROP_FROM => ("breaks", PAPER.heavy),
            _ => ("untested", PAPER.muted),
        };
        let area = Area {
            min: vec2(0.0, (FLOORS - floor) as f32 * FLOOR_SIZE.y),
            size: FLOOR_SIZE,
        };
        scene.outlined(area, corner::SQUARE, PAPER.soft(colour), RULE);
        let font = Font::medium(text_size::CAPTION, colour);
        write_in(&mut scene, area, font, &format!("Floor {floor}: {state}"));

        if floor == DROP_FROM {
            let foot = area.max() + vec2(ROOM_FOR_EGG / 2.0, 0.0);
            let height = area.size.y;
            Egg { foot, height }.draw(&mut scene, landing);
        }
    }

    let words = match landing {
        Landing::Survives => format!(
            "The egg survives floor {DROP_FROM}. It would survive any lower floor too, and you \
             can use it again."
        ),
        Landing::Breaks => format!(
            "The egg breaks from floor {DROP_FROM}. It would break from any higher floor too, \
             and now it is gone."
        ),
    };
    let beside = Area::between(
        vec2(FLOOR_SIZE.x + ROOM_FOR_EGG, 0.0),
        scene.size - vec2(GAP, 0.0),
    );
    write_in(&mut scene, beside, PROSE, &words);
    scene
}
