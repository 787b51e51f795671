//! How fast things move. The whole app has one speed.

use egui::{Id, Ui};
use serde::{Deserialize, Serialize};

use crate::gui::widgets::Button;

pub const BUTTON_WIDTH: f32 = 46.0;

struct Speed {
    factor: f64,
    label: &'static str,
}

/// In the order in which the button goes through them.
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
    /// Lets all that `contents` show read the choice and change it.
    pub fn share_during(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        ui.data_mut(|data| data.insert_temp(memory_id(), self.0 % SPEEDS.len()));
        contents(ui);
        self.0 = chosen_index(ui);
    }
}

/// How many times faster than normal the user wants things to move.
pub fn speed(ui: &Ui) -> f64 {
    SPEEDS[chosen_index(ui)].factor
}

/// A button that shows the speed. A click selects the next speed.
pub fn button(ui: &mut Ui) {
    let index = chosen_index(ui);
    let button = Button::new(SPEEDS[index].label)
        .named("Speed")
        .width(BUTTON_WIDTH);
    if button.show(ui).on_hover_text("Speed").clicked() {
        let next = (index + 1) % SPEEDS.len();
        ui.data_mut(|data| data.insert_temp(memory_id(), next));
    }
}

fn chosen_index(ui: &Ui) -> usize {
    ui.data(|data| data.get_temp(memory_id())).unwrap_or(0)
}

fn memory_id() -> Id {
    Id::unique("playback speed")
}
