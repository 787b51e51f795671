//! An egg, whole or as a splash of white and yolk.

use std::f32::consts::TAU;

use crate::eggdrop::Landing;
use crate::scene::{Rgb, Scene, Vec2, vec2};

const SHELL: Rgb = Rgb([247, 223, 186]);
const SHELL_IN_SHADE: Rgb = Rgb([211, 172, 119]);
const WHITE: Rgb = Rgb([255, 252, 244]);
const YOLK: Rgb = Rgb([245, 177, 0]);

/// The puddles of a splash, each as its middle and its radii. The unit is the egg's height.
const PUDDLES: [(Vec2, Vec2); 3] = [
    (vec2(0.0, -0.1), vec2(0.5, 0.22)),
    (vec2(-0.45, -0.03), vec2(0.33, 0.1)),
    (vec2(0.47, -0.06), vec2(0.3, 0.11)),
];

#[derive(Clone, Copy)]
pub struct Egg {
    /// The point that it stands on.
    pub foot: Vec2,
    pub height: f32,
}

impl Egg {
    pub fn draw(self, scene: &mut Scene, landing: Landing) {
        match landing {
            Landing::Survives => self.draw_whole(scene),
            Landing::Breaks => self.draw_splash(scene),
        }
    }

    fn at(self, point: Vec2) -> Vec2 {
        self.foot + point * self.height
    }

    fn draw_whole(self, scene: &mut Scene) {
        scene.polygon(self.outline(vec2(0.0, -0.5), 1.0), SHELL_IN_SHADE);
        scene.polygon(self.outline(vec2(-0.02, -0.515), 0.89), SHELL);
        scene.disc(self.at(vec2(-0.13, -0.68)), 0.07 * self.height, WHITE);
    }

    /// An oval that is narrower at the top, at a `share` of the egg's size.
    fn outline(self, centre: Vec2, share: f32) -> Vec<Vec2> {
        const CORNERS: u8 = 24;
        const HALF_WIDTH: f32 = 0.37;
        const TAPER: f32 = 0.16;

        let corner = |index: u8| {
            let (down, across) = (TAU * f32::from(index) / f32::from(CORNERS)).sin_cos();
            let from_centre = vec2(HALF_WIDTH * across * (1.0 + TAPER * down), down / 2.0);
            self.at(centre + from_centre * share)
        };
        (0..CORNERS).map(corner).collect()
    }

    fn draw_splash(self, scene: &mut Scene) {
        const EDGE: f32 = 0.8;

        // The edges go first, so that the puddles run together.
        for (margin, colour) in [(EDGE, SHELL_IN_SHADE), (0.0, WHITE)] {
            for (centre, radii) in PUDDLES {
                scene.ellipse(self.at(centre), radii * self.height + margin, colour);
            }
        }
        let yolk = self.at(vec2(0.0, -0.16));
        scene.disc(yolk, 0.2 * self.height, YOLK);
        scene.disc(yolk - 0.07 * self.height, 0.05 * self.height, YOLK.lit());
    }
}
