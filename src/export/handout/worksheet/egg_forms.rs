//! The picture that opens an egg-drop lesson.

use super::forms::write_in;
use crate::eggdrop::Landing;
use crate::export::handout::printed::Printed;
use crate::export::handout::sheets::{GAP, PAPER, PROSE, WIDTH};
use crate::scene::eggdrop::{Egg, draw_flat_roof, draw_storey};
use crate::scene::steps::text_size;
use crate::scene::{Area, Font, Scene, Vec2, vec2};

const FLOORS: u64 = 5;
const DROP_FROM: u64 = 3;
const FLOOR_SIZE: Vec2 = vec2(124.0, 20.0);
const ROOM_FOR_ROOF: f32 = 6.0;
const ROOM_FOR_EGG: f32 = 40.0;

/// A small building twice, with what each outcome of one drop shows.
pub fn two_outcomes() -> Printed {
    let mut both = Printed::default();
    for (half, landing) in Landing::BOTH.into_iter().enumerate() {
        both.place(
            one_outcome(landing),
            vec2(half as f32 * WIDTH / 2.0, ROOM_FOR_ROOF),
        );
    }
    both
}

fn one_outcome(landing: Landing) -> Printed {
    let mut scene = Scene::new(vec2(WIDTH / 2.0, FLOORS as f32 * FLOOR_SIZE.y));
    for floor in 1..=FLOORS {
        let (state, wall) = match landing {
            Landing::Survives if floor <= DROP_FROM => ("safe", PAPER.materials.safe_wall),
            Landing::Breaks if floor >= DROP_FROM => ("breaks", PAPER.materials.unsafe_wall),
            _ => ("untested", PAPER.materials.wall),
        };
        let area = Area {
            min: vec2(0.0, (FLOORS - floor) as f32 * FLOOR_SIZE.y),
            size: FLOOR_SIZE - vec2(0.0, 1.0),
        };
        let font = Font::medium(text_size::CAPTION, PAPER.ink);
        draw_storey(
            &mut scene,
            area,
            wall,
            font,
            &format!("Floor {floor}: {state}"),
        );
        if floor == FLOORS {
            draw_flat_roof(&mut scene, area, PAPER);
        }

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
    Printed::picture(scene, format!("A building of {FLOORS} floors. {words}"))
}
