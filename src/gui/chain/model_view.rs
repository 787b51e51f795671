//! The 3D view with its camera, over the flat strip.

use egui::{Align2, Key, Rect, Sense, Ui};

use crate::gui::paint::{Placement, paint, size_of};
use crate::gui::theme::{colour, font_id, palette, stroke};
use crate::gui::{keys, widgets};
use crate::scene::Font;
use crate::scene::chain::{Camera, Model, STRIP_HEIGHT};

#[derive(Default)]
pub struct ModelView {
    camera: Camera,
}

impl ModelView {
    /// Fills `ui`. If marbles are `clickable`, returns the slot of the one that was clicked.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, clickable: bool) -> Option<usize> {
        let (whole, palette) = (ui.available_rect_before_wrap(), palette(ui));
        let (stage, strip) = whole
            .split_top_bottom_at_y((whole.bottom() - STRIP_HEIGHT - 12.0).max(whole.top() + 40.0));
        let response = ui.allocate_rect(stage, Sense::CLICK | Sense::DRAG);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "The puzzle in 3D"));
        self.steer(ui, &response);
        let (scene, marbles) = model.draw(size_of(stage), self.camera);
        paint(
            &ui.painter_at(stage.expand2(egui::vec2(15.0, 0.0))),
            stage.min,
            &scene,
        );
        let is_under = |area, pointer| {
            Placement::from(stage.min)
                .rect(area)
                .center()
                .distance(pointer)
                <= crate::scene::Area::radius(area)
        };
        let pointer = response
            .interact_pointer_pos()
            .filter(|_| response.clicked() && clickable);
        let mut clicked = pointer
            .and_then(|pointer| marbles.iter().rfind(|(_, area)| is_under(*area, pointer)))
            .map(|(slot, _)| *slot);

        if let Some(next) = model.next {
            // Large enough to read with the puzzle in both hands.
            let font = Font::bold(
                if stage.width() > 500.0 { 22.0 } else { 16.0 },
                palette.accent,
            );
            ui.painter().text(
                stage.left_top(),
                Align2::LEFT_TOP,
                next.in_words(),
                font_id(font),
                colour(font.colour),
            );
        }
        if self.camera == Camera::default() {
            let font = font_id(Font::regular(12.0, palette.muted));
            ui.painter().text(
                stage.right_top(),
                Align2::RIGHT_TOP,
                "Drag to orbit, scroll to zoom",
                font,
                colour(palette.muted),
            );
        } else {
            let corner = Rect::from_min_max(
                stage.right_top() - egui::vec2(96.0, 0.0),
                stage.right_bottom(),
            );
            if widgets::Button::new("Reset view")
                .width(96.0)
                .clicked(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner)))
            {
                self.camera = Camera::default();
            }
        }
        ui.painter()
            .hline(strip.x_range(), strip.top(), stroke(1.0, palette.border));
        let ((scene, slots), at) = (
            model.strip(strip.width()),
            Placement::from(strip.min + egui::vec2(0.0, 12.0)),
        );
        paint(ui.painter(), at, &scene);
        for (slot, area) in slots.into_iter().filter(|_| clickable) {
            let name = || {
                format!(
                    "Marble {}: {}",
                    slot + 1,
                    model.slots[slot]
                        .map_or("empty".to_owned(), |painted| model.marbles.name(painted))
                )
            };
            clicked = clicked.or(widgets::hotspot(ui, at.rect(area), ("slot", slot), name)
                .clicked()
                .then_some(slot));
        }
        clicked
    }

    fn steer(&mut self, ui: &Ui, response: &egui::Response) {
        let by_keys = |less, more| 0.2 * keys::steps(ui, less, more) as f32;
        let (camera, drag) = (&mut self.camera, response.drag_delta() * 0.008);
        camera.yaw += by_keys(Key::J, Key::L) - drag.x;
        camera.pitch = (camera.pitch + by_keys(Key::K, Key::I) + drag.y).clamp(-1.55, 1.55);
        let wheel = if response.hovered() {
            ui.input(|input| input.smooth_scroll_delta.y / 400.0 + input.zoom_delta().ln())
        } else {
            0.0
        };
        camera.zoom =
            (camera.zoom * (wheel + by_keys(Key::Minus, Key::Plus)).exp()).clamp(0.5, 2.5);
    }
}
