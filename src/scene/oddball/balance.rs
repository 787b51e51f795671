//! A balance with balls on its pans.

use super::balls::{BallSize, BallStyle, Grid};
use super::instrument::{Beam, Instrument, STAND, SWING, post};
use crate::oddball::{Ball, Weighing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Picture, Scene, Stroke, Target, Vec2, vec2};
use crate::words::counted;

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
/// No pan has room for more, at any size.
const MOST_IN_A_PILE: usize = 70;
/// A smaller ball would have no room for its label.
const SMALLEST_RADIUS: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Balance<'a> {
    pub width: f32,
    /// Its size as a share of the usual. Text keeps its size.
    pub size: f32,
    /// If given, it stands alone, and keeps room for so many balls on a pan whatever is on them.
    pub room_for: Option<usize>,
    pub weighing: &'a Weighing,
    pub beam: Beam,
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
        self.reserved_height().unwrap_or_else(own_height)
            + (post(self.room_for.is_some()) + SWING) * self.size
    }

    /// The most width that one pan's balls may take.
    fn room_on_pan(&self) -> f32 {
        const SHARE_OF_WIDTH: f32 = 0.39;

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

    /// The same, made larger if its balls would be too small for their labels.
    #[must_use]
    pub fn legible(self) -> Self {
        const LARGEST: f32 = 1.6;

        let Weighing { left, right } = self.weighing;
        let needed = self
            .style
            .legible_radius(left)
            .max(self.style.legible_radius(right));
        let (smallest, _) = PAN_SIZES[PAN_SIZES.len() - 1];
        let size = (needed / smallest).clamp(self.size, LARGEST);
        Self { size, ..self }
    }

    /// It in a picture of its own.
    pub fn alone(&self) -> Picture<Ball> {
        let pivot = vec2(self.width / 2.0, self.height_above_pivot());
        let mut picture = Picture::new(vec2(self.width, pivot.y + STAND.y * self.size));
        self.draw(&mut picture, pivot);
        picture
    }

    pub fn draw(&self, picture: &mut Picture<Ball>, pivot: Vec2) {
        self.draw_without_balls(&mut picture.scene, pivot);
        for Target { key: ball, area } in self.places_of_balls(pivot) {
            self.style.draw(picture, ball, area.centre(), area.radius());
        }
    }

    /// Balls that are too many to draw are listed all the same.
    pub fn draw_without_balls(&self, scene: &mut Scene, pivot: Vec2) {
        self.instrument(pivot).draw(scene, self.style.palette);
        if self.is_abridged() {
            for (pan, balls) in self.loads(pivot) {
                self.draw_list(scene, balls, pan);
            }
        }
    }

    /// Where the balls lie on the pans. The last are in the bottom row, so that a pile reads from
    /// its top.
    pub fn places_of_balls(&self, pivot: Vec2) -> Vec<Target<Ball>> {
        let Some(grid) = self.pan_grid() else {
            return Vec::new();
        };
        let mut places = Vec::new();
        for (pan, balls) in self.loads(pivot) {
            for (level, row) in balls.rchunks(grid.columns).enumerate() {
                let middle = (row.len() - 1) as f32 / 2.0;
                for (column, &key) in row.iter().enumerate() {
                    let cell = vec2(column as f32 - middle, -0.5 - level as f32);
                    let area = Area::of_disc(pan + cell * grid.pitch(), grid.radius);
                    places.push(Target { key, area });
                }
            }
        }
        places
    }

    /// The middle of each pan's rim, with the balls on it.
    pub fn loads(&self, pivot: Vec2) -> [(Vec2, &[Ball]); 2] {
        let [left, right] = self.instrument(pivot).pans();
        [(left, &self.weighing.left), (right, &self.weighing.right)]
    }

    fn instrument(&self, pivot: Vec2) -> Instrument {
        /// From the pivot to the inner end of a pan, as a share of the width, where there is room.
        const CLEARANCE: f32 = 0.07;

        let Self { size, width, .. } = *self;
        let stands_alone = self.room_for.is_some();
        let width_of = |grid: Option<Grid>| grid.map_or(self.room_on_pan(), Grid::width);
        let load_width = match self.room_for {
            Some(balls) => {
                let grids = (1..=balls.min(MOST_IN_A_PILE)).map(|count| self.grid_for(count));
                grids
                    .chain([self.pan_grid()])
                    .map(width_of)
                    .fold(0.0, f32::max)
            }
            None => width_of(self.pan_grid()),
        };
        let narrowest = (NARROWEST_PAN * size).min(self.room_on_pan());
        let pan_width = (load_width + PAN_RIM * size.min(1.0)).max(narrowest);
        let clearance = (CLEARANCE * width).min((width - 2.0 * pan_width) / 3.0);
        Instrument {
            pivot,
            size,
            arm: pan_width / 2.0 + clearance,
            pan_width,
            beam: self.beam,
            has_a_table: stands_alone,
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
