//! How balls and answers look, wherever they are drawn.

use crate::oddball::{
    Ball, Conclusion, Dash, Direction, Labels, Odd, Outcomes, Playthrough, Problem, Suspicion,
};
use crate::scene::steps::{line, text_size};
use crate::scene::{
    Align, Area, Font, Palette, Picture, Rgb, Scene, Shape, Stroke, Vec2, Weighed, vec2,
};
use crate::wording::Things;

/// From the edge of the picked ball to the ring around it.
const RING_GAP: f32 = 3.0;
const SMALLEST_LABEL: f32 = 10.0;

// A label's size and its greatest width, as shares of the ball's radius.
const LABEL_SIZE: f32 = 0.8;
const LABEL_WIDTH: f32 = 1.65;

/// How much of the metal's colour a good ball keeps.
const GOOD_TINT: f32 = 0.17;

#[derive(Clone, Copy)]
pub struct BallStyle<'a> {
    pub labels: &'a Labels,
    pub suspicion: &'a dyn Fn(Ball) -> Suspicion,
    /// A ball to mark with a ring.
    pub picked: Option<Ball>,
    pub palette: &'a Palette,
}

impl<'a> BallStyle<'a> {
    pub fn new(
        labels: &'a Labels,
        suspicion: &'a dyn Fn(Ball) -> Suspicion,
        palette: &'a Palette,
    ) -> Self {
        Self {
            labels,
            suspicion,
            picked: None,
            palette,
        }
    }

    /// For balls of which nothing is known.
    pub fn plain(labels: &'a Labels, palette: &'a Palette) -> Self {
        Self::new(labels, &|_| Suspicion::Unknown, palette)
    }

    /// The words of a list of `balls`, each but the last with its comma.
    pub fn listed(&'a self, balls: &'a [Ball]) -> impl Iterator<Item = String> + 'a {
        let mut ranges = self.labels.ranges(balls, Dash::Typeset).peekable();
        std::iter::from_fn(move || {
            let range = ranges.next()?;
            Some(if ranges.peek().is_some() {
                range + ","
            } else {
                range
            })
        })
    }

    /// The least radius at which the labels of `balls` are easy to read, even with a sign.
    pub fn legible_radius(&self, balls: &[Ball]) -> f32 {
        let font = Font::bold(text_size::CAPTION, self.palette.ink);
        let labels = balls.iter().map(|&ball| self.labels.ball(ball) + "+");
        let radii = labels.map(|label| font.width(&label) / LABEL_WIDTH);
        radii.fold(font.size / LABEL_SIZE, f32::max).ceil()
    }

    /// The `balls` in the middle of a picture of this `width`. It is empty if they are too many.
    pub fn in_rows(&self, balls: &[Ball], radius: f32, width: f32) -> Scene {
        const MOST_ROWS: usize = 4;

        let size = BallSize {
            radius,
            most_rows: MOST_ROWS,
        };
        let Some(grid) = Grid::fitting(balls.len(), width, &[size]).filter(|_| !balls.is_empty())
        else {
            return Scene::default();
        };
        let mut picture = Picture::new(vec2(width, grid.height()));
        let corner = vec2((width - grid.width()) / 2.0, 0.0);
        for (index, &ball) in balls.iter().enumerate() {
            self.draw(&mut picture, ball, corner + grid.centre_of(index), radius);
        }
        picture.scene
    }

    pub fn draw(&self, picture: &mut Picture<Ball>, ball: Ball, centre: Vec2, radius: f32) {
        let palette = self.palette;
        let suspicion = (self.suspicion)(ball);
        let (fill, ink, sign) = match suspicion {
            Suspicion::Unknown => (palette.metal, palette.card, ""),
            Suspicion::Heavy => (palette.heavy, palette.card, "+"),
            Suspicion::Light => (palette.light, palette.card, "−"),
            Suspicion::Good => (
                palette.card.mix(palette.metal, GOOD_TINT),
                palette.muted,
                "",
            ),
        };

        let scene = &mut picture.scene;
        if self.picked == Some(ball) {
            let ring = Stroke::new(line::BOLD, palette.accent);
            scene.outlined_disc(centre, radius + RING_GAP, palette.card, ring);
        }
        let gold = palette.materials.gold;
        scene.shapes.push(Shape::Weighed(Weighed {
            centre,
            radius,
            ball_colour: fill,
            coin_colour: match suspicion {
                Suspicion::Unknown => gold,
                Suspicion::Good => palette.card.mix(gold, GOOD_TINT),
                Suspicion::Heavy | Suspicion::Light => fill,
            },
            looks_like: Things::Balls,
        }));

        let label = self.labels.ball(ball) + sign;
        let font = Font::bold((LABEL_SIZE * radius).max(SMALLEST_LABEL), ink);
        scene.fitted_text(centre, Align::Centre, font, &label, LABEL_WIDTH * radius);
        picture.add_target(ball, Area::of_disc(centre, radius));
    }
}

/// Where the puzzle says whether the odd ball is heavy or light, its suspects need no signs.
pub fn as_drawn(suspicion: Suspicion, problem: &Problem) -> Suspicion {
    match suspicion {
        Suspicion::Heavy | Suspicion::Light if problem.variant().odd != Odd::Either => {
            Suspicion::Unknown
        }
        known => known,
    }
}

/// How each ball is drawn after `outcomes`.
pub fn suspicion_after(played: &Playthrough, outcomes: Outcomes) -> impl Fn(Ball) -> Suspicion {
    let problem = played.problem();
    let suspicions = played
        .table()
        .suspicions_after(outcomes, problem.available());
    move |ball| as_drawn(suspicions[ball as usize], problem)
}

/// The colour in which an answer is written.
pub fn conclusion_colour(conclusion: Conclusion, palette: &Palette) -> Rgb {
    match conclusion {
        Conclusion::Odd(_, Some(Direction::Heavy)) => palette.heavy,
        Conclusion::Odd(_, Some(Direction::Light)) => palette.light,
        Conclusion::Odd(_, None) => palette.ink,
        Conclusion::AllGood => palette.good,
    }
}

/// A size of ball, and the most rows that may be filled with balls of that size.
#[derive(Clone, Copy)]
pub struct BallSize {
    pub radius: f32,
    pub most_rows: usize,
}

/// The size of the balls, and the rows and columns in which they are laid out.
#[derive(Clone, Copy)]
pub struct Grid {
    pub radius: f32,
    pub columns: usize,
    rows: usize,
}

impl Grid {
    const GAP: f32 = 2.0;

    /// A grid in the first of `sizes` at which `count` balls fit within `width`.
    pub fn fitting(count: usize, width: f32, sizes: &[BallSize]) -> Option<Self> {
        for &BallSize { radius, most_rows } in sizes {
            let most_columns = ((width / Self::pitch_of(radius)) as usize).max(1);
            let rows = count.div_ceil(most_columns).max(1);
            if rows <= most_rows {
                let columns = count.div_ceil(rows).max(1);
                return Some(Self {
                    radius,
                    columns,
                    rows,
                });
            }
        }
        None
    }

    fn pitch_of(radius: f32) -> f32 {
        2.0 * radius + Self::GAP
    }

    /// From one ball's centre to the next.
    pub fn pitch(self) -> f32 {
        Self::pitch_of(self.radius)
    }

    /// From the grid's top left corner. The rows are filled from the top.
    pub fn centre_of(self, index: usize) -> Vec2 {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        (cell + 0.5) * self.pitch()
    }

    pub fn width(self) -> f32 {
        self.columns as f32 * self.pitch()
    }

    pub fn height(self) -> f32 {
        self.rows as f32 * self.pitch()
    }
}
