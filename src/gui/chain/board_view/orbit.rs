//! The camera: moved by the user, or gliding to where a marble can be seen.

use egui::{Key, Response, Ui};

use crate::chain::Shape;
use crate::gui::keys;
use crate::scene::chain::{Camera, Slot, camera_on};

const RADIANS_PER_KEY: f32 = 0.2;
const RADIANS_PER_POINT: f32 = 0.008;
/// Just short of straight down, where the view would flip.
const STEEPEST_PITCH: f32 = 1.55;

/// Each key press, or each point scrolled, multiplies the zoom by e to the power of its constant.
const ZOOM_PER_KEY: f32 = 0.2;
const ZOOM_PER_POINT: f32 = 1.0 / 400.0;
const SMALLEST_ZOOM: f32 = 0.5;
const LARGEST_ZOOM: f32 = 2.5;

/// A glide covers all but 1/e of what is left in this time, and ends at this distance.
const GLIDE_SECONDS: f32 = 0.09;
const ARRIVED: f32 = 0.004;

pub struct Orbit {
    camera: Camera,
    /// The grip's view, or the one that shows the watched marble.
    home: Camera,
    is_gliding_home: bool,
    watched: Option<Watched>,
}

#[derive(Clone, Copy, PartialEq)]
struct Watched {
    shape: Shape,
    slot: Slot,
}

impl Default for Orbit {
    fn default() -> Self {
        Self {
            camera: Camera::GRIP,
            home: Camera::GRIP,
            is_gliding_home: false,
            watched: None,
        }
    }
}

impl Orbit {
    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn has_left_home(&self) -> bool {
        self.camera != self.home && !self.is_gliding_home
    }

    pub fn go_home(&mut self) {
        self.is_gliding_home = true;
    }

    /// Turns to the marble in `slot` when that changes, and back to the grip when there is none.
    pub fn keep_in_sight(&mut self, shape: Shape, slot: Option<Slot>) {
        let watched = slot.map(|slot| Watched { shape, slot });
        if std::mem::replace(&mut self.watched, watched) == watched {
            return;
        }
        let present = if self.is_gliding_home {
            self.home
        } else {
            self.camera
        };
        // A magnified puzzle could have the marble beyond the edge of the picture.
        let present = Camera {
            zoom: present.zoom.min(1.0),
            ..present
        };
        self.home = slot.map_or(Camera::GRIP, |slot| camera_on(shape, slot, present));
        self.go_home();
    }

    pub fn steer(&mut self, ui: &Ui, stage: &Response) {
        let before = self.camera;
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

        if self.camera != before {
            self.is_gliding_home = false;
        } else if self.is_gliding_home {
            self.glide(ui.input(|input| input.stable_dt));
        }
        if self.camera != before {
            ui.ctx().request_repaint();
        }
    }

    fn glide(&mut self, seconds: f32) {
        self.camera = self
            .camera
            .toward(self.home, 1.0 - (-seconds / GLIDE_SECONDS).exp());
        if self.camera.distance(self.home) < ARRIVED {
            self.camera = self.home;
            self.is_gliding_home = false;
        }
    }
}
