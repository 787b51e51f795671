//! Buildings for a slide: one after some drops, and one whose height is the question.

use super::building::Building;
use super::egg::Egg;
use super::lawn::Eggs;
use super::storeys::{draw_flat_roof, draw_storey};
use crate::eggdrop::{Drops, Landing, Run, Situation};
use crate::scene::steps::{line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::words::counted;

/// The situation before each drop, and after the last.
pub struct Dropped(pub Vec<Situation>);

impl Dropped {
    pub fn now(&self) -> Situation {
        self.0[self.0.len() - 1]
    }

    pub fn in_size(&self, size: Vec2, palette: &Palette) -> Scene {
        let run = Drops(&self.0);
        let made = run.drop_count();
        let building = Building {
            floors: run.floors(),
            window: 1..=run.floors(),
            now: self.now(),
            drops: &run.recent_drops(made, made),
            truth: None,
            eggs: Some(Eggs::after(&run, made)),
            fall: 1.0,
            size,
            palette,
        };
        building.draw()
    }
}

impl Figure for Dropped {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        const WIDEST: f32 = 520.0;

        let size = canvas.room.with_x(canvas.room.x.min(WIDEST));
        self.in_size(size, canvas.palette).into()
    }
}

pub struct UnknownHeight {
    pub eggs: u64,
    pub drops: u64,
}

impl Figure for UnknownHeight {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        /// From the ground up. The empty ones stand for the floors that are left out.
        const STOREYS: [&str; 9] = ["1", "2", "3", "4", "", "", "", "", "?"];
        const LEFT_OUT: usize = 6;
        const WIDTH: f32 = 130.0;
        const EGG: f32 = 62.0;

        let Canvas { room, palette, .. } = *canvas;
        let pitch = (room.y - 4.0 * line::BOLD) / STOREYS.len() as f32;
        let ground = room.y - line::BOLD;
        let font = Font::bold(text_size::HEADING, palette.ink);
        let mut scene = Scene::new(room);
        for (index, words) in STOREYS.into_iter().enumerate() {
            let top = ground - pitch * (index + 1) as f32;
            let area = Area::new(0.0, top, WIDTH, pitch - line::THIN);
            if index == LEFT_OUT {
                scene.text(area.centre(), Align::Centre, font, "…");
            } else {
                draw_storey(&mut scene, area, palette.materials.wall, font, words);
            }
            if index + 1 == STOREYS.len() {
                draw_flat_roof(&mut scene, area, palette);
            }
        }

        let lawn = WIDTH + EGG / 2.0;
        for place in 0..self.eggs {
            let foot = vec2(lawn + EGG * (place as f32 + 0.5), ground);
            Egg { foot, height: EGG }.draw(&mut scene, Landing::Survives);
        }
        let end = lawn + EGG * self.eggs as f32;
        let stroke = Stroke::new(line::BOLD, palette.metal);
        scene.line([vec2(0.0, ground), vec2(end, ground)], stroke);

        let supply = format!(
            "{} and {}",
            counted(self.eggs, "egg"),
            counted(self.drops, "drop")
        );
        let over_the_eggs = vec2(lawn.midpoint(end), ground - 1.5 * EGG);
        scene.text(over_the_eggs, Align::Centre, font, supply);
        scene.into()
    }
}
