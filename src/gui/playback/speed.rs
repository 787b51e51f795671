//! How fast things move. The whole app has one speed.

use egui::{Id, Ui};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::gui::widgets;

struct Speed {
    factor: f64,
    label: &'static str,
}

/// The settings keep an index into this, so the order must not change.
const SPEEDS: [Speed; 4] = [
    Speed {
        factor: 1.0,
        label: "1×",
    },
    Speed {
        factor: 2.0,
        label: "2×",
    },
    Speed {
        factor: 4.0,
        label: "4×",
    },
    Speed {
        factor: 0.5,
        label: "½×",
    },
];

/// Which of the speeds the user has chosen.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct SpeedChoice(usize);

impl SpeedChoice {
    /// Lets all that is shown from here on read the choice.
    pub fn share(self, ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(memory_id(), self.0 % SPEEDS.len()));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let slowest_first =
            (0..SPEEDS.len()).sorted_by(|&a, &b| SPEEDS[a].factor.total_cmp(&SPEEDS[b].factor));
        let choices = slowest_first
            .map(|index| (index, SPEEDS[index].label))
            .collect_vec();
        widgets::switch(ui, &mut self.0, &choices);
    }
}

/// How many times faster than normal the user wants things to move.
pub fn speed(ui: &Ui) -> f64 {
    let chosen = ui.data(|data| data.get_temp::<usize>(memory_id()));
    SPEEDS[chosen.unwrap_or(0)].factor
}

fn memory_id() -> Id {
    Id::unique("playback speed")
}
