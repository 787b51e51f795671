//! One weighing as a card: its title, how it turned out, the balance, and the balls set aside.

use super::balance::Balance;
use super::balls::{BallSize, BallStyle, Grid};
use super::instrument::{Beam, STAND, SWING};
use crate::oddball::{Ball, Outcome, Weighing};
use crate::scene::steps::text_size;
use crate::scene::{Align, Caption, Font, Picture, Vec2, vec2};
use crate::words::counted;

const MARGIN: f32 = 16.0;
const BOTTOM_MARGIN: f32 = 4.0;
/// From the top to the middle of the title, and to the top of the balance.
const TITLE_LINE: f32 = 18.0;
const TITLE_ROOM: f32 = 27.0;
/// The height of the line that holds the balls set aside and the footnote.
const FOOT_LINE: f32 = 25.0;

/// The x at which the balls set aside start, and the width that is kept for the footnote.
const ASIDE_LEFT: f32 = 76.0;
const FOOTNOTE_ROOM: f32 = 190.0;
const ASIDE_RADIUS: f32 = 10.5;
const MOST_ASIDE_ROWS: usize = 3;

/// The sizes of balance to try, from the largest down.
const SIZES: [f32; 8] = [1.4, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7];
/// A card that must be lower than this has its words beside the balance.
const LOW_BELOW: f32 = 106.0;
const LOW_SIZE: f32 = 0.55;
const LOW_WORDS_WIDTH: f32 = 146.0;
const LOW_LINE_PITCH: f32 = 17.0;

/// How a card's height is chosen.
#[derive(Debug, Clone, Copy)]
pub enum Fit {
    /// It is as high as its contents need.
    Natural,
    /// It grows or shrinks toward this height, as far as it stays legible.
    Within(f32),
}

#[derive(Clone)]
pub struct Scales<'a> {
    pub width: f32,
    pub fit: Fit,
    pub title: String,
    /// How the weighing turned out. It stands over the pivot, so that it is over neither pan.
    pub status: Caption,
    /// At the bottom right. A low card leaves it out.
    pub footnote: String,
    pub weighing: &'a Weighing,
    /// The balls set aside. `None` leaves them out.
    pub aside: Option<&'a [Ball]>,
    pub beam: Beam,
    pub style: BallStyle<'a>,
}

impl<'a> Scales<'a> {
    /// The balance alone, with its `outcome` in words. Without one it is held still.
    pub fn new(
        weighing: &'a Weighing,
        outcome: Option<Outcome>,
        width: f32,
        style: BallStyle<'a>,
    ) -> Self {
        let status = outcome.map(Outcome::in_words).unwrap_or_default();
        Self {
            width,
            fit: Fit::Natural,
            title: String::new(),
            status: Caption::new(status, style.palette.ink),
            footnote: String::new(),
            weighing,
            aside: None,
            beam: Beam::after(outcome),
            style,
        }
    }

    /// Titles it as the weighing that follows so many that were `made` before.
    #[must_use]
    pub fn after(self, made: usize) -> Self {
        let title = format!("Weighing {}", made + 1);
        Self { title, ..self }
    }

    /// Whether the pans hold too many balls to draw, and so show a count and the start of a list.
    pub fn is_abridged(&self) -> bool {
        self.balance().is_abridged()
    }

    pub fn height(&self) -> f32 {
        self.height_with(&self.balance())
    }

    pub fn draw(&self) -> Picture<Ball> {
        let balance = self.balance();
        let mut picture = Picture::new(vec2(self.width, self.height_with(&balance)));
        balance.draw(&mut picture, self.pivot(&balance));

        if self.is_low() {
            self.write_beside(&mut picture);
        } else {
            self.write_around(&mut picture, self.top_of_foot(&balance));
        }
        picture
    }

    fn is_low(&self) -> bool {
        matches!(self.fit, Fit::Within(height) if height < LOW_BELOW)
    }

    fn balance(&self) -> Balance<'_> {
        let usual = Balance {
            width: self.width,
            size: 1.0,
            room_for: None,
            weighing: self.weighing,
            beam: self.beam,
            style: self.style,
        };

        match self.fit {
            Fit::Natural => usual,
            Fit::Within(height) if self.is_low() => {
                let beside_the_words = |size| Balance {
                    width: self.width - LOW_WORDS_WIDTH,
                    size,
                    ..usual
                };
                let mut balances = SIZES.into_iter().map(beside_the_words);
                let fitting = balances.find(|balance| self.height_with(balance) <= height);
                fitting.unwrap_or(beside_the_words(LOW_SIZE))
            }
            Fit::Within(height) => {
                let balances = SIZES.map(|size| Balance { size, ..usual });
                let fitting = balances.into_iter().find(|balance| {
                    self.height_with(balance) <= height
                        && (balance.size <= 1.0 || !balance.is_abridged())
                });
                // A card that will scroll anyway might as well be large.
                fitting.unwrap_or(usual)
            }
        }
    }

    fn pivot(&self, balance: &Balance) -> Vec2 {
        let above = if self.is_low() {
            BOTTOM_MARGIN
        } else {
            TITLE_ROOM
        };
        vec2(
            self.width - balance.width / 2.0,
            above + balance.height_above_pivot(),
        )
    }

    fn height_with(&self, balance: &Balance) -> f32 {
        if self.is_low() {
            return self.pivot(balance).y + STAND.y * balance.size + BOTTOM_MARGIN;
        }
        let foot = self.aside_grid().map_or(0.0, Grid::height).max(FOOT_LINE);
        self.top_of_foot(balance) + foot + BOTTOM_MARGIN
    }

    /// A few balls set aside fit beside the stand, just under the lowest swing of the beam.
    fn top_of_foot(&self, balance: &Balance) -> f32 {
        let room_beside_stand = self.width / 2.0 - STAND.x - ASIDE_LEFT;
        let fits_beside = self
            .aside_grid()
            .is_some_and(|grid| grid.height() <= FOOT_LINE && grid.width() <= room_beside_stand);
        let stand = STAND.y * balance.size;
        let below_pivot = if fits_beside {
            // The stand of a large balance must still end within the foot.
            (SWING * balance.size).max(stand - FOOT_LINE)
        } else {
            stand
        };
        self.pivot(balance).y + below_pivot
    }

    fn aside_grid(&self) -> Option<Grid> {
        let size = BallSize {
            radius: ASIDE_RADIUS,
            most_rows: MOST_ASIDE_ROWS,
        };
        let count = self.aside.map_or(0, <[Ball]>::len);
        Grid::fitting(count, self.width - ASIDE_LEFT - FOOTNOTE_ROOM, &[size])
    }

    fn balls_aside(&self) -> Option<&[Ball]> {
        self.aside.filter(|balls| !balls.is_empty())
    }

    fn note_font(&self) -> Font {
        Font::regular(text_size::SMALL, self.style.palette.muted)
    }

    /// `lead`, and then as many of the `balls` as fit on a line of `width`.
    fn listing(&self, lead: String, balls: &[Ball], width: f32) -> String {
        let words = std::iter::once(lead).chain(self.style.listed(balls));
        self.note_font().wrap(words, width, 1).concat()
    }

    fn write_around(&self, picture: &mut Picture<Ball>, top_of_foot: f32) {
        let left = |y| vec2(MARGIN, y);
        let right = |y| vec2(self.width - MARGIN, y);
        let foot_line = top_of_foot + FOOT_LINE / 2.0;
        let title_font = Font::bold(text_size::TITLE, self.style.palette.ink);
        let status_font = Font::medium(text_size::BODY, self.status.colour);
        let beside_stand = self.width / 2.0 - STAND.x - MARGIN;

        let scene = &mut picture.scene;
        scene.text(left(TITLE_LINE), Align::Left, title_font, &self.title);
        let clear_of_title = 2.0 * MARGIN + title_font.width(&self.title);
        let centred = (self.width - status_font.width(&self.status.text)) / 2.0;
        let start = vec2(centred.max(clear_of_title), TITLE_LINE);
        scene.text(start, Align::Left, status_font, &self.status.text);
        scene.fitted_text(
            right(foot_line),
            Align::Right,
            self.note_font(),
            &self.footnote,
            beside_stand,
        );

        let Some(balls) = self.balls_aside() else {
            return;
        };
        scene.text(left(foot_line), Align::Left, self.note_font(), "Set aside");
        let Some(grid) = self.aside_grid() else {
            let count = format!("{}:", counted(balls.len(), "ball"));
            let words = self.listing(count, balls, self.width - ASIDE_LEFT - FOOTNOTE_ROOM);
            return scene.text(
                vec2(ASIDE_LEFT, foot_line),
                Align::Left,
                self.note_font(),
                words,
            );
        };
        let corner = vec2(ASIDE_LEFT, foot_line - grid.pitch() / 2.0);
        for (index, &ball) in balls.iter().enumerate() {
            let centre = corner + grid.centre_of(index);
            self.style.draw(picture, ball, centre, grid.radius);
        }
    }

    fn write_beside(&self, picture: &mut Picture<Ball>) {
        const LEFT: f32 = 10.0;

        let room = LOW_WORDS_WIDTH - LEFT;
        let aside = self
            .balls_aside()
            .map(|balls| self.listing("Aside:".to_owned(), balls, room));
        let lines = [
            (
                Font::bold(text_size::BODY, self.style.palette.ink),
                &self.title,
            ),
            (
                Font::medium(text_size::SMALL, self.status.colour),
                &self.status.text,
            ),
            (self.note_font(), &aside.unwrap_or_default()),
        ];

        let mut at = vec2(LEFT, picture.scene.size.y / 2.0 - LOW_LINE_PITCH);
        for (font, words) in lines {
            picture
                .scene
                .fitted_text(at, Align::Left, font, words, room);
            at.y += LOW_LINE_PITCH;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::Labels;
    use crate::scene::Palette;

    #[test]
    fn the_stand_ends_within_the_card_at_any_height() {
        let weighing = Weighing {
            left: vec![0, 1],
            right: vec![2, 3],
        };
        let style = BallStyle::plain(&Labels::From(1), &Palette::PAPER);
        for height in 60..240 {
            let scales = Scales {
                fit: Fit::Within(height as f32),
                aside: Some(&[4, 5]),
                ..Scales::new(&weighing, None, 700.0, style)
            };
            let balance = scales.balance();
            let end_of_stand = scales.pivot(&balance).y + STAND.y * balance.size;
            assert!(end_of_stand < scales.height(), "within {height}");
        }
    }
}
