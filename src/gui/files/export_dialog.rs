//! Choosing what to export.

use egui::Ui;

use super::Files;
use crate::document::Document;
use crate::export::{Answers, Format};
use crate::gui::widgets::{self, Button};

const FORMATS: [(Format, &str); 5] = [
    (Format::Svg, "SVG"),
    (Format::Png, "PNG"),
    (Format::Text, "Text"),
    (Format::Csv, "CSV"),
    (Format::Json, "JSON"),
];

pub struct ExportDialog {
    /// What is being exported, while the dialog is open.
    pub document: Option<Document>,
    format: Format,
    worksheet: bool,
}

impl Default for ExportDialog {
    fn default() -> Self {
        Self {
            document: None,
            format: Format::Svg,
            worksheet: false,
        }
    }
}

impl ExportDialog {
    pub fn show(&mut self, ui: &Ui, files: &mut Files) {
        let Some(document) = self.document.take() else {
            return;
        };
        let is_open = widgets::modal(ui, "Export the answer", 440.0, |ui| {
            widgets::segmented(ui, &mut self.format, &FORMATS);
            widgets::note(
                ui,
                match self.format {
                    Format::Svg => {
                        "A hand-out for A4 or Letter that is sharp at any size. One file a page."
                    }
                    Format::Png => "A hand-out for A4 or Letter, as pixels. One file a page.",
                    Format::Text => "The answer as plain text.",
                    Format::Csv => "A table for a spreadsheet.",
                    Format::Json => {
                        "A document that Oddments opens again, and that scripts can read."
                    }
                },
            );
            let is_picture = matches!(self.format, Format::Svg | Format::Png);
            self.worksheet &= is_picture;
            ui.add_enabled_ui(is_picture, |ui| {
                widgets::checkbox(
                    ui,
                    &mut self.worksheet,
                    "Leave the answers blank, as a worksheet",
                )
            });
            ui.add_space(4.0);
            let buttons = [
                Button::new("Cancel"),
                Button::new("Copy as text").enabled(!self.worksheet),
                Button::new("Type a path…"),
                Button::new("Choose file…").primary(),
            ];
            let clicks @ [_, copy, typed, chosen] = widgets::button_row(ui, buttons);
            if copy {
                files.copy_as_text(document.clone());
            }
            if typed || chosen {
                let answers = if self.worksheet {
                    Answers::Blank
                } else {
                    Answers::Shown
                };
                files.ask_to_export(document.clone(), self.format, answers, typed);
            }
            !clicks.contains(&true)
        });
        self.document = is_open.then_some(document);
    }
}
