//! Choosing what to export.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::request::PathEntry;
use crate::export::{Edition, Format, PageOptions, Paper};
use crate::gui::keys;
use crate::gui::theme::{self, space};
use crate::gui::widgets::{self, Button, Closing};

const WIDTH: f32 = 440.0;
pub const PAPER_SWITCH_WIDTH: f32 = 130.0;

const EDITIONS: [(Edition, &str); 3] = [
    (Edition::Answer, "Answer"),
    (Edition::Worksheet, "Worksheet"),
    (Edition::Lesson, "Lesson"),
];
pub const PAPERS: [(Paper, &str); 2] = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];

/// Where an export goes.
pub enum Destination {
    Clipboard,
    File(PathEntry),
}

/// The choices in the dialog, which stay from one export to the next. They are saved in the
/// settings, so renaming a field would lose its saved value.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct ExportOptions {
    pub format: Format,
    is_worksheet: bool,
    is_lesson: bool,
    pub paper: Paper,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            format: Format::Pdf,
            is_worksheet: false,
            is_lesson: false,
            paper: Paper::default(),
        }
    }
}

impl ExportOptions {
    pub fn pages(&self) -> PageOptions {
        PageOptions {
            edition: Edition::of_choices(self.is_worksheet, self.is_lesson),
            paper: self.paper,
            things: theme::things(),
        }
    }

    pub fn show_dialog(&mut self, ui: &Ui) -> Option<Closing<Destination>> {
        widgets::dialog(ui, "Export the answer", WIDTH, |ui| {
            let formats = Format::ALL.map(|format| (format, format.name()));
            widgets::switch(ui, &mut self.format, &formats);
            widgets::note(ui, self.format.description());
            self.choose_pages(ui);
            ui.add_space(space::TIGHT);
            self.buttons(ui)
        })
    }

    fn choose_pages(&mut self, ui: &mut Ui) {
        // The switch must not promise a worksheet that the format can't make.
        let mut edition = if self.format.is_handout() {
            self.pages().edition
        } else {
            Edition::Answer
        };
        widgets::row(ui, |ui| {
            let width = ui.available_width() - PAPER_SWITCH_WIDTH - space::GAP;
            ui.add_enabled_ui(self.format.is_handout(), |ui| {
                widgets::switch_of_width(ui, width, &mut edition, &EDITIONS)
            });
            ui.add_enabled_ui(self.format == Format::Pdf, |ui| {
                widgets::switch(ui, &mut self.paper, &PAPERS)
            });
        });
        self.is_worksheet = edition == Edition::Worksheet;
        self.is_lesson = edition == Edition::Lesson;

        let description = match edition {
            Edition::Answer => "It shows the answer, with nothing left blank.",
            Edition::Worksheet => "It has tasks for pupils, and a line for a name.",
            Edition::Lesson => "It has the worksheet, followed by its answers.",
        };
        widgets::note(ui, description);
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Closing<Destination>> {
        let copy = Button::new("Copy as text").enabled_if(self.pages().edition == Edition::Answer);
        let to_file = |entry| Closing::With(Destination::File(entry));
        let confirmed = keys::confirms_dialog(ui).then(|| to_file(PathEntry::Dialog));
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
        .or(confirmed)
    }
}
