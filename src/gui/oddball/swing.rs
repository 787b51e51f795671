//! How a balance swings and settles.

use std::f32::consts::TAU;
use std::fmt::Debug;
use std::hash::Hash;

use egui::Ui;

use crate::gui::animation::{self, Change};
use crate::oddball::Outcome;
use crate::scene::oddball::Beam;

const SECONDS: f64 = 0.9;
const SWINGS: f32 = 1.75;
/// How far pans that balance are set swinging when they are let go.
const NUDGE: f32 = 0.5;

/// The beam of the balance with this `key`, which is let go when it gets an `outcome`.
pub fn swing(ui: &Ui, key: impl Hash + Debug, outcome: Option<Outcome>) -> Beam {
    let change = animation::change(ui, ("swing", key), &outcome, SECONDS);
    match (outcome, change) {
        (Some(outcome), Some(Change { from, share_done })) => {
            Beam::Tilted(tilt(from, outcome, share_done))
        }
        _ => Beam::after(outcome),
    }
}

fn tilt(from: Option<Outcome>, to: Outcome, share_done: f32) -> f32 {
    let (sine, cosine) = (TAU * SWINGS * share_done).sin_cos();
    let distance = from.map_or(0.0, Outcome::tilt) - to.tilt();
    let off_centre = if distance == 0.0 {
        NUDGE * sine
    } else {
        distance * cosine
    };
    to.tilt() + off_centre * (1.0 - share_done).powi(4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_balance_starts_level_and_never_dips_on_the_wrong_side() {
        for outcome in Outcome::ALL {
            assert_eq!(tilt(None, outcome, 0.0), 0.0);
            assert_eq!(tilt(None, outcome, 1.0), outcome.tilt());
        }
        for hundredth in 0..100u8 {
            let tilt = tilt(None, Outcome::LeftHeavier, f32::from(hundredth) / 100.0);
            assert!((0.0..1.35).contains(&tilt), "{tilt}");
        }
    }
}
