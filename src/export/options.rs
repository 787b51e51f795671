//! The choices that a hand-out has besides its format.

use serde::{Deserialize, Serialize};

use crate::scene::{Vec2, vec2};
use crate::wording::Things;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PageOptions {
    pub edition: Edition,
    pub paper: Paper,
    pub things: Things,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Edition {
    #[default]
    Answer,
    Worksheet,
    /// The worksheet, and then its key.
    Lesson,
}

impl Edition {
    /// A lesson holds the worksheet, so it wins if both are asked for.
    pub fn of_choices(is_worksheet: bool, is_lesson: bool) -> Self {
        match (is_worksheet, is_lesson) {
            (_, true) => Self::Lesson,
            (true, false) => Self::Worksheet,
            (false, false) => Self::Answer,
        }
    }

    /// What it adds to the name of a file.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Answer => "",
            Self::Worksheet => "-worksheet",
            Self::Lesson => "-lesson",
        }
    }
}

/// The size of a PDF's pages. It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn inches(self) -> Vec2 {
        const MILLIMETRES_PER_INCH: f32 = 25.4;
        match self {
            Self::A4 => vec2(210.0, 297.0) / MILLIMETRES_PER_INCH,
            Self::Letter => vec2(8.5, 11.0),
        }
    }
}
