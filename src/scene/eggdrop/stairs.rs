//! A plan for two eggs, with a row for each floor at which the first may break and a column for
//! each drop.

use crate::eggdrop::{Stair, Stairs, StepKind, first_where};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Rgb, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::words::{compact, counted, grouped};

/// The room for the floors on the left, the drops' numbers on top, and the key under the rows.
const NAMES: f32 = 84.0;
const HEADER: f32 = 18.0;
const KEY: f32 = 26.0;
const SMALLEST_CELL: Vec2 = vec2(21.0, 15.0);
const LARGEST_CELL: Vec2 = vec2(44.0, 30.0);
const CELL_GAP: f32 = 2.0;
const MOST_BARS: u64 = 8;

/// What happens in one drop of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Survived,
    Breaks,
    Climbs,
    /// A floor that the building doesn't have, or that is not tested.
    Spare,
}

impl Part {
    fn fill(self, palette: &Palette) -> Rgb {
        match self {
            Self::Survived => palette.card.mix(palette.faint, 0.22),
            Self::Breaks => palette.heavy,
            Self::Climbs => palette.card.mix(palette.light, 0.3),
            Self::Spare => palette.card,
        }
    }

    pub(super) fn draw(self, scene: &mut Scene, area: Area, words: &str, palette: &Palette) {
        let radius = corner::ROW.min(area.size.min_element() / 4.0);
        let size = (0.55 * area.size.y)
            .round()
            .clamp(text_size::CAPTION, text_size::BODY);
        let font = match self {
            Self::Breaks => Font::bold(size, palette.card),
            Self::Survived | Self::Climbs => Font::medium(size, palette.ink),
            Self::Spare => Font::regular(size, palette.muted),
        };
        if self == Self::Spare {
            scene.outlined(
                area,
                radius,
                palette.card,
                Stroke::new(line::THIN, palette.faint),
            );
        } else {
            scene.fill(area, radius, self.fill(palette));
        }
        scene.text_within(area, font, words, line::THIN);
    }
}

impl Figure for Stairs {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let last = self.stair(self.count() - 1);
        let columns = self
            .first_step
            .max(last.survived + (last.highest - last.lowest) as u64 + 1);
        let grid = vec2(columns as f32, self.count() as f32);
        let cell = ((canvas.room - vec2(NAMES, HEADER + KEY)) / grid).min(LARGEST_CELL);

        let mut picture = Picture::new(canvas.room);
        let scene = &mut picture.scene;
        let bottom = if cell.cmpge(SMALLEST_CELL).all() {
            draw_cells(scene, *self, columns, cell, canvas.palette)
        } else {
            draw_bars(scene, *self, canvas)
        };
        let has_spare = cell.cmpge(SMALLEST_CELL).all() && last.highest > self.floors.into();
        scene.size.y = draw_key(scene, bottom, has_spare, canvas.palette);
        picture
    }
}

/// Returns the height that it took.
fn draw_cells(
    scene: &mut Scene,
    stairs: Stairs,
    columns: u64,
    cell: Vec2,
    palette: &Palette,
) -> f32 {
    let area = |row: u64, column: u64| Area {
        min: vec2(NAMES, HEADER) + vec2(column as f32, row as f32) * cell,
        size: cell - CELL_GAP,
    };
    let font = Font::regular(text_size::CAPTION, palette.muted);
    scene.text(vec2(NAMES, HEADER / 2.0), Align::Right, font, "drop");
    for column in 0..columns {
        let centre = area(0, column).centre().with_y(HEADER / 2.0);
        scene.text(centre, Align::Centre, font, (column + 1).to_string());
    }

    for row in 0..stairs.count() {
        let stair = stairs.stair(row);
        let floors = if stair.lowest == stair.highest {
            format!("floor {}", stair.lowest)
        } else {
            format!("floors {}–{}", stair.lowest, stair.highest)
        };
        scene.fitted_text(
            area(row, 0).centre().with_x(0.0),
            Align::Left,
            font,
            &floors,
            NAMES - CELL_GAP,
        );
        for (column, (part, floor)) in (0..).zip(drops_on(stair)) {
            let words = floor.map(|floor| floor.to_string()).unwrap_or_default();
            part.draw(scene, area(row, column), &words, palette);
        }
    }
    area(stairs.count(), 0).min.y
}

/// The drops of a row, each with its floor unless it belongs to an earlier row.
fn drops_on(stair: Stair) -> Vec<(Part, Option<u128>)> {
    let mut drops = vec![(Part::Survived, None); stair.survived as usize];
    let top = stair.drop_from.map_or(stair.lowest - 1, u128::from);
    if stair.drop_from.is_some() {
        drops.push((Part::Breaks, Some(top)));
    }
    drops.extend((stair.lowest..top).map(|floor| (Part::Climbs, Some(floor))));
    drops.extend((top + 1..=stair.highest).map(|floor| (Part::Spare, Some(floor))));
    drops
}

/// A few rows, evenly spread, as bars with their figures. Returns the height that it took.
fn draw_bars(scene: &mut Scene, stairs: Stairs, canvas: &Canvas) -> f32 {
    const WORDS: f32 = 18.0;
    const LOWEST_ROW: f32 = 30.0;
    const TALLEST_ROW: f32 = 46.0;
    const NARROWEST_BREAK: f32 = 4.0;

    let palette = canvas.palette;
    let room = canvas.room - vec2(0.0, KEY);
    let last = match stairs.kind {
        StepKind::Equal => stairs.costliest().survived,
        StepKind::Shrinking => {
            first_where(0, stairs.count(), |row| {
                stairs.stair(row).drop_from.is_none()
            }) - 1
        }
    };
    let rows = ((room.y / LOWEST_ROW) as u64)
        .clamp(3, MOST_BARS)
        .min(last + 1);
    let pitch = (room.y / rows as f32).clamp(LOWEST_ROW, TALLEST_ROW);
    let unit = (room.x - NARROWEST_BREAK) / stairs.costliest().drops() as f32;

    let mut top = 0.0;
    for row in 0..rows {
        let stair = stairs.stair(last * row / (rows - 1).max(1));
        let words = format!(
            "If it breaks in drop {}, from floor {}, you need at most {}",
            grouped(stair.survived + 1),
            compact(stair.drop_from.unwrap_or(0)),
            counted(stair.drops(), "drop")
        );
        let font = Font::medium(text_size::BODY, palette.ink);
        let start = vec2(0.0, top + WORDS / 2.0);
        top += scene.legible_text(start, Align::Left, font, &words, room.x);

        let broken_at = unit * stair.survived as f32;
        let end_of_break = broken_at + unit.max(NARROWEST_BREAK);
        for (part, left, right) in [
            (Part::Climbs, 0.0, unit * stair.drops() as f32),
            (Part::Survived, 0.0, broken_at),
            (Part::Breaks, broken_at, end_of_break),
        ] {
            let piece = Area::new(left, top + WORDS, right - left, 0.7 * (pitch - WORDS));
            scene.fill(piece, corner::SQUARE, part.fill(palette));
        }
        top += pitch;
    }
    top
}

/// Returns the y at which it ends.
fn draw_key(scene: &mut Scene, top: f32, has_spare: bool, palette: &Palette) -> f32 {
    const SWATCH: f32 = 12.0;

    let font = Font::regular(text_size::CAPTION, palette.muted);
    let spare = has_spare.then_some((Part::Spare, "to spare"));
    let entries = [
        (Part::Survived, "first egg survives"),
        (Part::Breaks, "first egg breaks"),
        (Part::Climbs, "second egg tries each floor"),
    ];
    let mut at = vec2(SWATCH / 2.0, top + KEY - SWATCH);
    for (part, words) in entries.into_iter().chain(spare) {
        if at.x + SWATCH + font.width(words) > scene.size.x {
            at = vec2(SWATCH / 2.0, at.y + 1.5 * SWATCH);
        }
        part.draw(scene, Area::around(at, Vec2::splat(SWATCH)), "", palette);
        scene.text(at + vec2(SWATCH, 0.0), Align::Left, font, words);
        at.x += font.width(words) + 2.5 * SWATCH;
    }
    at.y + SWATCH
}
