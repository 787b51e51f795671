//! Balls on their way between the tray and the pans.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use egui::Ui;
use egui::emath::easing::sin_in_out;

use crate::gui::animation::{self, Change};
use crate::oddball::{Ball, Weighing};
use crate::scene::oddball::Balance;
use crate::scene::{Area, Target, Vec2, vec2};

const SECONDS: f64 = 0.3;
/// How high a ball is lifted on its way, as a share of the distance.
const LIFT: f32 = 0.2;

/// The weighing from which the balls are still moving to this one. None travel from one puzzle to
/// another, which may not have so many `balls`.
pub fn earlier(ui: &Ui, weighing: &Weighing, balls: u32) -> Option<Change<Weighing>> {
    animation::change(ui, ("travelling balls", balls), weighing, SECONDS)
}

/// Where to draw the balls that are on the `balance` or in the air.
pub fn out_of_tray(
    balance: Balance,
    pivot: Vec2,
    earlier: Option<Change<Weighing>>,
    in_tray: impl Fn(Ball) -> Area,
) -> Vec<Target<Ball>> {
    let on_pans = balance.places_of_balls(pivot);
    let Some(Change { from, share_done }) = earlier else {
        return on_pans;
    };
    let before = Balance {
        weighing: &from,
        ..balance
    };

    let mut journeys = BTreeMap::new();
    for Target { key, area } in before.places_of_balls(pivot) {
        journeys.insert(key, (area, in_tray(key)));
    }
    for Target { key, area } in on_pans {
        journeys.entry(key).or_insert((in_tray(key), area)).1 = area;
    }
    let on_the_way = |(key, (start, end))| Target {
        key,
        area: between(start, end, sin_in_out(share_done)),
    };
    journeys.into_iter().map(on_the_way).collect()
}

fn between(start: Area, end: Area, share: f32) -> Area {
    let lift = LIFT * start.min.distance(end.min) * (PI * share).sin();
    Area {
        min: start.min.lerp(end.min, share) - vec2(0.0, lift),
        size: start.size.lerp(end.size, share),
    }
}
