//! Weighings as the rows of a table, with a tray of cases for each of the three outcomes.

use itertools::Itertools;

use super::balls::BallStyle;
use super::scales::Scales;
use super::tray::{COUNT_LINE, MOST_ACROSS, Tray};
use crate::oddball::{Labels, Outcome, Splitting, Weighing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Caption, Figure, Font, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::words::{capitalised, grouped};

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
/// On a phone, bars do better than chips that are smaller than this.
const NARROWEST_PITCH_ON_A_PHONE: f32 = 28.0;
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

    /// The height of its trays, in a table whose chips have this `pitch`.
    fn height_with_chips(&self, pitch: f32, columns: Columns) -> f32 {
        if !self.can_show_chips() {
            return TALLEST_BAR_ROW;
        }
        let heights = self
            .trays
            .iter()
            .map(|tray| tray.height_with_chips(pitch, columns.width));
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
            let words = if canvas.is_narrow() {
                capitalised(outcome.in_brief())
            } else {
                format!("{} ({outcome})", outcome.in_words())
            };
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

    fn in_words(&self) -> Option<String> {
        let row = |row: &SplitRow| {
            let volumes = row.trays.iter().map(|tray| grouped(tray.volume)).join(", ");
            let room = grouped(row.trays[0].room);
            format!(
                "{} {}: {volumes}, with room for {room}.",
                row.name, row.note
            )
        };
        Some(format!(
            "A table of what is left if the left pan goes down, if the pans balance, and if the \
             right pan goes down. {}",
            self.rows.iter().map(row).join(" ")
        ))
    }
}

impl Splits {
    /// One row close up: its balls on the balance, over its trays.
    fn draw_on_scales(&self, row: &SplitRow, canvas: &Canvas) -> Picture<Spot> {
        let palette = canvas.palette;
        let style = BallStyle::plain(&self.labels, palette);
        let scales = Scales {
            status: Caption::new("Back to all rows", palette.accent),
            ..Scales::new(&row.weighing, None, canvas.room.x, style)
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
        _ if canvas.is_narrow() => 0.0,
        (true, false) => NAMES_SHARE * canvas.room.x,
        (true, true) => ROOMY_NAMES_SHARE * canvas.room.x,
    };
    let columns = Columns::after(names_width, canvas.room.x);
    let pitch = chip_pitch(rows, columns, canvas);
    let bar_row = ((canvas.room.y - HEADER) / rows.len() as f32 - 2.0 * PADDING)
        .clamp(LOWEST_ROW, TALLEST_BAR_ROW);

    let height_of =
        |row: &SplitRow| pitch.map_or(bar_row, |pitch| row.height_with_chips(pitch, columns));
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
        let name = if canvas.is_narrow() {
            name_above(row, canvas)
        } else {
            name_beside(row, names_width, canvas)
        };
        let top_of_trays = top + PADDING + name.size.y;
        let area = Area::between(
            vec2(0.0, top),
            vec2(canvas.room.x, top_of_trays + height + PADDING),
        );
        if row.is_marked {
            let accent = canvas.palette.accent;
            let rim = Stroke::new(line::THIN, accent);
            picture
                .scene
                .outlined(area, corner::BOX, canvas.palette.soft(accent), rim);
        }
        picture.scene.place(name, area.min + PADDING);

        // Rows with the same room share a scale, so that their bars can be compared.
        let alike = rows
            .iter()
            .filter(|other| other.trays[0].room == row.trays[0].room);
        let longest = alike
            .flat_map(|other| &other.trays)
            .map(Tray::extent)
            .fold(1, u64::max);
        for (column, tray) in row.trays.iter().enumerate() {
            let cell = columns.cell(column, top_of_trays, height);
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
fn chip_pitch(rows: &[SplitRow], columns: Columns, canvas: &Canvas) -> Option<f32> {
    let trays = rows
        .iter()
        .filter(|row| row.can_show_chips())
        .flat_map(|row| &row.trays);
    let across = trays.map(Tray::extent).max()?.min(MOST_ACROSS);
    let widest = (columns.width / across as f32).min(WIDEST_PITCH);
    if canvas.is_narrow() {
        return (widest >= NARROWEST_PITCH_ON_A_PHONE).then_some(widest);
    }

    let fits = |&pitch: &f32| {
        let heights = rows
            .iter()
            .map(|row| row.height_with_chips(pitch, columns) + 2.0 * PADDING);
        HEADER + heights.sum::<f32>() <= canvas.room.y
    };
    std::iter::successors(Some(widest), |pitch| Some(pitch - 0.5))
        .take_while(|&pitch| pitch >= NARROWEST_PITCH)
        .find(fits)
}

/// A row's name and note, for the line over its trays.
fn name_above(row: &SplitRow, canvas: &Canvas) -> Scene {
    let width = canvas.room.x - 2.0 * PADDING;
    let name_font = Font::bold(text_size::BODY, canvas.palette.ink);
    let note_font = Font::regular(text_size::SMALL, canvas.palette.muted);
    if row.name.is_empty() {
        return Scene::default();
    }

    let mut scene = Scene::paragraph(&row.name, name_font, width);
    let beside = width - name_font.width(&row.name) - COLUMN_GAP;
    if note_font.is_legible_in(&row.note, beside) {
        let end = vec2(width, scene.size.y / 2.0);
        scene.fitted_text(end, Align::Right, note_font, &row.note, beside);
        return scene;
    }
    Scene::stacked([scene, Scene::paragraph(&row.note, note_font, width)])
}

/// The same for a column of this `width` beside the trays, where it takes no height of its own.
fn name_beside(row: &SplitRow, width: f32, canvas: &Canvas) -> Scene {
    const SMALLEST_NOTE: f32 = 7.5;
    const FIRST_LINE: Vec2 = vec2(line::BOLD, 6.0);
    const SECOND_LINE: Vec2 = vec2(line::BOLD, 4.0 + COUNT_LINE);

    let palette = canvas.palette;
    let room = width - 2.0 * PADDING;
    let mut scene = Scene::default();
    let font = Font::bold(text_size::BODY, palette.ink);
    scene.fitted_text(FIRST_LINE, Align::Left, font, &row.name, room);

    let font = Font::regular(text_size::CAPTION, palette.muted).shrunk_to(&row.note, room);
    // The pans can always be had in full by a click.
    if font.size >= SMALLEST_NOTE {
        scene.text(SECOND_LINE, Align::Left, font, &row.note);
    }
    scene
}
