//! The look of the building: its walls, windows, roof and door, and the sky and grass round it.

use glam::{UVec2, uvec2};

use crate::scene::steps::{corner, line};
use crate::scene::{Area, Palette, Rgb, Scene, Vec2, vec2};

/// The room that the roof takes above the top floor.
pub const ROOF: f32 = 28.0;
/// The share of the width that is the side wall, in the shade.
const SIDE_WALL: f32 = 0.08;
/// Lower storeys share their rows of windows.
const LOWEST_WINDOW_ROW: f32 = 12.0;
const WINDOW_PITCH: f32 = 17.0;
const TALLEST_WINDOW: f32 = 18.0;

pub struct Tower<'a> {
    /// The floors that are drawn.
    pub walls: Area,
    pub storey_height: f32,
    pub shows_roof: bool,
    pub shows_ground: bool,
    pub palette: &'a Palette,
}

impl Tower<'_> {
    /// Fills the whole scene.
    pub fn draw_surroundings(&self, scene: &mut Scene) {
        let materials = self.palette.materials;
        let whole = Area::at_origin(scene.size);
        scene.fill(whole, corner::BOX, materials.sky);

        let beside = vec2(
            (self.walls.max().x + whole.size.x) / 2.0,
            0.16 * whole.size.y,
        );
        let width = (0.55 * (whole.size.x - self.walls.max().x)).min(0.3 * whole.size.y);
        draw_cloud(scene, beside, width.min(80.0), materials.cloud);

        if self.shows_ground {
            let ground = Area::between(vec2(0.0, self.walls.max().y), whole.size);
            let strip = |height| Area {
                size: ground.size.with_y(height),
                ..ground
            };
            scene.fill(ground, corner::BOX, materials.grass);
            scene.fill(strip(corner::BOX), corner::SQUARE, materials.grass);
            scene.fill(
                strip(line::MEDIUM),
                corner::SQUARE,
                materials.grass.shaded(),
            );
        }
    }

    /// Paints each of the `stretches` of floors in its colour, with all that is on the walls.
    pub fn draw(&self, scene: &mut Scene, stretches: &[(Area, Rgb)]) {
        for &(area, colour) in stretches {
            self.draw_stretch(scene, area, colour);
        }
        if self.shows_ground {
            self.draw_door(scene);
        }
        if self.shows_roof {
            self.draw_roof(scene);
        }
    }

    fn front_width(&self) -> f32 {
        (1.0 - SIDE_WALL) * self.walls.size.x
    }

    /// The numbers of columns and rows of windows. The first is odd, so that the door has the middle.
    fn window_counts(&self) -> UVec2 {
        let columns = (self.front_width() / WINDOW_PITCH - 0.5) as u32 | 1;
        let rows = self.walls.size.y / self.storey_height.max(LOWEST_WINDOW_ROW);
        uvec2(columns, rows.round().max(1.0) as u32)
    }

    fn window_pitch(&self) -> Vec2 {
        let counts = self.window_counts().as_vec2() + vec2(0.5, 0.0);
        vec2(self.front_width(), self.walls.size.y) / counts
    }

    fn window_size(&self) -> Vec2 {
        (self.window_pitch() * vec2(0.64, 0.55)).min(Vec2::splat(TALLEST_WINDOW))
    }

    /// The windows are upright strips of glass, crossed by bands of wall. A shape for each window
    /// would make a web page larger.
    fn draw_stretch(&self, scene: &mut Scene, area: Area, colour: Rgb) {
        let counts = self.window_counts();
        let pitch = self.window_pitch();
        let window = self.window_size();
        let top = area.min.y;
        let bottom = area.max().y;
        let front = |from: f32, to: f32| Area::new(area.min.x, from, self.front_width(), to - from);
        scene.fill(area, corner::SQUARE, colour.shaded());
        scene.fill(front(top, bottom), corner::SQUARE, colour);

        for column in 0..counts.x {
            let left = area.min.x + (column as f32 + 0.75) * pitch.x - window.x / 2.0;
            let glass = Area::new(left, top, window.x, area.size.y);
            scene.fill(glass, corner::SQUARE, colour.lit());
        }
        let half_band = (pitch.y - window.y) / 2.0;
        for row in 0..=counts.y {
            let middle = self.walls.min.y + row as f32 * pitch.y;
            let from = (middle - half_band).max(top);
            let to = (middle + half_band).min(bottom);
            if from < to {
                scene.fill(front(from, to), corner::SQUARE, colour);
            }
        }
    }

    /// It covers the middle window of the ground floor.
    fn draw_door(&self, scene: &mut Scene) {
        let pitch = self.window_pitch();
        let window = self.window_size();
        let size = vec2(pitch.x, (pitch.y + window.y) / 2.0 + line::THIN);
        let corner = vec2(
            self.walls.min.x + (self.front_width() - size.x) / 2.0,
            self.walls.max().y - size.y,
        );
        let door = Area { min: corner, size };
        scene.fill(door, line::THIN, self.palette.materials.iron.shaded());
    }

    fn draw_roof(&self, scene: &mut Scene) {
        const EAVES: f32 = 4.0;
        const SLAB: f32 = 5.0;
        const ATTIC: f32 = 13.0;

        let iron = self.palette.materials.iron;
        let Area { min, size } = self.walls;
        let part = |from: f32, width: f32, height: f32| {
            Area::new(min.x + from, min.y - height, width, height)
        };
        scene.fill(
            part(0.7 * size.x, line::BOLD, ROOF - SLAB),
            line::THIN,
            iron,
        );
        let attic = part(0.2 * size.x, 0.6 * size.x, ATTIC);
        scene.fill(
            attic,
            line::BOLD,
            iron.mix(self.palette.materials.steel, 0.5),
        );
        scene.fill(part(-EAVES, size.x + 2.0 * EAVES, SLAB), line::BOLD, iron);
    }
}

fn draw_cloud(scene: &mut Scene, centre: Vec2, width: f32, colour: Rgb) {
    let base = Area::around(centre, width * vec2(1.0, 0.22));
    scene.fill(base, base.size.y / 2.0, colour);
    scene.disc(centre + width * vec2(-0.16, -0.12), 0.18 * width, colour);
    scene.disc(centre + width * vec2(0.12, -0.09), 0.14 * width, colour);
}
