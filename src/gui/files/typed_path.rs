//! The dialog in which a path is typed, by choice or because the system has no file dialog.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::request::{Request, name_of};
use crate::gui::keys;
use crate::gui::widgets::{self, Button, Closing};

const WIDTH: f32 = 520.0;

pub struct TypedPath {
    text: String,
    /// True until the text box has the focus. The focus is requested on every frame until then,
    /// since another dialog that is still closing can take it away.
    wants_focus: bool,
}

/// What the typed path names.
enum Found {
    Folder,
    /// This file or folder would have to exist, and doesn't.
    Missing(PathBuf),
    Usable(PathBuf),
    /// A file that writing would replace.
    Taken(PathBuf),
}

impl TypedPath {
    pub fn suggesting(path: &Path) -> Self {
        Self {
            text: path.display().to_string(),
            wants_focus: true,
        }
    }

    /// Shows the dialog. A relative path is resolved against `folder`.
    pub fn show(&mut self, ui: &Ui, request: &Request, folder: &Path) -> Option<Closing<PathBuf>> {
        widgets::dialog(ui, request.title, WIDTH, |ui| {
            widgets::note(ui, "Type the file's path.");
            let field = widgets::text_box(ui, &mut self.text, "Path", "");
            if field.has_focus() {
                self.wants_focus = false;
            } else if self.wants_focus {
                field.request_focus();
            }

            match look_up(&self.path(folder), request) {
                Found::Folder => buttons(ui, "OK", None),
                Found::Missing(path) => {
                    widgets::error(ui, &format!("There is no {}.", path.display()));
                    buttons(ui, "OK", None)
                }
                // Enter is not enough to replace a file.
                Found::Taken(path) => {
                    widgets::error(ui, &format!("{} already exists.", name_of(&path)));
                    buttons(ui, "Replace", Some(path))
                }
                Found::Usable(path) if keys::entered(ui, &field) => Some(Closing::With(path)),
                Found::Usable(path) => buttons(ui, "OK", Some(path)),
            }
        })
    }

    fn path(&self, folder: &Path) -> PathBuf {
        // File managers copy a path with quotes around it.
        let text = self.text.trim().trim_matches('"');
        if let Some(rest) = text.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            return home.join(rest);
        }
        folder.join(text)
    }
}

fn look_up(typed: &Path, request: &Request) -> Found {
    if typed.is_dir() {
        return Found::Folder;
    }
    let path = request.completed(typed);
    if !request.is_for_new_file() {
        return if path.exists() {
            Found::Usable(path)
        } else {
            Found::Missing(path)
        };
    }
    match path.parent() {
        Some(folder) if !folder.exists() => Found::Missing(folder.to_owned()),
        _ if path.exists() => Found::Taken(path),
        _ => Found::Usable(path),
    }
}

/// Cancel, and a button that is enabled if there is a `path` to confirm.
fn buttons(ui: &mut Ui, confirm_label: &str, path: Option<PathBuf>) -> Option<Closing<PathBuf>> {
    let confirm = Button::new(confirm_label)
        .primary()
        .enabled_if(path.is_some());
    let confirmed = path.map_or(Closing::Cancelled, Closing::With);
    widgets::button_row(
        ui,
        [
            (Closing::Cancelled, Button::new("Cancel")),
            (confirmed, confirm),
        ],
    )
}
