//! Egg drop's two line charts: why a floor is best, and a user's plan beside the best.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Align, Area, Font, Palette, Rgb, Scene, Vec2, compact, round_numbers, vec2};
use crate::eggdrop::{BreaksAt, Cell, OwnPlan, Run, Strategy};

/// The most evenly spread floors at which a curve is worked out.
const SAMPLES: u64 = 300;

struct Curve {
    name: &'static str,
    colour: fn(&Palette) -> Rgb,
    /// Drawn thick, so that the two differ in greyscale too.
    is_bold: bool,
    /// A floor, and the drops there.
    points: Vec<(f64, u64)>,
}

/// Drops against floors.
pub struct Chart {
    pub x_title: &'static str,
    last_floor: u64,
    most_drops: u64,
    curves: [Curve; 2],
    /// Floors to shade, and what to say of them.
    band: Option<(RangeInclusive<u64>, String)>,
}

fn spread(last: u64) -> impl Iterator<Item = u64> {
    (0..=SAMPLES)
        .map(move |index| (u128::from(last) * u128::from(index) / u128::from(SAMPLES)) as u64)
}

impl Chart {
    /// The worst case after each first drop in `cell`, if there is one to make.
    pub fn why(cell: Cell) -> Option<Self> {
        let (best, drops) = (cell.best_first_floors()?, cell.drops()?);
        let last_floor = best
            .end()
            .saturating_mul(2)
            .saturating_add(2)
            .max(10)
            .min(cell.floors);
        let floors = spread(last_floor)
            .chain([*best.start(), *best.end()])
            .filter(|&floor| floor > 0)
            .sorted()
            .dedup()
            .collect_vec();
        let points = |outcome: fn(Cell, u64) -> Cell| {
            floors
                .iter()
                .filter_map(|&floor| Some((floor as f64, 1 + outcome(cell, floor).drops()?)))
                .collect()
        };
        let curves = [
            Curve {
                name: "if it breaks",
                colour: |palette| palette.heavy,
                is_bold: false,
                points: points(Cell::if_breaks),
            },
            Curve {
                name: "if it survives",
                colour: |palette| palette.light,
                is_bold: false,
                points: points(Cell::if_survives),
            },
        ];
        let words = match (compact(*best.start()), compact(*best.end())) {
            _ if cell.eggs == 1 => "the last egg can't skip a floor".to_owned(),
            (only, _) if best.start() == best.end() => {
                format!("only {only} gives {}", compact(drops))
            }
            (low, high) => format!("{low} to {high} all give {}", compact(drops)),
        };
        Some(Self::new(
            "floor of the first drop",
            last_floor,
            curves,
            Some((best, words)),
        ))
    }

    /// The drops in each case. The case that no floor breaks an egg stands just above the top floor.
    pub fn comparison(own: &OwnPlan, best: &Strategy) -> Self {
        let peaks = own
            .peaks()
            .map(|truth| truth.safe_floors(own.floors))
            .collect_vec();
        // Each peak is followed by a trough. Too many to draw apart, only the highest are kept.
        let turns = if peaks.len() as u64 <= SAMPLES {
            peaks
        } else {
            own.worst_cases()
                .iter()
                .take(2)
                .map(|truth| truth.safe_floors(own.floors))
                .collect()
        };
        let cases = spread(own.floors)
            .chain(
                turns
                    .into_iter()
                    .flat_map(|safe| [safe, safe.saturating_add(1).min(own.floors)]),
            )
            .sorted()
            .dedup()
            .collect_vec();
        let points = |drops: &dyn Fn(BreaksAt) -> u64| {
            cases
                .iter()
                .map(|&safe| (safe as f64 + 1.0, drops(BreaksAt::above(safe, own.floors))))
                .collect()
        };
        let curves = [
            Curve {
                name: "best plan",
                colour: |palette| palette.good,
                is_bold: false,
                points: points(&|truth| best.trace(truth).drop_count()),
            },
            Curve {
                name: "your plan",
                colour: |palette| palette.accent,
                is_bold: true,
                points: points(&|truth| own.run(truth).drop_count()),
            },
        ];
        Self::new(
            "lowest floor that breaks an egg",
            own.floors.saturating_add(1),
            curves,
            None,
        )
    }

    fn new(
        x_title: &'static str,
        last_floor: u64,
        curves: [Curve; 2],
        band: Option<(RangeInclusive<u64>, String)>,
    ) -> Self {
        let most_drops = curves
            .iter()
            .flat_map(|curve| &curve.points)
            .map(|point| point.1)
            .max()
            .unwrap_or(1);
        Self {
            x_title,
            last_floor,
            most_drops,
            curves,
            band,
        }
    }

    /// For x and then y. There is room above the curves for words.
    pub fn ranges(&self) -> [[f64; 2]; 2] {
        [
            [0.5, self.last_floor as f64 + 0.5],
            [0.0, self.most_drops as f64 * 1.3],
        ]
    }

    /// Round numbers with their labels for x and then y, in a plot of `size`.
    pub fn marks(&self, size: Vec2) -> [Vec<(f64, String)>; 2] {
        [
            (1, self.last_floor, size.x / 80.0),
            (0, self.most_drops, size.y / 32.0),
        ]
        .map(|(low, high, wanted)| {
            round_numbers(low, high, wanted.max(2.0) as u64)
                .map(|mark| (mark as f64, compact(mark)))
                .collect()
        })
    }

    /// The inside of the plot, with a rule at the `marked` floor.
    pub fn draw(
        &self,
        place: &dyn Fn(f64, f64) -> Vec2,
        marked: Option<f64>,
        palette: &Palette,
    ) -> Scene {
        let (mut scene, [x, y]) = (Scene::default(), self.ranges());
        let (corner, far) = (place(x[0], y[1]), place(x[1], y[0]));
        let mut taken = corner.x;
        if let Some((floors, words)) = &self.band {
            let [left, right] = [*floors.start() as f64 - 0.5, *floors.end() as f64 + 0.5]
                .map(|floor| place(floor, 0.0).x);
            scene.fill(
                Area::new(left, corner.y, (right - left).max(2.0), far.y - corner.y),
                0.0,
                palette.soft(palette.good),
            );
            let font = Font::bold(12.0, palette.good);
            let start = (left.midpoint(right) - font.width(words) / 2.0)
                .min(far.x - font.width(words))
                .max(corner.x + 2.0);
            scene.text(vec2(start, corner.y + 9.0), Align::Left, font, words);
            taken = start + font.width(words);
        }
        scene.line(
            [vec2(corner.x, far.y - 0.5), far - vec2(0.0, 0.5)],
            1.0,
            palette.edge,
        );
        if let Some(floor) = marked {
            scene.line(
                [
                    place(floor, y[0]),
                    place(floor, self.most_drops as f64 * 1.1),
                ],
                1.0,
                palette.muted,
            );
        }
        for curve in &self.curves {
            let points = curve
                .points
                .iter()
                .map(|&(floor, drops)| place(floor, drops as f64))
                .collect_vec();
            match points[..] {
                [only] => scene.disc(only, 3.0, (curve.colour)(palette), None),
                _ => scene.line(
                    points,
                    if curve.is_bold { 3.0 } else { 1.75 },
                    (curve.colour)(palette),
                ),
            }
        }
        // The legend goes above the curves if that is free, and else below them.
        let mut at = vec2(
            far.x - 4.0,
            if far.x - taken > 215.0 {
                corner.y + 9.0
            } else {
                far.y - 11.0
            },
        );
        for curve in self.curves.iter().rev() {
            let font = Font::bold(12.0, (curve.colour)(palette));
            scene.text(at, Align::Right, font, curve.name);
            at.x -= font.width(curve.name) + 6.0;
            scene.line(
                [at, at - vec2(14.0, 0.0)],
                if curve.is_bold { 3.0 } else { 1.75 },
                font.colour,
            );
            at.x -= 26.0;
        }
        scene
    }

    /// The whole chart with its axes, for paper.
    pub fn with_axes(&self, size: Vec2, palette: &Palette) -> Scene {
        let (mut scene, font, [x, y]) = (
            Scene::new(size),
            Font::regular(11.0, palette.muted),
            self.ranges(),
        );
        let plot = Area::new(58.0, 0.0, size.x - 80.0, size.y - 44.0);
        let place = |floor: f64, drops: f64| {
            plot.min
                + plot.size
                    * vec2(
                        ((floor - x[0]) / (x[1] - x[0])) as f32,
                        1.0 - (drops / y[1]) as f32,
                    )
        };
        let [across, up] = self.marks(plot.size);
        across.into_iter().for_each(|(floor, label)| {
            scene.text(
                place(floor, 0.0) + vec2(0.0, 12.0),
                Align::Centre,
                font,
                label,
            )
        });
        up.into_iter().for_each(|(drops, label)| {
            scene.text(
                place(x[0], drops) - vec2(8.0, 0.0),
                Align::Right,
                font,
                label,
            )
        });
        scene.text(
            vec2(plot.centre().x, plot.max().y + 30.0),
            Align::Centre,
            font,
            self.x_title,
        );
        scene.place(self.draw(&place, None, palette), Vec2::ZERO);
        scene
    }
}
