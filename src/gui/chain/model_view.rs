//! The 3D view of the puzzle (the "stage") with its camera, above the flat strip of marbles.

use egui::{Align, Align2, Key, Layout, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo};

use crate::gui::paint::{Placement, paint, paint_text, to_scene};
use crate::gui::theme::{palette, space, stroke};
use crate::gui::widgets::{self, Button};
use crate::gui::{frame, keys};
use crate::scene::chain::{Camera, Model, STRIP_HEIGHT, Slot};
use crate::scene::steps::{line, text_size};
use crate::scene::{Font, Target};

const SMALLEST_STAGE_HEIGHT: f32 = 40.0;
/// On a narrower stage, the next move is written smaller.
const WIDE_STAGE: f32 = 500.0;

const RADIANS_PER_KEY: f32 = 0.2;
const RADIANS_PER_POINT: f32 = 0.008;
/// Just short of straight down, where the view would flip.
const STEEPEST_PITCH: f32 = 1.55;
/// Each key press, or each point scrolled, multiplies the zoom by e to the power of its constant.
const ZOOM_PER_KEY: f32 = 0.2;
const ZOOM_PER_POINT: f32 = 1.0 / 400.0;
const SMALLEST_ZOOM: f32 = 0.5;
const LARGEST_ZOOM: f32 = 2.5;

#[derive(Default)]
pub struct ModelView {
    camera: Camera,
}

/// The marbles as they were painted on this frame.
pub struct PaintedMarbles {
    stage: Response,
    /// From back to front.
    on_stage: Vec<Target<Slot>>,
    strip: Placement,
    on_strip: Vec<Target<Slot>>,
}

impl ModelView {
    /// Fills `ui`.
    pub fn show(&mut self, ui: &mut Ui, model: &Model) -> PaintedMarbles {
        let whole = ui.available_rect_before_wrap();
        // A short window has room for the strip only while marbles are being entered.
        let has_strip = !frame::is_short(ui) || model.cursor.is_some();
        let strip_room = if has_strip {
            STRIP_HEIGHT + space::PAD
        } else {
            0.0
        };
        let stage_height = (whole.height() - strip_room).max(SMALLEST_STAGE_HEIGHT);
        let (stage, below) = whole.split_top_bottom_at_y(whole.top() + stage_height);

        let response = ui.allocate_rect(stage, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The puzzle in 3D"));
        self.steer(ui, &response);
        let solid = model.solid(to_scene(stage.size()), self.camera);
        // A magnified puzzle may reach into the card's margins.
        let painter = ui.painter_at(stage.expand2(egui::vec2(space::MARGIN, 0.0)));
        paint(&painter, stage.min, &solid.scene);
        announce_next_move(ui, stage, model);
        self.camera_corner(ui, stage);

        if !has_strip {
            return PaintedMarbles {
                stage: response,
                on_stage: solid.targets,
                strip: below.min.into(),
                on_strip: Vec::new(),
            };
        }
        ui.painter().hline(
            below.x_range(),
            below.top(),
            stroke(line::THIN, model.palette.border),
        );
        let strip = model.strip(below.width());
        let strip_placement = Placement::from(below.min + egui::vec2(0.0, space::PAD));
        paint(ui.painter(), strip_placement, &strip.scene);

        PaintedMarbles {
            stage: response,
            on_stage: solid.targets,
            strip: strip_placement,
            on_strip: strip.targets,
        }
    }

    fn steer(&mut self, ui: &Ui, stage: &Response) {
        let presses = |less, more| keys::steps(ui, less, more) as f32;
        let drag = stage.drag_delta() * RADIANS_PER_POINT;
        let camera = &mut self.camera;
        camera.yaw += presses(Key::J, Key::L) * RADIANS_PER_KEY - drag.x;
        camera.pitch += presses(Key::K, Key::I) * RADIANS_PER_KEY + drag.y;
        camera.pitch = camera.pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH);

        let wheel = keys::wheel_over(ui, stage.rect);
        let exponent = wheel.scroll.y * ZOOM_PER_POINT + keys::zoom_steps(ui) as f32 * ZOOM_PER_KEY;
        camera.zoom =
            (camera.zoom * wheel.pinch * exponent.exp()).clamp(SMALLEST_ZOOM, LARGEST_ZOOM);
    }

    /// Says how to move the camera or, once it has moved, shows a button that resets it.
    fn camera_corner(&mut self, ui: &mut Ui, stage: Rect) {
        if self.camera == Camera::default() {
            if stage.width() < WIDE_STAGE {
                return;
            }
            let font = Font::regular(text_size::SMALL, palette(ui).muted);
            return paint_text(
                ui,
                stage.right_top(),
                Align2::RIGHT_TOP,
                "Drag to orbit, scroll to zoom",
                font,
            );
        }
        let top_right = UiBuilder::new()
            .max_rect(stage)
            .layout(Layout::right_to_left(Align::Min));
        if Button::new("Reset view").clicked(&mut ui.new_child(top_right)) {
            self.camera = Camera::default();
        }
    }
}

/// Writes the next move on the stage, large enough to read while holding the real puzzle.
fn announce_next_move(ui: &Ui, stage: Rect, model: &Model) {
    let Some(next) = model.next else { return };
    let size = if stage.width() > WIDE_STAGE {
        text_size::HEADLINE
    } else {
        text_size::TITLE
    };
    let font = Font::bold(size, model.palette.accent);
    paint_text(
        ui,
        stage.left_top(),
        Align2::LEFT_TOP,
        &next.in_words(),
        font,
    );
}

impl PaintedMarbles {
    /// Makes the marbles clickable. Returns the slot of the one that was clicked.
    pub fn clicked(&self, ui: &Ui, model: &Model) -> Option<Slot> {
        let mut clicked = self.clicked_on_stage();
        for &Target { key: slot, area } in &self.on_strip {
            let name = || match model.slots[slot] {
                Some(colour) => format!("Marble {}: {}", slot + 1, model.marbles.name(colour)),
                None => format!("Marble {}: empty", slot + 1),
            };
            if widgets::hotspot(ui, self.strip.rect(area), ("slot", slot), name).clicked() {
                clicked = Some(slot);
            }
        }
        clicked
    }

    fn clicked_on_stage(&self) -> Option<Slot> {
        if !self.stage.clicked() {
            return None;
        }
        let pointer = to_scene(self.stage.interact_pointer_pos()? - self.stage.rect.min);
        let is_hit =
            |marble: &&Target<Slot>| marble.area.centre().distance(pointer) <= marble.area.radius();
        let foremost = self.on_stage.iter().rfind(is_hit)?;
        Some(foremost.key)
    }
}
