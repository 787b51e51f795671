//! The full screen, on which a mode or a lesson is magnified, and a clicker steps through it.

use egui::{Align, Event, Key, Label, Layout, Popup, Ui, ViewportCommand};

use super::theme::{palette, text};
use super::widgets::{self, Button};
use super::{frame, keys};
use crate::scene::Font;
use crate::scene::steps::text_size;

/// At this height, the smallest size of text is a fortieth of the screen.
const SLIDE_HEIGHT: f32 = 40.0 * text_size::CAPTION;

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

    /// Takes the place of the top bar. The `controls` are added from the right.
    pub fn show_header(&mut self, ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) {
        // Escape first closes a dialog or a menu.
        let is_covered = keys::has_dialog(ui) || Popup::is_any_open(ui.ctx());
        let mut leaves = !is_covered
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));

        frame::top(ui, |ui| {
            widgets::at_right(ui, |ui| {
                leaves |= Button::new("Esc")
                    .named("Leave the presentation")
                    .clicked(ui);
                controls(ui);

                let font = Font::bold(text_size::HEADING, palette(ui).ink);
                let title = text(title, font.shrunk_to(title, ui.available_width()));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(title).truncate())
                });
            });
        });
        if leaves {
            self.switch(ui, false);
        }
    }
}

/// Takes the place of the window's own zoom. Call it before anything is shown.
pub fn fill_the_screen(ui: &Ui) {
    // Rounding keeps the factor from drifting, since the size is worked out from the last one.
    const STEPS: f32 = 20.0;
    const SLACK: f32 = 0.01;

    let screen = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
    let by_height = (STEPS * screen.y / SLIDE_HEIGHT - SLACK).ceil();
    let by_width = (STEPS * screen.x / frame::SMALLEST_WINDOW.x + SLACK).floor();
    ui.ctx()
        .set_zoom_factor((by_height.min(by_width) / STEPS).max(1.0));
    translate_clicker_keys(ui);
}

/// How much more a slide's figure is magnified, on a screen too narrow for the whole zoom.
pub fn zoom_of_figures(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() / SLIDE_HEIGHT).max(1.0)
}

/// Clickers send Page Down and Page Up, or the arrows down and up. The playback and the lessons know
/// the arrows right and left.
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
