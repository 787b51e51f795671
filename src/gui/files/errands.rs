//! The reading and writing that goes on in the background, and the news of how it went.

use std::path::{Path, PathBuf};

use egui::{ColorImage, Ui};

use super::holdup::Holdup;
use super::notice::Notice;
use super::recent::Recent;
use super::request::name_of;
use super::trouble::FileTrouble;
use crate::control::Control;
use crate::document::Document;
use crate::export::{ExportError, Format, Pending};
use crate::gui::jobs::{Job, Runner};
use crate::gui::widgets::Closing;

/// The result of a job that succeeded.
pub enum Done {
    Opened {
        document: Document,
        path: PathBuf,
    },
    /// The files are ready, but the user must be asked before they are put in place.
    HeldUp(Pending, Holdup),
    Wrote {
        paths: Vec<PathBuf>,
        caveat: Option<&'static str>,
    },
    TextToCopy(String),
    PictureToCopy(ColorImage),
}

fn commit(mut pending: Pending) -> Result<Done, ExportError> {
    match pending.try_to_commit() {
        Ok(paths) => Ok(Done::Wrote {
            paths,
            caveat: pending.caveat,
        }),
        Err(cause) if cause.is_open_elsewhere() => {
            Ok(Done::HeldUp(pending, Holdup::OpenElsewhere(cause)))
        }
        Err(cause) => Err(cause.into()),
    }
}

/// Several may run at once, since starting one export must not cancel another.
pub struct Errands {
    runner: Runner,
    reading: Vec<Job<Done, (), FileTrouble>>,
    writing: Vec<Job<Done, (), FileTrouble>>,
    held_up: Vec<(Pending, Holdup)>,
    /// Files that were handed to other programs, which may yet refuse them.
    viewing: Vec<Job<Result<(), FileTrouble>, (), FileTrouble>>,
}

impl Errands {
    pub fn new(runner: Runner) -> Self {
        Self {
            runner,
            reading: Vec::new(),
            writing: Vec::new(),
            held_up: Vec::new(),
            viewing: Vec::new(),
        }
    }

    pub fn are_running(&self) -> bool {
        !self.reading.is_empty() || !self.writing.is_empty()
    }

    pub fn are_slow(&self) -> bool {
        self.reading.iter().chain(&self.writing).any(Job::is_slow)
    }

    pub fn are_writing(&self) -> bool {
        !self.writing.is_empty() || self.are_held_up()
    }

    pub fn are_held_up(&self) -> bool {
        !self.held_up.is_empty()
    }

    pub fn finish_writing(&mut self) {
        self.writing.drain(..).for_each(Job::wait);
        self.held_up.clear();
    }

    pub fn stop(&mut self) {
        self.reading.clear();
        self.writing.clear();
    }

    pub fn read(
        &mut self,
        work: impl FnOnce(&Control) -> Result<Done, FileTrouble> + Send + 'static,
    ) {
        self.reading.push(self.runner.start(work));
    }

    /// Puts the files that `draft` makes in their place, unless the user must be asked first.
    pub fn write(
        &mut self,
        draft: impl FnOnce(&Control) -> Result<Pending, ExportError> + Send + 'static,
    ) {
        self.writing.push(self.runner.start(|control| {
            let pending = draft(control)?;
            if pending.side_effects.is_empty() {
                Ok(commit(pending)?)
            } else {
                Ok(Done::HeldUp(pending, Holdup::SideEffects))
            }
        }));
    }

    pub fn view(&mut self, ui: &Ui, path: PathBuf) {
        self.viewing
            .push(Job::waiting(ui.ctx(), move || open_in_viewer(&path)));
    }

    pub fn ask_about_holdups(&mut self, ui: &Ui, notice: &mut Notice) {
        let Some((pending, holdup)) = self.held_up.pop() else {
            return;
        };
        match holdup.ask(ui, &pending) {
            None => self.held_up.push((pending, holdup)),
            Some(Closing::Cancelled) => notice.tell("The file was not written."),
            Some(Closing::With(())) => {
                self.writing
                    .push(self.runner.start(|_| Ok(commit(pending)?)));
                ui.ctx().request_repaint();
            }
        }
    }

    /// Says how each finished job went. Returns the documents that have been opened.
    pub fn take_results(
        &mut self,
        ui: &Ui,
        notice: &mut Notice,
        recent: &mut Recent,
    ) -> Vec<Document> {
        let mut opened = Vec::new();
        for job in self.reading.iter_mut().chain(&mut self.writing) {
            match job.finished(ui.ctx()) {
                None => {}
                Some(Err(message)) => notice.warn(message),
                Some(Ok(Done::Opened { document, path })) => {
                    recent.add(&path);
                    notice.tell(format!("Opened {}.", name_of(&path)));
                    opened.push(document);
                }
                Some(Ok(Done::HeldUp(pending, holdup))) => self.held_up.push((pending, holdup)),
                Some(Ok(Done::Wrote {
                    paths,
                    caveat: Some(caveat),
                })) => {
                    notice.warn(format!("{} {caveat}", report_written(&paths)));
                }
                Some(Ok(Done::Wrote { paths, .. })) => {
                    let report = report_written(&paths);
                    match paths.into_iter().next() {
                        // A document is for Oddments to open, and the menu offers that.
                        Some(path) if matches!(Format::of(&path), Ok(Format::Json)) => {
                            recent.add(&path);
                            notice.tell(report);
                        }
                        Some(path) => notice.offer(report, path),
                        None => notice.tell(report),
                    }
                }
                Some(Ok(Done::PictureToCopy(image))) => {
                    ui.ctx().copy_image(image);
                    notice.tell("The picture has been copied.");
                }
                Some(Ok(Done::TextToCopy(text))) => {
                    ui.ctx().copy_text(text);
                    notice.tell("The text has been copied.");
                }
            }
        }
        for ended in self.viewing.iter_mut().filter_map(Job::arrived) {
            if let Err(message) = ended.result.flatten() {
                notice.warn(message);
            }
        }
        self.viewing.retain(Job::is_running);
        self.reading.retain(Job::is_running);
        self.writing.retain(Job::is_running);
        opened
    }
}

/// Some systems return only when the viewer is closed.
fn open_in_viewer(path: &Path) -> Result<(), FileTrouble> {
    // On Windows, `that` goes by the exit status of `explorer.exe`, which means nothing.
    let opened = if cfg!(windows) {
        open::that_detached(path)
    } else {
        open::that(path)
    };
    opened.map_err(|_| FileTrouble::NoViewer(path.to_owned()))
}

fn report_written(paths: &[PathBuf]) -> String {
    match paths {
        [] => "Nothing was written.".to_owned(),
        [only] => format!("Wrote {}.", name_of(only)),
        [first, .., last] => {
            format!(
                "Wrote {} pages, {} to {}.",
                paths.len(),
                name_of(first),
                name_of(last)
            )
        }
    }
}
