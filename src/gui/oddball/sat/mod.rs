//! The SAT mode: solving a formula here, or with another solver by way of files.

mod exchange;
mod inputs;
mod solving;

use std::path::Path;

use egui::Ui;
use exchange::Exchange;
use inputs::SatInputs;
use solving::Solving;

use super::state::State;
use crate::document::{Content, Document};
use crate::gui::files::Files;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::jobs::Runner;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button};
use crate::oddball::{Labels, sat};
use crate::wording::Summary;

const INPUTS_KEY: &str = "sat";
const VERDICTS_KEY: &str = "sat_verdicts";
const VIEW_KEY: &str = "sat_view";
const TACTIC_KEY: &str = "sat_tactic";

const WHAT_IT_IS: &str = "A SAT solver is a program that searches a logical formula for a plan.";

pub struct Sat {
    inputs: SatInputs,
    solving: Solving,
    exchange: Exchange,
    /// The tab's ball labels as this mode last saw them, to detect a change. An opened document
    /// keeps its own labels until the tab's labels change.
    shared_labels: Labels,
}

impl Sat {
    pub fn new(settings: &Settings, labels: Labels, runner: Runner) -> Self {
        let inputs: SatInputs = settings.get_or_default(INPUTS_KEY);
        let mut solving = Solving::new(inputs.instance(), labels.clone(), runner);
        let verdicts: Vec<String> = settings.get_or_default(VERDICTS_KEY);
        solving.remember(&verdicts, &settings.get_or_default(VIEW_KEY));
        // Solve at start-up only for a new user: any other formula may take long.
        if inputs == SatInputs::default() && verdicts.is_empty() {
            solving.run(sat::solve);
        }
        Self {
            inputs,
            solving,
            exchange: Exchange {
                tactic: settings.get_or_default(TACTIC_KEY),
                ..Exchange::default()
            },
            shared_labels: labels,
        }
    }

    fn search_controls(&mut self, ui: &mut Ui) {
        if let Some(elapsed) = self.solving.job.elapsed() {
            if widgets::wide_button(ui, Button::new("Stop")) {
                self.solving.job.stop();
            }
            let seconds = elapsed.as_secs_f32();
            return widgets::fixed_note(ui, &format!("The solver has run for {seconds:.1} s."), 1);
        }
        let solve = Button::new("Solve")
            .primary()
            .enabled_if(self.inputs.instance().is_ok());
        if widgets::wide_button(ui, solve) {
            self.solving.run(sat::solve);
        }
        let took = self
            .solving
            .solver_time
            .map(|time| format!("The solver took {:.3} s.", time.as_secs_f32()));
        widgets::fixed_note(ui, &took.unwrap_or_default(), 1);
    }

    /// Offers to check the refutation or save a proof, if the answer in view is a credible UNSAT.
    fn refutation_buttons(&mut self, ui: &mut Ui, files: &mut Files) {
        let instance = match self.solving.answer() {
            Some(answer) if answer.claims_unsat() && !answer.is_undecided() => {
                answer.instance.clone()
            }
            _ => return,
        };
        let is_idle = !self.solving.job.is_running();
        widgets::row(ui, |ui| {
            if Button::new("Check the refutation")
                .enabled_if(is_idle)
                .clicked(ui)
            {
                self.solving.run(sat::solve_and_check);
            }
            if Button::new("Save a DRAT proof…")
                .enabled_if(is_idle)
                .clicked(ui)
            {
                exchange::save_proof(instance, files);
            }
        });
    }
}

impl Mode<State> for Sat {
    fn names(&self) -> Names {
        Names {
            folds_its_reason: true,
            ..Names::new("Sat", "SAT solver", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let before = self.inputs.clone();
        self.inputs.show_formula(ui);
        self.search_controls(ui);
        self.exchange
            .show(ui, self.inputs.instance().ok(), context.files);

        ui.separator();
        widgets::fold_of_options(
            ui,
            "Strategies and tactics",
            self.inputs.has_strategies(),
            |ui| {
                self.inputs.show_strategies(ui);
                self.exchange.show_tactic(ui);
            },
        );

        if self.inputs != before {
            self.solving.pose(self.inputs.instance());
        }
    }

    fn poll(&mut self, ui: &Ui, _files: &mut Files) {
        self.solving.poll(ui.ctx());
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(path) = self.exchange.certificate.take() {
            self.solving.import(path);
        }
        // Work that the inputs have just started may be done already.
        self.poll(ui, context.files);

        let labels = context.shared.labels();
        if labels != self.shared_labels {
            self.shared_labels = labels.clone();
            self.solving.relabel(labels);
        }
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        self.solving.slot.detail(place);
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        self.solving.slot.playback(place);
    }

    fn question(&self, state: &State) -> String {
        let shown = self.solving.slot.shown();
        let posed = shown.map(|shown| state.with_note_if_other(&shown.question, shown.posed()));
        format!("{} {WHAT_IT_IS}", posed.unwrap_or_default())
            .trim_start()
            .to_owned()
    }

    fn heading(&self, _state: &State) -> Summary {
        self.solving.slot.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        self.refutation_buttons(ui, context.files);
        if let Some(complaint) = &self.solving.complaint {
            widgets::error(ui, complaint);
        }
        self.solving.slot.picture(ui);
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        self.solving.slot.document()
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let Content::Oddball(opened) = &document.content else {
            return false;
        };
        let Some(answer) = opened.as_sat() else {
            return false;
        };
        self.inputs = SatInputs::of(&answer.instance);
        self.shared_labels = state.labels();
        self.solving.open(answer, &opened.labels, &document.view);
        true
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.exchange.certificate.put(path.to_owned());
        true
    }

    fn is_busy(&self, _state: &State) -> bool {
        let has_file_to_read = self.exchange.certificate.has_path();
        has_file_to_read || self.solving.job.is_running() || self.solving.slot.is_busy()
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(INPUTS_KEY, &self.inputs);
        settings.set(VERDICTS_KEY, self.solving.to_remember());
        settings.set(VIEW_KEY, self.solving.slot.view());
        settings.set(TACTIC_KEY, self.exchange.tactic);
    }
}
