//! What the app needs of a tab.

use std::path::Path;

use egui::Ui;
use rand::rngs::StdRng;

use super::environment::Environment;
use super::files::Files;
use super::presentation::Presentation;
use super::refusal::NothingToWrite;
use super::settings::Settings;
use crate::document::Document;
use crate::export::Picture;

/// One puzzle's part of the window.
pub trait Tab {
    /// Takes in the results of background work. It is called on every frame, even while another tab
    /// is in view, so that a result is saved as soon as it is there.
    fn poll(&mut self, ui: &Ui, files: &mut Files);

    /// Fills the window below the top bar, or all of it while the presentation is on.
    fn show(&mut self, ui: &mut Ui, services: &mut Services);

    /// What Save and Export would write, or why there is nothing.
    fn document(&self) -> Result<Document, NothingToWrite>;

    /// The pictures in view, with the main one first.
    fn pictures(&self) -> Vec<Picture>;

    /// Shows `document` if it is about this tab's puzzle. Returns whether it is.
    fn open(&mut self, document: &Document) -> bool;

    /// Offers the tab a file that is not a document, such as a SAT solver's output. Returns whether
    /// the tab takes the file and starts to read it.
    fn read_file(&mut self, path: &Path) -> bool;

    /// Whether what is in view is still being worked out.
    fn is_busy(&self) -> bool;

    /// What to remember for the next run.
    fn settings(&self) -> Settings;
}

/// A tab's names, and how to make it.
pub struct TabKind {
    /// The name shown in the top bar.
    pub name: &'static str,
    /// Saved in the settings to record which tab was in view. It must never change.
    pub id: &'static str,
    /// The key under which the tab's own settings are saved. It must never change.
    pub settings_key: &'static str,
    pub create: fn(&Settings, &Environment) -> Box<dyn Tab>,
}

/// What the app offers to every tab.
pub struct Services {
    pub files: Files,
    /// The app's only source of randomness, so that the same seed repeats a run.
    pub random: StdRng,
    pub presentation: Presentation,
}
