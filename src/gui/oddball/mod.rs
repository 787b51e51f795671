//! The Oddball tab.

mod check;
mod inputs;
mod narration;
mod plan_slot;
mod plan_view;
mod round;
mod sat;
mod sat_inputs;
mod scales_view;
mod suspect_list;
mod table_top;
mod try_it;

use std::path::PathBuf;
use std::sync::Arc;

use check::CheckMine;
use egui::Ui;
use inputs::Inputs;
use plan_slot::PlanSlot;
use round::Opponent;
use sat::SatMode;
use sat_inputs::SatInputs;
use serde::{Deserialize, Serialize};
use try_it::TryIt;

use super::files::Files;
use super::frame;
use crate::document::{Document, Finding, OddballDocument};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Plan,
    TryIt,
    CheckMine,
    Sat,
}

const MODES: [(Mode, &str); 4] = [
    (Mode::Plan, "Plan"),
    (Mode::TryIt, "Try it"),
    (Mode::CheckMine, "Check mine"),
    (Mode::Sat, "SAT"),
];

/// A file that this tab asks for by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OddballFile {
    Plan,
    Certificate,
}

/// What is kept between runs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    mode: Mode,
    inputs: Inputs,
    opponent: Opponent,
    written: check::Written,
    sat: SatInputs,
}

pub struct OddballTab {
    mode: Mode,
    inputs: Inputs,
    /// The latest inputs that made sense, which are the ones to reopen with.
    sound_inputs: Inputs,
    plan: PlanSlot,
    try_it: TryIt,
    check: CheckMine,
    sat: SatMode,
}

impl OddballTab {
    pub fn new(saved: Saved) -> Self {
        let inputs = if saved.inputs.question().is_ok() {
            saved.inputs
        } else {
            Inputs::default()
        };
        let mut tab = Self {
            mode: saved.mode,
            sat: SatMode::new(saved.sat, inputs.labels()),
            sound_inputs: inputs.clone(),
            inputs,
            plan: PlanSlot::default(),
            try_it: TryIt::new(saved.opponent),
            check: CheckMine::new(saved.written),
        };
        tab.solve();
        tab
    }

    pub fn saved(&self) -> Saved {
        Saved {
            mode: self.mode,
            inputs: self.sound_inputs.clone(),
            opponent: self.try_it.opponent,
            written: self.check.written.clone(),
            sat: self.sat.inputs.clone(),
        }
    }

    pub fn open(&mut self, document: Arc<OddballDocument>) {
        match &document.finding {
            Finding::Built(_) => {
                self.inputs
                    .set_question(&document.question, &document.labels);
                self.sound_inputs = self.inputs.clone();
                self.try_it.pose(document.question, document.labels.clone());
                self.plan.set(document);
                self.mode = Mode::Plan;
            }
            Finding::Sat(answer) => {
                self.sat.open(Arc::clone(&document), &answer.instance);
                self.mode = Mode::Sat;
            }
            Finding::Reviewed(review) => {
                self.check.open(&review.submission);
                self.mode = Mode::CheckMine;
            }
        }
    }

    /// The kind of file that the mode in view reads, besides documents.
    pub fn file_wanted(&self) -> Option<OddballFile> {
        match self.mode {
            Mode::CheckMine => Some(OddballFile::Plan),
            Mode::Sat => Some(OddballFile::Certificate),
            Mode::Plan | Mode::TryIt => None,
        }
    }

    pub fn use_file(&mut self, file: OddballFile, path: PathBuf) {
        self.mode = match file {
            OddballFile::Plan => {
                self.check.read_file(path);
                Mode::CheckMine
            }
            OddballFile::Certificate => {
                self.sat.import(path);
                Mode::Sat
            }
        };
    }

    fn slot(&self) -> &PlanSlot {
        match self.mode {
            Mode::Plan | Mode::TryIt => &self.plan,
            Mode::CheckMine => &self.check.slot,
            Mode::Sat => &self.sat.slot,
        }
    }

    pub fn document(&self) -> Result<Document, String> {
        self.slot().document()
    }

    pub fn is_busy(&self) -> bool {
        self.slot().is_busy()
            || match self.mode {
                Mode::CheckMine => self.check.is_reading(),
                Mode::Sat => self.sat.is_busy(),
                Mode::Plan | Mode::TryIt => false,
            }
    }

    fn solve(&mut self) {
        let (question, labels) = (self.inputs.question(), self.inputs.labels());
        if let Ok(question) = question {
            self.sound_inputs = self.inputs.clone();
            self.try_it.pose(question, labels.clone());
            self.sat.set_labels(labels.clone());
        }
        self.plan.work_out(move || {
            OddballDocument::solve(question?, labels).map_err(|error| error.to_string())
        });
    }

    pub fn show(&mut self, ui: &mut Ui, files: &mut Files) {
        let mut mode = self.mode;
        frame::question(ui, &format!("oddball {mode:?}"), |ui| match mode {
            Mode::Plan | Mode::TryIt => {
                if mode == Mode::TryIt {
                    self.try_it.choose_opponent(ui);
                }
                if self.inputs.show(ui, mode == Mode::Plan) {
                    self.solve();
                }
            }
            Mode::CheckMine => self.check.inputs(ui, files),
            Mode::Sat => self.sat.inputs(ui, files),
        });
        self.plan.poll(ui.ctx());
        let modes = |ui: &mut Ui| frame::modes(ui, &mut mode, &MODES);
        match self.mode {
            Mode::Plan => self.plan.show(ui, modes, |_| ()),
            Mode::TryIt => self.try_it.show(ui, modes),
            Mode::CheckMine => self.check.slot.show(ui, modes, |_| ()),
            Mode::Sat => self.sat.show(ui, files, modes),
        }
        self.mode = mode;
    }
}
