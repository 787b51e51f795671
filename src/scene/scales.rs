//! One weighing: a balance with its balls, and the balls set aside.

use super::{Align, Area, Font, Palette, Rgb, Scene, Shape, Vec2, vec2};
use crate::oddball::{Answer, Ball, Direction, Labels, Suspicion, Weighing};
use crate::words::counted;

const MARGIN: f32 = 16.0;
/// How far a pan rises or sinks.
const SWING: f32 = 10.0;
const LIST_HEIGHT: f32 = 58.0;

/// How balls look, wherever they are drawn.
#[derive(Clone, Copy)]
pub struct BallStyle<'a> {
    pub labels: &'a Labels,
    pub suspicion: &'a dyn Fn(Ball) -> Suspicion,
    pub picked: Option<Ball>,
    pub palette: &'a Palette,
}

impl BallStyle<'_> {
    pub fn draw(&self, scene: &mut Scene, ball: Ball, centre: Vec2, radius: f32) -> (Ball, Area) {
        let palette = self.palette;
        let (fill, ink, sign) = match (self.suspicion)(ball) {
            Suspicion::Unknown => (palette.metal, palette.card, ""),
            Suspicion::Heavy => (palette.heavy, palette.card, "+"),
            Suspicion::Light => (palette.light, palette.card, "−"),
            Suspicion::Good => (palette.card.mix(palette.metal, 0.13), palette.muted, ""),
        };
        if self.picked == Some(ball) {
            scene.disc(
                centre,
                radius + 3.0,
                palette.card,
                Some((2.0, palette.accent)),
            );
        }
        scene.disc(centre, radius, fill, None);
        let label = self.labels.ball(ball) + sign;
        let font = Font::bold((0.8 * radius).max(10.0), ink).shrunk_to(&label, 1.75 * radius);
        scene.text(centre, Align::Centre, font, label);
        (ball, Area::around(centre, Vec2::splat(2.0 * radius)))
    }
}

/// The colour in which an answer is written.
pub fn answer_colour(answer: Answer, palette: &Palette) -> Rgb {
    match answer {
        Answer::Odd(_, Some(Direction::Heavy)) => palette.heavy,
        Answer::Odd(_, Some(Direction::Light)) => palette.light,
        Answer::Odd(_, None) => palette.ink,
        Answer::AllGood => palette.good,
    }
}

/// Balls in rows.
#[derive(Clone, Copy)]
struct Rows {
    radius: f32,
    columns: usize,
    rows: usize,
}

impl Rows {
    /// The first of the `(radius, most rows)` choices that holds `count` balls in `width`.
    fn fitting(count: usize, width: f32, choices: &[(f32, usize)]) -> Option<Self> {
        choices.iter().find_map(|&(radius, most_rows)| {
            let columns = ((width / (2.0 * radius + 2.0)) as usize).max(1);
            let rows = count.div_ceil(columns).max(1);
            (rows <= most_rows).then_some(Self {
                radius,
                columns: count.div_ceil(rows).max(1),
                rows,
            })
        })
    }

    fn pitch(self) -> f32 {
        2.0 * self.radius + 2.0
    }

    fn height(self) -> f32 {
        self.rows as f32 * self.pitch()
    }
}

pub struct Scales<'a> {
    pub title: String,
    /// At the top right: how the balance fell.
    pub status: (String, Rgb),
    /// At the bottom right.
    pub footnote: String,
    pub weighing: &'a Weighing,
    /// `None` leaves that row out.
    pub aside: Option<&'a [Ball]>,
    /// From −1, with the left pan up, to 1.
    pub tilt: f32,
    pub style: BallStyle<'a>,
}

impl Scales<'_> {
    fn pan_width(width: f32) -> f32 {
        (0.4 * width).min(300.0)
    }

    fn pan_rows(&self, width: f32) -> Option<Rows> {
        let count = self.weighing.left.len().max(self.weighing.right.len());
        Rows::fitting(
            count,
            Self::pan_width(width),
            &[(17.0, 1), (14.0, 2), (12.0, 5)],
        )
    }

    fn aside_rows(&self, width: f32) -> Option<Rows> {
        Rows::fitting(self.aside?.len(), width - 230.0, &[(13.0, 1), (11.0, 3)])
    }

    /// Whether the pans hold too many balls to draw, and so show a count and the start of a list.
    pub fn is_abridged(&self, width: f32) -> bool {
        self.pan_rows(width).is_none()
    }

    pub fn height(&self, width: f32) -> f32 {
        let aside = self
            .aside
            .map_or(8.0, |_| self.aside_rows(width).map_or(28.0, Rows::height));
        106.0 + self.pan_rows(width).map_or(LIST_HEIGHT, Rows::height) + aside
    }

    /// The picture, and where each ball in it is.
    pub fn draw(&self, width: f32) -> (Scene, Vec<(Ball, Area)>) {
        let (palette, rows) = (self.style.palette, self.pan_rows(width));
        let (mut scene, mut spots) = (Scene::new(vec2(width, self.height(width))), Vec::new());
        scene.text(
            vec2(MARGIN, 21.0),
            Align::Left,
            Font::bold(14.0, palette.ink),
            &self.title,
        );
        scene.text(
            vec2(width - MARGIN, 21.0),
            Align::Right,
            Font::medium(13.0, self.status.1),
            &self.status.0,
        );

        let pivot = vec2(width / 2.0, 60.0 + rows.map_or(LIST_HEIGHT, Rows::height));
        let load = rows.map_or(Self::pan_width(width), |rows| {
            rows.columns as f32 * rows.pitch()
        });
        let pan_width = (load + 16.0).max(170f32.min(Self::pan_width(width)));
        let arm = pan_width / 2.0 + (0.07 * width).min((width - 2.0 * pan_width) / 4.0);
        let ends = [-1.0, 1.0].map(|side| pivot + vec2(side * arm, -side * self.tilt * SWING));
        let corners = [pivot, pivot + vec2(16.0, 33.0), pivot + vec2(-16.0, 33.0)];
        scene.shapes.push(Shape::Triangle {
            corners,
            fill: palette.metal.mix(palette.card, 0.35),
        });
        scene.line(ends, 4.5, palette.metal);
        scene.disc(pivot, 5.0, palette.card, Some((1.5, palette.metal)));
        for (end, balls) in ends
            .into_iter()
            .zip([&self.weighing.left, &self.weighing.right])
        {
            let pan = end - vec2(0.0, 16.0);
            scene.line([end, pan], 3.5, palette.metal);
            scene.line(
                [
                    pan - vec2(pan_width / 2.0, 0.0),
                    pan + vec2(pan_width / 2.0, 0.0),
                ],
                3.5,
                palette.metal,
            );
            match rows {
                Some(rows) => spots.extend(self.pile(&mut scene, balls, pan, rows)),
                None => self.list(
                    &mut scene,
                    balls,
                    Area::new(
                        pan.x - load / 2.0,
                        pan.y - LIST_HEIGHT - 2.0,
                        load,
                        LIST_HEIGHT,
                    ),
                ),
            }
        }
        let small = Font::regular(12.0, palette.muted);
        scene.text(
            vec2(width - MARGIN, scene.size.y - 20.0),
            Align::Right,
            small,
            &self.footnote,
        );
        spots.extend(self.set_aside(&mut scene, pivot.y + 38.0, small));
        (scene, spots)
    }

    fn pile(&self, scene: &mut Scene, balls: &[Ball], pan: Vec2, rows: Rows) -> Vec<(Ball, Area)> {
        let mut spots = Vec::new();
        for (level, row) in balls.rchunks(rows.columns).enumerate() {
            for (column, &ball) in row.iter().enumerate() {
                let offset = vec2(
                    column as f32 - (row.len() - 1) as f32 / 2.0,
                    -0.5 - level as f32,
                ) * rows.pitch();
                spots.push(self.style.draw(
                    scene,
                    ball,
                    pan + offset - vec2(0.0, 1.0),
                    rows.radius,
                ));
            }
        }
        spots
    }

    fn list(&self, scene: &mut Scene, balls: &[Ball], area: Area) {
        let palette = self.style.palette;
        let holds_picked = self.style.picked.filter(|picked| balls.contains(picked));
        let outline = if holds_picked.is_some() {
            (2.0, palette.accent)
        } else {
            (1.0, palette.border)
        };
        scene.outlined(area, 8.0, palette.ground, outline);
        let among = holds_picked
            .map(|ball| format!(", with {}", self.style.labels.ball(ball)))
            .unwrap_or_default();
        let (top, small) = (
            vec2(area.centre().x, area.min.y + 14.0),
            Font::regular(11.0, palette.muted),
        );
        let count = counted(balls.len() as u64, "ball") + &among;
        scene.text(
            top,
            Align::Centre,
            Font::bold(13.0, palette.ink).shrunk_to(&count, area.size.x - 8.0),
            count,
        );
        for (index, line) in small
            .wrap(self.style.labels.ranges(balls), area.size.x - 12.0, 2)
            .into_iter()
            .enumerate()
        {
            scene.text(
                top + vec2(0.0, 17.0 + 14.0 * index as f32),
                Align::Centre,
                small,
                line,
            );
        }
    }

    fn set_aside(&self, scene: &mut Scene, top: f32, font: Font) -> Vec<(Ball, Area)> {
        let Some(balls) = self.aside.filter(|balls| !balls.is_empty()) else {
            return Vec::new();
        };
        scene.text(vec2(MARGIN, top + 14.0), Align::Left, font, "Set aside");
        let Some(rows) = self.aside_rows(scene.size.x) else {
            let count = counted(balls.len() as u64, "ball") + ":";
            let room = scene.size.x - 110.0 - font.width(&self.footnote);
            let line = font
                .wrap(
                    std::iter::once(count).chain(self.style.labels.ranges(balls)),
                    room,
                    1,
                )
                .concat();
            scene.text(vec2(80.0, top + 14.0), Align::Left, font, line);
            return Vec::new();
        };
        let draw = |(index, &ball): (usize, &Ball)| {
            let cell = vec2((index % rows.columns) as f32, (index / rows.columns) as f32) + 0.5;
            self.style.draw(
                scene,
                ball,
                vec2(78.0, top) + cell * rows.pitch(),
                rows.radius,
            )
        };
        balls.iter().enumerate().map(draw).collect()
    }
}
