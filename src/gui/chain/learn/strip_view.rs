//! The card that shows the hop in view on a ring laid out straight.

use egui::{Id, Ui};

use crate::chain::Marbles;
use crate::chain::stages::PlannedHop;
use crate::gui::frame;
use crate::gui::paint::{paint, room_for_image, to_scene};
use crate::gui::theme::palette;
use crate::scene::chain::{HopStrip, StripPhase};

const HEIGHT: f32 = 104.0;
const HEIGHT_WHEN_SHORT: f32 = 60.0;
const FLIGHT_SECONDS: f32 = 1.2;

/// How much of a hop the strip shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    OnlyTheRun,
    ThePlan,
    TheLanding,
}

pub fn show(ui: &mut Ui, planned: PlannedHop, shown: Shown, marbles: &Marbles) {
    let has_landed = shown == Shown::TheLanding;
    let seconds = if has_landed { FLIGHT_SECONDS } else { 0.0 };
    let flown =
        (ui.ctx()).animate_value_with_time(Id::unique("hop"), f32::from(has_landed), seconds);
    let phase = match shown {
        Shown::OnlyTheRun => StripPhase::OnlyTheRun,
        Shown::ThePlan => StripPhase::Hopping(0.0),
        Shown::TheLanding => StripPhase::Hopping(flown),
    };

    let height = if frame::is_short(ui) {
        HEIGHT_WHEN_SHORT
    } else {
        HEIGHT
    };
    frame::card(ui, height, |ui| {
        let name = || "The ring laid out straight".to_owned();
        let rect = room_for_image(ui, ui.available_size(), name);
        let strip = HopStrip {
            planned,
            phase,
            marbles,
            palette: palette(ui),
        };
        paint(ui.painter(), rect.min, &strip.draw(to_scene(rect.size())));
    });
}
