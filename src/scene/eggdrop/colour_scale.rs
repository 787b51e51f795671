//! The heatmap's colours: viridis on a log scale.

use itertools::Itertools;

use super::bands::Band;
use crate::scene::Rgb;

/// The one-egg row's values dwarf the rest, so the scale ends at no more than this many times the
/// highest value of the other rows.
const ONE_EGG_ALLOWANCE: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ColourScale {
    least: u64,
    most: u64,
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
        }
    }

    pub fn colour(self, value: u64) -> Rgb {
        let ratio = self.most as f64 / self.least as f64;
        shade((value as f64 / self.least as f64).ln() / ratio.ln().max(f64::EPSILON))
    }
}

/// Low values are bright.
fn shade(share: f64) -> Rgb {
    let colour = colorous::VIRIDIS.eval_continuous(1.0 - share.clamp(0.0, 1.0));
    Rgb(colour.as_array())
}
