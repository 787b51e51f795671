//! What a tab needs of a mode, such as Plan or Try it.

use std::path::Path;

use egui::Ui;
use rand::rngs::StdRng;

use super::course::{CourseList, Coursework};
use super::files::Files;
use super::frame::{BarPlace, DetailPlace, Side};
use super::refusal::NothingToWrite;
use super::settings::Settings;
use crate::document::Document;
use crate::export::Picture;
use crate::wording::Summary;

/// What the modes of one tab have in common, such as the question and its answer.
pub trait Shared: Coursework {
    /// Takes in the results of background work. It is called on every frame, in view or not.
    fn poll(&mut self, _ui: &Ui, _files: &mut Files) {}

    /// Called first on every frame in which the tab is in view.
    fn be_seen(&mut self) {}

    /// The picture in view, if every mode has the same one and a document would not tell all of it.
    fn common_picture(&self) -> Option<Picture> {
        None
    }

    fn save(&self, settings: &mut Settings);
}

/// What a mode can reach while it is in view.
pub struct Context<'a, S> {
    pub shared: &'a mut S,
    pub files: &'a mut Files,
    pub random: &'a mut StdRng,
    /// For the mode to show among its inputs.
    pub course: CourseList<'a>,
    /// Whether a riddle stands in the mode's place. Its inputs must not give the answer away.
    pub is_riddle_open: bool,
    /// Set this to the [`Names::id`] of another mode to go there.
    pub next_mode: Option<&'static str>,
    /// Set this to unfold a side panel in a small window, for something that has appeared in it.
    pub panel_to_open: Option<Side>,
}

impl<'a, S> Context<'a, S> {
    pub fn new(
        shared: &'a mut S,
        files: &'a mut Files,
        random: &'a mut StdRng,
        course: CourseList<'a>,
    ) -> Self {
        Self {
            shared,
            files,
            random,
            course,
            is_riddle_open: false,
            next_mode: None,
            panel_to_open: None,
        }
    }
}

/// What a mode is called, and where it stands among the others.
#[derive(Clone, Copy)]
pub struct Names {
    /// Its name in settings and documents, so it must never change.
    pub id: &'static str,
    /// Its label on the switch of modes.
    pub label: &'static str,
    /// Modes with the same `inputs_id` share the left panel's focus and scroll position.
    pub inputs_id: &'static str,
    /// The id of the mode from which this one is a detour. A detour is not on the switch of modes.
    pub detour_from: Option<&'static str>,
    pub role: Role,
    /// Whether it is the game in which a challenge opens. A game shows a win in its own picture.
    pub is_the_game: bool,
    /// Whether the reason for its answer is a click away, and not under the headline.
    pub folds_its_reason: bool,
}

/// What a mode does with a challenge of the course.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It shows the answer, or is about something else.
    Telling,
    /// The user finds the answer.
    Practice,
}

impl Names {
    pub fn new(id: &'static str, label: &'static str, role: Role) -> Self {
        Self {
            id,
            label,
            inputs_id: id,
            detour_from: None,
            role,
            is_the_game: false,
            folds_its_reason: false,
        }
    }
}

/// One way to look at a puzzle. `S` is what it shares with the other modes of its tab.
///
/// On every frame, the methods from [`Self::inputs`] to [`Self::picture`] are called in the order
/// in which they stand here. In a small window the side panels may be folded away, so keys and
/// background work belong in [`Self::update`].
pub trait Mode<S: Shared> {
    fn names(&self) -> Names;

    /// Takes in results that must be saved even if they come while the mode is out of view.
    fn poll(&mut self, _ui: &Ui, _files: &mut Files) {}

    /// Fills the left panel.
    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<S>);

    /// Catches up with the inputs, the keys and background work.
    fn update(&mut self, _ui: &Ui, _context: &mut Context<S>) {}

    /// Fills the right panel, if the mode has one.
    fn detail(&mut self, _place: DetailPlace, _context: &mut Context<S>) {}

    /// Fills the bar under the picture, if the mode has one.
    fn playback(&mut self, _place: BarPlace, _context: &mut Context<S>) {}

    /// The puzzle in full, for the variant in view. A mode that follows on from another has none.
    fn question(&self, _shared: &S) -> String {
        String::new()
    }

    /// The answer under the question, or how the user's work stands.
    fn heading(&self, shared: &S) -> Summary;

    /// Fills the middle.
    fn picture(&mut self, ui: &mut Ui, context: &mut Context<S>);

    /// What Save and Export would write, or why there is nothing.
    fn document(&self, shared: &S) -> Result<Document, NothingToWrite>;

    /// The pictures in view, with the main one first.
    fn pictures(&self, shared: &S) -> Vec<Picture> {
        let of_the_document = || {
            self.document(shared)
                .iter()
                .flat_map(Picture::all_of)
                .collect()
        };
        shared
            .common_picture()
            .map_or_else(of_the_document, |picture| vec![picture])
    }

    /// Shows `document` and returns true, if this is the mode for it.
    fn open(&mut self, _document: &Document, _shared: &mut S) -> bool {
        false
    }

    /// Offers the mode a file that is not a document, such as a written plan. If the mode reads
    /// such files, it starts to read this one and returns true.
    fn read_file(&mut self, _path: &Path) -> bool {
        false
    }

    /// Whether what is in view is still being worked out.
    fn is_busy(&self, _shared: &S) -> bool {
        false
    }

    /// The user has switched from this mode to another.
    fn leave(&mut self, _shared: &mut S) {}

    /// The user has switched to this mode.
    fn enter(&mut self, _shared: &mut S) {}

    /// Adds what the mode wants to remember to its tab's settings.
    fn save(&self, _settings: &mut Settings, _shared: &S) {}
}
