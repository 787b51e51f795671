//! The pairs of balls that may be the two odd ones, as a grid with a row and a column for each ball.

use itertools::Itertools;

use crate::oddball::{Ball, Case, Direction, Labels};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Vec2, vec2};

/// Up to this many balls, the good ones keep their rows, so that the grid holds still.
const MOST_KEPT_IN_PLACE: u32 = 16;
/// With more balls than this, a row stands for several.
const MOST_ROWS: usize = 40;
/// The room for the labels, on the left and on top.
const AXES: Vec2 = vec2(28.0, 14.0);
const KEY_LINE: f32 = 15.0;
const WIDEST_PITCH: f32 = 30.0;
/// The least room for a label along an axis.
const LABEL_PITCH: f32 = 13.0;

pub struct PairGrid {
    /// The label of each row's first ball.
    names: Vec<String>,
    balls_a_row: usize,
    /// Row by row.
    cells: Vec<Cell>,
    pairs: usize,
    has_both_directions: bool,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    pairs: usize,
    direction: Option<Direction>,
}

impl PairGrid {
    /// `cases` are those that are left of a puzzle with so many `balls`.
    pub fn new(cases: &[Case], balls: u32, labels: &Labels) -> Self {
        let mut is_shown = vec![balls <= MOST_KEPT_IN_PLACE; balls as usize];
        for &ball in cases.iter().flat_map(Case::odd_balls) {
            is_shown[ball as usize] = true;
        }
        let shown: Vec<Ball> = (0..balls).filter(|&ball| is_shown[ball as usize]).collect();
        let balls_a_row = shown.len().div_ceil(MOST_ROWS).max(1);
        let names = shown
            .iter()
            .step_by(balls_a_row)
            .map(|&ball| labels.ball(ball))
            .collect_vec();

        let mut row_of = vec![0; balls as usize];
        for (index, &ball) in shown.iter().enumerate() {
            row_of[ball as usize] = index / balls_a_row;
        }
        let mut cells = vec![Cell::default(); names.len().pow(2)];
        for case in cases {
            let &[low, high] = case.odd_balls() else {
                continue;
            };
            let [row, column] = match case.direction() {
                Some(Direction::Light) => [high, low],
                _ => [low, high],
            };
            let cell = &mut cells[row_of[row as usize] * names.len() + row_of[column as usize]];
            cell.pairs += 1;
            cell.direction = case.direction();
        }
        Self {
            names,
            balls_a_row,
            cells,
            pairs: cases.len(),
            has_both_directions: !cases.iter().map(|case| case.direction()).all_equal(),
        }
    }

    /// For screen readers.
    pub fn in_words(&self) -> String {
        format!(
            "A grid of the {} still possible",
            crate::words::counted(self.pairs, "pair")
        )
    }

    fn key(&self) -> Vec<String> {
        let what = match self.balls_a_row {
            1 => "A filled square is a possible pair.".to_owned(),
            balls => format!("A square is {balls} × {balls} pairs, paler if few are left."),
        };
        let sides = self
            .has_both_directions
            .then(|| "Heavy pairs are above the diagonal.".to_owned());
        std::iter::once(what).chain(sides).collect()
    }

    fn draw_axes(&self, scene: &mut Scene, corner: Vec2, pitch: f32, font: Font) {
        let widest = self
            .names
            .iter()
            .map(|name| font.width(name))
            .fold(0.0, f32::max);
        let every = |room: f32| (room / pitch).ceil().max(1.0) as usize;
        let middle = |index: usize| (index as f32 + 0.5) * pitch;
        for (index, name) in self.names.iter().enumerate().step_by(every(widest + 2.0)) {
            scene.text(
                corner + vec2(middle(index), -AXES.y / 2.0),
                Align::Centre,
                font,
                name,
            );
        }
        for (index, name) in self
            .names
            .iter()
            .enumerate()
            .step_by(every(LABEL_PITCH - 2.0))
        {
            scene.fitted_text(
                corner + vec2(-4.0, middle(index)),
                Align::Right,
                font,
                name,
                AXES.x - 4.0,
            );
        }
    }
}

impl Figure for PairGrid {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        const PALEST: f32 = 0.25;
        const SHARE_FILLED: f32 = 0.88;
        let palette = canvas.palette;
        let key = self.key();
        let rows = self.names.len().max(1);
        // The key has room for both lines, so that the grid keeps its size when one goes.
        let key_height = 2.0 * KEY_LINE + 4.0;
        let room = canvas.room - AXES - vec2(0.0, key_height);
        let pitch = (room.min_element() / rows as f32).clamp(1.0, WIDEST_PITCH);
        let side = pitch * rows as f32;
        let top_left = AXES + vec2((room.x - side).max(0.0) / 2.0, 0.0);

        let mut picture = Picture::new(vec2(canvas.room.x, AXES.y + side + key_height));
        let scene = &mut picture.scene;
        for (index, cell) in self.cells.iter().enumerate() {
            let place = vec2((index % rows) as f32, (index / rows) as f32);
            let strength = (cell.pairs as f32 / self.balls_a_row.pow(2) as f32).clamp(PALEST, 1.0);
            let fill = match cell.direction {
                Some(Direction::Heavy) => palette.card.mix(palette.heavy, strength),
                Some(Direction::Light) => palette.card.mix(palette.light, strength),
                None if place.x == place.y => continue,
                None => palette.card.mix(palette.faint, 0.18),
            };
            scene.fill(
                Area::around(
                    top_left + (place + 0.5) * pitch,
                    Vec2::splat(SHARE_FILLED * pitch),
                ),
                corner::SQUARE,
                fill,
            );
        }

        let font = Font::regular(text_size::CAPTION, palette.muted);
        // The labels shrink a little so that each row has one, but not if some are left out anyway.
        let size = if pitch < LABEL_PITCH {
            font.size
        } else {
            font.size.min(0.8 * pitch)
        };
        self.draw_axes(scene, top_left, pitch, Font { size, ..font });
        for (line, words) in key.iter().enumerate() {
            let at = vec2(
                canvas.room.x / 2.0,
                AXES.y + side + KEY_LINE * (line as f32 + 0.8),
            );
            scene.fitted_text(at, Align::Centre, font, words, canvas.room.x);
        }
        picture
    }
}
