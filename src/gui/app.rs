//! The window's contents: the top bar, the tab in view, and what is remembered between runs.

use std::path::PathBuf;

use egui::{Align, Align2, Key, Layout, Role, Sense, Ui, WidgetInfo};
use serde::{Deserialize, Serialize};

use super::chain::{self, ChainTab};
use super::eggdrop::{self, EggTab};
use super::files::{Dialogs, Done, ExportDialog, Files};
use super::oddball::{self, OddballTab};
use super::theme::{colour, font_id, palette, text};
use super::widgets::{self, Button};
use super::{frame, keys};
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
}

impl App {
    /// The app as it was `saved`, or fresh if that is absent or damaged.
    pub fn new(saved: Option<&str>, dialogs: Dialogs, cache: TableCache) -> Self {
        let settings: Settings =
            saved.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        Self {
            tab: settings.tab,
            oddball: OddballTab::new(settings.oddball),
            eggdrop: EggTab::new(settings.eggdrop),
            chain: ChainTab::new(settings.chain, cache),
            files: Files::new(dialogs, settings.folder),
            export: ExportDialog::default(),
        }
    }

    pub fn saved(&self) -> String {
        let settings = Settings {
            tab: self.tab,
            // JSON can't hold a path that is not Unicode.
            folder: self.files.picker.folder.clone().filter(|folder| folder.to_str().is_some()),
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
        for done in self.files.show(ui) {
            match done {
                Done::Opened(document, _) => self.adopt(document),
                Done::Chosen(file, path) => self.oddball.use_file(file, path),
                Done::Wrote(_) => {}
            }
            ui.ctx().request_repaint();
        }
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
        let name = ui.label(text("Oddments", Font::bold(17.0, palette(ui).ink)));
        ui.add_space(frame::question_width(ui) - name.rect.right());
        for (tab, label, key) in TABS {
            if tab_button(ui, label, tab == self.tab) || keys::command(ui, key) {
                self.tab = tab;
            }
        }
        let buttons = [("Open…", Key::O), ("Save…", Key::S), ("Export…", Key::E)];
        let room = egui::vec2(ui.available_width(), ui.available_height());
        let [open, save, export] = ui
            .allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(room.x - 3.0 * 80.0 - 2.0 * 8.0);
                buttons.map(|(label, key)| {
                    Button::new(label).width(80.0).clicked(ui) || keys::command(ui, key)
                })
            })
            .inner;
        if open {
            self.files.ask_to_open(false);
        }
        if save || export {
            match self.document() {
                Ok(document) if save => {
                    self.files.ask_to_export(document, Format::Json, Answers::Shown, false)
                }
                Ok(document) => self.export.document = Some(document),
                Err(why_not) => self.files.notice.warn(why_not),
            }
        }
    }
}

fn tab_button(ui: &mut Ui, label: &str, is_current: bool) -> bool {
    let (palette, width) = (palette(ui), Font::bold(15.0, palette(ui).ink).width(label) + 32.0);
    let (rect, response) = ui.allocate_exact_size(egui::vec2(width, 44.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, label));
    let mut font = Font::medium(15.0, if response.hovered() { palette.ink } else { palette.muted });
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
