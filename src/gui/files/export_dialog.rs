//! Choosing what to export.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::request::PathEntry;
use crate::export::{Answers, Format};
use crate::gui::theme::space;
use crate::gui::widgets::{self, Button, Closing};

const WIDTH: f32 = 440.0;

/// Where an export goes.
pub enum Destination {
    Clipboard,
    File(PathEntry),
}

/// The choices in the dialog, which stay from one export to the next.
#[derive(Serialize, Deserialize)]
pub struct ExportOptions {
    pub format: Format,
    is_worksheet: bool,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            format: Format::Svg,
            is_worksheet: false,
        }
    }
}

impl ExportOptions {
    pub fn answers(&self) -> Answers {
        if self.is_worksheet {
            Answers::Blank
        } else {
            Answers::Shown
        }
    }

    pub fn show_dialog(&mut self, ui: &Ui) -> Option<Closing<Destination>> {
        widgets::dialog(ui, "Export the answer", WIDTH, |ui| {
            let formats = Format::ALL.map(|format| (format, format.name()));
            widgets::switch(ui, &mut self.format, &formats);
            widgets::note(ui, self.format.description());

            if !self.format.is_handout() {
                // Untick the box, or it would promise a worksheet that this format can't make.
                self.is_worksheet = false;
            }
            ui.add_enabled_ui(self.format.is_handout(), |ui| {
                let label = "Leave the answers blank, as a worksheet";
                widgets::checkbox(ui, &mut self.is_worksheet, label);
            });
            ui.add_space(space::TIGHT);
            self.buttons(ui)
        })
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Closing<Destination>> {
        let copy = Button::new("Copy as text").enabled_if(!self.is_worksheet);
        let to_file = |entry| Closing::With(Destination::File(entry));
        widgets::button_row(
            ui,
            [
                (Closing::Cancelled, Button::new("Cancel")),
                (Closing::With(Destination::Clipboard), copy),
                (to_file(PathEntry::Typed), Button::new("Type a path…")),
                (
                    to_file(PathEntry::Dialog),
                    Button::new("Choose file…").primary(),
                ),
            ],
        )
    }
}
