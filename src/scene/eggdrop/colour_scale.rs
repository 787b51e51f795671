//! The heatmap's colours: viridis on a log scale.

use itertools::Itertools;

use super::bands::Band;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Rgb, Scene, vec2};
use crate::words::compact;

pub const LEGEND_WIDTH: f32 = 66.0;
const BAR_WIDTH: f32 = 12.0;
const BAR_SLICES: usize = 64;
const NUMBERS_LEFT: f32 = 17.0;
/// The numbers cut the bar into this many equal parts.
const BAR_PARTS: i32 = 3;
/// The top and bottom numbers are centred at least this far from the ends of the bar.
const NUMBER_INSET: f32 = 5.0;

/// The one-egg row's values dwarf the rest, so the scale ends at no more than this many times the
/// highest value of the other rows.
const ONE_EGG_ALLOWANCE: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ColourScale {
    least: u64,
    most: u64,
    /// Some values are above `most`, and share its colour.
    is_capped: bool,
}

impl ColourScale {
    pub fn covering(bands: &[Band]) -> Self {
        let all = bands.iter().map(|band| band.value);
        let with_more_eggs = bands
            .iter()
            .filter(|band| band.eggs > 1)
            .map(|band| band.value);
        let (lowest, highest) = all.minmax().into_option().unwrap_or((1, 1));

        let (least, most) = match with_more_eggs.minmax().into_option() {
            Some((least, most)) => (least, most.saturating_mul(ONE_EGG_ALLOWANCE).min(highest)),
            None => (lowest, highest),
        };
        Self {
            least,
            most: most.max(least.saturating_add(1)),
            is_capped: highest > most,
        }
    }

    pub fn colour(self, value: u64) -> Rgb {
        shade(self.share(value))
    }

    fn ratio(self) -> f64 {
        self.most as f64 / self.least as f64
    }

    /// How far along the scale `value` is, from 0 to 1.
    fn share(self, value: u64) -> f64 {
        (value as f64 / self.least as f64).ln() / self.ratio().ln().max(f64::EPSILON)
    }

    /// The colour bar, with the highest value at the top.
    pub fn legend(self, height: f32, palette: &Palette) -> Scene {
        let mut scene = Scene::new(vec2(LEGEND_WIDTH, height));

        let slice_height = height / BAR_SLICES as f32;
        for slice in 0..BAR_SLICES {
            let top = slice as f32 * slice_height;
            // Slices overlap, or the seams between them would show.
            let overlapping = (slice_height + line::THIN).min(height - top);
            let colour = shade(1.0 - slice as f64 / (BAR_SLICES - 1) as f64);
            scene.fill(
                Area::new(0.0, top, BAR_WIDTH, overlapping),
                corner::SQUARE,
                colour,
            );
        }

        let font = Font::regular(text_size::CAPTION, palette.muted);
        let lowest_line = (height - NUMBER_INSET).max(NUMBER_INSET);
        for value in self.marked_values() {
            let y = (height * (1.0 - self.share(value) as f32)).clamp(NUMBER_INSET, lowest_line);
            let and_more = if self.is_capped && value >= self.most {
                "+"
            } else {
                ""
            };
            let label = compact(value) + and_more;
            let room = LEGEND_WIDTH - NUMBERS_LEFT;
            scene.fitted_text(vec2(NUMBERS_LEFT, y), Align::Left, font, &label, room);
        }
        scene
    }

    fn marked_values(self) -> impl Iterator<Item = u64> {
        (0..=BAR_PARTS)
            .map(|part| f64::from(part) / f64::from(BAR_PARTS))
            .map(move |share| (self.least as f64 * self.ratio().powf(share)).round() as u64)
            .dedup()
    }
}

/// Low values are bright.
fn shade(share: f64) -> Rgb {
    let colour = colorous::VIRIDIS.eval_continuous(1.0 - share.clamp(0.0, 1.0));
    Rgb(colour.as_array())
}
