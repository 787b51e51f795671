//! A button for each floor, as in a lift.

use std::ops::RangeInclusive;

use crate::eggdrop::{EggDrop, Situation};
use crate::scene::steps::line;
use crate::scene::{Align, Area, Font, Palette, Picture, Stroke, Vec2, vec2};
use crate::words::grouped;

pub const MOST_BUTTONS: u64 = 140;
/// The numbers of buttons in a row that keep round numbers under each other, from best to worst.
const COLUMNS: [u64; 3] = [10, 20, 5];
const LARGEST_PITCH: f32 = 52.0;
/// Beyond the room that its number takes.
const LEAST_PADDING: f32 = 2.0;
const SMALLEST_LABEL: f32 = 8.0;

pub struct Lift<'a> {
    pub floors: u64,
    /// What the player is shown of what is known.
    pub known: Situation,
    pub drops: &'a [EggDrop],
    pub chosen: Option<u64>,
    pub palette: &'a Palette,
}

impl Lift<'_> {
    /// Every floor, or else those that matter now. `None` if even those don't fit in `room`.
    pub fn draw(&self, room: Vec2) -> Option<Picture<u64>> {
        let mut choices = [1..=self.floors, self.floors_that_matter()].into_iter();
        choices.find_map(|floors| self.draw_floors(floors, room))
    }

    /// The untested floors or, once there are none, the ten around the answer. They start a row of
    /// ten, so that each keeps its column.
    fn floors_that_matter(&self) -> RangeInclusive<u64> {
        let lowest = self.known.safe.min(self.floors.saturating_sub(1)) / 10 * 10 + 1;
        if self.known.is_settled() {
            lowest..=lowest.saturating_add(9).min(self.floors)
        } else {
            lowest..=self.known.top()
        }
    }

    fn draw_floors(&self, floors: RangeInclusive<u64>, room: Vec2) -> Option<Picture<u64>> {
        let count = floors.end().checked_sub(*floors.start())? + 1;
        if count > MOST_BUTTONS {
            return None;
        }
        let grid_of =
            |columns: u64| vec2(columns.min(count) as f32, count.div_ceil(columns) as f32);
        let pitch_of = |columns: u64| (room / grid_of(columns)).min_element().min(LARGEST_PITCH);
        let label = Font::medium(SMALLEST_LABEL, self.palette.ink);
        let least = label
            .width(&grouped(*floors.end()))
            .max(2.0 * SMALLEST_LABEL)
            + LEAST_PADDING;
        let best = if count <= 25 { 5 } else { COLUMNS[0] };
        let columns = [best]
            .into_iter()
            .chain(COLUMNS)
            .find(|&columns| pitch_of(columns) >= least)?;

        let grid = grid_of(columns);
        let pitch = pitch_of(columns);
        let corner = (room + vec2(-grid.x, grid.y) * pitch) / 2.0;
        let mut picture = Picture::new(room);
        for (index, floor) in (0..).zip(floors) {
            let cell = vec2(
                (index % columns) as f32 + 0.5,
                -((index / columns) as f32) - 0.5,
            );
            let area = Area::of_disc(corner + cell * pitch, 0.46 * pitch);
            self.draw_button(&mut picture, floor, area);
        }
        Some(picture)
    }

    /// Only an untested floor can be clicked.
    fn draw_button(&self, picture: &mut Picture<u64>, floor: u64, area: Area) {
        let palette = self.palette;
        let colour_if = |breaks| if breaks { palette.heavy } else { palette.good };
        let is_untested = floor > self.known.safe && floor <= self.known.top();
        let drop = self.drops.iter().find(|drop| drop.floor == floor);
        let (fill, edge, ink) = match drop {
            Some(drop) => (colour_if(drop.broke()), None, palette.card),
            None if !is_untested => {
                let colour = colour_if(floor > self.known.safe);
                (palette.soft(colour), None, palette.card.mix(colour, 0.75))
            }
            None if self.chosen == Some(floor) => (palette.accent, None, palette.card),
            None => (palette.card, Some(palette.faint), palette.ink),
        };

        let centre = area.centre();
        let radius = area.radius();
        let edge = Stroke::new(line::THIN, edge.unwrap_or(fill));
        picture
            .scene
            .outlined_disc(centre, radius - line::THIN, fill, edge);
        let font = Font::medium((0.8 * radius).max(SMALLEST_LABEL), ink);
        picture
            .scene
            .fitted_text(centre, Align::Centre, font, &grouped(floor), 1.8 * radius);
        if is_untested && drop.is_none() {
            picture.add_target(floor, area);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eggdrop::Cell;

    #[test]
    fn a_finished_game_keeps_the_ten_floors_around_its_answer() {
        let lift_after = |safe, floors| Lift {
            floors,
            known: Situation {
                safe,
                cell: Cell { eggs: 1, floors: 0 },
                dropped: 7,
            },
            drops: &[],
            chosen: None,
            palette: &Palette::PAPER,
        };
        assert_eq!(lift_after(51, 100).floors_that_matter(), 51..=60);
        assert_eq!(lift_after(100, 100).floors_that_matter(), 91..=100);
        let tallest = lift_after(u64::MAX, u64::MAX);
        assert_eq!(tallest.floors_that_matter(), u64::MAX - 4..=u64::MAX);
    }
}
