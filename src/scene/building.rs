//! The building: which floors are settled, and the drops that settled them.

use std::ops::RangeInclusive;

use super::{Align, Area, Font, Palette, Rgb, Scene, Vec2, compact, round_numbers, vec2};
use crate::eggdrop::{BreaksAt, EggDrop, Situation};
use crate::words::grouped;

const LEFT: f32 = 58.0;
const WIDTH: f32 = 64.0;
/// Room above the roof, where a click means that no floor breaks an egg.
const SKY: f32 = 26.0;
const PAVEMENT: f32 = 22.0;

pub struct Building<'a> {
    pub floors: u64,
    /// The floors that are drawn.
    pub window: RangeInclusive<u64>,
    pub now: Situation,
    /// The latest drops, oldest first.
    pub drops: &'a [EggDrop],
    /// The chosen case, unless it is hidden.
    pub truth: Option<BreaksAt>,
    /// How far the latest egg has fallen, from 0 to 1.
    pub fall: f32,
    pub size: Vec2,
}

impl Building<'_> {
    /// All of a low building. Of a tall one, the floors open in `earlier` and some on each side.
    pub fn window_for(floors: u64, earlier: Situation) -> RangeInclusive<u64> {
        if floors <= 200 {
            return 1..=floors.max(1);
        }
        let margin = (earlier.cell.floors / 10).max(8);
        earlier.safe.saturating_sub(margin).max(1)
            ..=earlier.top().saturating_add(margin).min(floors)
    }

    fn storey(&self) -> f64 {
        (f64::from(self.size.y - SKY - PAVEMENT)
            / ((self.window.end() - self.window.start()) as f64 + 1.0))
            .min(44.0)
    }

    /// The height of the top of `floor`, kept within the window.
    fn ceiling(&self, floor: u64) -> f32 {
        let storeys = floor
            .min(*self.window.end())
            .saturating_sub(self.window.start() - 1);
        self.size.y - PAVEMENT - (storeys as f64 * self.storey()) as f32
    }

    pub fn area_of(&self, floors: RangeInclusive<u64>) -> Area {
        let (top, bottom) = (
            self.ceiling(*floors.end()),
            self.ceiling(floors.start().saturating_sub(1)),
        );
        Area::new(LEFT, top, WIDTH, bottom - top)
    }

    /// The floor at height `y`, or the sky above the roof.
    pub fn floor_at(&self, y: f32) -> BreaksAt {
        let storeys = (f64::from(self.size.y - PAVEMENT - y) / self.storey()) as u64;
        match self.window.start().saturating_add(storeys) {
            floor if floor > self.floors || (y < SKY && *self.window.end() == self.floors) => {
                BreaksAt::Never
            }
            floor => BreaksAt::Floor(floor.min(*self.window.end())),
        }
    }

    pub fn draw(&self, palette: &Palette) -> Scene {
        let mut scene = Scene::new(self.size);
        let (safe, top) = (self.now.safe, self.now.top());
        for (below, last, colour) in [
            (0, safe, palette.good),
            (top, self.floors, palette.heavy),
            (safe, top, palette.accent),
        ] {
            if below < last {
                let area = self.area_of(below + 1..=last);
                scene.fill(
                    Area {
                        size: area.size.max(vec2(0.0, 1.5)),
                        ..area
                    },
                    0.0,
                    palette.card.mix(colour, 0.36),
                );
            }
        }
        if self.storey() >= 3.5 {
            for floor in self.window.clone() {
                scene.fill(
                    Area::new(LEFT, self.ceiling(floor) - 0.5, WIDTH, 1.0),
                    0.0,
                    palette.card,
                );
            }
        }
        let (ground, small) = (self.size.y - PAVEMENT, Font::regular(11.0, palette.muted));
        if *self.window.start() == 1 {
            scene.line(
                [
                    vec2(LEFT - 12.0, ground + 1.0),
                    vec2(LEFT + WIDTH + 40.0, ground + 1.0),
                ],
                2.0,
                palette.metal,
            );
        }
        let mut marks: Vec<u64> = round_numbers(*self.window.start(), *self.window.end(), 6)
            .filter(|&floor| floor <= self.floors)
            .collect();
        // Rounded labels that all read the same would say nothing.
        if marks
            .windows(2)
            .any(|pair| compact(pair[0]) == compact(pair[1]))
        {
            marks.clear();
            let span = format!(
                "{} to {}",
                grouped(*self.window.start()),
                grouped(*self.window.end())
            );
            scene.text(
                vec2(self.size.x / 2.0, ground + 13.0),
                Align::Centre,
                small.shrunk_to(&span, self.size.x),
                span,
            );
        }
        for floor in marks {
            let (at, label) = (
                vec2(LEFT - 10.0, self.area_of(floor..=floor).centre().y),
                compact(floor),
            );
            scene.text(
                at,
                Align::Right,
                small.shrunk_to(&label, LEFT - 10.0),
                label,
            );
        }
        self.mark_truth(&mut scene, palette);
        self.mark_drops(&mut scene, palette);
        scene
    }

    fn mark_truth(&self, scene: &mut Scene, palette: &Palette) {
        match self.truth {
            Some(BreaksAt::Floor(floor)) if self.window.contains(&floor) => {
                let area = self.area_of(floor..=floor);
                scene.fill(
                    Area::around(
                        area.centre(),
                        vec2(WIDTH + 8.0, area.size.y.clamp(2.5, 5.0)),
                    ),
                    1.5,
                    palette.ink,
                );
            }
            Some(BreaksAt::Never) => {
                let at = vec2(LEFT + WIDTH / 2.0, self.ceiling(self.floors) - 12.0);
                scene.text(
                    at,
                    Align::Centre,
                    Font::medium(11.0, palette.ink),
                    "never breaks",
                );
            }
            _ => {}
        }
    }

    /// Newest first, so that where labels would collide the older ones give way.
    fn mark_drops(&self, scene: &mut Scene, palette: &Palette) {
        let (wall, mut taken) = (LEFT + WIDTH, Vec::<f32>::new());
        for (age, drop) in self
            .drops
            .iter()
            .rev()
            .enumerate()
            .filter(|(_, drop)| self.window.contains(&drop.floor))
        {
            let (y, colour) = (
                self.area_of(drop.floor..=drop.floor).centre().y,
                if drop.broke {
                    palette.heavy
                } else {
                    palette.good
                },
            );
            if age == 0 {
                let landing = self.size.y - PAVEMENT - 8.0;
                egg(
                    scene,
                    vec2(wall + 11.0, y + (landing - y) * self.fall * self.fall),
                    drop.broke && self.fall >= 1.0,
                    palette,
                );
                if self.fall < 1.0 {
                    continue;
                }
            }
            scene.line([vec2(wall, y), vec2(wall + 8.0, y)], 1.5, colour);
            if taken.iter().all(|other| (other - y).abs() >= 21.0) {
                taken.push(y);
                let (centre, number) =
                    (vec2(wall + 32.0, y), compact(self.now.dropped - age as u64));
                scene.line([vec2(wall, y), centre], 1.5, colour);
                scene.disc(centre, 10.0, colour, None);
                scene.text(
                    centre,
                    Align::Centre,
                    Font::bold(11.0, palette.card).shrunk_to(&number, 18.0),
                    number,
                );
                let label = format!("{} {}", compact(drop.floor), EggDrop::verb(drop.broke));
                let font =
                    Font::medium(12.5, colour).shrunk_to(&label, self.size.x - centre.x - 16.0);
                scene.text(centre + vec2(15.0, 0.0), Align::Left, font, label);
            }
        }
    }
}

/// An egg, whole or as a splash of white and yolk.
pub fn egg(scene: &mut Scene, centre: Vec2, broken: bool, palette: &Palette) {
    let (shell, yolk) = (Rgb([250, 238, 216]), Rgb([245, 170, 20]));
    let outline = (1.0, shell.mix(palette.metal, 0.55));
    if broken {
        scene.outlined(
            Area::around(centre + vec2(1.0, 4.5), vec2(22.0, 7.0)),
            3.5,
            shell,
            outline,
        );
        scene.disc(centre + vec2(1.0, 3.0), 4.5, yolk, None);
    } else {
        scene.outlined(Area::around(centre, vec2(12.0, 16.0)), 6.0, shell, outline);
    }
}
