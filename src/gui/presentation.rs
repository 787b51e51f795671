//! Present: the mode in view fills the screen, without its panels, and a clicker steps through it.

use egui::{Event, Key, Ui, ViewportCommand};

use super::theme::{palette, text};
use super::widgets::{self, Button};
use super::{frame, keys};
use crate::scene::Font;
use crate::scene::steps::text_size;

/// A slide is laid out in at least this many points, and magnified to fill the screen.
const SLIDE: egui::Vec2 = egui::vec2(640.0, 480.0);

#[derive(Default)]
pub struct Presentation {
    is_on: bool,
}

impl Presentation {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn start(&mut self, ui: &Ui) {
        self.switch(ui, true);
    }

    fn switch(&mut self, ui: &Ui, is_on: bool) {
        self.is_on = is_on;
        ui.ctx()
            .send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
        // A control that kept the focus would take the clicker's keys for itself.
        ui.memory_mut(|memory| {
            if let Some(id) = memory.focused() {
                memory.surrender_focus(id);
            }
        });
        ui.ctx().request_repaint();
    }

    /// Takes the place of the zoom and the top bar.
    pub fn show_header(&mut self, ui: &mut Ui, title: &str) {
        let screen = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
        // Rounding keeps the factor from drifting, since the size is worked out from the last one.
        let zoom = ((screen / SLIDE).min_elem() * 20.0 + 0.01).floor() / 20.0;
        ui.ctx().set_zoom_factor(zoom.max(1.0));
        translate_clicker_keys(ui);

        let mut leaves = !keys::has_dialog(ui)
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
        frame::top(ui, |ui| {
            let leave = Button::new("Esc").named("Leave the presentation");
            let font = Font::bold(text_size::HEADING, palette(ui).ink);
            ui.label(text(
                title,
                font.shrunk_to(title, 0.85 * ui.available_width()),
            ));
            leaves |= widgets::at_right(ui, |ui| leave.clicked(ui));
        });
        if leaves {
            self.switch(ui, false);
        }
    }
}

/// Clickers send Page Down and Page Up, or the arrows down and up. The playback knows the arrows
/// right and left.
fn translate_clicker_keys(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Key { key, .. } = event {
                *key = match *key {
                    Key::PageDown | Key::ArrowDown => Key::ArrowRight,
                    Key::PageUp | Key::ArrowUp => Key::ArrowLeft,
                    other => other,
                };
            }
        }
    });
}
