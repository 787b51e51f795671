//! The window's contents: the top bar, the tab in view, and the dialogs over them.

use std::path::PathBuf;

use egui::{ThemePreference, Ui};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::environment::Environment;
use super::files::Files;
use super::help::Help;
use super::settings::Settings;
use super::tab::{Services, Tab, TabKind};
use super::top_bar::{self, Command};
use super::{chain, eggdrop, oddball};
use crate::document::Document;
use crate::export::Format;

const TABS: [TabKind; 3] = [oddball::TAB, eggdrop::TAB, chain::TAB];

const TAB_KEY: &str = "tab";
const THEME_KEY: &str = "theme";

/// Oddments, as it fills a window.
pub struct App {
    /// One for each of [`TABS`].
    tabs: Vec<Box<dyn Tab>>,
    /// The index of the tab in view.
    current: usize,
    services: Services,
    help: Help,
    theme: ThemePreference,
}

impl App {
    /// Restores the app from the `saved` settings. Any that are absent or damaged get defaults.
    pub fn new(saved: Option<&str>, environment: &Environment) -> Self {
        let parsed = saved.and_then(|json| serde_json::from_str(json).ok());
        let settings: Settings = parsed.unwrap_or_default();

        let create = |kind: &TabKind| {
            let own_settings = settings.get_or_default(kind.settings_key);
            (kind.create)(&own_settings, environment)
        };
        let last_tab: String = settings.get_or_default(TAB_KEY);
        Self {
            tabs: TABS.iter().map(create).collect(),
            current: TABS
                .iter()
                .position(|kind| kind.id == last_tab)
                .unwrap_or(0),
            services: Services {
                files: Files::new(&settings, environment.dialogs, environment.runner),
                random: StdRng::seed_from_u64(environment.seed),
            },
            help: Help::default(),
            theme: settings.get_or_default(THEME_KEY),
        }
    }

    /// What to give to [`Self::new`] in the next run.
    pub fn saved(&self) -> String {
        let mut settings = Settings::default();
        settings.set(TAB_KEY, TABS[self.current].id);
        settings.set(THEME_KEY, self.theme);
        self.services.files.save(&mut settings);
        for (kind, tab) in TABS.iter().zip(&self.tabs) {
            settings.set(kind.settings_key, tab.settings());
        }
        serde_json::to_string(&settings).unwrap_or_default()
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
    pub fn document(&self) -> Result<Document, String> {
        self.tabs[self.current].document()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let recent = self.services.files.recent();
        for command in top_bar::show(ui, &TABS, self.current, recent) {
            self.obey(command);
        }
        self.tabs[self.current].show(ui, &mut self.services);
        self.help.show(ui, &mut self.theme);
        ui.ctx().set_theme(self.theme);

        self.take_dropped_file(ui);
        for document in self.services.files.show(ui) {
            self.show_document(&document);
        }
    }

    fn obey(&mut self, command: Command) {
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
                Ok(document) => files.ask_to_export(document),
                Err(why_not) => files.notice.warn(why_not),
            },
            Command::Help => self.help.open_at(TABS[self.current].name),
        }
    }

    /// Opens a dropped file as a document. A file that isn't JSON is first offered to the tab in
    /// view.
    fn take_dropped_file(&mut self, ui: &Ui) {
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let Some(path) = dropped else { return };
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

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        storage.set_string(eframe::APP_KEY, self.saved());
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
