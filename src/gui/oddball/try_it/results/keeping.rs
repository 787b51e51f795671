//! How results are kept in the settings: those in view, and those on the shelf.

use serde::{Deserialize, Serialize};

use super::Results;
use crate::gui::oddball::left_out::LeftOut;
use crate::gui::settings::Settings;

pub const RESULTS_KEY: &str = "results";
/// It holds the text too, since another window may replace the one key and not the other.
const LEFT_OUT_KEY: &str = "results_left_out";

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Shelved {
    Whole(String),
    WithLinesLeftOut(String, LeftOut),
}

impl Results {
    pub fn of_shelved(shelved: Shelved) -> Self {
        match shelved {
            Shelved::Whole(text) => Self::of_text(text),
            Shelved::WithLinesLeftOut(text, left_out) => Self {
                left_out,
                ..Self::of_text(text)
            },
        }
    }

    /// Blank results are not worth keeping.
    pub fn shelved(&self) -> Option<Shelved> {
        if self.is_blank() {
            return None;
        }
        let text = self.text.clone();
        Some(if self.left_out.lines().is_empty() {
            Shelved::Whole(text)
        } else {
            Shelved::WithLinesLeftOut(text, self.left_out.clone())
        })
    }

    pub fn restored(settings: &Settings) -> Self {
        let mut results = Self::of_text(settings.get_or_default(RESULTS_KEY));
        let (text, left_out): (String, LeftOut) = settings.get_or_default(LEFT_OUT_KEY);
        if text == results.text {
            results.left_out = left_out;
        }
        results
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(RESULTS_KEY, &self.text);
        if !self.left_out.lines().is_empty() {
            settings.set(LEFT_OUT_KEY, (&self.text, &self.left_out));
        }
    }
}
