//! The work on files that the top bar and the modes can ask for.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::export_dialog::{Destination, ExportOptions};
use super::inbox::PathInbox;
use super::notice::{self, Notice};
use super::picker::{Dialogs, Picked, Picker};
use super::recent::Recent;
use super::request::{PathEntry, Request, Wanted, name_of};
use crate::control::Control;
use crate::disk::read_text;
use crate::document::{DOCUMENT_LIMIT_MB, Document};
use crate::export::{self, Answers, ExportError, Format};
use crate::gui::jobs::{Job, Runner};
use crate::gui::settings::Settings;
use crate::gui::widgets::Closing;

const FOLDER_KEY: &str = "folder";
const RECENT_KEY: &str = "recent";

/// The files that were made.
type Written = Result<Vec<PathBuf>, ExportError>;
type Writer = Box<dyn FnOnce(&Path, &Control) -> Written + Send>;

/// What a path is wanted for.
enum Purpose {
    OpenDocument,
    Write(Writer),
    HandOver(PathInbox),
}

/// The result of a job that succeeded.
enum Done {
    Opened { document: Document, path: PathBuf },
    Wrote(Vec<PathBuf>),
    TextToCopy(String),
}

pub struct Files {
    pub notice: Notice,
    recent: Recent,
    picker: Picker<Purpose>,
    export_options: ExportOptions,
    /// The document for which the export dialog is open.
    exporting: Option<Document>,
    runner: Runner,
    /// Several may run at once: starting one export must not cancel another.
    jobs: Vec<Job<Result<Done, String>>>,
}

impl Files {
    pub fn new(settings: &Settings, dialogs: Dialogs, runner: Runner) -> Self {
        Self {
            notice: Notice::default(),
            recent: settings.get_or_default(RECENT_KEY),
            picker: Picker::new(dialogs, settings.get(FOLDER_KEY)),
            export_options: ExportOptions::default(),
            exporting: None,
            runner,
            jobs: Vec::new(),
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(FOLDER_KEY, &self.picker.folder);
        settings.set(RECENT_KEY, &self.recent);
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub fn ask_to_open(&mut self, entry: PathEntry) {
        let extension = Some(Format::Json.extension());
        let request = Request::new("Open a document", Wanted::Existing { extension });
        self.picker
            .ask(request.entered_by(entry), Purpose::OpenDocument);
    }

    pub fn ask_to_save(&mut self, document: Document) {
        self.ask_where_to_export(document, Format::Json, Answers::Shown, PathEntry::Dialog);
    }

    /// Opens the export dialog.
    pub fn ask_to_export(&mut self, document: Document) {
        self.exporting = Some(document);
    }

    /// Asks for a path, which will arrive in `inbox`.
    pub fn ask_for_path(&mut self, request: Request, inbox: &PathInbox) {
        self.picker.ask(request, Purpose::HandOver(inbox.clone()));
    }

    /// Asks for a path, and then calls `write` with it in the background.
    pub fn ask_to_write(
        &mut self,
        request: Request,
        write: impl FnOnce(&Path, &Control) -> Written + Send + 'static,
    ) {
        self.picker.ask(request, Purpose::Write(Box::new(write)));
    }

    /// Reads and verifies a document in the background. [`Self::show`] will return it.
    pub fn open(&mut self, path: PathBuf) {
        self.start(move |_| {
            let text = read_text(&path, DOCUMENT_LIMIT_MB).map_err(|error| error.to_string())?;
            let document = Document::from_json(&text)
                .map_err(|cause| format!("Can't open {}. {cause}", name_of(&path)))?;
            Ok(Done::Opened { document, path })
        });
    }

    /// Shows the dialogs and the notice. Returns the documents that have been opened.
    pub fn show(&mut self, ui: &Ui) -> Vec<Document> {
        self.show_export_dialog(ui);
        if let Some(picked) = self.picker.show(ui) {
            self.use_path(picked);
            ui.ctx().request_repaint();
        }
        let opened = self.take_results(ui);

        if !self.jobs.iter().any(Job::is_slow) {
            self.notice.show(ui);
        } else if notice::show_progress(ui) {
            self.jobs.clear();
            self.notice.dismiss();
        }
        opened
    }

    fn start(&mut self, work: impl FnOnce(&Control) -> Result<Done, String> + Send + 'static) {
        self.jobs.push(self.runner.start(work));
    }

    fn show_export_dialog(&mut self, ui: &Ui) {
        let Some(document) = self.exporting.take() else {
            return;
        };
        match self.export_options.show_dialog(ui) {
            None => self.exporting = Some(document),
            Some(Closing::Cancelled) => {}
            Some(Closing::With(Destination::Clipboard)) => {
                self.start(move |_| Ok(Done::TextToCopy(export::full_text(&document))));
            }
            Some(Closing::With(Destination::File(entry))) => {
                let options = &self.export_options;
                self.ask_where_to_export(document, options.format, options.answers(), entry);
            }
        }
    }

    fn ask_where_to_export(
        &mut self,
        document: Document,
        format: Format,
        answers: Answers,
        entry: PathEntry,
    ) {
        let title = if format == Format::Json {
            "Save the document"
        } else {
            "Export"
        };
        let stem = match answers {
            Answers::Shown => document.file_stem(),
            Answers::Blank => format!("{}-worksheet", document.file_stem()),
        };
        let request = Request::save(title, stem, format.extension()).entered_by(entry);
        self.ask_to_write(request, move |path, control| {
            export::write(&document, path, answers, control)
        });
    }

    fn use_path(&mut self, Picked { purpose, path }: Picked<Purpose>) {
        match purpose {
            Purpose::OpenDocument => self.open(path),
            Purpose::HandOver(inbox) => inbox.put(path),
            Purpose::Write(write) => self.start(move |control| {
                let paths = write(&path, control).map_err(|error| error.to_string())?;
                Ok(Done::Wrote(paths))
            }),
        }
    }

    /// Says how each finished job went. Returns the documents that have been opened.
    fn take_results(&mut self, ui: &Ui) -> Vec<Document> {
        let mut opened = Vec::new();
        for job in &mut self.jobs {
            match job.finished(ui.ctx()) {
                None => {}
                Some(Err(message)) => self.notice.warn(message),
                Some(Ok(Done::Opened { document, path })) => {
                    self.recent.add(&path);
                    self.notice.tell(format!("Opened {}.", name_of(&path)));
                    opened.push(document);
                }
                Some(Ok(Done::Wrote(paths))) => {
                    if let [path] = &paths[..]
                        && matches!(Format::of(path), Ok(Format::Json))
                    {
                        self.recent.add(path);
                    }
                    self.notice.tell(report_written(&paths));
                }
                Some(Ok(Done::TextToCopy(text))) => {
                    ui.ctx().copy_text(text);
                    self.notice.tell("Copied as text.");
                }
            }
        }
        self.jobs.retain(Job::is_running);
        opened
    }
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
