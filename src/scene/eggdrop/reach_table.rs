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

/// The table for up to so many eggs and drops.
pub struct ReachTable {
    pub eggs: u64,
    pub drops: u64,
    pub unveiled: Unveiled,
}

/// The most floors for so many eggs and drops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub eggs: u64,
    pub drops: u64,
}

/// How much of the table is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unveiled {
    /// The last entry is worked out.
    All,
    /// The last entry is asked for.
    AllButTheLast,
    /// The fast program has got as far as this entry. It fills each column from the bottom up.
    UpTo(Entry),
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
    /// The entry that is worked out or asked for.
    fn focus(&self) -> Entry {
        match self.unveiled {
            Unveiled::UpTo(entry) => entry,
            Unveiled::All | Unveiled::AllButTheLast => Entry {
                eggs: self.eggs,
                drops: self.drops,
            },
        }
    }

    fn words_in(&self, entry: Entry) -> String {
        let focus = self.focus();
        let is_to_come =
            entry.drops > focus.drops || (entry.drops == focus.drops && entry.eggs < focus.eggs);
        match self.unveiled {
            Unveiled::AllButTheLast if entry == focus => "?".to_owned(),
            Unveiled::UpTo(_) if is_to_come => String::new(),
            _ => grouped(reach(entry.drops, entry.eggs)),
        }
    }

    fn grid(&self, canvas: &Canvas) -> Grid {
        let font = Font::bold(text_size::BODY, canvas.palette.ink);
        let needed = (font.width(&grouped(reach(self.drops, self.eggs))) + 4.0 * CELL_GAP)
            .max(NARROWEST_COLUMN);
        let width = canvas.room.x - NAMES;
        let columns = ((width / needed) as u64)
            .clamp(2, MOST_COLUMNS)
            .min(self.drops);
        let rows = self.eggs.min(MOST_ROWS);
        let last_column = self.focus().drops.max(columns);
        Grid {
            eggs: self.eggs - rows + 1..=self.eggs,
            drops: last_column - columns + 1..=last_column,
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
            scene.text_within(grid.area(0, drops), font, &grouped(drops), 0.0);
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
        let Entry { eggs, drops } = self.focus();
        let part = |eggs| {
            format!(
                "{} and {} can test {}",
                counted(eggs, "egg"),
                counted(drops - 1, "drop"),
                counted(reach(drops - 1, eggs), "floor")
            )
        };
        let lines = [
            (
                format!("If it breaks, {} below.", part(eggs - 1)),
                palette.heavy,
            ),
            ("The drop itself tests 1 floor.".to_owned(), palette.ink),
            (
                format!("If it survives, {} above.", part(eggs)),
                palette.light,
            ),
        ];
        let pitch = grid.row_height.min(26.0);
        for (words, colour) in lines {
            let at = vec2(0.0, scene.size.y + 0.7 * pitch);
            let font = Font::medium(text_size::TITLE, colour);
            scene.size.y +=
                pitch + scene.legible_text(at, Align::Left, font, &words, canvas.room.x);
        }
        scene.size.y += 0.2 * pitch;
    }

    fn mark_of(&self, entry: Entry, canvas: &Canvas) -> Option<Rgb> {
        let focus = self.focus();
        let rows_up = focus.eggs.checked_sub(entry.eggs)?;
        let columns_back = focus.drops.checked_sub(entry.drops)?;
        match (rows_up, columns_back) {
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
            let entry = Entry { eggs, drops };
            let font = match self.mark_of(entry, canvas) {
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
            let floors = self.words_in(entry);
            scene.text_within(area, font, &floors, CELL_GAP);
        }
        self.draw_working(&mut scene, &grid, canvas);
        scene.into()
    }
}
