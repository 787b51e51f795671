//! A balance with balls on its pans.

use super::balls::{BallSize, BallStyle, Grid};
use crate::oddball::{Ball, Weighing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Picture, Scene, Stroke, Vec2, vec2};
use crate::words::counted;

/// How far a pan rises or sinks.
pub const SWING: f32 = 10.0;
/// From the pivot to a bottom corner of the stand.
pub const STAND: Vec2 = vec2(16.0, 33.0);
const PIVOT_RADIUS: f32 = 5.0;
const BEAM_THICKNESS: f32 = 4.5;
const PAN_THICKNESS: f32 = 3.5;
/// From the end of the beam up to its pan.
const POST: f32 = 16.0;
/// How much wider a pan is than its load.
const PAN_RIM: f32 = 16.0;
const NARROWEST_PAN: f32 = 170.0;
const WIDEST_LOAD: f32 = 300.0;

/// The height of the box that stands on a pan when its balls are too many to draw, and the number
/// of lines in which it lists them.
const LIST_HEIGHT: f32 = 58.0;
const LIST_LINES: usize = 2;

/// The radii of balls, each with the most rows that may be piled up at that size.
const PAN_SIZES: [(f32, usize); 3] = [(17.0, 1), (14.0, 2), (12.0, 5)];
/// A smaller ball would have no room for its label.
const SMALLEST_RADIUS: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Balance<'a> {
    pub width: f32,
    /// Its size as a share of the usual. Text keeps its size.
    pub size: f32,
    /// If given, the height is that for so many balls on a pan, whatever is on the pans.
    pub room_for: Option<usize>,
    pub weighing: &'a Weighing,
    /// From −1, with the left pan up, to 1, with the left pan down.
    pub tilt: f32,
    pub style: BallStyle<'a>,
}

impl Balance<'_> {
    /// Whether the pans hold too many balls to draw, and so show a count and the start of a list.
    pub fn is_abridged(&self) -> bool {
        self.pan_grid().is_none()
    }

    /// From the top of a raised pile down to the pivot.
    pub fn height_above_pivot(&self) -> f32 {
        let own_height = || self.pan_grid().map_or(LIST_HEIGHT, Grid::height);
        self.reserved_height().unwrap_or_else(own_height) + (POST + SWING) * self.size
    }

    /// The most width that one pan's balls may take.
    fn room_on_pan(&self) -> f32 {
        const SHARE_OF_WIDTH: f32 = 0.4;

        (SHARE_OF_WIDTH * self.width).min(WIDEST_LOAD)
    }

    fn grid_for(&self, balls: usize) -> Option<Grid> {
        let sizes = PAN_SIZES.map(|(radius, most_rows)| BallSize {
            radius: (radius * self.size).max(SMALLEST_RADIUS),
            most_rows,
        });
        Grid::fitting(balls, self.room_on_pan(), &sizes)
    }

    fn reserved_height(&self) -> Option<f32> {
        let grids = (1..=self.room_for?).map_while(|balls| self.grid_for(balls));
        Some(grids.map(Grid::height).fold(LIST_HEIGHT, f32::max))
    }

    fn pan_grid(&self) -> Option<Grid> {
        let fuller = self.weighing.left.len().max(self.weighing.right.len());
        let most_height = self.reserved_height().unwrap_or(f32::INFINITY);
        self.grid_for(fuller)
            .filter(|grid| grid.height() <= most_height)
    }

    pub fn draw(&self, picture: &mut Picture<Ball>, pivot: Vec2) {
        /// From the pivot to the inner end of a pan, as a share of the width, where there is room.
        const CLEARANCE: f32 = 0.07;
        const STAND_PALENESS: f32 = 0.35;

        let Self { size, width, .. } = *self;
        let palette = self.style.palette;
        let grid = self.pan_grid();
        let load_width = grid.map_or(self.room_on_pan(), Grid::width);
        let narrowest = (NARROWEST_PAN * size).min(self.room_on_pan());
        let pan_width = (load_width + PAN_RIM * size).max(narrowest);
        let clearance = (CLEARANCE * width).min((width - 2.0 * pan_width) / 4.0);

        let right_arm = vec2(pan_width / 2.0 + clearance, -self.tilt * SWING * size);
        let left_end = pivot - right_arm;
        let right_end = pivot + right_arm;

        let scene = &mut picture.scene;
        let foot = STAND * size;
        let stand = [pivot, pivot + foot, pivot + foot.with_x(-foot.x)];
        scene.triangle(stand, palette.metal.mix(palette.card, STAND_PALENESS));
        scene.line(
            [left_end, right_end],
            Stroke::new(BEAM_THICKNESS * size, palette.metal),
        );
        let rim = Stroke::new(line::MEDIUM, palette.metal);
        scene.outlined_disc(pivot, PIVOT_RADIUS * size, palette.card, rim);

        let pan_stroke = Stroke::new(PAN_THICKNESS * size, palette.metal);
        let half_pan = vec2(pan_width / 2.0, 0.0);
        for (end, balls) in [
            (left_end, &self.weighing.left),
            (right_end, &self.weighing.right),
        ] {
            let pan = end - vec2(0.0, POST * size);
            picture.scene.line([end, pan], pan_stroke);
            picture
                .scene
                .line([pan - half_pan, pan + half_pan], pan_stroke);
            match grid {
                Some(grid) => self.draw_pile(picture, balls, pan, grid),
                None => self.draw_list(&mut picture.scene, balls, pan),
            }
        }
    }

    /// The last balls are in the bottom row, so that the pile reads from its top.
    fn draw_pile(&self, picture: &mut Picture<Ball>, balls: &[Ball], pan: Vec2, grid: Grid) {
        let on_pan = pan - vec2(0.0, line::THIN);
        for (level, row) in balls.rchunks(grid.columns).enumerate() {
            let middle = (row.len() - 1) as f32 / 2.0;
            for (column, &ball) in row.iter().enumerate() {
                let cell = vec2(column as f32 - middle, -0.5 - level as f32);
                self.style
                    .draw(picture, ball, on_pan + cell * grid.pitch(), grid.radius);
            }
        }
    }

    fn draw_list(&self, scene: &mut Scene, balls: &[Ball], pan: Vec2) {
        /// From the top of the box to the count, and from there to the first line of the list.
        const COUNT_LINE: f32 = 14.0;
        const FIRST_LINE: f32 = 17.0;
        const LINE_PITCH: f32 = 14.0;
        const COUNT_PADDING: f32 = 8.0;
        const LIST_PADDING: f32 = 12.0;

        let BallStyle {
            labels, palette, ..
        } = self.style;
        let width = self.room_on_pan();
        let top = pan - vec2(0.0, LIST_HEIGHT + line::BOLD);

        let mut count = counted(balls.len(), "ball");
        let mut outline = Stroke::new(line::THIN, palette.border);
        if let Some(picked) = self.style.picked
            && balls.contains(&picked)
        {
            count += &format!(", with {}", labels.ball(picked));
            outline = Stroke::new(line::BOLD, palette.accent);
        }
        let area = Area::new(top.x - width / 2.0, top.y, width, LIST_HEIGHT);
        scene.outlined(area, corner::BOX, palette.ground, outline);

        let mut at = top + vec2(0.0, COUNT_LINE);
        let font = Font::bold(text_size::BODY, palette.ink);
        scene.fitted_text(at, Align::Centre, font, &count, width - COUNT_PADDING);

        at.y += FIRST_LINE;
        let font = Font::regular(text_size::CAPTION, palette.muted);
        let ranges = self.style.listed(balls);
        for text in font.wrap(ranges, width - LIST_PADDING, LIST_LINES) {
            scene.text(at, Align::Centre, font, text);
            at.y += LINE_PITCH;
        }
    }
}
