//! The choices in the export dialog, which stay from one export to the next.

use serde::{Deserialize, Serialize};

use crate::export::{Edition, Format, PageOptions, Paper};
use crate::gui::theme;

/// What an export is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Print,
    Share,
    Picture,
    Data,
}

impl Purpose {
    /// The usual one comes first.
    pub fn formats(self) -> &'static [Format] {
        match self {
            Self::Print => &[Format::Pdf, Format::Svg, Format::Png],
            Self::Share => &[Format::Html],
            Self::Picture => &[Format::Png, Format::Svg],
            Self::Data => &[Format::Text, Format::Csv, Format::Json],
        }
    }
}

/// They are saved in the settings, so renaming a field would lose its saved value.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportOptions {
    pub format: Format,
    is_worksheet: bool,
    is_lesson: bool,
    is_picture: bool,
    pub paper: Paper,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            format: Format::Pdf,
            is_worksheet: false,
            is_lesson: false,
            is_picture: false,
            paper: Paper::default(),
        }
    }
}

impl ExportOptions {
    pub fn purpose(&self) -> Purpose {
        match self.format {
            Format::Png | Format::Svg if self.is_picture => Purpose::Picture,
            Format::Pdf | Format::Png | Format::Svg => Purpose::Print,
            Format::Html => Purpose::Share,
            Format::Text | Format::Csv | Format::Json => Purpose::Data,
        }
    }

    pub fn set_purpose(&mut self, purpose: Purpose) {
        if purpose != self.purpose() {
            self.format = purpose.formats()[0];
            self.is_picture = purpose == Purpose::Picture;
        }
    }

    pub fn set_edition(&mut self, edition: Edition) {
        self.is_worksheet = edition == Edition::Worksheet;
        self.is_lesson = edition == Edition::Lesson;
    }

    pub fn pages(&self) -> PageOptions {
        let edition = match self.purpose() {
            Purpose::Print => Edition::of_choices(self.is_worksheet, self.is_lesson),
            Purpose::Share | Purpose::Picture | Purpose::Data => Edition::Answer,
        };
        PageOptions {
            edition,
            paper: self.paper,
            things: theme::things(),
        }
    }
}
