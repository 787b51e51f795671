//! One weighing: a balance with its balls, and the balls set aside.

use super::balls::{BallSize, BallStyle, Grid};
use crate::oddball::{Ball, Dash, Weighing};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Caption, Font, Picture, Scene, Stroke, Vec2, vec2};
use crate::words::counted;

const MARGIN: f32 = 16.0;
/// From the top to the middle of the title.
const TITLE_LINE: f32 = 21.0;
/// From the bottom to the middle of the footnote.
const FOOTNOTE_LINE: f32 = 20.0;

/// The room above the pivot, not counting the balls on the pans, and the room between the pivot and
/// the balls set aside.
const ABOVE_PIVOT: f32 = 60.0;
const BELOW_PIVOT: f32 = 38.0;
const BOTTOM_MARGIN: f32 = 8.0;

/// How far a pan rises or sinks.
const SWING: f32 = 10.0;
/// From the pivot to a bottom corner of the stand.
const STAND: Vec2 = vec2(16.0, 33.0);
const PIVOT_RADIUS: f32 = 5.0;
const BEAM_THICKNESS: f32 = 4.5;
const PAN_THICKNESS: f32 = 3.5;
/// From the end of the beam up to its pan.
const POST: f32 = 16.0;
const NARROWEST_PAN: f32 = 170.0;
const WIDEST_LOAD: f32 = 300.0;

/// The height of the box that stands on a pan when its balls are too many to draw, and the number
/// of lines in which it lists them.
const LIST_HEIGHT: f32 = 58.0;
const LIST_LINES: usize = 2;

/// The height of one line about the balls set aside.
const ASIDE_LINE: f32 = 28.0;
/// The x at which the balls set aside start, and the total width kept for the words on their left
/// and right.
const ASIDE_LEFT: f32 = 78.0;
const BESIDE_ASIDE: f32 = 230.0;

const PAN_SIZES: [BallSize; 3] = [
    BallSize {
        radius: 17.0,
        most_rows: 1,
    },
    BallSize {
        radius: 14.0,
        most_rows: 2,
    },
    BallSize {
        radius: 12.0,
        most_rows: 5,
    },
];
const ASIDE_SIZES: [BallSize; 2] = [
    BallSize {
        radius: 13.0,
        most_rows: 1,
    },
    BallSize {
        radius: 11.0,
        most_rows: 3,
    },
];

pub struct Scales<'a> {
    pub width: f32,
    pub title: String,
    /// At the top right: how the balance fell.
    pub status: Caption,
    /// At the bottom right.
    pub footnote: String,
    pub weighing: &'a Weighing,
    /// The balls set aside. `None` leaves their row out.
    pub aside: Option<&'a [Ball]>,
    /// From −1, with the left pan up, to 1, with the left pan down.
    pub tilt: f32,
    pub style: BallStyle<'a>,
}

impl Scales<'_> {
    /// Whether the pans hold too many balls to draw, and so show a count and the start of a list.
    pub fn is_abridged(&self) -> bool {
        self.pan_grid().is_none()
    }

    pub fn height(&self) -> f32 {
        let aside_height = match self.aside {
            Some(balls) => self.aside_grid(balls).map_or(ASIDE_LINE, Grid::height),
            None => BOTTOM_MARGIN,
        };
        self.pivot().y + BELOW_PIVOT + aside_height + BOTTOM_MARGIN
    }

    pub fn draw(&self) -> Picture<Ball> {
        let palette = self.style.palette;
        let mut picture = Picture::new(vec2(self.width, self.height()));
        let right = self.width - MARGIN;

        let title_font = Font::bold(text_size::TITLE, palette.ink);
        let status_font = Font::medium(text_size::BODY, self.status.colour);
        let scene = &mut picture.scene;
        scene.text(
            vec2(MARGIN, TITLE_LINE),
            Align::Left,
            title_font,
            &self.title,
        );
        scene.text(
            vec2(right, TITLE_LINE),
            Align::Right,
            status_font,
            &self.status.text,
        );

        self.draw_balance(&mut picture);

        let foot = vec2(right, self.height() - FOOTNOTE_LINE);
        picture
            .scene
            .text(foot, Align::Right, self.note_font(), &self.footnote);
        if let Some(balls) = self.aside
            && !balls.is_empty()
        {
            self.draw_aside(&mut picture, balls);
        }
        picture
    }

    fn note_font(&self) -> Font {
        Font::regular(text_size::SMALL, self.style.palette.muted)
    }

    /// The most width that one pan's balls may take.
    fn room_on_pan(&self) -> f32 {
        const SHARE_OF_WIDTH: f32 = 0.4;
        (SHARE_OF_WIDTH * self.width).min(WIDEST_LOAD)
    }

    fn pan_grid(&self) -> Option<Grid> {
        let fuller = self.weighing.left.len().max(self.weighing.right.len());
        Grid::fitting(fuller, self.room_on_pan(), &PAN_SIZES)
    }

    fn aside_grid(&self, balls: &[Ball]) -> Option<Grid> {
        Grid::fitting(balls.len(), self.width - BESIDE_ASIDE, &ASIDE_SIZES)
    }

    fn pivot(&self) -> Vec2 {
        let load_height = self.pan_grid().map_or(LIST_HEIGHT, Grid::height);
        vec2(self.width / 2.0, ABOVE_PIVOT + load_height)
    }

    fn draw_balance(&self, picture: &mut Picture<Ball>) {
        /// From the pivot to the inner end of a pan, as a share of the width, where there is room.
        const CLEARANCE: f32 = 0.07;
        const STAND_PALENESS: f32 = 0.35;

        let palette = self.style.palette;
        let grid = self.pan_grid();
        let load_width = grid.map_or(self.room_on_pan(), Grid::width);
        let pan_width = (load_width + MARGIN).max(NARROWEST_PAN.min(self.room_on_pan()));
        let clearance = (CLEARANCE * self.width).min((self.width - 2.0 * pan_width) / 4.0);

        let pivot = self.pivot();
        let right_arm = vec2(pan_width / 2.0 + clearance, -self.tilt * SWING);
        let left_end = pivot - right_arm;
        let right_end = pivot + right_arm;

        let scene = &mut picture.scene;
        let stand = [pivot, pivot + STAND, pivot + STAND.with_x(-STAND.x)];
        scene.triangle(stand, palette.metal.mix(palette.card, STAND_PALENESS));
        scene.line(
            [left_end, right_end],
            Stroke::new(BEAM_THICKNESS, palette.metal),
        );
        let rim = Stroke::new(line::MEDIUM, palette.metal);
        scene.outlined_disc(pivot, PIVOT_RADIUS, palette.card, rim);

        let pan_stroke = Stroke::new(PAN_THICKNESS, palette.metal);
        let half_pan = vec2(pan_width / 2.0, 0.0);
        for (end, balls) in [
            (left_end, &self.weighing.left),
            (right_end, &self.weighing.right),
        ] {
            let pan = end - vec2(0.0, POST);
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
        let ranges = labels.ranges(balls, Dash::Typeset);
        for text in font.wrap(ranges, width - LIST_PADDING, LIST_LINES) {
            scene.text(at, Align::Centre, font, text);
            at.y += LINE_PITCH;
        }
    }

    fn draw_aside(&self, picture: &mut Picture<Ball>, balls: &[Ball]) {
        const LIST_LEFT: f32 = 80.0;
        const GAP_BEFORE_FOOTNOTE: f32 = 30.0;

        let font = self.note_font();
        let top = self.pivot().y + BELOW_PIVOT;
        let text_line = top + ASIDE_LINE / 2.0;
        picture
            .scene
            .text(vec2(MARGIN, text_line), Align::Left, font, "Set aside");

        if let Some(grid) = self.aside_grid(balls) {
            for (index, &ball) in balls.iter().enumerate() {
                let cell = vec2((index % grid.columns) as f32, (index / grid.columns) as f32);
                let centre = vec2(ASIDE_LEFT, top) + (cell + 0.5) * grid.pitch();
                self.style.draw(picture, ball, centre, grid.radius);
            }
        } else {
            let count = format!("{}:", counted(balls.len(), "ball"));
            let words =
                std::iter::once(count).chain(self.style.labels.ranges(balls, Dash::Typeset));
            let room = self.width - LIST_LEFT - GAP_BEFORE_FOOTNOTE - font.width(&self.footnote);
            let text = font.wrap(words, room, 1).concat();
            picture
                .scene
                .text(vec2(LIST_LEFT, text_line), Align::Left, font, text);
        }
    }
}
