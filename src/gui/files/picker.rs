//! Asks for a path: with the system's dialog, or in one of our own where there is none.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Ui;
use winit::window::Window;

use super::request::{PathEntry, Request};
use super::typed_path::TypedPath;
use crate::gui::jobs::{Job, Timed};
use crate::gui::widgets::{self, Button, Closing};

/// On a system with no file dialog, `rfd` returns `None` at once, just as it does for Cancel. A
/// `None` that comes sooner than this is taken to mean that there is no dialog.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

const WAITING_WIDTH: f32 = 400.0;

/// Which file dialogs the app uses.
#[derive(Debug, Clone)]
pub enum Dialogs {
    /// The system's own, which stay in front of their `parent`.
    Native { parent: Option<Arc<Window>> },
    /// Paths are always typed, as in tests.
    Typed,
}

/// Asks for one path at a time. A `T` says what the path is for, and comes back with it.
pub struct Picker<T> {
    dialogs: Dialogs,
    /// The folder of the last path chosen, where the next dialog starts.
    pub folder: Option<PathBuf>,
    asking: Option<Asking<T>>,
}

pub struct Picked<T> {
    pub purpose: T,
    pub path: PathBuf,
}

struct Asking<T> {
    request: Request,
    purpose: T,
    folder: PathBuf,
    /// The system's dialog, while it is open.
    native: Job<Option<rfd::FileHandle>>,
    typed: Option<TypedPath>,
}

impl<T> Picker<T> {
    pub fn new(dialogs: Dialogs, folder: Option<PathBuf>) -> Self {
        Self {
            dialogs,
            folder,
            asking: None,
        }
    }

    /// Does nothing while another dialog is open.
    pub fn ask(&mut self, request: Request, purpose: T) {
        if self.asking.is_some() {
            return;
        }
        let folder = match &self.folder {
            Some(folder) if folder.is_dir() => folder.clone(),
            _ => std::env::home_dir().unwrap_or_default(),
        };
        self.asking = Some(Asking {
            request,
            purpose,
            folder,
            native: Job::default(),
            typed: None,
        });
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    /// Keeps the dialog up, and returns the path once it is chosen.
    pub fn show(&mut self, ui: &Ui) -> Option<Picked<T>> {
        let closing = self.asking.as_mut()?.show(ui, &self.dialogs)?;
        let purpose = self.asking.take()?.purpose;
        let Closing::With(path) = closing else {
            return None;
        };
        self.folder = path.parent().map(PathBuf::from);
        Some(Picked { purpose, path })
    }
}

impl<T> Asking<T> {
    fn show(&mut self, ui: &Ui, dialogs: &Dialogs) -> Option<Closing<PathBuf>> {
        let is_new = self.typed.is_none() && !self.native.is_running();
        if is_new {
            match dialogs {
                Dialogs::Native { parent } if self.request.entry == PathEntry::Dialog => {
                    self.native = open_native(ui, &self.request, &self.folder, parent.as_deref());
                }
                _ => self.offer_typing(),
            }
        }

        if let Some(answer) = self.native.arrived()
            && let Some(closing) = self.take_answer(answer)
        {
            return Some(closing);
        }
        if let Some(typed) = &mut self.typed {
            return typed.show(ui, &self.request, &self.folder);
        }
        if show_waiting(ui) {
            self.offer_typing();
        }
        None
    }

    fn offer_typing(&mut self) {
        let suggestion = self.folder.join(self.request.suggested_name());
        self.typed.get_or_insert(TypedPath::suggesting(&suggestion));
    }

    /// Returns `None` if the system's answer leaves something for our own dialog to ask.
    fn take_answer(
        &mut self,
        Timed { result, took }: Timed<Option<rfd::FileHandle>>,
    ) -> Option<Closing<PathBuf>> {
        match result {
            Ok(None) if took >= FASTEST_CANCEL && self.typed.is_none() => {
                return Some(Closing::Cancelled);
            }
            Ok(None) | Err(_) => self.offer_typing(),
            Ok(Some(file)) => {
                // The system's overwrite warning covered only the name as typed. If adding the
                // extension gives the name of an existing file, our own dialog must ask.
                let path = self.request.completed(file.path());
                if path == file.path() || !path.exists() {
                    return Some(Closing::With(path));
                }
                self.typed = Some(TypedPath::suggesting(&path));
            }
        }
        None
    }
}

/// Covers the window while the system's dialog is open, and says so: zenity takes no parent, so its
/// dialog can end up out of sight. Returns whether the user would rather type the path.
fn show_waiting(ui: &Ui) -> bool {
    let closing = widgets::dialog(ui, "Choose the file in the dialog", WAITING_WIDTH, |ui| {
        ui.label("If you can't see it, it may be behind this window.");
        widgets::wide_button(ui, Button::new("Type a path instead")).then_some(Closing::With(()))
    });
    matches!(closing, Some(Closing::With(())))
}

/// Some systems insist that a dialog is made on the UI thread, so only the waiting is a job.
fn open_native(
    ui: &Ui,
    request: &Request,
    folder: &Path,
    parent: Option<&Window>,
) -> Job<Option<rfd::FileHandle>> {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(request.title)
        .set_directory(folder);
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(usual) = request.extensions.first() {
        dialog = dialog.add_filter(format!(".{usual} files"), &request.extensions);
    }
    if request.is_for_new_file() {
        let chosen = dialog.set_file_name(request.suggested_name()).save_file();
        Job::waiting(ui.ctx(), || pollster::block_on(chosen))
    } else {
        let chosen = dialog.pick_file();
        Job::waiting(ui.ctx(), || pollster::block_on(chosen))
    }
}
