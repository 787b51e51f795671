//! The switch between a tab's modes.

use egui::Ui;

use crate::gui::widgets;

/// The width that the switch gives each mode, where there is room.
const MODE_WIDTH: f32 = 96.0;

pub struct ModeSwitch<'a> {
    pub names: &'a [&'a str],
    /// An index into `names`.
    pub chosen: usize,
}

impl ModeSwitch<'_> {
    /// Moves the choice on, and round from either end to the other.
    pub fn step(&mut self, steps: isize) {
        let count = self.names.len() as isize;
        self.chosen = (self.chosen as isize + steps).rem_euclid(count) as usize;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: f32) {
        let width = (MODE_WIDTH * self.names.len() as f32).min(room.max(0.0));
        let choices: Vec<(usize, &str)> = self.names.iter().copied().enumerate().collect();
        widgets::switch_of_width(ui, width, &mut self.chosen, &choices);
    }
}
