//! Asks for a path: with the system's dialog, or in one of our own where there is none.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Ui;

use super::request::{PathEntry, Request};
use super::typed_path::TypedPath;
use crate::gui::jobs::{Job, Timed};
use crate::gui::widgets::Closing;

/// On a system with no file dialog, `rfd` returns `None` at once, just as it does for Cancel. A
/// `None` that comes sooner than this is taken to mean that there is no dialog.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

/// Which file dialogs the app uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialogs {
    /// The system's own.
    Native,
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
    dialog: Dialog,
}

enum Dialog {
    Native(Job<Option<rfd::FileHandle>>),
    Typed(TypedPath),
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
        let dialog = if request.entry == PathEntry::Typed || self.dialogs == Dialogs::Typed {
            Dialog::Typed(TypedPath::suggesting(
                &folder.join(request.suggested_name()),
            ))
        } else {
            Dialog::Native(open_native(&request, &folder))
        };
        self.asking = Some(Asking {
            request,
            purpose,
            folder,
            dialog,
        });
    }

    /// Keeps the dialog up, and returns the path once it is chosen.
    pub fn show(&mut self, ui: &Ui) -> Option<Picked<T>> {
        let closing = self.asking.as_mut()?.show(ui)?;
        let purpose = self.asking.take()?.purpose;
        let Closing::With(path) = closing else {
            return None;
        };
        self.folder = path.parent().map(PathBuf::from);
        Some(Picked { purpose, path })
    }
}

impl<T> Asking<T> {
    fn show(&mut self, ui: &Ui) -> Option<Closing<PathBuf>> {
        let Timed { result, took } = match &mut self.dialog {
            Dialog::Typed(typed) => return typed.show(ui, &self.request, &self.folder),
            Dialog::Native(job) => job.finished_timed(ui.ctx())?,
        };
        let to_confirm = match result {
            None if took >= FASTEST_CANCEL => return Some(Closing::Cancelled),
            None => self.folder.join(self.request.suggested_name()),
            Some(file) => {
                // The system's overwrite warning covered only the name as typed. If adding the
                // extension gives the name of an existing file, our own dialog must ask.
                let path = self.request.completed(file.path());
                if path == file.path() || !path.exists() {
                    return Some(Closing::With(path));
                }
                path
            }
        };
        self.dialog = Dialog::Typed(TypedPath::suggesting(&to_confirm));
        None
    }
}

/// Some systems insist that a dialog is made on the UI thread, so only the waiting is a job.
fn open_native(request: &Request, folder: &Path) -> Job<Option<rfd::FileHandle>> {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(request.title)
        .set_directory(folder);
    if let Some(extension) = request.extension() {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    if request.is_for_new_file() {
        let chosen = dialog.set_file_name(request.suggested_name()).save_file();
        Job::detached(|_| pollster::block_on(chosen))
    } else {
        let chosen = dialog.pick_file();
        Job::detached(|_| pollster::block_on(chosen))
    }
}
