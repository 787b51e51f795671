//! The table on which a game's balance stands, with a tray that has a hollow for each ball.

use super::balance::Balance;
use super::instrument::STAND;
use crate::oddball::Ball;
use crate::scene::steps::{corner, line};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, Vec2, vec2};

/// From one hollow to the next, from large to small.
const PITCHES: [f32; 5] = [53.0, 46.0, 40.0, 34.0, 28.0];
/// A tray that must scroll anyway might as well have room for long labels.
const SCROLLING_PITCH: f32 = 36.0;
/// The tray takes no more of the picture's height than this. If it needs more, it scrolls.
const SHARE_FOR_TRAY: f32 = 0.3;
const TRAY_RIM: f32 = 5.0;
const MARGIN: f32 = 16.0;
/// A picture that is lower than this has narrow gaps, and no key.
const LOW_BELOW: f32 = 300.0;
const KEY_ROOM: f32 = 30.0;

pub struct Table {
    size: Vec2,
    balls: u32,
    columns: u32,
    pitch: f32,
}

impl Table {
    /// The table in a picture of `size`, with the largest hollows that fit.
    pub fn new(size: Vec2, balls: u32) -> Self {
        let with_pitch = |pitch: f32| {
            let most_columns = ((size.x - 2.0 * (MARGIN + TRAY_RIM)) / pitch).max(1.0) as u32;
            let rows = balls.div_ceil(most_columns).max(1);
            Self {
                size,
                balls,
                columns: balls.div_ceil(rows).max(1),
                pitch,
            }
        };
        let mut tables = PITCHES.into_iter().map(with_pitch);
        let fits = |table: &Self| table.tray_size().y <= table.most_tray_height();
        tables.find(fits).unwrap_or(with_pitch(SCROLLING_PITCH))
    }

    fn is_low(&self) -> bool {
        self.size.y < LOW_BELOW
    }

    fn most_tray_height(&self) -> f32 {
        let share = if self.is_low() { 0.27 } else { SHARE_FOR_TRAY };
        (share * self.size.y).max(SCROLLING_PITCH + 2.0 * TRAY_RIM)
    }

    pub fn tray_size(&self) -> Vec2 {
        let rows = self.balls.div_ceil(self.columns);
        vec2(self.columns as f32, rows as f32) * self.pitch + 2.0 * TRAY_RIM
    }

    /// Where the tray is seen, which is as wide as the table.
    pub fn room_for_tray(&self) -> Area {
        let below = if self.is_low() { TRAY_RIM } else { KEY_ROOM };
        let height = self.tray_size().y.min(self.most_tray_height());
        Area::new(0.0, self.size.y - below - height, self.size.x, height)
    }

    /// The middle of the line under the tray, if there is room for one.
    pub fn place_of_key(&self) -> Option<Vec2> {
        (!self.is_low()).then(|| vec2(self.size.x / 2.0, self.size.y - KEY_ROOM / 2.0))
    }

    /// Where `ball` lies, from the corner of the tray.
    pub fn place_in_tray(&self, ball: Ball) -> Area {
        let cell = vec2((ball % self.columns) as f32, (ball / self.columns) as f32);
        Area::of_disc((cell + 0.5) * self.pitch + TRAY_RIM, 0.455 * self.pitch)
    }

    /// The y of the line that the balance stands on.
    fn foot_of_balance(&self) -> f32 {
        self.room_for_tray().min.y - if self.is_low() { TRAY_RIM } else { 20.0 }
    }

    /// `balance` at the largest size that stays below `top`, with the place of its pivot.
    pub fn stand<'a>(&self, balance: Balance<'a>, top: f32) -> (Balance<'a>, Vec2) {
        const TENTHS: std::ops::RangeInclusive<u8> = 5..=19;
        /// A larger balance would be too stout for its width.
        const WIDTH_FOR_USUAL_SIZE: f32 = 380.0;

        let sized = |tenths: u8| Balance {
            size: f32::from(tenths) / 10.0,
            ..balance
        };
        let pivot_of = |balance: &Balance| {
            vec2(
                self.size.x / 2.0,
                self.foot_of_balance() - STAND.y * balance.size,
            )
        };
        let fits = |balance: &Balance| {
            pivot_of(balance).y - balance.height_above_pivot() >= top
                && balance.size * WIDTH_FOR_USUAL_SIZE <= self.size.x
        };
        let largest = TENTHS.map(sized).rfind(fits);
        let balance = largest.unwrap_or(sized(*TENTHS.start()));
        (balance, pivot_of(&balance))
    }

    pub fn draw(&self, palette: &Palette) -> Scene {
        const BEHIND_BALANCE: f32 = 8.0;

        let wood = palette.materials.table;
        let corner_of_top = vec2(line::THIN, self.foot_of_balance() - BEHIND_BALANCE);
        let top = Area::between(corner_of_top, self.size - line::THIN);
        let strip = |height| Area {
            size: top.size.with_y(height),
            ..top
        };
        let mut scene = Scene::new(self.size);
        scene.fill(top, corner::CARD, wood);
        scene.fill(strip(corner::CARD), corner::SQUARE, wood);
        scene.fill(strip(line::BOLD), corner::SQUARE, in_wood(0.35, palette));
        scene
    }

    pub fn draw_tray(&self, palette: &Palette) -> Scene {
        let mut scene = Scene::new(self.tray_size());
        let whole = Area::at_origin(scene.size);
        scene.fill(whole, self.pitch / 2.0 + TRAY_RIM, in_wood(0.28, palette));
        scene
    }

    /// The hollow that a ball with this `label` has left at its `place`.
    pub fn draw_hollow(scene: &mut Scene, place: Area, label: &str, palette: &Palette) {
        let radius = 0.88 * place.radius();
        scene.disc(place.centre(), radius, palette.materials.hollow);
        let font = Font::medium(
            (0.6 * radius).max(9.0),
            palette.materials.hollow.mix(palette.ink, 0.5),
        );
        scene.fitted_text(place.centre(), Align::Centre, font, label, 1.7 * radius);
    }
}

/// The table's colour, so much of the way to that of darker wood.
fn in_wood(depth: f32, palette: &Palette) -> Rgb {
    palette.materials.table.mix(palette.materials.wood, depth)
}
