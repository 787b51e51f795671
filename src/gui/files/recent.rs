//! The documents that were last opened or saved.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::name_of;
use crate::gui::widgets::{self, Button};
use crate::words::shortened;

const MOST: usize = 8;

/// Newest first. They are text, since the settings can't hold a path that is not Unicode.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Recent(Vec<String>);

pub enum Choice {
    File(PathBuf),
    TypeAPath,
}

impl Recent {
    pub fn add(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path)
            .ok()
            .and_then(|path| path.into_os_string().into_string().ok())
        {
            self.0.retain(|other| *other != path);
            self.0.insert(0, path);
            self.0.truncate(MOST);
        }
    }

    /// A button with its menu.
    pub fn show(&self, ui: &mut Ui, width: f32) -> Option<Choice> {
        let menu = egui::Popup::menu(&Button::new("Recent").width(width).show(ui)).show(|ui| {
            ui.spacing_mut().button_padding = egui::vec2(8.0, 5.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.set_min_width(200.0);
            if self.0.is_empty() {
                widgets::note(ui, "Nothing has been opened or saved yet.");
            }
            let mut choice = None;
            for path in self.0.iter().take(MOST) {
                if ui
                    .button(shortened(&name_of(Path::new(path)), 48))
                    .on_hover_text(path)
                    .clicked()
                {
                    choice = Some(Choice::File(path.into()));
                }
            }
            ui.separator();
            choice.or(ui
                .button("Open by typing a path…")
                .clicked()
                .then_some(Choice::TypeAPath))
        });
        menu?.inner
    }
}
