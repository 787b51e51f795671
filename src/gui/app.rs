//! The window's contents: the top bar, the tab in view, and the dialogs over them.

use std::path::PathBuf;

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::close_guard::CloseGuard;
use super::environment::Environment;
use super::files::Files;
use super::help::Help;
use super::picture_menu::{Choice, PictureMenu};
use super::preferences::Preferences;
use super::presentation::{self, Presentation};
use super::refusal::NothingToWrite;
use super::settings::Settings;
use super::tab::{Services, Tab, TabKind};
use super::top_bar::{self, Command};
use super::zoom::Zoom;
use super::{chain, eggdrop, keys, oddball, theme};
use crate::document::Document;
use crate::export::Format;
use crate::scene::fallback::ABOUT_STAND_INS;

const TABS: [TabKind; 3] = [oddball::TAB, eggdrop::TAB, chain::TAB];

const TAB_KEY: &str = "tab";

const ZOOM_KEY: &str = "zoom";

/// Oddments, as it fills a window.
pub struct App {
    /// One for each of [`TABS`].
    tabs: Vec<Box<dyn Tab>>,
    /// The index of the tab in view.
    current: usize,
    services: Services,
    help: Help,
    preferences: Preferences,
    zoom: Zoom,
    shortcuts: top_bar::Shortcuts,
    picture_menu: PictureMenu,
    /// Whether the user has been told that some of their letters have no font.
    has_explained_stand_ins: bool,
    close_guard: CloseGuard,
}

impl App {
    /// Restores the app from the `saved` settings. Any that are absent or damaged get defaults.
    pub fn new(saved: Option<&str>, environment: &Environment) -> Self {
        let parsed = saved.and_then(|json| serde_json::from_str(json).ok());
        Self::restored(&parsed.unwrap_or_default(), environment)
    }

    pub(super) fn restored(settings: &Settings, environment: &Environment) -> Self {
        let create =
            |kind: &TabKind| (kind.create)(&settings.section(kind.settings_key), environment);
        let last_tab: String = settings.get_or_default(TAB_KEY);
        Self {
            tabs: TABS.iter().map(create).collect(),
            current: TABS
                .iter()
                .position(|kind| kind.id == last_tab)
                .unwrap_or(0),
            services: Services {
                files: Files::new(settings, environment.dialogs.clone(), environment.runner),
                random: StdRng::seed_from_u64(environment.seed),
                presentation: Presentation::default(),
            },
            help: Help::default(),
            preferences: Preferences::new(settings),
            zoom: settings.get_or_default(ZOOM_KEY),
            shortcuts: top_bar::Shortcuts::default(),
            picture_menu: PictureMenu::default(),
            has_explained_stand_ins: false,
            close_guard: CloseGuard::default(),
        }
    }

    /// What to give to [`Self::new`] in the next run.
    pub fn saved(&self) -> String {
        serde_json::to_string(&self.settings()).unwrap_or_default()
    }

    pub(super) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set(TAB_KEY, TABS[self.current].id);

        settings.set(ZOOM_KEY, &self.zoom);
        self.preferences.save(&mut settings);
        self.services.files.save(&mut settings);
        for (kind, tab) in TABS.iter().zip(&self.tabs) {
            settings.set(kind.settings_key, tab.settings());
        }
        settings
    }

    pub(super) fn warn(&mut self, message: String) {
        self.services.files.notice.warn(message);
    }

    /// Turns down a request to close the window if that would cut a file short.
    pub(super) fn hold_open_while_writing(&mut self, ctx: &egui::Context) {
        self.close_guard.intercept(ctx, &mut self.services.files);
    }

    /// Waits until no file is half written. Cmd+Q on macOS ends the program without asking first.
    pub fn finish_writing(&mut self) {
        self.services.files.finish_writing();
    }

    /// Starts to open the document at `path`.
    pub fn open(&mut self, path: PathBuf) {
        self.services.files.open(path);
    }

    /// Whether a file operation, or background work for the tab in view, is under way.
    pub fn is_busy(&self) -> bool {
        self.services.files.is_busy() || self.tabs[self.current].is_busy()
    }

    /// What Save and Export would write, or why there is nothing.
    pub fn document(&self) -> Result<Document, NothingToWrite> {
        self.tabs[self.current].document()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        // egui would quit on Ctrl+Q, which is one slip away from a move of the chain.
        ui.options_mut(|options| options.quit_shortcuts.clear());
        self.hold_open_while_writing(ui.ctx());
        if self.is_presenting() {
            presentation::fill_the_screen(ui);
        } else {
            self.show_top_bar(ui);
        }

        for tab in &mut self.tabs {
            tab.poll(ui, &mut self.services.files);
        }
        self.preferences.apply(ui);
        self.services.files.notice.show_failure(ui);
        // The tabs are built of the same parts, which must not share their folds and scroll positions.
        ui.push_id(self.current, |ui| {
            self.tabs[self.current].show(ui, &mut self.services);
        });
        self.help.show(ui);
        if !self.is_presenting() {
            self.show_picture_menu(ui);
        }
        if theme::has_used_stand_ins()
            && !std::mem::replace(&mut self.has_explained_stand_ins, true)
        {
            self.warn(ABOUT_STAND_INS.to_owned());
        }

        self.take_dropped_file(ui);
        for document in self.services.files.show(ui) {
            self.show_document(&document);
        }
        self.close_guard.show(ui, &mut self.services.files);
        self.services.files.notice.repaint_if_changed(ui);
    }

    pub(super) fn is_presenting(&self) -> bool {
        self.services.presentation.is_on()
    }

    fn show_top_bar(&mut self, ui: &mut Ui) {
        if !self.zoom.update(ui) {
            self.services
                .files
                .notice
                .tell("To zoom in further, make the window larger.");
        }
        let files = &mut self.services.files;
        let by_key = self.shortcuts.next(ui, TABS.len());
        let by_click = top_bar::show(ui, &TABS, self.current, files, &mut self.preferences);
        if let Some(command) = by_click.or(by_key) {
            egui::Popup::close_all(ui.ctx());
            self.obey(ui, command);
        }
    }

    fn show_picture_menu(&mut self, ui: &Ui) {
        match self
            .picture_menu
            .show(ui, || self.tabs[self.current].pictures())
        {
            Some(Choice::Copy(picture)) => self.services.files.copy_picture(picture),
            Some(Choice::Save) => {
                self.services.files.prefer_pictures();
                self.obey(ui, Command::Export);
            }
            None => {}
        }
    }

    fn obey(&mut self, ui: &Ui, command: Command) {
        let files = &mut self.services.files;
        match command {
            Command::ShowTab(index) => {
                self.current = index;
                // A message belongs to the tab in which it came up.
                files.notice.dismiss();
            }
            Command::Open(entry) => files.ask_to_open(entry),
            Command::OpenRecent(path) => files.open(path),
            Command::Save => match self.tabs[self.current].document() {
                Ok(document) => files.ask_to_save(document),
                Err(why_not) => files.notice.warn(why_not),
            },
            Command::Export => match self.tabs[self.current].document() {
                Ok(document) => files.ask_to_export(document, self.tabs[self.current].pictures()),
                Err(why_not) => files.notice.warn(why_not),
            },
            Command::Present => {
                files.notice.dismiss();
                self.services.presentation.start(ui);
            }
            Command::Help => self.help.open_at(TABS[self.current].name),
        }
    }

    /// Opens a dropped file as a document. A file that isn't JSON is first offered to the tab in
    /// view.
    fn take_dropped_file(&mut self, ui: &Ui) {
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let Some(path) = dropped.filter(|_| !keys::has_dialog(ui)) else {
            return;
        };
        ui.ctx().request_repaint();

        let is_json = matches!(Format::of(&path), Ok(Format::Json));
        if !is_json && self.tabs[self.current].read_file(&path) {
            return;
        }
        self.open(path);
    }

    /// Opens `document` in the tab that accepts it, and switches to that tab.
    fn show_document(&mut self, document: &Document) {
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            if tab.open(document) {
                self.current = index;
            }
        }
    }
}
