//! How a balance swings to its outcome.

use std::fmt::Debug;
use std::hash::Hash;

use egui::emath::easing::sin_in_out;
use egui::{Id, Ui};

use crate::gui::playback::speed;
use crate::oddball::Outcome;

const SWING_SECONDS: f32 = 0.35;

/// The tilt, from −1 to 1, of the balance identified by `key`, as it eases toward `outcome`.
pub fn tilt(ui: &Ui, key: impl Hash + Debug, outcome: Option<Outcome>) -> f32 {
    let target = outcome.map_or(0.0, Outcome::tilt);
    let seconds = SWING_SECONDS / speed(ui) as f32;
    let linear = ui
        .ctx()
        .animate_value_with_time(Id::unique(("tilt", key)), target, seconds);
    sin_in_out(linear.abs()).copysign(linear)
}
