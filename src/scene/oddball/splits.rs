//! Weighings as the rows of a table, with a tray of cases for each of the three outcomes.

use super::balls::BallStyle;
use super::instrument::Beam;
use super::scales::{Fit, Scales};
use super::tray::{COUNT_LINE, MOST_ACROSS, Tray};
use crate::oddball::{Labels, Outcome, Splitting, Suspicion, Weighing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Caption, Figure, Font, Picture, Scene, Spot, Stroke, Vec2, vec2,
};

const HEADER: f32 = 22.0;
/// Inside a row, on every side.
const PADDING: f32 = 4.0;
const COLUMN_GAP: f32 = 8.0;
/// The share of the width that the rows' names take.
const NAMES_SHARE: f32 = 0.165;
const ROOMY_NAMES_SHARE: f32 = 0.25;
const WIDEST_ROW_GAP: f32 = 14.0;
/// A chip in less room than this can't be read.
const NARROWEST_PITCH: f32 = 18.0;
const WIDEST_PITCH: f32 = 30.0;
/// The height of a row's contents, when they are bars or have a name of two lines.
const LOWEST_ROW: f32 = 24.0;
const TALLEST_BAR_ROW: f32 = 36.0;

pub struct Splits {
    pub rows: Vec<SplitRow>,
    pub labels: Labels,
}

pub struct SplitRow {
    /// With no name in any row, the trays take the whole width.
    pub name: String,
    pub note: String,
    pub is_marked: bool,
    weighing: Weighing,
    /// In the order of [`Outcome::LEFT_TO_RIGHT`].
    trays: [Tray; 3],
}

impl SplitRow {
    pub fn new(splitting: &Splitting, labels: &Labels, name: String, note: String) -> Self {
        Self {
            name,
            note,
            is_marked: false,
            weighing: splitting.weighing.clone(),
            trays: Outcome::LEFT_TO_RIGHT.map(|outcome| Tray::new(splitting, outcome, labels)),
        }
    }

    /// The height of its contents. `pitch` is that of the chips, if the table has any.
    fn height_with_chips(&self, pitch: f32) -> f32 {
        if !self.can_show_chips() {
            return TALLEST_BAR_ROW;
        }
        let heights = self.trays.iter().map(|tray| tray.height_with_chips(pitch));
        heights.fold(LOWEST_ROW, f32::max)
    }

    fn can_show_chips(&self) -> bool {
        self.trays.iter().all(Tray::can_show_chips)
    }
}

/// Where the three columns of outcomes are.
#[derive(Clone, Copy)]
struct Columns {
    start: f32,
    width: f32,
}

impl Columns {
    fn after(names_width: f32, whole_width: f32) -> Self {
        let start = names_width + PADDING;
        Self {
            start,
            width: (whole_width - start - PADDING - 2.0 * COLUMN_GAP) / 3.0,
        }
    }

    fn cell(self, column: usize, top: f32, height: f32) -> Area {
        Area::new(
            self.start + column as f32 * (self.width + COLUMN_GAP),
            top,
            self.width,
            height,
        )
    }

    fn draw_header(self, scene: &mut Scene, canvas: &Canvas) {
        let font = Font::bold(text_size::SMALL, canvas.palette.muted);
        for (column, outcome) in Outcome::LEFT_TO_RIGHT.into_iter().enumerate() {
            let words = format!("{} ({outcome})", outcome.in_words());
            let start = self.cell(column, 0.0, HEADER).left_centre();
            scene.fitted_text(start, Align::Left, font, &words, self.width);
        }
    }
}

impl Figure for Splits {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        match canvas.opened.and_then(|index| self.rows.get(index)) {
            Some(row) => self.draw_on_scales(row, canvas),
            None => draw_table(&self.rows, canvas),
        }
    }
}

impl Splits {
    /// One row close up: its balls on the balance, over its trays.
    fn draw_on_scales(&self, row: &SplitRow, canvas: &Canvas) -> Picture<Spot> {
        let palette = canvas.palette;
        let scales = Scales {
            width: canvas.room.x,
            fit: Fit::Natural,
            title: String::new(),
            status: Caption::new("Back to all rows", palette.accent),
            footnote: String::new(),
            weighing: &row.weighing,
            aside: None,
            beam: Beam::Held,
            style: BallStyle {
                labels: &self.labels,
                suspicion: &|_| Suspicion::Unknown,
                picked: None,
                palette,
            },
        };
        let above = vec2(0.0, scales.height());
        let rest = Canvas {
            room: canvas.room - above,
            ..*canvas
        };
        let trays = draw_table(std::slice::from_ref(row), &rest).scene;

        let mut picture = Picture::new(trays.size + above);
        picture.scene.append(scales.draw().scene);
        picture.scene.place(trays, above);
        let back = Spot {
            opens: None,
            name: "Back to all rows".to_owned(),
        };
        picture.add_target(back, Area::at_origin(picture.scene.size));
        picture
    }
}

fn draw_table(rows: &[SplitRow], canvas: &Canvas) -> Picture<Spot> {
    let has_names = rows.iter().any(|row| !row.name.is_empty());
    let has_short_trays = rows
        .iter()
        .flat_map(|row| &row.trays)
        .all(|tray| tray.extent() < MOST_ACROSS);
    let names_width = match (has_names, has_short_trays) {
        (false, _) => 0.0,
        (true, false) => NAMES_SHARE * canvas.room.x,
        (true, true) => ROOMY_NAMES_SHARE * canvas.room.x,
    };
    let columns = Columns::after(names_width, canvas.room.x);
    let pitch = chip_pitch(rows, columns, canvas.room.y);
    let bar_row = ((canvas.room.y - HEADER) / rows.len() as f32 - 2.0 * PADDING)
        .clamp(LOWEST_ROW, TALLEST_BAR_ROW);

    let height_of = |row: &SplitRow| pitch.map_or(bar_row, |pitch| row.height_with_chips(pitch));
    let spare_height = canvas.room.y
        - HEADER
        - line::THIN
        - rows
            .iter()
            .map(|row| height_of(row) + 2.0 * PADDING)
            .sum::<f32>();
    let row_gap = (spare_height / rows.len() as f32)
        .floor()
        .clamp(0.0, WIDEST_ROW_GAP);

    let mut picture = Picture::new(canvas.room);
    columns.draw_header(&mut picture.scene, canvas);
    let mut top = HEADER;
    for (index, row) in rows.iter().enumerate() {
        let height = height_of(row);
        let area = Area::new(0.0, top, canvas.room.x, height + 2.0 * PADDING);
        draw_name(&mut picture.scene, row, area, names_width, canvas);

        // Rows with the same room share a scale, so that their bars can be compared.
        let alike = rows
            .iter()
            .filter(|other| other.trays[0].room == row.trays[0].room);
        let longest = alike
            .flat_map(|other| &other.trays)
            .map(Tray::extent)
            .fold(1, u64::max);
        for (column, tray) in row.trays.iter().enumerate() {
            let cell = columns.cell(column, top + PADDING, height);
            match pitch.filter(|_| row.can_show_chips()) {
                Some(pitch) => tray.draw_chips(&mut picture.scene, cell, pitch, canvas.palette),
                None => tray.draw_bar(&mut picture.scene, cell, longest, canvas.palette),
            }
        }

        let name = format!("Put it on the balance: {}, {}", row.name, row.note);
        picture.add_target(
            Spot {
                opens: Some(index),
                name,
            },
            area,
        );
        top = area.max().y + row_gap;
    }
    picture.scene.size.y = top - row_gap + line::THIN;
    picture
}

/// The widest pitch at which the table fits with chips. `None` if it fits only with bars.
fn chip_pitch(rows: &[SplitRow], columns: Columns, height: f32) -> Option<f32> {
    let trays = rows
        .iter()
        .filter(|row| row.can_show_chips())
        .flat_map(|row| &row.trays);
    let across = trays.map(Tray::extent).max()?.min(MOST_ACROSS);
    let widest = (columns.width / across as f32).min(WIDEST_PITCH);

    let fits = |&pitch: &f32| {
        let heights = rows
            .iter()
            .map(|row| row.height_with_chips(pitch) + 2.0 * PADDING);
        HEADER + heights.sum::<f32>() <= height
    };
    std::iter::successors(Some(widest), |pitch| Some(pitch - 0.5))
        .take_while(|&pitch| pitch >= NARROWEST_PITCH)
        .find(fits)
}

fn draw_name(scene: &mut Scene, row: &SplitRow, area: Area, width: f32, canvas: &Canvas) {
    const SMALLEST_NOTE: f32 = 7.5;
    const FIRST_LINE: Vec2 = vec2(PADDING + line::BOLD, PADDING + 6.0);

    let palette = canvas.palette;
    if row.is_marked {
        let rim = Stroke::new(line::THIN, palette.accent);
        scene.outlined(area, corner::BOX, palette.soft(palette.accent), rim);
    }
    let start = area.min + FIRST_LINE;
    let room = width - 2.0 * PADDING;
    scene.fitted_text(
        start,
        Align::Left,
        Font::bold(text_size::BODY, palette.ink),
        &row.name,
        room,
    );
    let font = Font::regular(text_size::CAPTION, palette.muted).shrunk_to(&row.note, room);
    // The pans can always be had in full by a click.
    if font.size >= SMALLEST_NOTE {
        scene.text(
            start + vec2(0.0, COUNT_LINE - line::BOLD),
            Align::Left,
            font,
            &row.note,
        );
    }
}
