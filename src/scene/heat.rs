//! The egg-drop table as coloured bands, worked out only where it is in view.

use std::ops::RangeInclusive;

use super::{Align, Area, Font, Palette, Rgb, Scene, compact, vec2};
use crate::eggdrop::{Cell, floors_covered};

/// What the colours show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Layer {
    #[default]
    Drops,
    /// The highest of the best first floors.
    FirstFloor,
}

impl Layer {
    pub fn title(self) -> &'static str {
        match self {
            Self::Drops => "Fewest drops in the worst case",
            Self::FirstFloor => "Highest floor for a best first drop",
        }
    }

    /// The value of a cell that takes `drops`.
    fn value(self, eggs: u64, drops: u64) -> u64 {
        match self {
            Self::Drops => drops,
            Self::FirstFloor => floors_covered(drops - 1, eggs - 1).saturating_add(1),
        }
    }
}

/// Neighbouring cells of one row with one colour.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Band {
    pub eggs: u64,
    pub floors: RangeInclusive<u64>,
    pub value: u64,
    /// False where cells of several values are too narrow to draw apart.
    pub is_exact: bool,
}

/// The bands of one row. `narrowest` gives the last floor of the thinnest band worth drawing from
/// a floor on, which bounds the work by the width of the picture.
pub fn bands(
    layer: Layer,
    eggs: u64,
    floors: RangeInclusive<u64>,
    narrowest: impl Fn(u64) -> u64,
) -> Vec<Band> {
    if layer == Layer::FirstFloor && eggs == 1 {
        return vec![Band {
            eggs,
            floors,
            value: 1,
            is_exact: true,
        }];
    }
    let (mut bands, mut next) = (Vec::new(), Some(*floors.start().max(&1)));
    while let Some(first) = next.filter(|first| floors.contains(first)) {
        let Some(drops) = (Cell {
            eggs,
            floors: first,
        })
        .drops() else {
            break;
        };
        let same = floors_covered(drops, eggs);
        let last = same.max(narrowest(first)).min(*floors.end());
        bands.push(Band {
            eggs,
            floors: first..=last,
            value: layer.value(eggs, drops),
            is_exact: last <= same,
        });
        next = last.checked_add(1);
    }
    bands
}

/// The rows to show around `eggs`, in a table of so many `floors`.
pub fn rows_around(eggs: u64, floors: u64) -> RangeInclusive<u64> {
    let last = useful_eggs(Cell { eggs, floors }).saturating_add(1).max(6);
    last.saturating_sub(7).max(1)..=last
}

/// Eggs beyond what halving can break change nothing, so such a cell is shown in that row.
pub fn useful_eggs(cell: Cell) -> u64 {
    if cell.eggs <= 64 {
        cell.eggs
    } else {
        u64::from(u64::BITS - cell.floors.leading_zeros()).max(1)
    }
}

/// Viridis on a log scale.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ColourScale {
    least: u64,
    most: u64,
    /// Some values are above `most`, and share its colour.
    is_capped: bool,
}

impl ColourScale {
    /// The one-egg row dwarfs the others, so it may take the scale only a little beyond them.
    pub fn covering(bands: &[Band]) -> Self {
        let others = || {
            bands
                .iter()
                .filter(|band| band.eggs > 1)
                .map(|band| band.value)
        };
        let all = || bands.iter().map(|band| band.value);
        let highest = all().max().unwrap_or(1);
        let least = others().min().or(all().min()).unwrap_or(1);
        let most = others()
            .max()
            .map_or(highest, |most| most.saturating_mul(3).min(highest));
        Self {
            least,
            most: most.max(least.saturating_add(1)),
            is_capped: highest > most,
        }
    }

    fn shade(share: f64) -> Rgb {
        Rgb(colorous::VIRIDIS
            .eval_continuous(1.0 - share.clamp(0.0, 1.0))
            .as_array())
    }

    fn share(self, value: u64) -> f64 {
        (value as f64 / self.least as f64).ln()
            / (self.most as f64 / self.least as f64)
                .ln()
                .max(f64::EPSILON)
    }

    pub fn colour(self, value: u64) -> Rgb {
        Self::shade(self.share(value))
    }

    /// The colour bar.
    pub fn legend(self, height: f32, palette: &Palette) -> Scene {
        const STEPS: usize = 64;
        let (mut scene, font) = (
            Scene::new(vec2(66.0, height)),
            Font::regular(11.0, palette.muted),
        );
        let step = height / STEPS as f32;
        for index in 0..STEPS {
            let area = Area::new(
                0.0,
                index as f32 * step,
                12.0,
                (step + 1.0).min(height - index as f32 * step),
            );
            scene.fill(
                area,
                0.0,
                Self::shade(1.0 - index as f64 / (STEPS - 1) as f64),
            );
        }
        let ratio = self.most as f64 / self.least as f64;
        let mut marks: Vec<u64> = (0..4)
            .map(|third| (self.least as f64 * ratio.powf(f64::from(third) / 3.0)).round() as u64)
            .collect();
        marks.dedup();
        for mark in marks {
            let more = if self.is_capped && mark >= self.most {
                "+"
            } else {
                ""
            };
            let y = (height * (1.0 - self.share(mark) as f32)).clamp(5.0, (height - 5.0).max(5.0));
            let label = compact(mark) + more;
            scene.text(
                vec2(17.0, y),
                Align::Left,
                font.shrunk_to(&label, 49.0),
                label,
            );
        }
        scene
    }
}

/// Draws `band` in `area`, with its number if that fits clear of the cells that are `marked`.
pub fn draw_band(scene: &mut Scene, band: &Band, area: Area, scale: ColourScale, marked: &[Area]) {
    let colour = scale.colour(band.value);
    // Thin bands overlap, or the seams between them would show as stripes.
    let gap = if band.is_exact && area.size.x >= 8.0 {
        1.0
    } else {
        -0.6
    };
    scene.fill(
        Area {
            size: area.size - vec2(gap, 1.0),
            ..area
        },
        0.0,
        colour,
    );
    if band.is_exact && area.size.x >= 11.0 && area.size.y >= 12.0 {
        let (font, label) = (Font::bold(11.0, colour.ink()), compact(band.value));
        let (half, centre) = (font.width(&label) / 2.0 + 2.0, area.centre());
        // A mark round a wide cell leaves room for the number inside it.
        let is_in_the_way = |mark: &&Area| {
            let apart = (mark.centre() - centre).abs();
            apart.y < area.size.y / 2.0 && (apart.x - mark.size.x / 2.0).abs() < half + 1.0
        };
        let places = match marked.iter().find(is_in_the_way) {
            Some(mark) => [mark.min.x - half - 2.0, mark.max().x + half + 2.0],
            None => [centre.x; 2],
        };
        if let Some(x) = places
            .into_iter()
            .find(|x| (x - centre.x).abs() + half <= area.size.x / 2.0)
        {
            scene.text(vec2(x, centre.y) - 0.5, Align::Centre, font, label);
        }
    }
}
