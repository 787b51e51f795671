//! The upper floors of a building beside a small building, to show that they are the same puzzle.

use super::storeys::{FLAT_ROOF, draw_flat_roof, draw_storey};
use crate::eggdrop::Cell;
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Canvas, Figure, Font, Picture, Spot, vec2};
use crate::wording::eggdrop::explain::cell_symbol;
use crate::words::counted;

const STOREY_WIDTH: f32 = 84.0;
const LOWEST_STOREY: f32 = 17.0;
const TALLEST_STOREY: f32 = 38.0;
const STOREY_GAP: f32 = 2.0;
/// The room under each building for its name.
const FOOT: f32 = 26.0;

/// What is left of `cell` after an egg has survived `floor`.
pub struct SamePuzzle {
    pub cell: Cell,
    pub floor: u64,
}

impl Figure for SamePuzzle {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let Canvas { room, palette, .. } = *canvas;
        let left = self.cell.if_survives(self.floor);
        let pitch = ((room.y - FLAT_ROOF - FOOT) / self.cell.floors as f32)
            .clamp(LOWEST_STOREY, TALLEST_STOREY);
        let ground = FLAT_ROOF + pitch * self.cell.floors as f32;
        let mut picture = Picture::new(vec2(room.x, ground + FOOT));
        let scene = &mut picture.scene;

        let small = format!("A building of {}", counted(left.floors, "floor"));
        for (share, safe, name) in [
            (0.25, self.floor, "What is left".to_owned()),
            (0.75, 0, small),
        ] {
            let x = share * room.x;
            for floor in 1..=safe + left.floors {
                let centre = vec2(x, ground - pitch * (floor as f32 - 0.5));
                let (fill, words) = if floor <= safe {
                    (palette.materials.safe_wall, format!("{floor} is safe"))
                } else {
                    (palette.card.mix(palette.light, 0.35), floor.to_string())
                };
                let area = Area::around(centre, vec2(STOREY_WIDTH, pitch - STOREY_GAP));
                let font = Font::medium(text_size::SMALL, palette.ink);
                draw_storey(scene, area, fill, font, &words);
                if floor == safe + left.floors {
                    draw_flat_roof(scene, area, palette);
                }
            }
            let font = Font::medium(text_size::BODY, palette.muted);
            scene.text(vec2(x, ground + FOOT / 2.0), Align::Centre, font, name);
        }

        let words = format!("Both need {} drops.", cell_symbol(left));
        let font = Font::bold(text_size::TITLE, palette.light);
        scene.legible_text(
            vec2(room.x / 2.0, ground / 2.0),
            Align::Centre,
            font,
            &words,
            room.x / 2.0 - 1.2 * STOREY_WIDTH,
        );
        picture
    }
}
