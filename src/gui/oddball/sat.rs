//! The SAT mode: solving a formula here, or with another solver by way of files.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::OddballFile;
use super::plan_slot::PlanSlot;
use super::sat_inputs::SatInputs;
use crate::control::Control;
use crate::disk::read_text;
use crate::document::OddballDocument;
use crate::export::{solve_into_proof, write_formula};
use crate::gui::files::{Files, Purpose, Request, name_of};
use crate::gui::jobs::Job;
use crate::gui::widgets::{self, Button, button_row};
use crate::oddball::Labels;
use crate::oddball::sat::{
    self, CERTIFICATE_LIMIT_MB, Instance, SatAnswer, SatError, Source, Syntax, Tactic,
};

pub struct SatMode {
    pub inputs: SatInputs,
    labels: Labels,
    tactic: Tactic,
    pub slot: PlanSlot,
    /// A search or an import. Whatever becomes of it, the slot keeps its answer until there is a new one.
    job: Job<Result<SatAnswer, String>>,
    /// How long the job behind the answer took.
    seconds: Option<f32>,
}

impl SatMode {
    pub fn new(inputs: SatInputs, labels: Labels) -> Self {
        let mut mode = Self {
            inputs,
            labels,
            tactic: Tactic::default(),
            slot: PlanSlot::default(),
            job: Job::default(),
            seconds: None,
        };
        mode.pose();
        // Only the example is sure to be instant.
        if mode.inputs == SatInputs::default() {
            mode.run(sat::solve);
        }
        mode
    }

    pub fn open(&mut self, document: Arc<OddballDocument>, instance: &Instance) {
        (self.inputs, self.labels) = (SatInputs::of(instance), document.labels.clone());
        (self.job, self.seconds) = (Job::default(), None);
        self.slot.set(document);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    pub fn set_labels(&mut self, labels: Labels) {
        if std::mem::replace(&mut self.labels, labels) != self.labels
            && let Some(answer) = self.answer().cloned()
        {
            self.adopt(answer);
        }
    }

    fn answer(&self) -> Option<&SatAnswer> {
        self.slot.shown()?.as_sat()
    }

    fn adopt(&mut self, answer: SatAnswer) {
        self.slot
            .set(OddballDocument::of_sat(answer, self.labels.clone()).into());
    }

    /// Counts the new formula's clauses, and drops any work on the old one.
    fn pose(&mut self) {
        let (instance, labels) = (self.inputs.instance(), self.labels.clone());
        (self.job, self.seconds) = (Job::default(), None);
        self.slot.work_out(move || {
            Ok(OddballDocument::of_sat(
                SatAnswer::not_run(&instance?),
                labels,
            ))
        });
    }

    fn run(&mut self, solve: fn(&Instance, &Control) -> Result<SatAnswer, SatError>) {
        let instance = self.inputs.instance();
        self.job = Job::start(move |control| {
            solve(&instance?, control).map_err(|error| error.to_string())
        });
    }

    pub fn import(&mut self, path: PathBuf) {
        let instance = self.inputs.instance();
        self.job = Job::start(move |_| {
            let text = read_text(&path, CERTIFICATE_LIMIT_MB).map_err(|error| error.to_string())?;
            sat::read_certificate(&instance?, &text)
                .map_err(|cause| format!("Can't use {}. {cause}", name_of(&path)))
        });
    }

    pub fn inputs(&mut self, ui: &mut Ui, files: &mut Files) {
        let before = self.inputs.clone();
        self.inputs.show_size(ui);
        self.search_controls(ui);
        self.inputs.show_strategies(ui);
        if self.inputs != before {
            self.pose();
        }
        self.file_controls(ui, files);
        self.slot.poll(ui.ctx());
        match self.job.finished_in(ui.ctx()) {
            Some((Ok(answer), _)) if let Some(reason) = self.reason_to_pass_over(&answer) => {
                files.notice.warn(reason.to_owned());
            }
            Some((Ok(answer), took)) => {
                self.seconds = (answer.source != Source::Certificate).then_some(took.as_secs_f32());
                self.adopt(answer);
            }
            Some((Err(cause), _)) => files.notice.warn(cause),
            None => {}
        }
    }

    /// Neither a stopped search nor a bare claim may replace what is known.
    fn reason_to_pass_over(&self, new: &SatAnswer) -> Option<&'static str> {
        let old = self
            .answer()
            .filter(|old| old.instance == new.instance && !old.is_undecided())?;
        if new.is_unsat && !old.is_unsat {
            Some(
                "The certificate claims UNSAT, but the plan shown disproves it. It must be for another formula.",
            )
        } else {
            new.is_undecided()
                .then_some("That run has no verdict, so the earlier one stays.")
        }
    }

    fn search_controls(&mut self, ui: &mut Ui) {
        if let Some(elapsed) = self.job.elapsed() {
            if button_row(ui, [Button::new("Stop")]) == [true] {
                self.job.stop();
            }
            return widgets::progress(
                ui,
                None,
                &format!("Working for {:.1} s", elapsed.as_secs_f32()),
            );
        }
        if button_row(
            ui,
            [Button::new("Solve")
                .primary()
                .enabled(self.inputs.instance().is_ok())],
        ) == [true]
        {
            self.run(sat::solve);
        }
        self.seconds
            .inspect(|seconds| widgets::note(ui, &format!("The solver took {seconds:.2} s.")));
    }

    fn file_controls(&mut self, ui: &mut Ui, files: &mut Files) {
        widgets::section(ui, "Other solvers");
        let instance = self.inputs.instance().ok();
        let button = |label| Button::new(label).enabled(instance.is_some());
        let [cnf, smt] = button_row(
            ui,
            [
                button("CNF…").named("Export CNF…"),
                button("SMT-LIB…").named("Export SMT-LIB…"),
            ],
        );
        if button_row(ui, [button("Import a certificate…")]) == [true] {
            files.picker.ask(
                Request::open("Import a certificate", ""),
                Purpose::Oddball(OddballFile::Certificate),
            );
        }
        widgets::note(ui, "Z3's tactic in the SMT-LIB file:");
        widgets::segmented(
            ui,
            &mut self.tactic,
            &[
                (Tactic::Z3Default, "default"),
                (Tactic::Qffd, "qffd"),
                (Tactic::Qflia, "qflia"),
            ],
        );
        let Some(instance) = instance.filter(|_| cnf || smt) else {
            return;
        };
        let (syntax, extension) = if cnf {
            (Syntax::Dimacs, "cnf")
        } else {
            (Syntax::SmtLib(self.tactic), "smt2")
        };
        let tactic = if cnf {
            String::new()
        } else {
            format!(" --tactic {}", self.tactic)
        };
        files.ask_to_write(
            Request::save("Export the formula", instance.file_stem(), extension),
            move |path, control| {
                let command = format!(
                    "{} --{extension} {}{tactic} --skip-solver",
                    instance.command(),
                    name_of(path)
                );
                write_formula(&instance, syntax, &command, path, control)
                    .map(|()| vec![path.to_owned()])
            },
        );
    }

    pub fn show(&mut self, ui: &mut Ui, files: &mut Files, modes: impl FnOnce(&mut Ui)) {
        let refuted = self.answer().filter(|answer| {
            answer.is_unsat
                && !answer.is_undecided()
                && self.inputs.instance().as_ref() == Ok(&answer.instance)
        });
        let (refuted, is_idle, mut clicks) = (
            refuted.map(|answer| answer.instance.clone()),
            !self.is_busy(),
            [false; 2],
        );
        self.slot.show(ui, modes, |ui| {
            if refuted.is_some() {
                clicks = widgets::row(ui, |ui| {
                    ["Check the refutation", "Save a DRAT proof…"]
                        .map(|label| Button::new(label).enabled(is_idle).clicked(ui))
                });
            }
        });
        match (clicks, refuted) {
            ([true, _], _) => self.run(sat::solve_and_check),
            ([_, true], Some(instance)) => files.ask_to_write(
                Request::save("Save the proof", instance.file_stem(), "drat"),
                move |path, control| {
                    Ok(solve_into_proof(&instance, path, control)?
                        .is_unsat
                        .then(|| path.to_owned())
                        .into_iter()
                        .collect())
                },
            ),
            _ => {}
        }
    }
}
