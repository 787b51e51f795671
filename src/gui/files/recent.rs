//! The documents that were last opened or saved.

use std::path::{Path, PathBuf};

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::request::name_of;
use crate::gui::widgets;
use crate::words::shortened;

const MOST_KEPT: usize = 8;
const LONGEST_NAME: usize = 48;

/// Absolute paths, newest first. They are strings, since the settings can't hold a path that is
/// not Unicode.
#[derive(Default, Serialize, Deserialize)]
pub struct Recent(Vec<String>);

pub enum RecentChoice {
    File(PathBuf),
    TypeAPath,
}

impl Recent {
    pub fn add(&mut self, path: &Path) {
        let Ok(absolute) = std::path::absolute(path) else {
            return;
        };
        let Some(text) = absolute.to_str() else {
            return;
        };
        self.0.retain(|other| other != text);
        self.0.insert(0, text.to_owned());
        self.0.truncate(MOST_KEPT);
    }

    /// Adds the files to a menu.
    pub fn items(&self, ui: &mut Ui) -> Option<RecentChoice> {
        if self.0.is_empty() {
            widgets::note(ui, "Nothing has been opened or saved yet.");
        }

        let mut choice = None;
        for path in self.0.iter().take(MOST_KEPT) {
            let name = shortened(&name_of(Path::new(path)), LONGEST_NAME);
            if ui.button(name).on_hover_text(path).clicked() {
                choice = Some(RecentChoice::File(path.into()));
            }
        }
        if ui.button("Open by typing a path…").clicked() {
            choice = Some(RecentChoice::TypeAPath);
        }
        choice
    }
}
