//! A small egg-drop table as the recurrence fills it, with the working for its latest cell.

use super::{Align, Area, Font, Palette, Scene, Vec2, vec2};
use crate::eggdrop::{Cell, plain_table};

const LABELS: f32 = 76.0;

pub struct Filling {
    /// The last cell.
    corner: Cell,
    table: Vec<Vec<u64>>,
}

impl Filling {
    /// As much of the table of `building` as can be followed by eye.
    pub fn of(building: Cell) -> Self {
        let corner = Cell {
            eggs: building.eggs.clamp(3, 4),
            floors: building.floors.clamp(6, 12),
        };
        Self {
            corner,
            table: plain_table(corner.eggs, corner.floors as usize),
        }
    }

    pub fn cell_count(&self) -> u64 {
        self.corner.eggs * self.corner.floors
    }

    /// The last of the first `filled` cells.
    pub fn latest(&self, filled: u64) -> Option<Cell> {
        let index = filled.checked_sub(1)?;
        Some(Cell {
            eggs: index / self.corner.floors + 1,
            floors: index % self.corner.floors + 1,
        })
    }

    fn value(&self, cell: Cell) -> u64 {
        self.table[cell.eggs as usize - 1][cell.floors as usize]
    }

    /// The picture, and each cell's area with the number of cells filled up to it.
    pub fn draw(&self, filled: u64, size: Vec2, palette: &Palette) -> (Scene, Vec<(u64, Area)>) {
        let pitch = vec2(
            (size.x - LABELS) / (self.corner.floors + 1) as f32,
            (size.y / (self.corner.eggs + 7) as f32).min(52.0),
        );
        let (mut scene, mut spots, small) = (
            Scene::new(size),
            Vec::new(),
            Font::medium(12.0, palette.muted),
        );
        let area = |row: u64, column: u64| Area {
            min: vec2(LABELS, 0.0) + pitch * vec2(column as f32, row as f32),
            size: pitch - 3.0,
        };
        let latest = self.latest(filled);
        let best = latest
            .filter(|cell| cell.eggs > 1)
            .and_then(|cell| Some((cell, *cell.best_first_floors()?.end())));
        scene.text(
            vec2(0.0, area(0, 0).centre().y),
            Align::Left,
            small,
            "floors",
        );
        (0..=self.corner.floors).for_each(|floors| {
            scene.text(
                area(0, floors).centre(),
                Align::Centre,
                small,
                floors.to_string(),
            )
        });
        for (eggs, floors) in itertools::iproduct!(1..=self.corner.eggs, 0..=self.corner.floors) {
            let (cell, number, area) = (
                Cell { eggs, floors },
                (eggs - 1) * self.corner.floors + floors,
                area(eggs, floors),
            );
            let is_known = floors == 0 || number <= filled;
            let mark = match best {
                _ if Some(cell) == latest => Some(palette.accent),
                Some((whole, floor)) if cell == whole.if_breaks(floor) => Some(palette.heavy),
                Some((whole, floor)) if cell == whole.if_survives(floor) => Some(palette.light),
                _ => None,
            };
            let fill = mark.map_or(
                if is_known {
                    palette.ground
                } else {
                    palette.card
                },
                |colour| palette.soft(colour),
            );
            scene.outlined(
                area,
                5.0,
                fill,
                mark.map_or((1.0, palette.border), |colour| (2.0, colour)),
            );
            if is_known {
                scene.text(
                    area.centre(),
                    Align::Centre,
                    Font::bold(14.0, mark.unwrap_or(palette.ink)),
                    self.value(cell).to_string(),
                );
            }
            match floors {
                0 => scene.text(
                    vec2(0.0, area.centre().y),
                    Align::Left,
                    small,
                    crate::words::counted(eggs, "egg"),
                ),
                _ => spots.push((number, area)),
            }
        }
        if let Some((cell, _)) = best {
            self.working(
                &mut scene,
                cell,
                |row, column| area(self.corner.eggs + 2 + row, column),
                palette,
            );
        }
        (scene, spots)
    }

    /// Every first floor with its two outcomes, and the best ones marked.
    fn working(
        &self,
        scene: &mut Scene,
        cell: Cell,
        area: impl Fn(u64, u64) -> Area,
        palette: &Palette,
    ) {
        let rows = [
            ("drop from", palette.muted),
            ("if it breaks", palette.heavy),
            ("if it survives", palette.light),
            ("1 + the worse", palette.ink),
        ];
        for (row, (name, colour)) in (0..).zip(rows) {
            scene.text(
                vec2(0.0, area(row, 0).centre().y),
                Align::Left,
                Font::medium(12.0, colour),
                name,
            );
        }
        for floor in 1..=cell.floors {
            let [breaks, survives] =
                [cell.if_breaks(floor), cell.if_survives(floor)].map(|left| self.value(left));
            let (numbers, top) = (
                [floor, breaks, survives, 1 + breaks.max(survives)],
                area(0, floor),
            );
            if numbers[3] == self.value(cell) {
                scene.fill(
                    Area {
                        size: area(3, floor).max() - top.min,
                        ..top
                    },
                    5.0,
                    palette.soft(palette.good),
                );
            }
            for (row, (number, (_, colour))) in (0..).zip(numbers.into_iter().zip(rows)) {
                scene.text(
                    area(row, floor).centre(),
                    Align::Centre,
                    Font::bold(13.0, colour),
                    number.to_string(),
                );
            }
        }
    }
}
