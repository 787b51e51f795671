//! The building on screen, with its falling egg.

use egui::{Sense, Ui};

use crate::eggdrop::{BreaksAt, EggDrop, Run, Situation};
use crate::gui::paint::{Placement, paint, size_of};
use crate::gui::playback::Playback;
use crate::gui::theme::{palette, stroke};
use crate::scene::building::Building;
use crate::words::grouped;

/// How many of the latest drops are drawn.
pub const RECENT_DROPS: u64 = 64;
const FALL_SECONDS: f64 = 0.45;

/// Fills the rest of `ui` with the building after the first `step` drops of `run`. Returns the
/// floor that was clicked, where the sky stands for none.
pub fn show(ui: &mut Ui, run: &dyn Run, step: u64, truth: Option<BreaksAt>) -> Option<BreaksAt> {
    let [start, before, now] = [0, step.saturating_sub(1), step].map(|count| run.situation(count));
    let drops: Vec<EggDrop> = (step.saturating_sub(RECENT_DROPS)..step)
        .filter_map(|index| run.nth_drop(index))
        .collect();
    let (floors, drops) = (start.cell.floors, &drops[..]);
    let (rect, response) =
        ui.allocate_exact_size(ui.available_size().max(egui::vec2(0.0, 80.0)), Sense::CLICK);
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, "Floors of the building")
    });
    let fall = fall(ui, now);
    // The colours change when the egg lands, not while it is in the air.
    let shown = if fall < 1.0 {
        Situation {
            dropped: now.dropped,
            ..before
        }
    } else {
        now
    };
    let building = Building {
        floors,
        window: Building::window_for(floors, before),
        now: shown,
        drops,
        truth,
        fall,
        size: size_of(rect),
    };
    paint(&ui.painter_at(rect), rect.min, &building.draw(palette(ui)));
    let pointed = building.floor_at(response.hover_pos()?.y - rect.top());
    if let BreaksAt::Floor(floor) = pointed {
        let storey = Placement::from(rect.min).rect(building.area_of(floor..=floor));
        ui.painter().rect_stroke(
            storey,
            0.0,
            stroke(1.5, palette(ui).accent),
            egui::StrokeKind::Outside,
        );
    }
    let tip = pointed
        .floor()
        .map_or("Above the roof".to_owned(), |floor| {
            format!("Floor {}", grouped(floor))
        });
    response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .on_hover_text_at_pointer(tip)
        .clicked()
        .then_some(pointed)
}

/// How far the egg has fallen. It falls only when `now` is one drop on from the last frame's.
fn fall(ui: &Ui, now: Situation) -> f32 {
    let time = ui.input(|input| input.time);
    let began = ui.data_mut(|data| {
        let (seen, began) =
            data.get_temp_mut_or(egui::Id::unique("falling egg"), (now.dropped, f64::MIN));
        if *seen != now.dropped {
            *began = if seen.checked_add(1) == Some(now.dropped) {
                time
            } else {
                f64::MIN
            };
            *seen = now.dropped;
        }
        *began
    });
    let fall = ((time - began) * Playback::speed(ui) / FALL_SECONDS).min(1.0) as f32;
    if fall < 1.0 {
        ui.ctx().request_repaint();
    }
    fall
}
