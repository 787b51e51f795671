//! Making everything in the window larger or smaller.

use egui::Ui;
use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use serde::{Deserialize, Serialize};

use super::frame::SMALLEST_WINDOW;

const USUAL_PERCENT: u32 = 100;
const STEP_PERCENT: u32 = 10;
const LEAST_PERCENT: u32 = 50;
const MOST_PERCENT: u32 = 400;

/// The zoom that the user wants, in percent. A window that is too small for it gets less.
#[derive(Serialize, Deserialize)]
pub struct Zoom(u32);

impl Default for Zoom {
    fn default() -> Self {
        Self(USUAL_PERCENT)
    }
}

impl Zoom {
    /// Obeys the zoom keys, and applies the zoom. Returns false if the user asked for more than
    /// the window has room for.
    pub fn update(&mut self, ui: &Ui) -> bool {
        let most = most_that_fits(ui);
        let shown = self.0.clamp(LEAST_PERCENT, most);
        let pressed = |shortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut));

        let mut has_room = true;
        if pressed(ZOOM_IN) || pressed(ZOOM_IN_SECONDARY) {
            has_room = shown < most;
            self.0 = (shown + STEP_PERCENT).min(most);
        } else if pressed(ZOOM_OUT) {
            self.0 = (shown - STEP_PERCENT).max(LEAST_PERCENT);
        } else if pressed(ZOOM_RESET) {
            self.0 = USUAL_PERCENT;
        }

        let percent = self.0.clamp(LEAST_PERCENT, most);
        ui.ctx()
            .set_zoom_factor(percent as f32 / USUAL_PERCENT as f32);
        has_room
    }
}

/// The largest zoom that leaves the contents the room of the smallest window.
fn most_that_fits(ui: &Ui) -> u32 {
    let unzoomed = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
    let percent = ((unzoomed / SMALLEST_WINDOW).min_elem() * USUAL_PERCENT as f32).round() as u32;
    (percent - percent % STEP_PERCENT).clamp(USUAL_PERCENT, MOST_PERCENT)
}
