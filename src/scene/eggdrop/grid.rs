//! A small table of the fewest drops, part of the way through being filled in.

use crate::eggdrop::{Cell, Filling};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Rgb, Scene, Spot, Stroke, Vec2, vec2,
};

const ROOM_FOR_NAMES: f32 = 62.0;
const HEADER: f32 = 18.0;
const LARGEST_CELL: Vec2 = vec2(60.0, 44.0);
const LOWEST_ROW: f32 = 17.0;
const CELL_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub filling: Filling,
    /// The turn of the last cell that is filled in.
    pub filled: u64,
    /// The cell that is being worked on, and the first floor whose two outcomes are marked.
    pub focus: Option<(Cell, u64)>,
}

impl Grid {
    fn pitch(&self, room: Vec2) -> Vec2 {
        let Cell { eggs, floors } = self.filling.corner;
        let for_cells = room - vec2(ROOM_FOR_NAMES, HEADER);
        let pitch = for_cells / vec2(floors as f32 + 1.0, eggs as f32);
        pitch.min(LARGEST_CELL).max(vec2(CELL_GAP, LOWEST_ROW))
    }

    pub fn height_in(&self, room: Vec2) -> f32 {
        HEADER + self.pitch(room).y * self.filling.corner.eggs as f32
    }

    /// The x at which each column starts, and the y at which each row does. The names come first.
    pub fn starts_in(&self, room: Vec2) -> [Vec<f32>; 2] {
        let Cell { eggs, floors } = self.filling.corner;
        let pitch = self.pitch(room);
        let starts = |first: f32, pitch: f32, count: u64| {
            let cells = (0..count).map(|index| first + pitch * index as f32);
            std::iter::once(0.0).chain(cells).collect()
        };
        [
            starts(ROOM_FOR_NAMES, pitch.x, floors + 1),
            starts(HEADER, pitch.y, eggs),
        ]
    }

    /// Each cell that has a turn is a target.
    pub fn draw_cells(&self, room: Vec2, palette: &Palette) -> Picture<Cell> {
        let Cell { eggs, floors } = self.filling.corner;
        let pitch = self.pitch(room);
        let area_of = |cell: Cell| Area {
            min: vec2(ROOM_FOR_NAMES, HEADER)
                + pitch * vec2(cell.floors as f32, cell.eggs as f32 - 1.0),
            size: pitch - CELL_GAP,
        };

        let mut picture = Picture::new(vec2(room.x, self.height_in(room)));
        let scene = &mut picture.scene;
        let font = Font::medium(text_size::CAPTION, palette.muted);
        let header_line = HEADER / 2.0 - line::BOLD;
        scene.text(vec2(0.0, header_line), Align::Left, font, "floors k");
        for floors in 0..=floors {
            let at = area_of(Cell { eggs: 1, floors })
                .centre()
                .with_y(header_line);
            scene.fitted_text(
                at,
                Align::Centre,
                font,
                &floors.to_string(),
                pitch.x - CELL_GAP,
            );
        }
        for eggs in 1..=eggs {
            let at = area_of(Cell { eggs, floors: 0 }).centre().with_x(0.0);
            scene.text(at, Align::Left, font, format!("eggs n = {eggs}"));
        }

        for (eggs, floors) in itertools::iproduct!(1..=eggs, 0..=floors) {
            let cell = Cell { eggs, floors };
            self.draw_cell(&mut picture.scene, cell, area_of(cell), palette);
            if floors > 0 {
                picture.add_target(cell, area_of(cell));
            }
        }
        picture
    }

    fn draw_cell(&self, scene: &mut Scene, cell: Cell, area: Area, palette: &Palette) {
        let is_filled = self.filling.turn_of(cell) <= self.filled;
        let mark = self.mark_of(cell, palette);
        let (fill, outline) = match mark {
            Some(colour) if is_filled => (palette.soft(colour), Stroke::new(line::BOLD, colour)),
            Some(colour) => (palette.card, Stroke::new(line::BOLD, colour)),
            None if is_filled => (palette.ground, Stroke::new(line::THIN, palette.border)),
            None => (palette.card, Stroke::new(line::THIN, palette.edge)),
        };
        scene.outlined(area, corner::ROW, fill, outline);

        let content = match cell.drops() {
            Some(drops) if is_filled => drops.to_string(),
            _ if mark.is_some() => "?".to_owned(),
            _ => return,
        };
        let font = Font::bold(
            text_size::TITLE.min(area.size.y - CELL_GAP),
            mark.unwrap_or(palette.ink),
        );
        scene.text_within(area, font, &content, line::BOLD);
    }

    fn mark_of(&self, cell: Cell, palette: &Palette) -> Option<Rgb> {
        let (focus, floor) = self.focus?;
        let marks = [
            (focus, palette.accent),
            (focus.if_breaks(floor), palette.heavy),
            (focus.if_survives(floor), palette.light),
        ];
        let (_, colour) = marks.into_iter().find(|&(marked, _)| marked == cell)?;
        Some(colour)
    }
}

impl Figure for Grid {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        self.draw_cells(canvas.room, canvas.palette).scene.into()
    }
}
