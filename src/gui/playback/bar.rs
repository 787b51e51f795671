//! The playback bar: three buttons, a slider and the step's number.

use egui::{Sense, Ui};

use super::cursor::Playback;
use crate::gui::frame::BarPlace;
use crate::gui::theme::{CONTROL_HEIGHT, colour, palette, space, stroke, text};
use crate::gui::widgets::{Icon, icon_button};
use crate::scene::Font;
use crate::scene::steps::text_size;
use crate::words::compact;

/// Closer than elsewhere, so that the slider has room in a narrow window.
const CONTROL_GAP: f32 = 6.0;
const DONE: &str = "Done";
const NARROWEST_SLIDER: f32 = 32.0;
const TRACK_RADIUS: f32 = 2.5;
const HANDLE_RADIUS: f32 = 7.0;
const HANDLE_RING: f32 = 2.5;
const FOCUSED_HANDLE_RING: f32 = 4.0;

impl Playback {
    /// Lets the keys and the clock move the cursor, then shows the bar with the `sentence` for the
    /// resulting step.
    pub fn show(&mut self, place: BarPlace, sentence: impl FnOnce(u64) -> String) {
        self.obey_keys(place.ui());
        self.keep_time(place.ui());

        let step = self.step();
        if self.last() == 0 {
            return place.show_sentence(&sentence(step));
        }
        let was_paused = self.is_paused();
        place.show(&sentence(step), |ui| {
            self.controls(ui);
            if self.step() != step || self.is_paused() != was_paused {
                ui.ctx().request_repaint();
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = CONTROL_GAP;
        self.buttons(ui);

        // The count has room for its longest text, so that the slider keeps its length.
        let font = Font::regular(text_size::BODY, palette(ui).muted);
        let (number, total) = self.count();
        let total = compact(total);
        let longest = font.width(&format!("{total} / {total}"));
        let count_width = longest.max(font.width(DONE)) + space::PAD;
        let after_slider = count_width + CONTROL_GAP;
        self.slider(
            ui,
            (ui.available_width() - after_slider).max(NARROWEST_SLIDER),
        );

        let count = number.map(|number| format!("{} / {total}", compact(number)));
        let count = text(count.as_deref().unwrap_or(DONE), font);
        ui.add_sized(
            [count_width, CONTROL_HEIGHT],
            egui::Label::new(count).extend(),
        );
    }

    fn buttons(&mut self, ui: &mut Ui) {
        if icon_button(ui, Icon::Previous) {
            self.go_to(self.previous_stop());
        }
        let toggle = if self.is_paused() {
            Icon::Play
        } else {
            Icon::Pause
        };
        if icon_button(ui, toggle) {
            self.toggle();
        }
        if icon_button(ui, Icon::Next) {
            self.go_to(self.next_stop());
        }
    }

    fn slider(&mut self, ui: &mut Ui, width: f32) {
        let size = egui::vec2(width, CONTROL_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let track_size = egui::vec2(width - 4.0 * HANDLE_RADIUS, 2.0 * TRACK_RADIUS);
        let track = egui::Rect::from_center_size(rect.center(), track_size);
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = f64::from((pointer.x - track.left()) / track.width());
            let (_, total) = self.counted_stops();
            self.go_to_stop((share * total as f64).round() as u64);
        }
        let (reached, total) = self.counted_stops();
        response.widget_info(|| egui::WidgetInfo::slider(true, reached as f64, "Step"));

        let palette = palette(ui);
        let painter = ui.painter();
        let share = reached as f64 / total.max(1) as f64;
        let handle = track.lerp_inside(egui::vec2(share as f32, 0.5));
        painter.rect_filled(track, TRACK_RADIUS, colour(palette.border));
        painter.rect_filled(
            track.with_max_x(handle.x),
            TRACK_RADIUS,
            colour(palette.accent),
        );
        let ring = if response.has_focus() {
            FOCUSED_HANDLE_RING
        } else {
            HANDLE_RING
        };
        painter.circle(
            handle,
            HANDLE_RADIUS,
            colour(palette.card),
            stroke(ring, palette.accent),
        );
    }
}
