//! A small table as the recurrence fills it, with the working for its latest cell.
//!
//! The cells are filled a row at a time, and are known by their *turn* in that order, from 1.

use crate::eggdrop::{Cell, Table};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Picture, Rgb, Scene, Stroke, Vec2, vec2};
use crate::words::counted;

/// The last cells of the smallest and the largest table shown. A larger table is hard to follow.
const SMALLEST: Cell = Cell { eggs: 3, floors: 6 };
const LARGEST: Cell = Cell {
    eggs: 4,
    floors: 12,
};

const ROOM_FOR_NAMES: f32 = 76.0;
const TALLEST_ROW: f32 = 52.0;
const CELL_GAP: f32 = 3.0;

/// The rows besides one for each number of eggs: the header, four rows of working, and a gap before
/// and after the working.
const OTHER_ROWS: u64 = 7;

pub struct Filling {
    /// The last cell.
    corner: Cell,
    table: Table,
}

impl Filling {
    /// The table of `building`, with its size clamped between `SMALLEST` and `LARGEST`.
    pub fn of(building: Cell) -> Self {
        let corner = Cell {
            eggs: building.eggs.clamp(SMALLEST.eggs, LARGEST.eggs),
            floors: building.floors.clamp(SMALLEST.floors, LARGEST.floors),
        };
        let table = Table::by_recurrence(corner);
        Self { corner, table }
    }

    pub fn cell_count(&self) -> u64 {
        self.corner.eggs * self.corner.floors
    }

    /// The cell that is filled at `turn`. There is none at turn 0.
    pub fn cell_at(&self, turn: u64) -> Option<Cell> {
        let earlier = turn.checked_sub(1)?;
        Some(Cell {
            eggs: earlier / self.corner.floors + 1,
            floors: earlier % self.corner.floors + 1,
        })
    }

    /// The table after `turn`. Each cell that has a turn is a target, with that turn as its key.
    pub fn draw(&self, turn: u64, size: Vec2, palette: &Palette) -> Picture<u64> {
        let columns = (self.corner.floors + 1) as f32;
        let rows = (self.corner.eggs + OTHER_ROWS) as f32;
        let sheet = Sheet {
            filling: self,
            turn,
            pitch: vec2(
                (size.x - ROOM_FOR_NAMES) / columns,
                (size.y / rows).min(TALLEST_ROW),
            ),
            palette,
        };

        let mut picture = Picture::new(size);
        sheet.draw_header(&mut picture.scene);
        for eggs in 1..=self.corner.eggs {
            sheet.draw_row(&mut picture, eggs);
        }
        if let Some(cell) = sheet.cell_with_a_choice() {
            sheet.draw_working(&mut picture.scene, cell);
        }
        picture
    }
}

/// A filling at one turn and one size.
struct Sheet<'a> {
    filling: &'a Filling,
    turn: u64,
    /// From one cell to the next.
    pitch: Vec2,
    palette: &'a Palette,
}

impl Sheet<'_> {
    fn area(&self, row: u64, column: u64) -> Area {
        Area {
            min: vec2(ROOM_FOR_NAMES, 0.0) + self.pitch * vec2(column as f32, row as f32),
            size: self.pitch - CELL_GAP,
        }
    }

    /// The latest cell, unless it has one egg and so nothing to work out.
    fn cell_with_a_choice(&self) -> Option<Cell> {
        self.filling.cell_at(self.turn).filter(|cell| cell.eggs > 1)
    }

    fn name_row(&self, scene: &mut Scene, row: u64, name: &str, colour: Rgb) {
        let at = vec2(0.0, self.area(row, 0).centre().y);
        scene.text(
            at,
            Align::Left,
            Font::medium(text_size::SMALL, colour),
            name,
        );
    }

    fn draw_header(&self, scene: &mut Scene) {
        let font = Font::medium(text_size::SMALL, self.palette.muted);
        self.name_row(scene, 0, "floors", font.colour);
        for floors in 0..=self.filling.corner.floors {
            scene.text(
                self.area(0, floors).centre(),
                Align::Centre,
                font,
                floors.to_string(),
            );
        }
    }

    fn draw_row(&self, picture: &mut Picture<u64>, eggs: u64) {
        let palette = self.palette;
        let columns = self.filling.corner.floors;
        self.name_row(
            &mut picture.scene,
            eggs,
            &counted(eggs, "egg"),
            palette.muted,
        );

        for floors in 0..=columns {
            let cell = Cell { eggs, floors };
            let area = self.area(eggs, floors);
            let own_turn = (eggs - 1) * columns + floors;
            let is_known = floors == 0 || own_turn <= self.turn;
            let mark = self.mark_of(cell);

            let plain_outline = Stroke::new(line::THIN, palette.border);
            let (fill, outline) = match mark {
                Some(colour) => (palette.soft(colour), Stroke::new(line::BOLD, colour)),
                None if is_known => (palette.ground, plain_outline),
                None => (palette.card, plain_outline),
            };
            picture.scene.outlined(area, corner::ROW, fill, outline);

            if is_known {
                let font = Font::bold(text_size::TITLE, mark.unwrap_or(palette.ink));
                let drops = self.filling.table.drops(cell).to_string();
                picture
                    .scene
                    .text(area.centre(), Align::Centre, font, drops);
            }
            if floors > 0 {
                picture.add_target(own_turn, area);
            }
        }
    }

    /// The colour that marks `cell`, if it is the latest cell or one of the two cells that the
    /// latest cell's best first drop leads to.
    fn mark_of(&self, cell: Cell) -> Option<Rgb> {
        if self.filling.cell_at(self.turn) == Some(cell) {
            return Some(self.palette.accent);
        }
        let latest = self.cell_with_a_choice()?;
        let floor = latest.highest_best_floor()?;
        if cell == latest.if_breaks(floor) {
            Some(self.palette.heavy)
        } else if cell == latest.if_survives(floor) {
            Some(self.palette.light)
        } else {
            None
        }
    }

    /// Every first floor with its two outcomes, and the best ones marked.
    fn draw_working(&self, scene: &mut Scene, cell: Cell) {
        let palette = self.palette;
        let table = &self.filling.table;
        let lines = [
            ("drop from", palette.muted),
            ("if it breaks", palette.heavy),
            ("if it survives", palette.light),
            ("1 + the worse", palette.ink),
        ];
        let first_row = self.filling.corner.eggs + 2;
        let last_row = first_row + lines.len() as u64 - 1;

        for (row, (name, colour)) in (first_row..).zip(lines) {
            self.name_row(scene, row, name, colour);
        }
        for floor in 1..=cell.floors {
            let if_breaks = table.drops(cell.if_breaks(floor));
            let if_survives = table.drops(cell.if_survives(floor));
            let total = 1 + if_breaks.max(if_survives);

            if total == table.drops(cell) {
                let column = Area::between(
                    self.area(first_row, floor).min,
                    self.area(last_row, floor).max(),
                );
                scene.fill(column, corner::ROW, palette.soft(palette.good));
            }
            let numbers = [floor, if_breaks, if_survives, total];
            for (row, number, (_, colour)) in itertools::izip!(first_row.., numbers, lines) {
                let font = Font::bold(text_size::BODY, colour);
                scene.text(
                    self.area(row, floor).centre(),
                    Align::Centre,
                    font,
                    number.to_string(),
                );
            }
        }
    }
}
