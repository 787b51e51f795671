//! The Chain tab.

mod colours;
mod controls;
mod editor;
mod entry;
mod hint;
mod model_view;
mod move_list;
mod puzzle;
mod solving;
mod state;
mod timeline;

use editor::Editor;
use egui::Ui;
use entry::Entry;
use hint::Hints;
use model_view::ModelView;
use serde::{Deserialize, Serialize};
use solving::Solving;
use state::{Mode, State};

use super::files::Notice;
use super::frame;
use super::widgets::{Button, LongList, button_row};
use crate::chain::solver::{Method, TableCache};
use crate::chain::{Marbles, Move, MoveGroup, Position};
use crate::document::{ChainDocument, ChainResult, Document};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Model(Mode),
    Editor,
}

const VIEWS: [(View, &str); 3] = [
    (View::Model(Mode::Solution), "Solution"),
    (View::Model(Mode::FreePlay), "Free play"),
    (View::Editor, "Enter my puzzle"),
];

/// What is kept between runs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// Free play's first position, its moves, and how many of them are made.
    play: Option<(String, Vec<Move>, u64)>,
    /// The solution as a document, so that it is verified on the way back in, and the step in it.
    solution: Option<(String, u64)>,
    /// The moves of a shorter solution that is on offer.
    shorter: Option<Vec<Move>>,
    mode: Mode,
    marbles: Marbles,
    document_marbles: Option<Marbles>,
    hide_letters: bool,
    method: Method,
    entry: Entry,
    is_editing: bool,
}

pub struct ChainTab {
    state: State,
    /// Until the tab is first seen, its example is not worth solving.
    example_waits: bool,
    editor: Editor,
    is_editing: bool,
    solving: Solving,
    hints: Hints,
    typed_moves: String,
    code: controls::CodeBox,
    marbles: Marbles,
    letters: bool,
    model: ModelView,
    list: LongList,
}

impl ChainTab {
    pub fn new(saved: Saved, cache: TableCache) -> Self {
        let restored = State::restored(&saved);
        Self {
            example_waits: restored.is_none(),
            state: restored.unwrap_or_else(|| State::at(Position::scrambled(11, Some(24)))),
            editor: Editor::new(saved.entry, saved.is_editing),
            is_editing: saved.is_editing,
            solving: Solving::new(saved.method, cache),
            hints: Hints::default(),
            typed_moves: String::new(),
            code: controls::CodeBox::default(),
            marbles: saved.marbles,
            letters: !saved.hide_letters,
            model: ModelView::default(),
            list: LongList::default(),
        }
    }

    pub fn saved(&self) -> Saved {
        let looks = Saved {
            marbles: self.marbles.clone(),
            hide_letters: !self.letters,
            method: self.solving.method,
            entry: self.editor.entry.clone(),
            is_editing: self.is_editing,
            ..Saved::default()
        };
        if self.example_waits {
            looks
        } else {
            self.state.saved(looks)
        }
    }

    pub fn open(&mut self, document: &ChainDocument) {
        // Colours that the user has chosen are never replaced.
        if self.marbles == Marbles::default() {
            self.marbles = document.marbles.clone();
        }
        self.state.open(document, &self.marbles);
        (self.example_waits, self.is_editing) = (false, false);
    }

    pub fn document(&self) -> Result<Document, String> {
        let mut document = self.state.document(&self.marbles);
        if self.is_editing {
            document.start = self.editor.entry.position().ok_or(
                "There is no position to write until there are five marbles of each colour.",
            )?;
            (document.result, document.marbles) = (ChainResult::Unsolved, self.marbles.clone());
        }
        Ok(Document::Chain(document.into()))
    }

    pub fn is_busy(&self) -> bool {
        self.state.search.is_running() || self.hints.search.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui, notice: &mut Notice) {
        if std::mem::take(&mut self.example_waits) {
            self.solving.solve(&mut self.state);
        }
        self.state
            .follow_search(ui.ctx())
            .inspect(|trouble| notice.warn(trouble.to_string()));
        let hint = self
            .hints
            .at(self.state.position(), ui.ctx())
            .filter(|_| self.state.mode == Mode::FreePlay);
        let before = if self.is_editing {
            View::Editor
        } else {
            View::Model(self.state.mode)
        };
        let mut view = before;
        let modes = |ui: &mut Ui| frame::modes(ui, &mut view, &VIEWS);
        if !self.is_editing {
            self.show_model(ui, hint, notice, modes);
        } else if let Some(position) =
            self.editor
                .show(ui, &mut self.model, &mut self.marbles, modes)
        {
            self.state.set_position(position);
            self.solving.solve(&mut self.state);
            self.is_editing = false;
        }
        match view {
            _ if view == before => {}
            View::Editor => self.is_editing = true,
            View::Model(mode) => self.switch_to(mode),
        }
    }

    /// A puzzle that has just been entered comes along.
    fn switch_to(&mut self, mode: Mode) {
        if std::mem::take(&mut self.is_editing)
            && let Some(position) = self.editor.hand_over_if_changed()
        {
            self.state.set_position(position);
        }
        if !self.state.switch_to(mode) {
            self.solving.solve(&mut self.state);
        }
    }

    fn show_model(
        &mut self,
        ui: &mut Ui,
        hint: Option<(Move, usize)>,
        notice: &mut Notice,
        modes: impl FnOnce(&mut Ui),
    ) {
        self.obey_keys(ui);
        frame::question(ui, "chain", |ui| self.controls(ui, notice));
        let title = if self.state.mode == Mode::Solution {
            "Moves"
        } else {
            "Your moves"
        };
        frame::detail(ui, title, "Click a move to jump there", |ui| {
            self.side_buttons(ui);
            move_list::show(ui, &mut self.list, self.state.shown_mut());
        });
        let may_change = self.state.moves_may_change();
        self.state.shown_mut().playback_bar(ui, hint, may_change);
        let marbles = self.state.marbles(&self.marbles).clone();
        frame::centre(
            ui,
            &self.state.document(&self.marbles).summary(),
            modes,
            |ui| {
                let mut model = self.state.shown_mut().model(ui, &marbles, self.letters);
                model.next = hint
                    .filter(|_| model.motion.is_none())
                    .map(|(step, _)| MoveGroup::single(step))
                    .or(model.next);
                frame::card(ui, ui.available_height(), |ui| {
                    self.model.show(ui, &model, false)
                });
            },
        );
    }

    fn side_buttons(&mut self, ui: &mut Ui) {
        egui::Frame::new().inner_margin(6).show(ui, |ui| {
            if button_row(ui, [Button::new("Mine looks different")]) == [true] {
                self.editor.start_from(self.state.position());
                self.is_editing = true;
            }
            if let Some(shorter) = self
                .state
                .shorter()
                .filter(|_| self.state.mode == Mode::Solution)
                && button_row(
                    ui,
                    [
                        Button::new(&format!("Start again with {} moves", shorter.moves().len()))
                            .primary(),
                    ],
                ) == [true]
            {
                self.state.use_shorter();
            }
        });
    }
}
