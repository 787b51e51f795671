//! The numbers behind the two line charts.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::eggdrop::{BreaksAt, Cell, OwnPlan, Run, Strategy};
use crate::words::compact;

/// A curve is sampled at the ends of this many equal steps, and at a few floors of interest.
const SAMPLES: u64 = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    IfItBreaks,
    IfItSurvives,
    BestPlan,
    OwnPlan,
}

pub struct Curve {
    pub series: Series,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub floor: f64,
    pub drops: u64,
}

/// Floors to shade, and what to say of them.
pub struct Shaded {
    pub floors: RangeInclusive<u64>,
    pub words: String,
}

/// Curves of drops against floors.
pub struct Curves {
    pub x_title: &'static str,
    pub y_title: &'static str,
    pub last_floor: u64,
    /// The place past the top floor that stands for eggs that never break.
    pub never_at: Option<u64>,
    pub curves: Vec<Curve>,
    pub shaded: Option<Shaded>,
}

impl Curves {
    /// The drops that each outcome of each first drop in `cell` still needs. As in the table's
    /// working, the first drop is not included. `None` if there is no drop to make.
    pub fn of_first_drops(cell: Cell) -> Option<Self> {
        const FEWEST_FLOORS: u64 = 10;

        let best = cell.best_first_floors()?;
        // End the chart at about twice the highest best floor, to put that floor near the middle.
        let past_the_best = best.end().saturating_add(1).saturating_mul(2);
        let last_floor = past_the_best.max(FEWEST_FLOORS).min(cell.floors);
        let floors = spread_up_to(last_floor)
            .chain([*best.start(), *best.end()])
            .filter(|&floor| floor > 0)
            .sorted()
            .dedup()
            .collect_vec();

        let curve = |series, left_after: fn(Cell, u64) -> Cell| {
            let point = |&floor: &u64| {
                Some(Point {
                    floor: floor as f64,
                    drops: left_after(cell, floor).drops()?,
                })
            };
            let points = floors.iter().filter_map(point).collect();
            Curve { series, points }
        };
        Some(Self {
            x_title: "floor of the first drop",
            y_title: "more drops needed",
            last_floor,
            never_at: None,
            curves: vec![
                curve(Series::IfItBreaks, Cell::if_breaks),
                curve(Series::IfItSurvives, Cell::if_survives),
            ],
            shaded: Some(Shaded {
                words: about_best_floors(cell, &best)?,
                floors: best,
            }),
        })
    }

    /// The drops that each plan takes in each case.
    pub fn of_plans(own: &OwnPlan, best: Option<&Strategy>) -> Self {
        let safe_counts = spread_up_to(own.building.floors)
            .chain(turning_points(own))
            .sorted()
            .dedup()
            .collect_vec();

        let curve = |series, drops_for: &dyn Fn(BreaksAt) -> u64| {
            let point = |&safe: &u64| Point {
                floor: safe as f64 + 1.0,
                drops: drops_for(BreaksAt::above(safe, own.building.floors)),
            };
            let points = safe_counts.iter().map(point).collect();
            Curve { series, points }
        };
        let best_curve =
            best.map(|best| curve(Series::BestPlan, &|truth| best.trace(truth).drop_count()));
        let own_curve = curve(Series::OwnPlan, &|truth| own.drops_for(truth));

        Self {
            x_title: "lowest floor that breaks an egg",
            y_title: "drops in all",
            last_floor: own.building.floors.saturating_add(1),
            never_at: own.building.floors.checked_add(1),
            curves: best_curve.into_iter().chain([own_curve]).collect(),
            shaded: None,
        }
    }

    pub fn most_drops(&self) -> u64 {
        let points = self.curves.iter().flat_map(|curve| &curve.points);
        points.map(|point| point.drops).fold(1, u64::max)
    }
}

fn spread_up_to(last: u64) -> impl Iterator<Item = u64> {
    (0..=SAMPLES)
        .map(move |index| (u128::from(last) * u128::from(index) / u128::from(SAMPLES)) as u64)
}

fn about_best_floors(cell: Cell, best: &RangeInclusive<u64>) -> Option<String> {
    let drops = compact(cell.drops()? - 1);
    let lowest = compact(*best.start());
    Some(if cell.eggs == 1 {
        "the last egg can't skip a floor".to_owned()
    } else if best.start() == best.end() {
        format!("only floor {lowest} leaves {drops} more")
    } else {
        format!(
            "floors {lowest} to {} leave {drops} more",
            compact(*best.end())
        )
    })
}

/// The numbers of safe floors at which a user's plan peaks, each with the trough that follows.
fn turning_points(own: &OwnPlan) -> Vec<u64> {
    let mut peaks = own.peaks().collect_vec();
    // If the peaks are too many to draw apart, only two worst cases are kept.
    if peaks.len() as u64 > SAMPLES {
        peaks.clear();
    }
    peaks.extend(own.worst_cases().into_iter().take(2));
    peaks
        .into_iter()
        .map(|truth| truth.safe_floors(own.building.floors))
        .flat_map(|safe| [safe, safe.saturating_add(1).min(own.building.floors)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eggdrop::Try;

    #[test]
    fn the_chart_has_the_same_figures_as_the_working_of_the_table() {
        let cell = Cell {
            eggs: 2,
            floors: 10,
        };
        let Curves { curves, .. } = Curves::of_first_drops(cell).unwrap();
        assert_eq!(curves[0].points.len(), 10);

        for (breaks, survives) in curves[0].points.iter().zip(&curves[1].points) {
            let tried = Try::of(cell, breaks.floor as u64);
            assert_eq!(
                (breaks.drops, survives.drops),
                (tried.if_it_breaks, tried.if_it_survives)
            );
        }
    }
}
