//! The window's contents: the top bar, the tab in view, and what is remembered between runs.

use std::path::PathBuf;

use egui::{Align2, Key, Role, Sense, ThemePreference, Ui, WidgetInfo};
use serde::{Deserialize, Serialize};

use super::chain::{self, ChainTab};
use super::eggdrop::{self, EggTab};
use super::files::{Dialogs, Done, ExportDialog, Files, Notice, Recent};
use super::oddball::{self, OddballTab};
use super::theme::{colour, font_id, palette, text};
use super::widgets::{self, Button};
use super::{frame, help, keys};
use crate::chain::solver::TableCache;
use crate::document::Document;
use crate::export::{Answers, Format};
use crate::scene::Font;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Oddball,
    Eggdrop,
    Chain,
}

const TABS: [(Tab, &str, Key); 3] = [
    (Tab::Oddball, "Oddball", Key::Num1),
    (Tab::Eggdrop, "Egg drop", Key::Num2),
    (Tab::Chain, "Chain", Key::Num3),
];

/// What is kept between runs. Missing keys take their defaults, so that old settings still load.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    tab: Tab,
    folder: Option<PathBuf>,
    recent: Recent,
    theme: ThemePreference,
    oddball: oddball::Saved,
    eggdrop: eggdrop::Saved,
    chain: chain::Saved,
}

pub struct App {
    tab: Tab,
    oddball: OddballTab,
    eggdrop: EggTab,
    chain: ChainTab,
    files: Files,
    export: ExportDialog,
    /// The page of the help that is open.
    help: Option<usize>,
    theme: ThemePreference,
}

impl App {
    /// The app as it was `saved`, or fresh if that is absent or damaged.
    pub fn new(saved: Option<&str>, dialogs: Dialogs, cache: TableCache) -> Self {
        let settings: Settings = saved
            .and_then(|json| serde_json::from_str(json).ok())
            .unwrap_or_default();
        Self {
            tab: settings.tab,
            oddball: OddballTab::new(settings.oddball),
            eggdrop: EggTab::new(settings.eggdrop),
            chain: ChainTab::new(settings.chain, cache),
            files: Files::new(dialogs, settings.folder, settings.recent),
            help: None,
            theme: settings.theme,
            export: ExportDialog::default(),
        }
    }

    pub fn saved(&self) -> String {
        let settings = Settings {
            tab: self.tab,
            // JSON can't hold a path that is not Unicode.
            folder: self
                .files
                .picker
                .folder
                .clone()
                .filter(|folder| folder.to_str().is_some()),
            recent: self.files.recent.clone(),
            theme: self.theme,
            oddball: self.oddball.saved(),
            eggdrop: self.eggdrop.saved(),
            chain: self.chain.saved(),
        };
        serde_json::to_string(&settings).unwrap_or_default()
    }

    pub fn open(&mut self, path: PathBuf) {
        self.files.open(path);
    }

    /// Whether the tab in view or a file is being worked on.
    pub fn is_busy(&self) -> bool {
        self.files.is_busy()
            || [self.oddball.is_busy(), false, self.chain.is_busy()][self.tab as usize]
    }

    /// What Save and Export would write, or why there is nothing.
    pub fn document(&self) -> Result<Document, String> {
        match self.tab {
            Tab::Oddball => self.oddball.document(),
            Tab::Eggdrop => self.eggdrop.document(),
            Tab::Chain => self.chain.document(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        frame::top(ui, |ui| self.top_bar(ui));
        match self.tab {
            Tab::Oddball => self.oddball.show(ui, &mut self.files),
            Tab::Eggdrop => self.eggdrop.show(ui),
            Tab::Chain => self.chain.show(ui, &mut self.files.notice),
        }
        self.export.show(ui, &mut self.files);
        help::show(ui, &mut self.help, &mut self.theme);
        ui.ctx().set_theme(self.theme);
        self.take_dropped_file(ui);
        for done in self.files.show(ui) {
            match done {
                Done::Opened(document, _) => self.adopt(document),
                Done::Chosen(file, path) => self.oddball.use_file(file, path),
                Done::Wrote(_) | Done::Text(_) => {}
            }
            ui.ctx().request_repaint();
        }
    }

    /// A document, or in the modes that read other files, one of those.
    fn take_dropped_file(&mut self, ui: &Ui) {
        let Some(path) = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        else {
            return;
        };
        let is_document = self.tab != Tab::Oddball || matches!(Format::of(&path), Ok(Format::Json));
        match self.oddball.file_wanted().filter(|_| !is_document) {
            Some(file) => self.oddball.use_file(file, path),
            None => self.open(path),
        }
        ui.ctx().request_repaint();
    }

    fn adopt(&mut self, document: Document) {
        self.tab = match document {
            Document::Oddball(document) => {
                self.oddball.open(document);
                Tab::Oddball
            }
            Document::Eggdrop(document) => {
                self.eggdrop.open(&document);
                Tab::Eggdrop
            }
            Document::Chain(document) => {
                self.chain.open(&document);
                Tab::Chain
            }
        };
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        const BUTTON: f32 = 76.0;
        let name = ui.label(text("Oddments", Font::bold(17.0, palette(ui).ink)));
        ui.add_space(frame::question_width(ui) - name.rect.right());
        for (tab, label, key) in TABS {
            if tab_button(ui, label, tab == self.tab) || keys::command(ui, key) {
                // A message belongs to the tab in which it came up.
                (self.tab, self.files.notice) = (tab, Notice::Nothing);
            }
        }
        ui.add_space(ui.available_width() - 4.0 * (BUTTON + 8.0) - 36.0);
        let pressed = |ui: &mut Ui, label, key| {
            Button::new(label).width(BUTTON).clicked(ui) || keys::command(ui, key)
        };
        let open = pressed(ui, "Open…", Key::O);
        self.files.recent_menu(ui, BUTTON);
        let (save, export) = (pressed(ui, "Save…", Key::S), pressed(ui, "Export…", Key::E));
        if Button::new("?").named("Help").width(36.0).clicked(ui)
            || ui.input(|input| input.key_pressed(Key::F1))
        {
            self.help = Some(self.tab as usize);
        }
        if open {
            self.files.ask_to_open(false);
        }
        if save || export {
            match self.document() {
                Ok(document) if save => {
                    self.files
                        .ask_to_export(document, Format::Json, Answers::Shown, false)
                }
                Ok(document) => self.export.document = Some(document),
                Err(why_not) => self.files.notice.warn(why_not),
            }
        }
    }
}

fn tab_button(ui: &mut Ui, label: &str, is_current: bool) -> bool {
    let (palette, width) = (
        palette(ui),
        Font::bold(15.0, palette(ui).ink).width(label) + 32.0,
    );
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, 44.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, label));
    let mut font = Font::medium(
        15.0,
        if response.hovered() {
            palette.ink
        } else {
            palette.muted
        },
    );
    if is_current {
        font = Font::bold(15.0, palette.accent);
        ui.painter().rect_filled(
            rect.with_min_y(45.0).with_max_y(48.0),
            0.0,
            colour(palette.accent),
        );
    }
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        label,
        font_id(font),
        colour(font.colour),
    );
    widgets::focus_ring(ui, &response);
    response.clicked()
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
