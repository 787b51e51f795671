//! The building: which floors are settled, and the drops that settled them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::egg::{EGG_SIZE, draw_egg};
use crate::eggdrop::{BreaksAt, EggDrop, Landing, Situation};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, Stroke, Vec2, round_numbers, vec2};
use crate::words::{compact, grouped};

const LEFT_WALL: f32 = 58.0;
const WIDTH: f32 = 64.0;
const RIGHT_WALL: f32 = LEFT_WALL + WIDTH;
/// The room above the roof, where a click means that no floor breaks an egg.
const SKY: f32 = 26.0;
const PAVEMENT: f32 = 22.0;

const TALLEST_STOREY: f64 = 44.0;
/// Storeys lower than this get no lines between them.
const LOWEST_RULED_STOREY: f64 = 3.5;
/// A building up to this tall is always drawn whole.
const MOST_FLOORS_WHOLE: u64 = 200;

/// The radius of the disc with a drop's number, and the distance from the wall to its centre.
const NUMBER_RADIUS: f32 = 10.0;
const NUMBER_OFFSET: f32 = 32.0;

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
    pub palette: &'a Palette,
}

impl Building<'_> {
    /// The floors to draw: all of a low building, but of a tall building only the floors that are
    /// still open in `earlier`, with a margin above and below.
    pub fn window_for(floors: u64, earlier: Situation) -> RangeInclusive<u64> {
        const LEAST_MARGIN: u64 = 8;
        if floors <= MOST_FLOORS_WHOLE {
            return 1..=floors.max(1);
        }
        let margin = (earlier.cell.floors / 10).max(LEAST_MARGIN);
        let lowest = earlier.safe.saturating_sub(margin).max(1);
        let highest = earlier.top().saturating_add(margin).min(floors);
        lowest..=highest
    }

    pub fn area_of(&self, floors: RangeInclusive<u64>) -> Area {
        let top = self.ceiling(*floors.end());
        let bottom = self.ceiling(floors.start().saturating_sub(1));
        Area::new(LEFT_WALL, top, WIDTH, bottom - top)
    }

    /// The floor at `y`, or `Never` for the sky above the roof.
    pub fn floor_at(&self, y: f32) -> BreaksAt {
        let storeys_up = (f64::from(self.ground() - y) / self.storey_height()) as u64;
        let floor = self.window.start().saturating_add(storeys_up);
        let shows_roof = *self.window.end() == self.floors;
        if floor > self.floors || (shows_roof && y < SKY) {
            BreaksAt::Never
        } else {
            BreaksAt::Floor(floor.min(*self.window.end()))
        }
    }

    pub fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.size);
        self.draw_floors(&mut scene);
        if *self.window.start() == 1 {
            self.draw_ground(&mut scene);
        }
        self.draw_floor_numbers(&mut scene);
        if let Some(truth) = self.truth {
            self.draw_truth(&mut scene, truth);
        }
        self.draw_drops(&mut scene);
        scene
    }

    fn ground(&self) -> f32 {
        self.size.y - PAVEMENT
    }

    fn storey_height(&self) -> f64 {
        let storeys = (self.window.end() - self.window.start()) as f64 + 1.0;
        (f64::from(self.ground() - SKY) / storeys).min(TALLEST_STOREY)
    }

    /// The y of the top of `floor`, clamped to the floors that are drawn.
    fn ceiling(&self, floor: u64) -> f32 {
        let storeys = floor
            .min(*self.window.end())
            .saturating_sub(self.window.start() - 1);
        self.ground() - (storeys as f64 * self.storey_height()) as f32
    }

    fn middle_of(&self, floor: u64) -> f32 {
        self.area_of(floor..=floor).centre().y
    }

    /// The floors that are safe, those that break an egg, and those still open.
    fn draw_floors(&self, scene: &mut Scene) {
        const TINT: f32 = 0.36;

        let palette = self.palette;
        let mut tint = |above: u64, up_to: u64, colour: Rgb| {
            if above < up_to {
                let mut area = self.area_of(above + 1..=up_to);
                area.size.y = area.size.y.max(line::MEDIUM);
                scene.fill(area, corner::SQUARE, palette.card.mix(colour, TINT));
            }
        };
        tint(0, self.now.safe, palette.good);
        tint(self.now.top(), self.floors, palette.heavy);
        // The open floors are drawn last, so that they show however few they are.
        tint(self.now.safe, self.now.top(), palette.accent);

        if self.storey_height() >= LOWEST_RULED_STOREY {
            for floor in self.window.clone() {
                let top = self.ceiling(floor) - line::THIN / 2.0;
                let rule = Area::new(LEFT_WALL, top, WIDTH, line::THIN);
                scene.fill(rule, corner::SQUARE, palette.card);
            }
        }
    }

    fn draw_ground(&self, scene: &mut Scene) {
        const REACH_LEFT: f32 = 12.0;
        const REACH_RIGHT: f32 = 40.0;

        let y = self.ground() + line::BOLD / 2.0;
        let ends = [
            vec2(LEFT_WALL - REACH_LEFT, y),
            vec2(RIGHT_WALL + REACH_RIGHT, y),
        ];
        scene.line(ends, Stroke::new(line::BOLD, self.palette.metal));
    }

    fn draw_floor_numbers(&self, scene: &mut Scene) {
        const MOST_WANTED: u64 = 6;
        const ROOM_FOR_EACH: f32 = 18.0;
        const NUMBERS_END: f32 = LEFT_WALL - 10.0;
        const RANGE_LABEL_BELOW_GROUND: f32 = 13.0;

        let font = Font::regular(text_size::CAPTION, self.palette.muted);
        let (lowest, highest) = self.window.clone().into_inner();
        let fitting = (self.ground() - self.ceiling(highest)) / ROOM_FOR_EACH;
        let floors = round_numbers(lowest, highest, (fitting as u64).clamp(2, MOST_WANTED))
            .filter(|&floor| floor <= self.floors)
            .collect_vec();

        // If two floor numbers would read the same when shortened, the range of floors is written
        // under the building instead.
        if floors.iter().map(|&floor| compact(floor)).all_unique() {
            for floor in floors {
                let at = vec2(NUMBERS_END, self.middle_of(floor));
                scene.fitted_text(at, Align::Right, font, &compact(floor), NUMBERS_END);
            }
        } else {
            let span = format!("{} to {}", grouped(lowest), grouped(highest));
            let at = vec2(self.size.x / 2.0, self.ground() + RANGE_LABEL_BELOW_GROUND);
            scene.fitted_text(at, Align::Centre, font, &span, self.size.x);
        }
    }

    fn draw_truth(&self, scene: &mut Scene, truth: BreaksAt) {
        const BAR_WIDTH: f32 = WIDTH + 8.0;
        const BAR_CORNER: f32 = 1.5;
        const THINNEST_BAR: f32 = 2.5;
        const THICKEST_BAR: f32 = 5.0;

        match truth {
            BreaksAt::Floor(floor) if self.window.contains(&floor) => {
                let storey = self.area_of(floor..=floor);
                let size = vec2(BAR_WIDTH, storey.size.y.clamp(THINNEST_BAR, THICKEST_BAR));
                scene.fill(
                    Area::around(storey.centre(), size),
                    BAR_CORNER,
                    self.palette.ink,
                );
            }
            BreaksAt::Floor(_) => {}
            BreaksAt::Never => {
                let at = vec2(
                    LEFT_WALL + WIDTH / 2.0,
                    self.ceiling(self.floors) - SKY / 2.0,
                );
                let font = Font::medium(text_size::CAPTION, self.palette.ink);
                scene.text(at, Align::Centre, font, "never breaks");
            }
        }
    }

    /// Draws the newest drop first, so that where labels would overlap the older ones are left out.
    fn draw_drops(&self, scene: &mut Scene) {
        const TICK: f32 = 8.0;
        const LABEL_HEIGHT: f32 = 2.0 * NUMBER_RADIUS + line::THIN;

        let mut labelled_heights: Vec<f32> = Vec::new();
        for (age, &drop) in (0..).zip(self.drops.iter().rev()) {
            if !self.window.contains(&drop.floor) {
                continue;
            }
            let wall = vec2(RIGHT_WALL, self.middle_of(drop.floor));
            if age == 0 {
                self.draw_falling_egg(scene, drop, wall);
                if self.fall < 1.0 {
                    continue;
                }
            }

            scene.line([wall, wall + vec2(TICK, 0.0)], self.stroke_for(drop));
            let is_taken = |y: f32| {
                labelled_heights
                    .iter()
                    .any(|other| (other - y).abs() < LABEL_HEIGHT)
            };
            // A break says the most, so its label moves up where another would be left out.
            let raised = drop
                .broke()
                .then_some(wall.y - LABEL_HEIGHT)
                .filter(|&y| y > NUMBER_RADIUS);
            if let Some(y) = std::iter::once(wall.y)
                .chain(raised)
                .find(|&y| !is_taken(y))
            {
                labelled_heights.push(y);
                self.label_drop(scene, drop, self.now.dropped - age, wall, y);
            }
        }
    }

    fn draw_falling_egg(&self, scene: &mut Scene, drop: EggDrop, wall: Vec2) {
        const CLEAR_OF_WALL: f32 = 11.0;

        let start = wall + vec2(CLEAR_OF_WALL, 0.0);
        let end = start.with_y(self.ground() - EGG_SIZE.y / 2.0);
        // The egg is drawn whole until it lands.
        let landing = if self.fall < 1.0 {
            Landing::Survives
        } else {
            drop.landing
        };
        // It gathers speed as it falls.
        draw_egg(
            scene,
            start.lerp(end, self.fall * self.fall),
            landing,
            self.palette,
        );
    }

    fn stroke_for(&self, drop: EggDrop) -> Stroke {
        let colour = match drop.landing {
            Landing::Survives => self.palette.good,
            Landing::Breaks => self.palette.heavy,
        };
        Stroke::new(line::MEDIUM, colour)
    }

    fn label_drop(&self, scene: &mut Scene, drop: EggDrop, number: u64, wall: Vec2, y: f32) {
        const WORDS_OFFSET: f32 = NUMBER_RADIUS + 5.0;

        let stroke = self.stroke_for(drop);
        let centre = vec2(wall.x + NUMBER_OFFSET, y);
        scene.line([wall, centre], stroke);
        scene.disc(centre, NUMBER_RADIUS, stroke.colour);

        let font = Font::bold(text_size::CAPTION, self.palette.card);
        let inside_disc = 2.0 * (NUMBER_RADIUS - line::THIN);
        scene.fitted_text(centre, Align::Centre, font, &compact(number), inside_disc);

        let words = format!("{} {}", compact(drop.floor), drop.landing.verb());
        let font = Font::medium(text_size::LABEL, stroke.colour);
        let start = centre + vec2(WORDS_OFFSET, 0.0);
        scene.fitted_text(
            start,
            Align::Left,
            font,
            &words,
            self.size.x - start.x - line::THIN,
        );
    }
}
