//! The floors that eggs and drops cover, with one entry worked out from the two that it rests on.

use std::ops::RangeInclusive;

use crate::eggdrop::reach;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Rgb, Scene, Spot, Stroke, vec2};
use crate::words::{counted, grouped};

const NAMES: f32 = 64.0;
const TALLEST_ROW: f32 = 40.0;
const LOWEST_ROW: f32 = 22.0;
const NARROWEST_COLUMN: f32 = 52.0;
const WIDEST_SHORT_COLUMN: f32 = 72.0;
const MOST_ROWS: u64 = 6;
const MOST_COLUMNS: u64 = 10;
const CELL_GAP: f32 = 3.0;

/// The table up to the entry for so many eggs and drops, both at least 2.
pub struct ReachTable {
    pub eggs: u64,
    pub drops: u64,
}

struct Grid {
    eggs: RangeInclusive<u64>,
    drops: RangeInclusive<u64>,
    column_width: f32,
    row_height: f32,
}

impl Grid {
    /// The row for 0 eggs is the header.
    fn area(&self, eggs: u64, drops: u64) -> Area {
        let row = (eggs + 1).saturating_sub(*self.eggs.start());
        let left = NAMES + self.column_width * (drops - self.drops.start()) as f32;
        Area::new(
            left,
            self.row_height * row as f32,
            self.column_width - CELL_GAP,
            self.row_height - CELL_GAP,
        )
    }

    fn height(&self) -> f32 {
        self.area(*self.eggs.end() + 1, *self.drops.start()).min.y
    }
}

impl ReachTable {
    fn grid(&self, canvas: &Canvas) -> Grid {
        let font = Font::bold(text_size::BODY, canvas.palette.ink);
        let needed = (font.width(&grouped(reach(self.drops, self.eggs))) + 4.0 * CELL_GAP)
            .max(NARROWEST_COLUMN);
        let width = canvas.room.x - NAMES;
        let columns = ((width / needed) as u64)
            .clamp(2, MOST_COLUMNS)
            .min(self.drops);
        let rows = self.eggs.min(MOST_ROWS);
        Grid {
            eggs: self.eggs - rows + 1..=self.eggs,
            drops: self.drops - columns + 1..=self.drops,
            column_width: (width / columns as f32).min(needed.max(WIDEST_SHORT_COLUMN)),
            // Besides the rows there are the header and three lines of working.
            row_height: (canvas.room.y / (rows + 4) as f32).clamp(LOWEST_ROW, TALLEST_ROW),
        }
    }

    /// The names of the rows and columns.
    fn draw_frame(grid: &Grid, canvas: &Canvas) -> Scene {
        let mut scene = Scene::new(vec2(canvas.room.x, grid.height()));
        let font = Font::medium(text_size::SMALL, canvas.palette.muted);
        let first = *grid.drops.start();
        scene.text(
            grid.area(0, first).centre().with_x(0.0),
            Align::Left,
            font,
            "drops",
        );
        for drops in grid.drops.clone() {
            let area = grid.area(0, drops);
            scene.fitted_text(
                area.centre(),
                Align::Centre,
                font,
                &grouped(drops),
                area.size.x,
            );
        }
        for eggs in grid.eggs.clone() {
            let start = grid.area(eggs, first).centre().with_x(0.0);
            scene.fitted_text(
                start,
                Align::Left,
                font,
                &counted(eggs, "egg"),
                NAMES - CELL_GAP,
            );
        }
        scene
    }

    fn draw_working(&self, scene: &mut Scene, grid: &Grid, canvas: &Canvas) {
        let palette = canvas.palette;
        let later = self.drops - 1;
        let part = |eggs| {
            format!(
                "{} and {} can test {}",
                counted(eggs, "egg"),
                counted(later, "drop"),
                grouped(reach(later, eggs))
            )
        };
        let lines = [
            (
                format!("If it breaks, {} floors below.", part(self.eggs - 1)),
                palette.heavy,
            ),
            ("The drop itself tests 1 floor.".to_owned(), palette.ink),
            (
                format!("If it survives, {} floors above.", part(self.eggs)),
                palette.light,
            ),
        ];
        let pitch = grid.row_height.min(26.0);
        for (words, colour) in lines {
            let at = vec2(0.0, scene.size.y + 0.7 * pitch);
            scene.fitted_text(
                at,
                Align::Left,
                Font::medium(text_size::TITLE, colour),
                &words,
                canvas.room.x,
            );
            scene.size.y += pitch;
        }
        scene.size.y += 0.2 * pitch;
    }

    fn mark_of(&self, eggs: u64, drops: u64, canvas: &Canvas) -> Option<Rgb> {
        match (self.eggs - eggs, self.drops - drops) {
            (0, 0) => Some(canvas.palette.accent),
            (0, 1) => Some(canvas.palette.light),
            (1, 1) => Some(canvas.palette.heavy),
            _ => None,
        }
    }
}

impl Figure for ReachTable {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let palette = canvas.palette;
        let grid = self.grid(canvas);
        let mut scene = Self::draw_frame(&grid, canvas);
        for (eggs, drops) in itertools::iproduct!(grid.eggs.clone(), grid.drops.clone()) {
            let area = grid.area(eggs, drops);
            let font = match self.mark_of(eggs, drops, canvas) {
                Some(colour) => {
                    scene.outlined(
                        area,
                        corner::ROW,
                        palette.soft(colour),
                        Stroke::new(line::BOLD, colour),
                    );
                    Font::bold(text_size::BODY, colour)
                }
                None => {
                    scene.fill(area, corner::ROW, palette.ground);
                    Font::regular(text_size::BODY, palette.ink)
                }
            };
            let floors = grouped(reach(drops, eggs));
            scene.fitted_text(
                area.centre(),
                Align::Centre,
                font,
                &floors,
                area.size.x - CELL_GAP,
            );
        }
        self.draw_working(&mut scene, &grid, canvas);
        Picture {
            scene,
            targets: Vec::new(),
        }
    }
}
