//! One cell being worked out: the building as a first drop splits it, beside the working for every
//! choice of that drop. A floor and its row of working are on the same line.

use itertools::Itertools;

use super::storeys::{FLAT_ROOF, draw_flat_roof, draw_storey};
use crate::eggdrop::{Cell, Try};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::wording::eggdrop::explain::{cell_name, cell_symbol};

/// From the top to the middle of the titles and of the column names, and to the first row.
const TITLE_LINE: f32 = 9.0;
const NAMES_LINE: f32 = 30.0;
const HEAD: f32 = 41.0;
const LOWEST_ROW: f32 = 17.0;
const TALLEST_ROW: f32 = 38.0;
const STOREY_WIDTH: f32 = 48.0;
/// In less width than this, the working leaves no room for the building.
const WIDTH_FOR_BOTH: f32 = 560.0;
const BUILDING_SHARE: f32 = 0.42;
/// Where each column of the working starts, as a share of its width.
const COLUMNS: [f32; 4] = [0.02, 0.16, 0.44, 0.74];

/// How much of the working is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The building alone, with the puzzle that each outcome leaves.
    Split,
    /// The same, with the drops that those puzzles need.
    SplitWithDrops,
    /// The building alone, with few words.
    Brief,
    /// A row for each floor, which names the two cells but leaves their values to be looked up.
    Cells,
    /// A row for each floor, worked out.
    Numbers,
}

#[derive(Clone, Copy)]
pub struct FirstDrop {
    /// It has a floor. With one egg there is no choice, and `floor` must be 1.
    pub cell: Cell,
    pub floor: u64,
    pub detail: Detail,
}

/// The lines of the floors, from the top floor down.
#[derive(Clone, Copy)]
struct Rows {
    floors: u64,
    pitch: f32,
}

impl Rows {
    fn area(self, floor: u64, left: f32, width: f32) -> Area {
        let top = HEAD + self.pitch * (self.floors - floor) as f32;
        Area::new(left, top, width, self.pitch - line::BOLD)
    }

    fn middle(self, floor: u64) -> f32 {
        self.area(floor, 0.0, 0.0).centre().y
    }
}

impl FirstDrop {
    /// The height of the titles and the column names. The roof comes right after them.
    pub const FIXED_HEAD: f32 = HEAD - FLAT_ROOF;

    /// Each row of working is a target, with its floor as the key.
    pub fn draw_rows(&self, room: Vec2, palette: &Palette) -> Picture<u64> {
        let floors = self.cell.floors;
        let rows = Rows {
            floors,
            pitch: ((room.y - HEAD) / floors as f32).clamp(LOWEST_ROW, TALLEST_ROW),
        };
        let mut picture = Picture::new(vec2(room.x, HEAD + rows.pitch * floors as f32));

        let has_working =
            matches!(self.detail, Detail::Cells | Detail::Numbers) && self.cell.eggs > 1;
        let building_width = match has_working {
            false => room.x,
            true if room.x >= WIDTH_FOR_BOTH => BUILDING_SHARE * room.x,
            true => 0.0,
        };
        if building_width > 0.0 {
            self.draw_building(&mut picture.scene, rows, building_width, palette);
        }
        if has_working {
            self.draw_working(&mut picture, rows, building_width, palette);
        }
        picture
    }

    fn draw_building(&self, scene: &mut Scene, rows: Rows, width: f32, palette: &Palette) {
        let Self { cell, floor, .. } = *self;
        let title = match cell.eggs {
            1 => "One egg must start from floor 1".to_owned(),
            _ => format!("Drop first from floor x = {floor}"),
        };
        scene.text(
            vec2(0.0, TITLE_LINE),
            Align::Left,
            Font::bold(text_size::BODY, palette.ink),
            title,
        );

        let wall = |colour| palette.card.mix(colour, 0.35);
        draw_flat_roof(scene, rows.area(cell.floors, 0.0, STOREY_WIDTH), palette);
        for storey in 1..=cell.floors {
            let (fill, ink) = match storey.cmp(&floor) {
                std::cmp::Ordering::Less => (wall(palette.heavy), palette.ink),
                std::cmp::Ordering::Equal => (palette.accent, palette.card),
                std::cmp::Ordering::Greater => (wall(palette.light), palette.ink),
            };
            let area = rows.area(storey, 0.0, STOREY_WIDTH);
            let font = Font::medium(text_size::SMALL, ink);
            draw_storey(scene, area, fill, font, &storey.to_string());
        }

        // Words for an outcome that leaves no floor stand beside the drop, or above the roof.
        let above = if floor == cell.floors {
            NAMES_LINE
        } else {
            rows.middle(floor + 1).midpoint(rows.middle(cell.floors))
        };
        let below = rows.middle(1).midpoint(rows.middle((floor - 1).max(1)));
        let start = STOREY_WIDTH + 10.0;
        for (y, words, colour) in [
            (
                above,
                self.outcome("survives", cell.if_survives(floor)),
                palette.light,
            ),
            (
                below,
                self.outcome("breaks", cell.if_breaks(floor)),
                palette.heavy,
            ),
        ] {
            let font = Font::medium(text_size::BODY, colour);
            scene.legible_text(
                vec2(start, y),
                Align::Left,
                font,
                &words,
                width - start - line::BOLD,
            );
        }
    }

    fn outcome(&self, verb: &str, left: Cell) -> String {
        match (self.detail, left.drops()) {
            _ if left.floors == 0 => format!("If it {verb}, you know the answer."),
            (Detail::SplitWithDrops, Some(drops)) => {
                format!(
                    "If it {verb}, {} are left, and you need {} = {drops} more drops.",
                    cell_name(left),
                    cell_symbol(left)
                )
            }
            (Detail::Split, _) => format!("If it {verb}, {} are left.", cell_name(left)),
            _ => format!("It {verb}: {}", cell_name(left)),
        }
    }

    fn draw_working(&self, picture: &mut Picture<u64>, rows: Rows, left: f32, palette: &Palette) {
        let width = picture.scene.size.x - left;
        let colours = [palette.ink, palette.heavy, palette.light, palette.ink];
        let write_row = |scene: &mut Scene, y: f32, font: Font, texts: [String; 4]| {
            let ends = COLUMNS[1..].iter().chain(&[1.0]);
            for (start, end, colour, text) in itertools::izip!(COLUMNS, ends, colours, texts) {
                let room = (end - start) * width - 2.0 * line::BOLD;
                let at = vec2(left + start * width, y);
                scene.fitted_text(at, Align::Left, Font { colour, ..font }, &text, room);
            }
        };

        let title = "Try every first floor, and expect the worse outcome";
        let font = Font::bold(text_size::BODY, palette.ink);
        picture
            .scene
            .fitted_text(vec2(left, TITLE_LINE), Align::Left, font, title, width);
        let names =
            ["Floor x", "If it breaks", "If it survives", "1 + the worse"].map(String::from);
        let font = Font::bold(text_size::CAPTION, palette.ink);
        write_row(&mut picture.scene, NAMES_LINE, font, names);

        for floor in 1..=self.cell.floors {
            let area = rows.area(floor, left, width);
            if floor == self.floor {
                let outline = Stroke::new(line::THIN, palette.accent);
                picture
                    .scene
                    .outlined(area, corner::ROW, palette.soft(palette.accent), outline);
            }
            let font = Font::medium(text_size::LABEL, palette.ink);
            write_row(&mut picture.scene, area.centre().y, font, self.row(floor));
            picture.add_target(floor, area);
        }
    }

    /// The four columns of the row for `floor`.
    pub fn row(&self, floor: u64) -> [String; 4] {
        let tried = Try::of(self.cell, floor);
        let breaks = cell_symbol(self.cell.if_breaks(floor));
        let survives = cell_symbol(self.cell.if_survives(floor));

        if self.detail == Detail::Numbers {
            let breaks = format!("{breaks} = {}", tried.if_it_breaks);
            let survives = format!("{survives} = {}", tried.if_it_survives);
            [
                floor.to_string(),
                breaks,
                survives,
                tried.total().to_string(),
            ]
        } else {
            [floor.to_string(), breaks, survives, "?".to_owned()]
        }
    }
}

impl Figure for FirstDrop {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        self.draw_rows(canvas.room, canvas.palette).scene.into()
    }

    fn in_words(&self) -> Option<String> {
        let row = |floor| {
            let [floor, breaks, survives, total] = self.row(floor);
            format!(
                "Floor {floor}: {breaks} if it breaks, and {survives} if it survives. \
                 1 + the worse is {total}."
            )
        };
        let has_working = self.detail == Detail::Numbers && self.cell.eggs > 1;
        has_working.then(|| (1..=self.cell.floors).map(row).join(" "))
    }
}
