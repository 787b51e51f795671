//! An egg, whole or as a splash of white and yolk.

use crate::eggdrop::Landing;
use crate::scene::steps::line;
use crate::scene::{Area, Palette, Rgb, Scene, Stroke, Vec2, vec2};

const SHELL: Rgb = Rgb([250, 238, 216]);
const YOLK: Rgb = Rgb([245, 170, 20]);
const OUTLINE_DARKNESS: f32 = 0.55;

pub const EGG_SIZE: Vec2 = vec2(12.0, 16.0);
const SPLASH_SIZE: Vec2 = vec2(22.0, 7.0);
const YOLK_RADIUS: f32 = 4.5;
// Both offsets are from where the whole egg's centre would be.
const SPLASH_OFFSET: Vec2 = vec2(1.0, 4.5);
const YOLK_OFFSET: Vec2 = vec2(1.0, 3.0);

pub fn draw_egg(scene: &mut Scene, centre: Vec2, landing: Landing, palette: &Palette) {
    let outline = Stroke::new(line::THIN, SHELL.mix(palette.metal, OUTLINE_DARKNESS));
    match landing {
        Landing::Survives => {
            let egg = Area::around(centre, EGG_SIZE);
            scene.outlined(egg, EGG_SIZE.x / 2.0, SHELL, outline);
        }
        Landing::Breaks => {
            let splash = Area::around(centre + SPLASH_OFFSET, SPLASH_SIZE);
            scene.outlined(splash, SPLASH_SIZE.y / 2.0, SHELL, outline);
            scene.disc(centre + YOLK_OFFSET, YOLK_RADIUS, YOLK);
        }
    }
}

/// A row of `eggs` eggs, cut off after the first few. The first `whole` of them are unbroken.
pub fn carton(eggs: u64, whole: u64, palette: &Palette) -> Scene {
    const MOST_DRAWN: u64 = 6;
    const CELL: Vec2 = vec2(24.0, 20.0);

    let mut scene = Scene::new(CELL * vec2(MOST_DRAWN as f32, 1.0));
    for index in 0..eggs.min(MOST_DRAWN) {
        let landing = if index < whole {
            Landing::Survives
        } else {
            Landing::Breaks
        };
        draw_egg(
            &mut scene,
            CELL * vec2(index as f32 + 0.5, 0.5),
            landing,
            palette,
        );
    }
    scene
}
