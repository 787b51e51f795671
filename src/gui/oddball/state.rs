//! What the Oddball modes share: the question, and the plan for it.

use std::sync::Arc;

use egui::Ui;

use super::inputs::Inputs;
use super::plan_slot::{PlanSlot, Work};
use crate::control::Control;
use crate::document::{OddballDocument, View};
use crate::gui::argument_view::WHY_ID;
use crate::gui::files::Files;
use crate::gui::jobs::Runner;
use crate::gui::modal_tab::MODE_KEY;
use crate::gui::mode::Shared;
use crate::gui::settings::Settings;
use crate::oddball::{Labels, Progress, Question, Submission};
use crate::wording::oddball::rules;

const INPUTS_KEY: &str = "inputs";
const VIEW_KEY: &str = "plan_view";

pub struct State {
    inputs: Inputs,
    /// The latest valid inputs. These are the ones saved in the settings.
    sound_inputs: Inputs,
    pub plan: PlanSlot,
    /// Results that were pasted into another mode, for Try it to take over.
    pub results_to_show: Option<Submission>,
}

impl State {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let saved = Some(settings.get_or_default::<Inputs>(INPUTS_KEY));
        let inputs = saved
            .filter(|inputs| inputs.question().is_ok())
            .unwrap_or_default();
        Self {
            plan: PlanSlot::new(runner, solving(&inputs))
                .starting_at(settings.get_or_default(VIEW_KEY)),
            sound_inputs: inputs.clone(),
            results_to_show: None,
            inputs,
        }
    }

    /// The latest valid question.
    pub fn question(&self) -> Option<Question> {
        self.sound_inputs.question().ok()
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
        self.sound_inputs.labels()
    }

    /// Lets `edit` change the inputs, and solves anew if it does.
    pub fn edit_inputs(&mut self, ui: &mut Ui, edit: impl FnOnce(&mut Inputs, &mut Ui)) {
        let before = self.inputs.clone();
        edit(&mut self.inputs, ui);
        if self.inputs == before {
            return;
        }
        if self.inputs.question().is_ok() {
            self.sound_inputs = self.inputs.clone();
        }
        self.plan.work_out(solving(&self.inputs));
        self.plan.poll(ui.ctx());
    }

    pub fn open(&mut self, document: Arc<OddballDocument>, view: &View) {
        self.inputs.set(&document.question, &document.labels);
        self.sound_inputs = self.inputs.clone();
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
        self.inputs.set(&question, labels);
        self.solve_anew();
    }

    pub fn pose_from_course(&mut self, question: &Question) {
        self.inputs.set_challenge(question);
        self.solve_anew();
    }

    fn solve_anew(&mut self) {
        self.sound_inputs = self.inputs.clone();
        self.plan.work_out(solving(&self.inputs));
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
        settings.set(INPUTS_KEY, &self.sound_inputs);
        let view = match settings.get::<String>(MODE_KEY) {
            Some(mode) if mode == WHY_ID => self.plan.view_of_argument(),
            _ => self.plan.view(),
        };
        settings.set(VIEW_KEY, view);
    }
}
