//! A formula's answer, and the search or import that may bring a better one.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::control::Control;
use crate::disk::read_text;
use crate::document::OddballDocument;
use crate::gui::files::{Notice, name_of};
use crate::gui::jobs::{Job, Runner, Timed};
use crate::gui::oddball::plan_slot::{PlanSlot, Work};
use crate::oddball::Labels;
use crate::oddball::sat::{
    CERTIFICATE_LIMIT_MB, Instance, Origin, SatAnswer, SatError, read_certificate,
};

/// An instance, or why the inputs give none.
type Posed = Result<Instance, String>;

/// One of the ways to run the solver.
pub type Search = fn(&Instance, &Control) -> Result<SatAnswer, SatError>;

pub struct Solving {
    /// Holds the answer in view, which stays there if `job` fails or is stopped.
    pub slot: PlanSlot,
    pub job: Job<Result<Arrival, String>>,
    /// How long the solver took for the answer, if that came from the solver.
    pub solver_time: Option<Duration>,
    posed: Posed,
    labels: Labels,
    runner: Runner,
}

/// An answer that a job has produced, and whether it came from the solver or a certificate.
pub struct Arrival {
    answer: SatAnswer,
    origin: Origin,
}

impl Solving {
    pub fn new(posed: Posed, labels: Labels, runner: Runner) -> Self {
        Self {
            slot: PlanSlot::new(runner, measuring(posed.clone(), labels.clone())),
            job: Job::default(),
            solver_time: None,
            posed,
            labels,
            runner,
        }
    }

    /// Turns to a new formula, and drops any work on the old one.
    pub fn pose(&mut self, posed: Posed) {
        self.slot
            .work_out(measuring(posed.clone(), self.labels.clone()));
        self.start_afresh(posed);
    }

    pub fn open(&mut self, document: Arc<OddballDocument>, instance: Instance) {
        self.labels = document.labels.clone();
        self.slot.set(document);
        self.start_afresh(Ok(instance));
    }

    fn start_afresh(&mut self, posed: Posed) {
        self.posed = posed;
        self.job = Job::default();
        self.solver_time = None;
    }

    pub fn relabel(&mut self, labels: Labels) {
        self.labels = labels;
        if let Some(answer) = self.answer().cloned() {
            self.show_answer(answer);
        }
    }

    /// The answer in view, if it is for the present formula.
    pub fn answer(&self) -> Option<&SatAnswer> {
        let answer = self.slot.shown()?.as_sat()?;
        (self.posed.as_ref() == Ok(&answer.instance)).then_some(answer)
    }

    pub fn run(&mut self, search: Search) {
        let posed = self.posed.clone();
        self.job = self.runner.start(move |control| {
            let answer = search(&posed?, control).map_err(|error| error.to_string())?;
            Ok(Arrival {
                answer,
                origin: Origin::Solver,
            })
        });
    }

    pub fn import(&mut self, path: PathBuf) {
        let posed = self.posed.clone();
        self.job = self.runner.start(move |_| {
            let text = read_text(&path, CERTIFICATE_LIMIT_MB).map_err(|error| error.to_string())?;
            let answer = read_certificate(&posed?, &text)
                .map_err(|cause| format!("Can't use {}. {cause}", name_of(&path)))?;
            Ok(Arrival {
                answer,
                origin: Origin::Certificate,
            })
        });
    }

    /// Takes in the results of background work, and reports failures in `notice`.
    pub fn poll(&mut self, ctx: &egui::Context, notice: &mut Notice) {
        self.slot.poll(ctx);
        let Some(Timed { result, took }) = self.job.finished_timed(ctx) else {
            return;
        };
        let Arrival { answer, origin } = match result {
            Ok(arrival) => arrival,
            Err(cause) => return notice.warn(cause),
        };
        if let Some(reason) = self.reason_to_pass_over(&answer) {
            return notice.warn(reason);
        }
        self.solver_time = (origin == Origin::Solver).then_some(took);
        self.show_answer(answer);
    }

    /// Why `new` must not replace the answer in view, if it must not: a claim of UNSAT can't
    /// replace a plan, and an undecided answer can't replace a verdict.
    fn reason_to_pass_over(&self, new: &SatAnswer) -> Option<&'static str> {
        let known = self.answer().filter(|answer| !answer.is_undecided())?;
        if new.claims_unsat() && !known.claims_unsat() {
            Some(
                "The certificate claims UNSAT, but the plan shown disproves it. \
                 It must be for another formula.",
            )
        } else if new.is_undecided() {
            Some("That run has no verdict, so the earlier one stays.")
        } else {
            None
        }
    }

    fn show_answer(&mut self, answer: SatAnswer) {
        let document = OddballDocument::of_sat(answer, self.labels.clone());
        self.slot.set(Arc::new(document));
    }
}

/// The work of counting a formula's clauses, without solving it.
fn measuring(posed: Posed, labels: Labels) -> impl Work {
    move || Ok(OddballDocument::of_sat(SatAnswer::not_run(&posed?), labels))
}
