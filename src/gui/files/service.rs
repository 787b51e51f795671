//! The work on files that the top bar and the modes can ask for.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::course_dialog::CourseDialog;
use super::errands::{Done, Errands};
use super::export_dialog::{self, Destination, ExportDialog, ExportOptions};
use super::inbox::PathInbox;
use super::notice::{self, Notice};
use super::picker::{Dialogs, Picked, Picker};
use super::recent::Recent;
use super::request::{PathEntry, Request};
use super::trouble::FileTrouble;
use crate::control::Control;
use crate::disk::read_text;
use crate::document::{DOCUMENT_LIMIT_MB, Document};
use crate::export::{
    self, ExportError, Format, Handout, Order, PageOptions, Pending, Picture, Syllabus,
};
use crate::gui::jobs::Runner;
use crate::gui::paint::to_image;
use crate::gui::settings::Settings;
use crate::gui::theme;
use crate::gui::widgets::Closing;

const FOLDER_KEY: &str = "folder";
const RECENT_KEY: &str = "recent";
const EXPORT_KEY: &str = "export";

type Drafted = Result<Pending, ExportError>;
type Writer = Box<dyn FnOnce(&Path, &Control) -> Drafted + Send>;

/// What a path is wanted for.
enum Purpose {
    OpenDocument,
    Write(Writer),
    HandOver(PathInbox),
}

pub struct Files {
    pub notice: Notice,
    recent: Recent,
    picker: Picker<Purpose>,
    export_options: ExportOptions,
    exporting: Option<ExportDialog>,
    printing: Option<CourseDialog>,
    runner: Runner,
    errands: Errands,
}

impl Files {
    pub fn new(settings: &Settings, dialogs: Dialogs, runner: Runner) -> Self {
        Self {
            notice: Notice::default(),
            recent: settings.get_or_default(RECENT_KEY),
            picker: Picker::new(dialogs, Self::last_folder(settings)),
            export_options: settings.get_or_default(EXPORT_KEY),
            exporting: None,
            printing: None,
            runner,
            errands: Errands::new(runner),
        }
    }

    /// Where the user last opened or wrote a file.
    pub fn last_folder(settings: &Settings) -> Option<PathBuf> {
        settings.get(FOLDER_KEY)
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(FOLDER_KEY, &self.picker.folder);
        settings.set(RECENT_KEY, &self.recent);
        settings.set(EXPORT_KEY, self.export_options);
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }

    pub fn is_busy(&self) -> bool {
        self.errands.are_running() || self.exporting.as_ref().is_some_and(ExportDialog::is_busy)
    }

    /// Whether a file that the user asked for is not yet in its place.
    pub fn is_writing(&self) -> bool {
        self.errands.are_writing()
    }

    pub fn is_asking(&self) -> bool {
        self.picker.is_asking() || self.errands.are_held_up()
    }

    /// Waits for the files that are being written. Any that need an answer first are given up.
    pub fn finish_writing(&mut self) {
        self.errands.finish_writing();
    }

    /// Gives up all work on files.
    pub fn stop(&mut self) {
        self.errands.stop();
        self.notice.tell("The work on the file was stopped.");
    }

    pub fn ask_to_open(&mut self, entry: PathEntry) {
        let request = Request::open_document().entered_by(entry);
        self.picker.ask(request, Purpose::OpenDocument);
    }

    pub fn ask_to_save(&mut self, document: Document) {
        let order = Order::of(document, PageOptions::default());
        let request = Request::save_document(order.file_stem());
        self.ask_to_write(request, move |path, control| order.prepare(path, control));
    }

    /// Opens the export dialog.
    pub fn ask_to_export(&mut self, document: Document, pictures: Vec<Picture>) {
        self.exporting = Some(ExportDialog::new(document, pictures, self.runner));
    }

    /// Has the export dialog offer a picture.
    pub fn prefer_pictures(&mut self) {
        self.export_options
            .set_purpose(export_dialog::Purpose::Picture);
    }

    pub fn copy_picture(&mut self, picture: Picture) {
        let things = theme::things();
        self.errands
            .read(move |_| Ok(Done::PictureToCopy(to_image(&picture.paint(things)?))));
    }

    /// Opens the dialog for printing a course, to which the puzzle `in_view` may be added.
    pub fn ask_to_print_course(&mut self, syllabus: Syllabus, in_view: Option<Document>) {
        self.printing = Some(CourseDialog::new(syllabus, in_view));
    }

    /// Asks where to write the card that teaches the Chain Puzzle's method.
    pub fn ask_to_print_method(&mut self) {
        let paper = self.export_options.pages().paper;
        let stem = export::METHOD_CARD_NAME.to_owned();
        let request = Request::save("Save the card", stem, Format::Pdf.extension());
        self.ask_to_write(request, move |path, control| {
            export::prepare_pages(Handout::method_card()?, path, paper, control)
        });
    }

    /// Asks for a path, which will arrive in `inbox`.
    pub fn ask_for_path(&mut self, request: Request, inbox: &PathInbox) {
        self.picker.ask(request, Purpose::HandOver(inbox.clone()));
    }

    /// Asks for a path, and then calls `write` with it in the background.
    pub fn ask_to_write(
        &mut self,
        request: Request,
        write: impl FnOnce(&Path, &Control) -> Drafted + Send + 'static,
    ) {
        self.picker.ask(request, Purpose::Write(Box::new(write)));
    }

    /// Reads and verifies a document in the background. [`Self::show`] will return it.
    pub fn open(&mut self, path: PathBuf) {
        self.errands.read(move |control| {
            let text = read_text(&path, DOCUMENT_LIMIT_MB)?;
            let document = Document::from_json_under(&text, control).map_err(|cause| {
                FileTrouble::Document {
                    path: path.clone(),
                    cause,
                }
            })?;
            Ok(Done::Opened { document, path })
        });
    }

    /// Shows the dialogs. Returns the documents that have been opened.
    pub fn show(&mut self, ui: &Ui) -> Vec<Document> {
        self.show_export_dialog(ui);
        self.show_course_dialog(ui);
        if let Some(picked) = self.picker.show(ui) {
            self.use_path(picked);
            ui.ctx().request_repaint();
        }
        let opened = self
            .errands
            .take_results(ui, &mut self.notice, &mut self.recent);
        self.errands.ask_about_holdups(ui, &mut self.notice);
        opened
    }

    /// Fills the free part of the top bar with the latest news, or with how the work is going.
    pub fn show_news(&mut self, ui: &mut Ui) {
        if self.errands.are_slow() {
            if notice::show_progress(ui) {
                self.stop();
            }
        } else if let Some(path) = self.notice.show_news(ui) {
            self.errands.view(ui, path);
        }
    }

    fn show_export_dialog(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.exporting.take() else {
            return;
        };
        let destination = match dialog.show(ui, &mut self.export_options) {
            None => return self.exporting = Some(dialog),
            Some(Closing::Cancelled) => return,
            Some(Closing::With(destination)) => destination,
        };

        match (dialog.order(&self.export_options), destination) {
            (Err(cause), _) => self.notice.warn(cause),
            (Ok(order), Destination::File(entry)) => {
                self.ask_where_to_export(order, self.export_options.format, entry)
            }
            (Ok(order), Destination::Clipboard) => match order.picture {
                Some(picture) => self.copy_picture(picture),
                None => self
                    .errands
                    .read(move |_| Ok(Done::TextToCopy(export::full_text(&order.document)))),
            },
        }
    }

    fn show_course_dialog(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.printing.take() else {
            return;
        };
        let entry = match dialog.show(ui, &mut self.export_options.paper) {
            None => return self.printing = Some(dialog),
            Some(Closing::Cancelled) => return,
            Some(Closing::With(entry)) => entry,
        };

        let options = PageOptions {
            edition: dialog.edition(),
            ..self.export_options.pages()
        };
        let stem = dialog.syllabus.course.file_stem().to_owned();
        let request = Request::save("Save the course", stem, Format::Pdf.extension());
        self.ask_to_write(request.entered_by(entry), move |path, control| {
            let handout = Handout::of_course(&dialog.syllabus, options)?;
            export::prepare_pages(handout, path, options.paper, control)
        });
    }

    fn ask_where_to_export(&mut self, order: Order, format: Format, entry: PathEntry) {
        let request =
            Request::save("Export", order.file_stem(), format.extension()).entered_by(entry);
        self.ask_to_write(request, move |path, control| order.prepare(path, control));
    }

    fn use_path(&mut self, Picked { purpose, path }: Picked<Purpose>) {
        match purpose {
            Purpose::OpenDocument => self.open(path),
            Purpose::HandOver(inbox) => inbox.put(path),
            Purpose::Write(write) => self.errands.write(move |control| write(&path, control)),
        }
    }
}
