//! The balance itself: its stand, its beam, its needle and its two pans.

use std::f32::consts::PI;

use crate::oddball::Outcome;
use crate::scene::steps::line;
use crate::scene::{Area, Palette, Scene, Stroke, Vec2, vec2};

// These lengths are those of a balance of the usual size.
/// How far a pan rises or sinks.
pub const SWING: f32 = 10.0;
/// From the pivot to a bottom corner of the base.
pub const STAND: Vec2 = vec2(40.0, 33.0);
const BASE_HEIGHT: f32 = 7.0;
const BEAM_THICKNESS: f32 = 6.0;
const DISH_DEPTH: f32 = 8.0;
const NEEDLE: f32 = 42.0;
const BLOCK_WIDTH: f32 = 11.0;

/// How far the needle leans when a pan is down, in radians.
const NEEDLE_LEAN: f32 = 0.24;
/// A smaller balance has no needle.
const SMALLEST_WITH_A_NEEDLE: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Beam {
    /// Blocks keep it level, so that it can't be taken for one that balances.
    Held,
    /// From −1, with the left pan up, to 1, with the left pan down.
    Tilted(f32),
}

impl Beam {
    pub const LEVEL: Self = Self::Tilted(0.0);

    /// It is held until there is an `outcome`.
    pub fn after(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Held, |outcome| Self::Tilted(outcome.tilt()))
    }

    fn tilt(self) -> f32 {
        match self {
            Self::Held => 0.0,
            Self::Tilted(tilt) => tilt,
        }
    }
}

pub struct Instrument {
    pub pivot: Vec2,
    /// Its size as a share of the usual.
    pub size: f32,
    /// From the pivot to the middle of a pan.
    pub arm: f32,
    pub pan_width: f32,
    pub beam: Beam,
    /// Whether its blocks stand on the table. Otherwise they stand on its base, and take less room.
    pub has_a_table: bool,
}

/// From the end of the beam up to the rim of its pan. A balance on a table can spare more height.
pub fn post(has_a_table: bool) -> f32 {
    if has_a_table { 24.0 } else { 16.0 }
}

impl Instrument {
    /// The middle of the left pan's rim, and of the right's.
    pub fn pans(&self) -> [Vec2; 2] {
        self.ends()
            .map(|end| end - vec2(0.0, post(self.has_a_table) * self.size))
    }

    pub fn draw(&self, scene: &mut Scene, palette: &Palette) {
        if self.beam == Beam::Held {
            self.draw_blocks(scene, palette);
        }
        self.draw_stand(scene, palette);
        if self.size >= SMALLEST_WITH_A_NEEDLE {
            self.draw_needle(scene, palette);
        }
        self.draw_beam(scene, palette);
        for pan in self.pans() {
            self.draw_dish(scene, pan, palette);
        }
    }

    fn ends(&self) -> [Vec2; 2] {
        let to_the_right = vec2(self.arm, -self.beam.tilt() * SWING * self.size);
        [self.pivot - to_the_right, self.pivot + to_the_right]
    }

    /// The point that lies so far from the pivot in a balance of the usual size.
    fn at(&self, across: f32, down: f32) -> Vec2 {
        self.pivot + vec2(across, down) * self.size
    }

    fn draw_blocks(&self, scene: &mut Scene, palette: &Palette) {
        let across = if self.has_a_table {
            self.arm / self.size
        } else {
            STAND.x - BLOCK_WIDTH
        };
        for middle in [-across, across] {
            let top_left = self.at(middle - BLOCK_WIDTH / 2.0, 0.0);
            let block = Area::between(top_left, self.at(middle + BLOCK_WIDTH / 2.0, STAND.y));
            scene.fill(block, self.size, palette.materials.wood);
        }
    }

    fn draw_stand(&self, scene: &mut Scene, palette: &Palette) {
        const HALF_TOP: f32 = 10.0;
        const HALF_FOOT: f32 = 19.0;

        let iron = palette.materials.iron;
        let foot = STAND.y - BASE_HEIGHT / 2.0;
        let corners = [
            self.at(-HALF_TOP, 0.0),
            self.at(HALF_TOP, 0.0),
            self.at(HALF_FOOT, foot),
            self.at(-HALF_FOOT, foot),
        ];
        scene.polygon(corners, iron);

        let top_left = self.at(-STAND.x, STAND.y - BASE_HEIGHT);
        let base = Area::between(top_left, self.at(STAND.x, STAND.y));
        scene.fill(base, 0.4 * base.size.y, iron.shaded());
    }

    /// The needle points at a green mark on its scale when the pans balance.
    fn draw_needle(&self, scene: &mut Scene, palette: &Palette) {
        const SCALE_THICKNESS: f32 = 4.0;

        let tip = |tilt: f32| {
            let (across, up) = (-tilt * NEEDLE_LEAN).sin_cos();
            self.at(NEEDLE * across, -NEEDLE * up)
        };
        let pen = |colour| Stroke::new(SCALE_THICKNESS * self.size, colour);
        scene.line([-1.1, -0.5, 0.0, 0.5, 1.1].map(tip), pen(palette.edge));
        scene.line([-0.1, 0.1].map(tip), pen(palette.materials.safe_wall));

        let needle = Stroke::new(line::MEDIUM * self.size.min(1.3), palette.ink);
        scene.line([self.pivot, tip(self.beam.tilt())], needle);
    }

    fn draw_beam(&self, scene: &mut Scene, palette: &Palette) {
        let brass = palette.materials.brass;
        let thickness = BEAM_THICKNESS * self.size;
        let ends = self.ends();

        scene.band(ends.to_vec(), Stroke::new(thickness, brass.shaded()));
        let upper_side = ends.map(|end| end - vec2(0.0, 0.15 * thickness));
        scene.band(upper_side.to_vec(), Stroke::new(0.7 * thickness, brass));
        for (end, pan) in ends.into_iter().zip(self.pans()) {
            scene.band(
                vec![end, pan],
                Stroke::new(0.75 * thickness, brass.shaded()),
            );
            scene.disc(end, 0.75 * thickness, brass.shaded());
        }
        scene.disc(self.pivot, 1.25 * thickness, brass.shaded());
        scene.disc(self.pivot, 0.55 * thickness, brass.lit());
    }

    fn draw_dish(&self, scene: &mut Scene, rim: Vec2, palette: &Palette) {
        const SIDES: u8 = 12;
        const RIM_THICKNESS: f32 = 2.5;

        let steel = palette.materials.steel;
        let radii = vec2(self.pan_width / 2.0 - self.size, DISH_DEPTH * self.size);
        let angles = (0..=SIDES).map(|corner| PI * f32::from(corner) / f32::from(SIDES));
        let underside = angles.map(|angle| rim + radii * Vec2::from_angle(angle));
        scene.polygon(Vec::from_iter(underside), steel);

        let half = vec2(self.pan_width / 2.0, 0.0);
        let pen = Stroke::new(RIM_THICKNESS * self.size, steel.shaded());
        scene.line([rim - half, rim + half], pen);
    }
}
