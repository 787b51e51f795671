//! Choosing what to export, beside a preview of it.

mod options;
mod preview;

use egui::{Ui, vec2};
pub use options::{ExportOptions, Purpose};
use preview::PreviewPane;

use super::request::PathEntry;
use crate::document::Document;
use crate::export::{Edition, ExportError, Format, Order, Paper, Picture};
use crate::gui::jobs::Runner;
use crate::gui::theme::space;
use crate::gui::widgets::{self, Button, Closing};
use crate::gui::{frame, keys};
use crate::words::capitalised;

const WIDTH: f32 = 600.0;
const CHOICES_WIDTH: f32 = 270.0;
const PREVIEW_HEIGHT: f32 = 300.0;
const LOW_PREVIEW_HEIGHT: f32 = 216.0;

const PURPOSES: [(Purpose, &str); 4] = [
    (Purpose::Print, "Print"),
    (Purpose::Share, "Share"),
    (Purpose::Picture, "Picture"),
    (Purpose::Data, "Data"),
];
const EDITIONS: [(Edition, &str); 3] = [
    (Edition::Answer, "Answer"),
    (Edition::Worksheet, "Worksheet"),
    (Edition::Lesson, "Lesson"),
];
pub const PAPERS: [(Paper, &str); 2] = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];

/// Where an export goes.
#[derive(Clone, Copy)]
pub enum Destination {
    Clipboard,
    File(PathEntry),
}

pub struct ExportDialog {
    document: Document,
    pictures: Vec<Picture>,
    /// An index into `pictures`.
    chosen_picture: usize,
    preview: PreviewPane,
    /// The choices that the preview is of.
    previewed: Option<(ExportOptions, usize)>,
    runner: Runner,
}

impl ExportDialog {
    pub fn new(document: Document, pictures: Vec<Picture>, runner: Runner) -> Self {
        Self {
            document,
            pictures,
            chosen_picture: 0,
            preview: PreviewPane::default(),
            previewed: None,
            runner,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.preview.is_busy()
    }

    pub fn order(&self, options: &ExportOptions) -> Result<Order, ExportError> {
        let mut order = Order::of(self.document.clone(), options.pages());
        if options.purpose() == Purpose::Picture {
            let picture = self.pictures.get(self.chosen_picture);
            order.picture = Some(picture.ok_or(ExportError::NoPicture)?.clone());
        }
        Ok(order)
    }

    pub fn show(&mut self, ui: &Ui, options: &mut ExportOptions) -> Option<Closing<Destination>> {
        let height = if frame::is_short(ui) {
            LOW_PREVIEW_HEIGHT
        } else {
            PREVIEW_HEIGHT
        };
        widgets::dialog(ui, "Choose what to export", WIDTH, |ui| {
            let mut purpose = options.purpose();
            widgets::switch(ui, &mut purpose, &PURPOSES);
            options.set_purpose(purpose);

            let pane = vec2(ui.available_width() - CHOICES_WIDTH - space::GAP, height);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(CHOICES_WIDTH);
                    self.choices(ui, options);
                });
                self.keep_preview_current(ui, options, pane);
                self.preview.show(ui, pane);
            });
            self.buttons(ui, options)
        })
    }

    fn keep_preview_current(&mut self, ui: &Ui, options: &ExportOptions, pane: egui::Vec2) {
        let choices = Some((*options, self.chosen_picture));
        if std::mem::replace(&mut self.previewed, choices) == choices {
            return;
        }
        match self.order(options) {
            Ok(order) => self
                .preview
                .start(ui, self.runner, order, options.format, pane),
            Err(cause) => self.preview.refuse(cause),
        }
    }

    /// The words come last, since they change with the switches.
    fn choices(&mut self, ui: &mut Ui, options: &mut ExportOptions) {
        let purpose = options.purpose();
        if let formats @ [_, _, ..] = purpose.formats() {
            let named: Vec<_> = formats
                .iter()
                .map(|&format| (format, format.name()))
                .collect();
            widgets::switch(ui, &mut options.format, &named);
        }

        if purpose == Purpose::Print {
            let mut edition = options.pages().edition;
            widgets::switch(ui, &mut edition, &EDITIONS);
            options.set_edition(edition);
            ui.add_enabled_ui(options.format == Format::Pdf, |ui| {
                widgets::switch(ui, &mut options.paper, &PAPERS)
            });
        } else if purpose == Purpose::Picture && self.pictures.len() > 1 {
            let names: Vec<String> = self
                .pictures
                .iter()
                .map(|picture| capitalised(picture.name))
                .collect();
            let choices: Vec<_> = names.iter().map(String::as_str).enumerate().collect();
            widgets::switch(ui, &mut self.chosen_picture, &choices);
        }
        ui.label(description(options));
    }

    fn buttons(&self, ui: &mut Ui, options: &ExportOptions) -> Option<Closing<Destination>> {
        let can_write = !self.preview.is_refused();
        let copy = match options.purpose() {
            Purpose::Picture => Button::new("Copy the picture").enabled_if(can_write),
            Purpose::Print | Purpose::Share | Purpose::Data => {
                Button::new("Copy as text").enabled_if(options.pages().edition == Edition::Answer)
            }
        };
        let to_file = |entry| Closing::With(Destination::File(entry));
        let confirmed =
            (can_write && keys::confirms_dialog(ui)).then(|| to_file(PathEntry::Dialog));
        widgets::button_row(
            ui,
            [
                (Closing::Cancelled, Button::new("Cancel")),
                (Closing::With(Destination::Clipboard), copy),
                (
                    to_file(PathEntry::Typed),
                    Button::new("Type a path…").enabled_if(can_write),
                ),
                (
                    to_file(PathEntry::Dialog),
                    Button::new("Choose file…").primary().enabled_if(can_write),
                ),
            ],
        )
        .or(confirmed)
    }
}

fn description(options: &ExportOptions) -> String {
    let what = match (options.purpose(), options.pages().edition) {
        (Purpose::Print, Edition::Answer) => {
            "These pages show the answer, with nothing left blank."
        }
        (Purpose::Print, Edition::Worksheet) => {
            "These pages have tasks for pupils, and a line for a name."
        }
        (Purpose::Print, Edition::Lesson) => {
            "These pages have the worksheet, followed by its answers."
        }
        (Purpose::Share, _) => {
            "This is a web page in one file. Anyone can open it in a browser, even on a phone with \
             no network, and go through the answer one step at a time."
        }
        (Purpose::Picture, _) => {
            "This is the picture alone, at the step in view, for a slide or a document."
        }
        (Purpose::Data, _) => "",
    };
    let how = match (options.purpose(), options.format) {
        (Purpose::Print, Format::Pdf) => "They all go into one file.",
        (Purpose::Print, _) => "Each page is a file of its own.",
        (_, Format::Svg) => "As SVG, it stays sharp at any size.",
        (_, Format::Text) => "This is the answer as plain text.",
        (_, Format::Csv) => "This is a table for a spreadsheet.",
        (_, Format::Json) => {
            "This is a document that Oddments can open again, and that scripts can read."
        }
        (_, Format::Pdf | Format::Png | Format::Html) => "",
    };
    format!("{what} {how}").trim().to_owned()
}
