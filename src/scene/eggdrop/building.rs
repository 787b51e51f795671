//! The building: which floors are settled, and the drops that settled them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::lawn::{Eggs, Fall, LANDS_AT, Lawn};
use super::tower::{ROOF, Tower};
use crate::eggdrop::{BreaksAt, EggDrop, Landing, Situation};
use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, Stroke, Vec2, round_numbers, vec2};
use crate::words::{FIRST_SHORTENED, compact, grouped};

/// The room to the left of the building for the floors' numbers, and to its right for the drops.
const NUMBERS_ROOM: f32 = 44.0;
const DROPS_ROOM: f32 = 122.0;
const WIDTHS: RangeInclusive<f32> = 44.0..=104.0;
const GRASS: f32 = 22.0;
/// The room under the eggs for the range of the floors in view, where their numbers may read alike.
const RANGE_ROOM: f32 = 12.0;

const TALLEST_STOREY: f64 = 44.0;
/// A building up to this tall is always drawn whole.
const MOST_FLOORS_WHOLE: u64 = 200;

/// The radius of the disc with a drop's number, and the distance from the wall to its centre.
const NUMBER_RADIUS: f32 = 9.0;
const NUMBER_OFFSET: f32 = 22.0;
const LABEL_HEIGHT: f32 = 2.0 * NUMBER_RADIUS + line::THIN;
/// Labels stay this far above the ground, clear of the eggs.
const EGGS_ROOM: f32 = 30.0;

pub struct Building<'a> {
    pub floors: u64,
    /// The floors that are drawn.
    pub window: RangeInclusive<u64>,
    pub now: Situation,
    /// The latest drops, oldest first.
    pub drops: &'a [EggDrop],
    /// The chosen case, unless it is hidden.
    pub truth: Option<BreaksAt>,
    /// `None` keeps their number a secret.
    pub eggs: Option<Eggs>,
    /// How much of the latest egg's fall has been shown, from 0 to 1.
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
        Area::new(self.left_wall(), top, self.width(), bottom - top)
    }

    /// The floor at `y`, or `Never` for the sky above the roof.
    pub fn floor_at(&self, y: f32) -> BreaksAt {
        let storeys_up = (f64::from(self.ground() - y) / self.storey_height()) as u64;
        let floor = self.window.start().saturating_add(storeys_up);
        let shows_roof = *self.window.end() == self.floors;
        if floor > self.floors || (shows_roof && y < ROOF) {
            BreaksAt::Never
        } else {
            BreaksAt::Floor(floor.min(*self.window.end()))
        }
    }

    pub fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.size);
        let tower = Tower {
            walls: self.area_of(self.window.clone()),
            storey_height: self.storey_height() as f32,
            shows_roof: *self.window.end() == self.floors,
            shows_ground: *self.window.start() == 1,
            palette: self.palette,
        };
        tower.draw_surroundings(&mut scene);
        tower.draw(&mut scene, &self.stretches());
        self.draw_floor_numbers(&mut scene);

        let taken = self.draw_drops(&mut scene);
        if let Some(truth) = self.truth {
            self.draw_truth(&mut scene, truth, &taken);
        }
        self.draw_eggs(&mut scene);
        scene
    }

    fn width(&self) -> f32 {
        (self.size.x - NUMBERS_ROOM - DROPS_ROOM).clamp(*WIDTHS.start(), *WIDTHS.end())
    }

    fn left_wall(&self) -> f32 {
        let spare = self.size.x - NUMBERS_ROOM - self.width() - DROPS_ROOM;
        NUMBERS_ROOM + spare.max(0.0) / 2.0
    }

    fn right_wall(&self) -> f32 {
        self.left_wall() + self.width()
    }

    fn ground(&self) -> f32 {
        let may_name_range = *self.window.start() > 1 && *self.window.end() >= FIRST_SHORTENED;
        let under_the_eggs = if may_name_range { RANGE_ROOM } else { 0.0 };
        self.size.y - GRASS - under_the_eggs
    }

    fn storey_height(&self) -> f64 {
        let storeys = (self.window.end() - self.window.start()) as f64 + 1.0;
        (f64::from(self.ground() - ROOF) / storeys).min(TALLEST_STOREY)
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

    /// The floors that are safe, those that break an egg, and those still open, each in its colour.
    fn stretches(&self) -> Vec<(Area, Rgb)> {
        let materials = self.palette.materials;
        // The open floors come last, so that they show however few they are.
        let stretches = [
            (0, self.now.safe, materials.safe_wall),
            (self.now.top(), self.floors, materials.unsafe_wall),
            (self.now.safe, self.now.top(), materials.wall),
        ];
        let drawn = |(above, up_to, colour): (u64, u64, Rgb)| {
            (above < up_to).then(|| {
                let mut area = self.area_of(above + 1..=up_to);
                area.size.y = area.size.y.max(line::MEDIUM);
                (area, colour)
            })
        };
        stretches.into_iter().filter_map(drawn).collect()
    }

    fn draw_floor_numbers(&self, scene: &mut Scene) {
        const MOST_WANTED: u64 = 10;
        const ROOM_FOR_EACH: f32 = 24.0;
        const CLEAR_OF_WALL: f32 = 7.0;
        const RANGE_LABEL_ABOVE_EDGE: f32 = 9.0;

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
                let at = vec2(self.left_wall() - CLEAR_OF_WALL, self.middle_of(floor));
                scene.fitted_text(at, Align::Right, font, &compact(floor), at.x);
            }
        } else {
            let span = format!("{} to {}", grouped(lowest), grouped(highest));
            let at = vec2(self.size.x / 2.0, self.size.y - RANGE_LABEL_ABOVE_EDGE);
            scene.fitted_text(at, Align::Centre, font, &span, self.size.x);
        }
    }

    /// Its words are left out where a drop's label has `taken` their height.
    fn draw_truth(&self, scene: &mut Scene, truth: BreaksAt, taken: &[f32]) {
        const OVERHANG: f32 = 5.0;

        let (y, words) = match truth {
            BreaksAt::Floor(floor) if self.window.contains(&floor) => {
                let y = self.middle_of(floor);
                let ends = [self.left_wall() - OVERHANG, self.right_wall() + OVERHANG];
                let pen = Stroke::new(line::BOLD, self.palette.heavy);
                scene.line(ends.map(|x| vec2(x, y)), pen);
                (y, format!("breaks from {}", compact(floor)))
            }
            BreaksAt::Floor(_) => return,
            BreaksAt::Never => (
                self.ceiling(self.floors) - ROOF / 2.0,
                "never breaks".to_owned(),
            ),
        };
        if is_free(y, taken) && y < self.ground() - EGGS_ROOM {
            let at = vec2(self.right_wall() + 2.0 * OVERHANG, y);
            let font = Font::medium(text_size::CAPTION, self.palette.heavy);
            scene.fitted_text(at, Align::Left, font, &words, self.size.x - at.x);
        }
    }

    /// Draws the newest drop first, so that where labels would overlap the older ones are left out.
    /// Returns the heights of the labels.
    fn draw_drops(&self, scene: &mut Scene) -> Vec<f32> {
        const TICK: f32 = 8.0;

        let mut taken = Vec::new();
        for (age, &drop) in (0..).zip(self.drops.iter().rev()) {
            let is_in_the_air = age == 0 && self.fall < LANDS_AT;
            if is_in_the_air || !self.window.contains(&drop.floor) {
                continue;
            }
            let wall = vec2(self.right_wall(), self.middle_of(drop.floor));
            scene.line([wall, wall + vec2(TICK, 0.0)], self.stroke_for(drop));

            let own = wall.y.min(self.lowest_label_for(drop.floor));
            // A break says the most, so its label moves up where another would be left out.
            let raised = Some(own - LABEL_HEIGHT).filter(|&y| drop.broke() && y > NUMBER_RADIUS);
            let mut heights = std::iter::once(own).chain(raised);
            if let Some(y) = heights.find(|&y| is_free(y, &taken)) {
                taken.push(y);
                self.label_drop(scene, drop, self.now.dropped - age, wall, y);
            }
        }
        taken
    }

    /// Where the storeys are tall enough, each label leaves room for those of the floors below.
    fn lowest_label_for(&self, floor: u64) -> f32 {
        let pitch = LABEL_HEIGHT + line::THIN;
        let has_room = self.storey_height() >= 1.2 * f64::from(pitch);
        let floors_below = if has_room {
            floor - self.window.start()
        } else {
            0
        };
        self.ground() - EGGS_ROOM - pitch * floors_below as f32
    }

    fn draw_eggs(&self, scene: &mut Scene) {
        const CLEAR_OF_WALL: f32 = 8.0;

        let Some(eggs) = self.eggs else { return };
        let left = self.right_wall() + CLEAR_OF_WALL;
        let latest = self.drops.last().filter(|_| self.fall < 1.0);
        let fall = latest.map(|drop| Fall {
            from: vec2(left, self.middle_of(drop.floor)),
            landing: drop.landing,
            share_done: self.fall,
        });
        let lawn = Lawn {
            start: vec2(left, self.ground() + GRASS / 2.0),
            width: self.size.x - left - CLEAR_OF_WALL,
            eggs,
        };
        lawn.draw(scene, fall, self.palette);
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

/// Whether a label at `y` would be clear of those at the heights that are `taken`.
fn is_free(y: f32, taken: &[f32]) -> bool {
    taken.iter().all(|other| (other - y).abs() >= LABEL_HEIGHT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eggdrop::Cell;
    use crate::scene::Shape;

    #[test]
    fn the_range_of_a_tall_buildings_floors_is_clear_of_the_eggs() {
        let now = Situation {
            safe: 5_000_000_000,
            cell: Cell {
                eggs: 2,
                floors: 100,
            },
            dropped: 1,
        };
        let floors = 10_000_000_000;
        let building = Building {
            floors,
            window: Building::window_for(floors, now),
            now,
            drops: &[],
            truth: None,
            eggs: Some(Eggs {
                whole: 2,
                broken: 1,
            }),
            fall: 1.0,
            size: vec2(280.0, 480.0),
            palette: &Palette::LIGHT,
        };
        let shapes = building.draw().shapes;
        let is_the_range = |shape: &Shape| match shape {
            Shape::Text { text, .. } => text == "4,999,999,990 to 5,000,000,110",
            _ => false,
        };
        let range = shapes.iter().position(is_the_range).unwrap();

        let eggs = &shapes[range + 1..];
        let lowest = eggs.iter().map(|egg| egg.bounds().max().y).reduce(f32::max);
        assert!(lowest.unwrap() <= shapes[range].bounds().min.y);
    }
}
