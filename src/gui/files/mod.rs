//! Opening and exporting: asking for a path, doing the work in the background, and saying how it went.

mod export_dialog;
mod notice;
mod picker;
mod recent;

use std::path::{Path, PathBuf};

pub use export_dialog::ExportDialog;
pub use notice::Notice;
pub use picker::{Dialogs, Picker, Request};

use recent::Choice;
pub use recent::Recent;

use super::jobs::Job;
use super::oddball::OddballFile;
use crate::control::Control;
use crate::disk::read_text;
use crate::document::{DOCUMENT_LIMIT_MB, Document};
use crate::export::{self, Answers, ExportError, Format};

/// The files that were made.
type Written = Result<Vec<PathBuf>, ExportError>;
type Writer = Box<dyn FnOnce(&Path, &Control) -> Written + Send>;

/// What a path is wanted for.
pub enum Purpose {
    Open,
    Write(Writer),
    Oddball(OddballFile),
}

/// A file that has been read and verified, written or just chosen, or text for the clipboard.
pub enum Done {
    Opened(Document, PathBuf),
    Wrote(Vec<PathBuf>),
    Chosen(OddballFile, PathBuf),
    Text(String),
}

pub struct Files {
    pub picker: Picker<Purpose>,
    /// Several may run at once: starting one export must not cancel another.
    jobs: Vec<Job<Result<Done, String>>>,
    pub notice: Notice,
    pub recent: Recent,
}

impl Files {
    pub fn new(dialogs: Dialogs, folder: Option<PathBuf>, recent: Recent) -> Self {
        Self {
            picker: Picker::new(dialogs, folder),
            jobs: Vec::new(),
            notice: Notice::default(),
            recent,
        }
    }

    pub fn ask_to_open(&mut self, typed: bool) {
        self.picker.ask(
            Request {
                typed,
                ..Request::open("Open a document", "json")
            },
            Purpose::Open,
        );
    }

    pub fn ask_to_export(
        &mut self,
        document: Document,
        format: Format,
        answers: Answers,
        typed: bool,
    ) {
        let stem = document.file_stem()
            + if answers == Answers::Blank {
                "-worksheet"
            } else {
                ""
            };
        let title = if format == Format::Json {
            "Save the document"
        } else {
            "Export"
        };
        let request = Request {
            typed,
            ..Request::save(title, stem, format.extension())
        };
        self.ask_to_write(request, move |path, control| {
            export::write(&document, path, answers, control)
        });
    }

    pub fn ask_to_write(
        &mut self,
        request: Request,
        write: impl FnOnce(&Path, &Control) -> Written + Send + 'static,
    ) {
        self.picker.ask(request, Purpose::Write(Box::new(write)));
    }

    pub fn open(&mut self, path: PathBuf) {
        self.jobs.push(Job::start(move |_| {
            let text = read_text(&path, DOCUMENT_LIMIT_MB).map_err(|error| error.to_string())?;
            let document = Document::from_json(&text)
                .map_err(|cause| format!("Can't open {}. {cause}", name_of(&path)))?;
            Ok(Done::Opened(document, path))
        }));
    }

    pub fn copy_as_text(&mut self, document: Document) {
        self.jobs.push(Job::start(move |_| {
            Ok(Done::Text(export::full_text(&document)))
        }));
    }

    pub fn recent_menu(&mut self, ui: &mut egui::Ui, width: f32) {
        match self.recent.show(ui, width) {
            Some(Choice::File(path)) => self.open(path),
            Some(Choice::TypeAPath) => self.ask_to_open(true),
            None => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Shows the dialogs and the notice, and returns any work that has ended well.
    pub fn show(&mut self, ui: &mut egui::Ui) -> Vec<Done> {
        let mut done = Vec::new();
        match self.picker.show(ui) {
            Some((Purpose::Oddball(file), path)) => done.push(Done::Chosen(file, path)),
            Some((Purpose::Open, path)) => self.open(path),
            Some((Purpose::Write(write), path)) => self.jobs.push(Job::start(move |control| {
                write(&path, control)
                    .map(Done::Wrote)
                    .map_err(|error| error.to_string())
            })),
            None => {}
        }
        let results: Vec<_> = self
            .jobs
            .iter_mut()
            .filter_map(|job| job.finished(ui.ctx()))
            .collect();
        for result in results {
            match &result {
                Ok(done) => self.announce(ui, done),
                Err(message) => self.notice.warn(message.clone()),
            }
            done.extend(result);
        }
        self.jobs.retain(Job::is_running);
        if self.notice.show(ui, self.jobs.iter().any(Job::is_slow)) {
            self.jobs.clear();
        }
        done
    }

    fn announce(&mut self, ui: &egui::Ui, done: &Done) {
        let news = match done {
            Done::Chosen(..) => return,
            Done::Opened(_, path) => {
                self.recent.add(path);
                format!("Opened {}.", name_of(path))
            }
            Done::Text(text) => {
                ui.ctx().copy_text(text.clone());
                "Copied as text.".to_owned()
            }
            Done::Wrote(paths) => match &paths[..] {
                [] => "Nothing was written.".to_owned(),
                [only] => {
                    if matches!(Format::of(only), Ok(Format::Json)) {
                        self.recent.add(only);
                    }
                    format!("Wrote {}.", name_of(only))
                }
                [first, .., last] => {
                    format!(
                        "Wrote {} pages, {} to {}.",
                        paths.len(),
                        name_of(first),
                        name_of(last)
                    )
                }
            },
        };
        self.notice.tell(news);
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .display()
        .to_string()
}
