//! Holds the window open while a file is being written.

use egui::{Ui, ViewportCommand};

use super::files::Files;
use super::widgets::{self, Button, Closing};

const WIDTH: f32 = 400.0;

#[derive(Default)]
pub struct CloseGuard {
    /// Whether the user has asked to close the window, and is waiting for a file.
    is_waiting: bool,
}

impl CloseGuard {
    pub fn intercept(&mut self, ctx: &egui::Context, files: &mut Files) {
        if ctx.input(|input| input.viewport().close_requested()) && files.is_writing() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // A window that is closed from the task bar has to come forward to say why it stays.
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.is_waiting = true;
            files.notice.dismiss();
        }
    }

    pub fn show(&mut self, ui: &Ui, files: &mut Files) {
        if !self.is_waiting || files.is_asking() {
            return;
        }
        if files.is_writing() {
            match ask(ui) {
                None => {}
                Some(Closing::Cancelled) => self.is_waiting = false,
                Some(Closing::With(())) => files.stop(),
            }
            return;
        }

        self.is_waiting = false;
        // If the writing failed, the window stays so that the user sees why.
        if !files.notice.is_failure() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

fn ask(ui: &Ui) -> Option<Closing<()>> {
    widgets::dialog(ui, "A file is still being written", WIDTH, |ui| {
        widgets::progress(ui, None, "The window will close as soon as it is done.");
        let buttons = [
            (Closing::Cancelled, Button::new("Keep the window open")),
            (Closing::With(()), Button::new("Close without the file")),
        ];
        widgets::button_row(ui, buttons)
    })
}
