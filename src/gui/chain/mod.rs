//! The Chain tab.

mod controls;
mod model_view;
mod move_list;
mod state;
mod timeline;

use egui::Ui;
use model_view::ModelView;
use serde::{Deserialize, Serialize};
use state::{Mode, State};

use super::frame;
use super::widgets::LongList;
use crate::chain::{Marbles, Move, Position};
use crate::document::{ChainDocument, Document};

/// What is kept between runs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// Free play's first position, its moves, and how many of them are made.
    play: Option<(String, Vec<Move>, u64)>,
    /// The solution as a document, so that it is verified on the way back in, and the step in it.
    solution: Option<(String, u64)>,
    mode: Mode,
    marbles: Marbles,
    hide_letters: bool,
}

pub struct ChainTab {
    state: State,
    /// Until the tab is first seen, its example is not worth solving.
    example_waits: bool,
    code: controls::CodeBox,
    marbles: Marbles,
    letters: bool,
    model: ModelView,
    list: LongList,
}

impl ChainTab {
    pub fn new(saved: Saved) -> Self {
        let restored = State::restored(&saved);
        Self {
            example_waits: restored.is_none(),
            state: restored.unwrap_or_else(|| State::at(Position::scrambled(11, Some(24)))),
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
            ..Saved::default()
        };
        if self.example_waits { looks } else { self.state.saved(looks) }
    }

    pub fn open(&mut self, document: &ChainDocument) {
        self.state.open(document);
        self.example_waits = false;
        if document.marbles != Marbles::default() {
            self.marbles = document.marbles.clone();
        }
    }

    pub fn document(&self) -> Document {
        Document::Chain(self.state.document(&self.marbles).into())
    }

    pub fn is_busy(&self) -> bool {
        self.state.search.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.example_waits) {
            self.state.solve();
        }
        self.state.follow_search(ui.ctx());
        self.obey_keys(ui);
        frame::question(ui, "chain", |ui| self.controls(ui));
        let (hint, mode) = ("Click a move to jump there", self.state.mode);
        let timeline = self.state.shown_mut();
        frame::detail(
            ui,
            if mode == Mode::Solution { "Moves" } else { "Your moves" },
            hint,
            |ui| move_list::show(ui, &mut self.list, timeline),
        );
        timeline.playback_bar(ui);
        frame::centre(ui, &self.state.document(&self.marbles).summary(), |ui| {
            let mut mode = self.state.mode;
            if frame::modes(
                ui,
                &mut mode,
                &[(Mode::Solution, "Solution"), (Mode::FreePlay, "Free play")],
            ) {
                self.state.switch_to(mode);
            }
            let model = self.state.shown_mut().model(ui, &self.marbles, self.letters);
            frame::card(ui, ui.available_height(), |ui| self.model.show(ui, &model, false));
        });
    }
}
