//! Asks for a path: with the system's dialog, or in a box of our own where there is none.

use std::path::PathBuf;
use std::time::Duration;

use egui::Ui;

use crate::gui::jobs::Job;
use crate::gui::keys;
use crate::gui::widgets::{self, Button};

/// A system with no dialog answers like Cancel, but faster than a person can.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialogs {
    Native,
    /// Paths are always typed, as in tests.
    Typed,
}

pub struct Request {
    pub title: &'static str,
    /// Empty if any file will do.
    pub extension: &'static str,
    /// The name to suggest for a new file, or `None` to pick an existing one.
    pub stem: Option<String>,
    /// Skip the system's dialog.
    pub typed: bool,
}

impl Request {
    pub fn open(title: &'static str, extension: &'static str) -> Self {
        Self {
            title,
            extension,
            stem: None,
            typed: false,
        }
    }

    pub fn save(title: &'static str, stem: String, extension: &'static str) -> Self {
        Self {
            stem: Some(stem),
            ..Self::open(title, extension)
        }
    }

    fn file_name(&self) -> String {
        self.stem
            .as_ref()
            .map(|stem| format!("{stem}.{}", self.extension))
            .unwrap_or_default()
    }

    /// `path`, with the extension added if a new file's name lacks it.
    fn completed(&self, path: PathBuf) -> PathBuf {
        let is_complete = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(self.extension));
        if self.stem.is_none() || is_complete {
            path
        } else {
            path.with_added_extension(self.extension)
        }
    }
}

enum Way {
    Native(Job<Option<PathBuf>>),
    Typed { text: String, is_new: bool },
}

/// Holds a `T` that says what the path is for, and hands it back with the path.
pub struct Picker<T> {
    dialogs: Dialogs,
    /// Where the last file was.
    pub folder: Option<PathBuf>,
    asking: Option<(Request, T, Way)>,
}

impl<T> Picker<T> {
    pub fn new(dialogs: Dialogs, folder: Option<PathBuf>) -> Self {
        Self {
            dialogs,
            folder,
            asking: None,
        }
    }

    fn start_folder(&self) -> PathBuf {
        self.folder
            .clone()
            .filter(|folder| folder.is_dir())
            .or_else(std::env::home_dir)
            .unwrap_or_default()
    }

    pub fn ask(&mut self, request: Request, purpose: T) {
        if self.asking.is_some() {
            return;
        }
        let way = if request.typed || self.dialogs == Dialogs::Typed {
            typed(self.start_folder().join(request.file_name()))
        } else {
            self.native(&request)
        };
        self.asking = Some((request, purpose, way));
    }

    /// Some systems insist that a dialog is made on the UI thread, so only the waiting is done elsewhere.
    fn native(&self, request: &Request) -> Way {
        let mut dialog = rfd::AsyncFileDialog::new()
            .set_title(request.title)
            .set_directory(self.start_folder());
        if !request.extension.is_empty() {
            dialog = dialog.add_filter(request.extension.to_uppercase(), &[request.extension]);
        }
        let chosen: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match request.stem {
            Some(_) => Box::pin(dialog.set_file_name(request.file_name()).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        Way::Native(Job::start_unawaited(move |_| {
            pollster::block_on(chosen).map(PathBuf::from)
        }))
    }

    pub fn show(&mut self, ui: &Ui) -> Option<(T, PathBuf)> {
        let folder = self.start_folder_if_asking()?;
        let (request, _, way) = self.asking.as_mut()?;
        let chosen = match way {
            Way::Typed { text, is_new } => type_path(ui, request, text, is_new, &folder)?,
            Way::Native(job) => match job.finished_in(ui.ctx())? {
                (None, waited) if waited >= FASTEST_CANCEL => None,
                // The dialog asked about replacing the name as typed, not as completed.
                (Some(path), _)
                    if request.completed(path.clone()) == path
                        || !request.completed(path.clone()).exists() =>
                {
                    Some(request.completed(path))
                }
                (path, _) => {
                    *way = typed(path.map_or_else(
                        || folder.join(request.file_name()),
                        |path| request.completed(path),
                    ));
                    ui.ctx().request_repaint();
                    return None;
                }
            },
        };
        let ((_, purpose, _), path) = (self.asking.take()?, chosen?);
        self.folder = path.parent().map(PathBuf::from);
        Some((purpose, path))
    }

    fn start_folder_if_asking(&self) -> Option<PathBuf> {
        self.asking.as_ref().map(|_| self.start_folder())
    }
}

fn typed(path: PathBuf) -> Way {
    Way::Typed {
        text: path.display().to_string(),
        is_new: true,
    }
}

/// `Some(None)` is Cancel.
fn type_path(
    ui: &Ui,
    request: &Request,
    text: &mut String,
    is_new: &mut bool,
    folder: &std::path::Path,
) -> Option<Option<PathBuf>> {
    let mut chosen = None;
    let is_open = widgets::modal(ui, request.title, 520.0, |ui| {
        widgets::note(ui, "Type the file's path.");
        let field = widgets::text_box(ui, text, "Path", "");
        // A dialog that is still closing can take the focus away again, so ask until it holds.
        *is_new &= !field.has_focus();
        if *is_new {
            field.request_focus();
        }
        let name = text.trim().trim_matches('"');
        let in_home = name
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| folder.join(name));
        let (is_file_name, path) = (!path.is_dir(), request.completed(path));
        let needed = if request.stem.is_some() {
            path.parent()
        } else {
            Some(path.as_path())
        };
        let missing = needed.filter(|needed| is_file_name && !needed.exists());
        missing
            .inspect(|missing| widgets::error(ui, &format!("There is no {}.", missing.display())));
        let is_usable = is_file_name && missing.is_none();
        let replaces = request.stem.is_some() && is_usable && path.exists();
        if replaces {
            widgets::error(ui, &format!("{} already exists.", super::name_of(&path)));
        }
        let entered = keys::entered(ui, &field) && is_usable && !replaces;
        let [cancel, confirm] = widgets::button_row(
            ui,
            [
                Button::new("Cancel"),
                Button::new(if replaces { "Replace" } else { "OK" })
                    .primary()
                    .enabled(is_usable),
            ],
        );
        chosen = (confirm || entered).then_some(path);
        !cancel
    });
    (chosen.is_some() || !is_open).then_some(chosen)
}
