//! Cases as small discs, such as `7+`.

use super::balls::conclusion_colour;
use crate::oddball::{Conclusion, Labels};
use crate::scene::steps::line;
use crate::scene::{
    Align, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};

/// From one chip's centre to the next, in the grid of all cases.
const WIDEST_PITCH: f32 = 56.0;
const NARROWEST_PITCH: f32 = 28.0;

#[derive(Clone)]
pub struct Chip {
    text: String,
    conclusion: Conclusion,
}

/// A chip that has found no room is hollow, which shows without colour too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChipLook {
    Solid,
    Hollow,
}

impl Chip {
    pub fn new(conclusion: Conclusion, labels: &Labels) -> Self {
        let mut text = labels.signed(conclusion);
        if matches!(conclusion, Conclusion::Odd(_, None)) {
            text.push('±');
        }
        Self { text, conclusion }
    }

    /// `pitch` is the room for the chip and the gap beside it.
    pub fn draw(
        &self,
        scene: &mut Scene,
        centre: Vec2,
        pitch: f32,
        look: ChipLook,
        palette: &Palette,
    ) {
        let radius = 0.47 * pitch;
        let colour = conclusion_colour(self.conclusion, palette);
        let ink = match look {
            ChipLook::Solid => {
                scene.disc(centre, radius, colour);
                palette.card
            }
            ChipLook::Hollow => {
                let rim = Stroke::new(line::THIN, colour);
                scene.outlined_disc(centre, radius - line::THIN / 2.0, palette.card, rim);
                colour
            }
        };
        let font = Font::bold((3.0 + 0.33 * pitch).round(), ink);
        scene.fitted_text(centre, Align::Centre, font, &self.text, 1.9 * radius);
    }
}

/// Every case, in columns of `column_height`, so that a ball's two cases stand one over the other.
pub struct CaseGrid {
    pub chips: Vec<Chip>,
    pub column_height: usize,
}

impl Figure for CaseGrid {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        const MOST_ACROSS: usize = 14;
        /// Between two bands of columns, in pitches.
        const BAND_GAP: f32 = 0.4;

        let columns = self.chips.len().div_ceil(self.column_height);
        let most_across = ((canvas.room.x / NARROWEST_PITCH) as usize).clamp(1, MOST_ACROSS);
        let bands = columns.div_ceil(most_across).max(1);
        let across = columns.div_ceil(bands).max(1);
        let band_height = self.column_height as f32 + BAND_GAP;
        let in_pitches = vec2(across as f32, bands as f32 * band_height - BAND_GAP);
        let pitch = (canvas.room / in_pitches)
            .min_element()
            .clamp(NARROWEST_PITCH, WIDEST_PITCH);

        let mut scene = Scene::new(vec2(canvas.room.x, in_pitches.y * pitch));
        let origin = vec2((canvas.room.x - in_pitches.x * pitch) / 2.0, 0.0);
        for (column, chips) in self.chips.chunks(self.column_height).enumerate() {
            let top = vec2(
                (column % across) as f32,
                (column / across) as f32 * band_height,
            );
            for (row, chip) in chips.iter().enumerate() {
                let centre = origin + (top + vec2(0.5, row as f32 + 0.5)) * pitch;
                chip.draw(&mut scene, centre, pitch, ChipLook::Solid, canvas.palette);
            }
        }
        scene.into()
    }
}
