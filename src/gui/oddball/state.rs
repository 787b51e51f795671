//! What the Oddball modes share: the question, and the plan for it.

use std::sync::Arc;

use egui::Ui;

use super::inputs::Inputs;
use super::plan_slot::{PlanSlot, Work};
use super::reaching::Reaching;
use crate::control::Control;
use crate::document::{OddballDocument, View};
use crate::gui::argument_view::WHY_ID;
use crate::gui::files::Files;
use crate::gui::jobs::Runner;
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::mode::Shared;
use crate::gui::settings::Settings;
use crate::gui::typed::Typed;
use crate::oddball::{Labels, Progress, Question, Submission};
use crate::wording::oddball::rules;

const VIEW_KEY: &str = "plan_view";

pub struct State {
    inputs: Typed<Inputs>,
    pub plan: PlanSlot,
    pub reaching: Reaching,
    /// Results that were pasted into another mode, for Try it to take over.
    pub results_to_show: Option<Submission>,
}

impl State {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let inputs = Typed::restored(settings);
        Self {
            plan: PlanSlot::new(runner, solving(inputs.current()))
                .starting_at(settings.get_or_default(VIEW_KEY)),
            reaching: Reaching::new(runner),
            results_to_show: None,
            inputs,
        }
    }

    /// The latest valid question.
    pub fn question(&self) -> Option<Question> {
        self.inputs.sound().question().ok()
    }

    /// The words in which a mode has `posed` its own `question`, with a warning if the other modes
    /// are about another puzzle.
    pub fn with_note_if_other(&self, question: &Question, posed: String) -> String {
        match self.question() {
            Some(tabs) if tabs.problem != question.problem => {
                format!("This mode has a puzzle of its own. {posed}")
            }
            _ => posed,
        }
    }

    /// The question that the plan in view answers, or else the one that is being worked on.
    pub fn posed(&self) -> String {
        match (self.plan.shown(), self.question()) {
            (Some(document), _) => document.posed(),
            (None, Some(question)) => rules::posed(&question, &self.labels()),
            (None, None) => String::new(),
        }
    }

    pub fn labels(&self) -> Labels {
        self.inputs.sound().labels()
    }

    /// Lets `edit` change the inputs, and solves anew if it does.
    pub fn edit_inputs(&mut self, ui: &mut Ui, edit: impl FnOnce(&mut Inputs, &mut Ui)) {
        if self.inputs.edit(|inputs| edit(inputs, ui)) {
            self.solve_anew();
            self.plan.poll(ui.ctx());
        }
    }

    pub fn open(&mut self, document: Arc<OddballDocument>, view: &View) {
        self.inputs
            .edit(|inputs| inputs.set(&document.question, &document.labels));
        self.plan.set(document, view);
    }

    /// Sets the inputs to the puzzle of a game. The kind of plan stays, unless the puzzle needs the other.
    pub fn pose(&mut self, puzzle: &Question, labels: &Labels) {
        let mut question = *puzzle;
        if let Some(current) = self.question()
            && puzzle.problem.state().is_none()
        {
            question.kind = current.kind;
        }
        self.inputs.edit(|inputs| inputs.set(&question, labels));
        self.solve_anew();
    }

    pub fn pose_from_course(&mut self, question: &Question) {
        self.inputs.edit(|inputs| inputs.set_challenge(question));
        self.solve_anew();
    }

    fn solve_anew(&mut self) {
        self.plan.work_out(solving(self.inputs.current()));
    }
}

/// The work of answering `inputs`.
fn solving(inputs: &Inputs) -> impl Work + use<> {
    let question = inputs.question();
    let labels = inputs.labels();
    move |control: &Control<Progress>| {
        Ok(OddballDocument::solve_under(
            question.clone()?,
            labels.clone(),
            control,
        )?)
    }
}

impl Shared for State {
    fn poll(&mut self, ui: &Ui, _files: &mut Files) {
        self.plan.poll(ui.ctx());
    }

    fn save(&self, settings: &mut Settings) {
        self.inputs.save(settings);
        let view = match settings.get::<String>(MODE_KEY) {
            Some(mode) if mode == WHY_ID => self.plan.view_of_argument(),
            _ => self.plan.view(),
        };
        settings.set(VIEW_KEY, view);
    }
}
