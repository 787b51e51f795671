//! What the app needs of a tab.

use std::path::Path;

use egui::Ui;
use rand::rngs::StdRng;

use super::environment::Environment;
use super::files::Files;
use super::settings::Settings;
use crate::document::Document;

/// One puzzle's part of the window.
pub trait Tab {
    /// Fills the window below the top bar.
    fn show(&mut self, ui: &mut Ui, services: &mut Services);

    /// What Save and Export would write, or why there is nothing.
    fn document(&self) -> Result<Document, String>;

    /// Shows `document` and returns true, if it is of this tab's puzzle.
    fn open(&mut self, document: &Document) -> bool;

    /// Starts to read a file that is no document, and returns true, if the tab has a use for one.
    fn read_file(&mut self, path: &Path) -> bool;

    /// Whether what is in view is still being worked out.
    fn is_busy(&self) -> bool;

    /// What to remember for the next run.
    fn settings(&self) -> Settings;
}

/// A tab's names, and how to make it.
pub struct TabKind {
    /// As the top bar shows it.
    pub name: &'static str,
    /// As the settings name the tab in view. It never changes.
    pub id: &'static str,
    /// Where the settings keep the tab's own. It never changes.
    pub settings_key: &'static str,
    pub create: fn(&Settings, &Environment) -> Box<dyn Tab>,
}

/// What the app offers to every tab.
pub struct Services {
    pub files: Files,
    /// The app's only source of chance, so that a seed repeats a run.
    pub random: StdRng,
}
