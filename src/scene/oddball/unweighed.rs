//! A puzzle before its first weighing: the balls, over a balance with empty pans.

use super::balance::Balance;
use super::balls::{BallSize, BallStyle, Grid, as_drawn};
use super::instrument::{Beam, STAND};
use crate::oddball::{Labels, Problem, Weighing};
use crate::scene::{Palette, Picture, Scene, vec2};

const WIDTH: f32 = 480.0;
const SIZES: [BallSize; 2] = [
    BallSize {
        radius: 16.0,
        most_rows: 2,
    },
    BallSize {
        radius: 10.0,
        most_rows: 4,
    },
];

/// Balls that are too many to draw are left out.
pub fn unweighed(problem: &Problem, labels: &Labels, palette: &Palette) -> Scene {
    let style = BallStyle {
        labels,
        suspicion: &|ball| as_drawn(problem.suspicion(ball), problem),
        picked: None,
        palette,
    };

    let mut picture = Picture::new(vec2(WIDTH, 0.0));
    let count = problem.available() as usize;
    if let Some(grid) = Grid::fitting(count, WIDTH, &SIZES) {
        let left = (WIDTH - grid.width()) / 2.0;
        for index in 0..count {
            let cell = vec2((index % grid.columns) as f32, (index / grid.columns) as f32) + 0.5;
            style.draw(
                &mut picture,
                index as u32,
                vec2(left, 0.0) + cell * grid.pitch(),
                grid.radius,
            );
        }
        picture.scene.size.y = grid.height();
    }

    let balance = Balance {
        width: WIDTH,
        size: 1.0,
        room_for: None,
        weighing: &Weighing::default(),
        beam: Beam::LEVEL,
        style,
    };
    let pivot = vec2(
        WIDTH / 2.0,
        picture.scene.size.y + balance.height_above_pivot(),
    );
    balance.draw(&mut picture, pivot);
    picture.scene.size.y = pivot.y + STAND.y;
    picture.scene
}
