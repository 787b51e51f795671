//! A ball or a coin. Like the wording, a scene is made for balls, and becomes one of coins at the end.

use glam::{Vec2, vec2};

use super::{Shape, Stroke};
use crate::scene::{Area, Rgb};
use crate::wording::Things;

/// A smaller ball has no shadow, which would take room from its label.
const SMALLEST_SHADED: f32 = 12.0;

// These are shares of the radius.
const LIT_CENTRE: Vec2 = vec2(-0.06, -0.06);
const LIT_RADIUS: f32 = 0.91;
const GLEAM_CENTRE: Vec2 = vec2(-0.4, -0.58);
const GLEAM_RADIUS: f32 = 0.15;
const FACE_RADIUS: f32 = 0.84;
const RIDGE: f32 = 0.06;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weighed {
    pub centre: Vec2,
    pub radius: f32,
    pub ball_colour: Rgb,
    pub coin_colour: Rgb,
    pub looks_like: Things,
}

impl Weighed {
    /// The discs that make it up, in painting order.
    pub fn parts(self) -> Vec<Shape> {
        let disc = |offset: Vec2, share: f32, fill, outline| Shape::Box {
            area: Area::of_disc(self.centre + offset * self.radius, share * self.radius),
            radius: share * self.radius,
            fill,
            outline,
        };
        let whole = |fill| disc(Vec2::ZERO, 1.0, fill, None);

        let ball = self.ball_colour;
        let coin = self.coin_colour;
        let gleam = disc(GLEAM_CENTRE, GLEAM_RADIUS, ball.lit(), None);
        match self.looks_like {
            Things::Balls if self.radius < SMALLEST_SHADED => vec![whole(ball), gleam],
            Things::Balls => {
                let lit_side = disc(LIT_CENTRE, LIT_RADIUS, ball, None);
                vec![whole(ball.shaded()), lit_side, gleam]
            }
            Things::Coins => {
                let ridge = Stroke::new(RIDGE * self.radius, coin.lit());
                vec![
                    whole(coin.shaded()),
                    disc(Vec2::ZERO, FACE_RADIUS, coin, Some(ridge)),
                ]
            }
        }
    }
}
