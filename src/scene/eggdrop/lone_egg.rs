//! What a single egg can do: climb floor by floor, or skip floors and be left in doubt.

use super::stairs::Part;
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Vec2, vec2};
use crate::words::{compact, counted};

const MOST_CELLS: u64 = 12;
const MOST_CELLS_ON_A_PHONE: u64 = 7;
const LARGEST_CELL: Vec2 = vec2(56.0, 36.0);
const CELL_GAP: f32 = 3.0;
const WORDS: f32 = 26.0;

pub struct LoneEgg {
    pub floors: u64,
}

impl LoneEgg {
    /// The floor from which the egg is dropped in the row that skips. `None` if there is only one.
    pub fn skips_to(&self) -> Option<u64> {
        (self.floors > 1).then(|| self.floors.min(5))
    }
}

impl Figure for LoneEgg {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let most_cells = if canvas.is_narrow() {
            MOST_CELLS_ON_A_PHONE
        } else {
            MOST_CELLS
        };
        let cell = LARGEST_CELL.min(
            vec2(canvas.room.x / most_cells as f32, canvas.room.y / 4.0).max(Vec2::splat(WORDS)),
        );
        let pitch = WORDS + 1.5 * cell.y;

        let mut climb: Vec<_> = (1..=self.floors.min(most_cells))
            .map(|floor| (Part::Climbs, floor.to_string()))
            .collect();
        if self.floors > most_cells {
            climb.truncate(most_cells as usize - 2);
            climb.push((Part::Survived, "…".to_owned()));
            climb.push((Part::Climbs, compact(self.floors)));
        }
        let mut rows = vec![(
            format!(
                "Going up floor by floor always works, in at most {}.",
                counted(self.floors, "drop")
            ),
            climb,
        )];
        if let Some(floor) = self.skips_to() {
            let mut skip = vec![(Part::Spare, "?".to_owned()); floor as usize - 1];
            skip.push((Part::Breaks, floor.to_string()));
            rows.push((
                format!(
                    "If you go straight to floor {floor} and it breaks, no egg is left for the \
                     floors below."
                ),
                skip,
            ));
        }

        let width = canvas.room.x;
        let mut scene = Scene::new(vec2(width, 0.0));
        let mut top = 0.0;
        for (words, cells) in &rows {
            let font = Font::medium(text_size::TITLE, canvas.palette.ink);
            let start = vec2(0.0, top + WORDS / 2.0);
            top += scene.legible_text(start, Align::Left, font, words, width);
            for (column, (part, floor)) in cells.iter().enumerate() {
                let area = Area {
                    min: vec2(cell.x * column as f32, top + WORDS),
                    size: cell - CELL_GAP,
                };
                part.draw(&mut scene, area, floor, canvas.palette);
            }
            top += pitch;
        }
        scene.size.y = top - cell.y / 2.0;
        scene.into()
    }
}
