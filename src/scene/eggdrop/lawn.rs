//! The eggs at the foot of the building, and the one that is on its way there.

use std::f32::consts::PI;
use std::iter::repeat_n;

use super::egg::Egg;
use crate::eggdrop::{Landing, Run};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Palette, Scene, Vec2, vec2};
use crate::words::compact;

/// The share of a fall that passes before the egg lands. It then bounces or splashes.
pub const LANDS_AT: f32 = 0.65;
const TALLEST_EGG: f32 = 30.0;
/// The room for an egg or a splash, as a multiple of an egg's height.
const ROOM_FOR_EACH: f32 = 1.35;
/// Beyond this, one egg stands for all that are whole, with their number.
const MOST_DRAWN: u64 = 3;

/// The eggs once the latest has landed.
#[derive(Clone, Copy)]
pub struct Eggs {
    pub whole: u64,
    pub broken: u64,
}

impl Eggs {
    pub fn after(run: &dyn Run, drops: u64) -> Self {
        let whole = run.situation(drops).cell.eggs;
        let broken = run.situation(0).cell.eggs - whole;
        Self { whole, broken }
    }
}

/// The latest egg, while it moves.
#[derive(Clone, Copy)]
pub struct Fall {
    pub from: Vec2,
    pub landing: Landing,
    /// From 0 to 1.
    pub share_done: f32,
}

pub struct Lawn {
    /// The left end of the line that the eggs stand on.
    pub start: Vec2,
    pub width: f32,
    pub eggs: Eggs,
}

impl Lawn {
    pub fn draw(&self, scene: &mut Scene, fall: Option<Fall>, palette: &Palette) {
        let Eggs { whole, broken } = self.eggs;
        let are_many = whole.saturating_add(broken) > MOST_DRAWN;
        let (splashes, shells) = if are_many {
            (broken.min(1), whole.min(1))
        } else {
            (broken, whole)
        };
        let landings = repeat_n(Landing::Breaks, splashes as usize)
            .chain(repeat_n(Landing::Survives, shells as usize));
        let moving_place =
            fall.map(|fall| splashes.saturating_sub((fall.landing == Landing::Breaks).into()));

        for (place, landing) in (0..).zip(landings) {
            let egg = self.egg_at(place);
            match fall.filter(|_| moving_place == Some(place)) {
                Some(fall) => fall.draw(scene, egg),
                None => egg.draw(scene, landing),
            }
        }

        let has_landed = fall.is_none_or(|fall| fall.share_done >= LANDS_AT);
        if are_many && whole > 1 && has_landed {
            let egg = self.egg_at(splashes);
            let at = egg.foot + egg.height * vec2(0.5, -0.6);
            let font = Font::bold(text_size::BODY, palette.ink);
            let room = self.start.x + self.width - at.x;
            scene.fitted_text(
                at,
                Align::Left,
                font,
                &format!("× {}", compact(whole)),
                room,
            );
        }
    }

    fn egg_at(&self, place: u64) -> Egg {
        let height = (self.width / MOST_DRAWN as f32 / ROOM_FOR_EACH).min(TALLEST_EGG);
        let across = (place as f32 + 0.6) * ROOM_FOR_EACH * height;
        Egg {
            foot: self.start + vec2(across, 0.0),
            height,
        }
    }
}

impl Fall {
    /// `at_rest` is where the egg ends up.
    fn draw(self, scene: &mut Scene, at_rest: Egg) {
        let mut egg = at_rest;
        if self.share_done < LANDS_AT {
            // It gathers speed as it falls.
            let time = self.share_done / LANDS_AT;
            egg.foot = self.from + (at_rest.foot - self.from) * vec2(time, time * time);
            return egg.draw(scene, Landing::Survives);
        }

        let time = (self.share_done - LANDS_AT) / (1.0 - LANDS_AT);
        match self.landing {
            Landing::Survives => egg.foot.y -= 0.7 * egg.height * (PI * time).sin(),
            Landing::Breaks => egg.height *= 0.6 + 0.4 * time + 0.4 * (PI * time).sin(),
        }
        egg.draw(scene, self.landing);
    }
}
