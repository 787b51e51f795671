//! A formula's answer, and the search or import that may bring a better one.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::control::Control;
use crate::disk::{FileError, read_text};
use crate::document::{Content, Document, OddballDocument, View};
use crate::gui::files::name_of;
use crate::gui::jobs::{Job, Panicked, Runner, Timed};
use crate::gui::oddball::plan_slot::{PlanSlot, Work};
use crate::gui::refusal::Refusal;
use crate::oddball::sat::{
    CERTIFICATE_LIMIT_MB, CertificateError, Claim, Evidence, Instance, Origin, SatAnswer, SatError,
    read_certificate,
};
use crate::oddball::{Labels, Progress};

const MOST_VERDICTS_KEPT: usize = 10;

/// An instance, or why the inputs give none.
type Posed = Result<Instance, Refusal>;

/// Why a search or an import gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Inputs(#[from] Refusal),
    #[error(transparent)]
    Solver(#[from] SatError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("Can't use {}. {cause}", name_of(path))]
    Certificate {
        path: PathBuf,
        cause: CertificateError,
    },
    #[error(transparent)]
    Panicked(#[from] Panicked),
}

/// One of the ways to run the solver.
pub type Search = fn(&Instance, &Control) -> Result<SatAnswer, SatError>;

pub struct Solving {
    /// Holds the answer in view, which stays there if `job` fails or is stopped.
    pub slot: PlanSlot,
    pub job: Job<Arrival, (), Trouble>,
    /// Why the latest search or import brought no answer. It goes when the next one starts.
    pub complaint: Option<String>,
    /// How long the solver took for the answer, if that came from the solver.
    pub solver_time: Option<Duration>,
    /// The latest answers with a verdict, oldest first. One may have taken hours, so it outlives a
    /// change of the inputs, and comes back with its formula.
    verdicts: Vec<SatAnswer>,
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
            complaint: None,
            solver_time: None,
            verdicts: Vec::new(),
            posed,
            labels,
            runner,
        }
    }

    /// Takes up the verdicts that [`Self::to_remember`] gave in the last run.
    pub fn remember(&mut self, documents: &[String], view: &View) {
        for json in documents {
            if let Ok(Content::Oddball(verdict)) =
                Document::from_json(json).map(|read| read.content)
            {
                self.verdicts.extend(verdict.as_sat().cloned());
            }
        }
        self.show_verdict_if_it_fits(view);
    }

    pub fn to_remember(&self) -> Vec<String> {
        let as_json = |answer: &SatAnswer| {
            Document::of(OddballDocument::of_sat(answer.clone(), self.labels.clone())).to_json()
        };
        self.verdicts.iter().map(as_json).collect()
    }

    /// Turns to a new formula, and drops any work on the old one.
    pub fn pose(&mut self, posed: Posed) {
        self.slot
            .work_out(measuring(posed.clone(), self.labels.clone()));
        self.start_afresh(posed);
        self.show_verdict_if_it_fits(&View::default());
    }

    fn show_verdict_if_it_fits(&mut self, view: &View) {
        let fits = |answer: &&SatAnswer| self.posed.as_ref().ok() == Some(&answer.instance);
        if let Some(answer) = self.verdicts.iter().find(fits) {
            self.show_answer(answer.clone(), view);
        }
    }

    pub fn open(&mut self, answer: &SatAnswer, labels: &Labels, view: &View) {
        self.labels = labels.clone();
        self.start_afresh(Ok(answer.instance.clone()));
        self.show_answer(answer.clone(), view);
    }

    fn start_afresh(&mut self, posed: Posed) {
        self.posed = posed;
        self.job = Job::default();
        self.complaint = None;
        self.solver_time = None;
    }

    pub fn relabel(&mut self, labels: Labels) {
        self.labels = labels;
        if let Some(answer) = self.answer().cloned() {
            self.show_answer(answer, &self.slot.view());
        }
    }

    /// The answer in view, if it is for the present formula.
    pub fn answer(&self) -> Option<&SatAnswer> {
        let answer = self.slot.shown()?.as_sat()?;
        (self.posed.as_ref().ok() == Some(&answer.instance)).then_some(answer)
    }

    pub fn run(&mut self, search: Search) {
        let posed = self.posed.clone();
        self.complaint = None;
        self.job = self.runner.start(move |control| {
            let answer = search(&posed?, control)?;
            Ok(Arrival {
                answer,
                origin: Origin::Solver,
            })
        });
    }

    pub fn import(&mut self, path: PathBuf) {
        let posed = self.posed.clone();
        self.complaint = None;
        self.job = self.runner.start(move |_| {
            let text = read_text(&path, CERTIFICATE_LIMIT_MB)?;
            let answer = read_certificate(&posed?, &text)
                .map_err(|cause| Trouble::Certificate { path, cause })?;
            Ok(Arrival {
                answer,
                origin: Origin::Certificate,
            })
        });
    }

    /// Takes in the results of background work.
    pub fn poll(&mut self, ctx: &egui::Context) {
        self.slot.poll(ctx);
        let Some(Timed { result, took }) = self.job.finished_timed(ctx) else {
            return;
        };
        let Arrival { answer, origin } = match result {
            Ok(arrival) => arrival,
            Err(cause) => return self.complaint = Some(cause.to_string()),
        };
        if let Some(reason) = self.reason_to_pass_over(&answer) {
            return self.complaint = Some(reason.to_owned());
        }
        self.solver_time = (origin == Origin::Solver).then_some(took);
        self.show_answer(answer, &View::default());
    }

    /// Why `new` must not replace the answer in view, if it must not: a claim of UNSAT can't
    /// replace a plan, nor a certificate's word a checked proof, nor an undecided answer a verdict.
    fn reason_to_pass_over(&self, new: &SatAnswer) -> Option<&'static str> {
        let known = self.answer().filter(|answer| !answer.is_undecided())?;
        if new.claims_unsat() && !known.claims_unsat() {
            Some(
                "The certificate claims UNSAT, but the plan shown disproves it. \
                 It must be for another formula.",
            )
        } else if evidence(known) == Some(Evidence::CheckedProof)
            && evidence(new) == Some(Evidence::Word(Origin::Certificate))
        {
            Some("The certificate claims UNSAT too. The checked proof says more, so it stays.")
        } else if new.is_undecided() {
            Some("That run has no verdict, so the earlier one stays.")
        } else {
            None
        }
    }

    fn show_answer(&mut self, answer: SatAnswer, view: &View) {
        if !answer.is_undecided() {
            self.verdicts
                .retain(|other| other.instance != answer.instance);
            self.verdicts.push(answer.clone());
            if self.verdicts.len() > MOST_VERDICTS_KEPT {
                self.verdicts.remove(0);
            }
        }
        let document = OddballDocument::of_sat(answer, self.labels.clone());
        self.slot.set(Arc::new(document), view);
    }
}

fn evidence(answer: &SatAnswer) -> Option<Evidence> {
    match answer.claim() {
        Claim::Unsat(refutation) => Some(refutation.evidence),
        _ => None,
    }
}

/// The work of counting a formula's clauses, without solving it.
fn measuring(posed: Posed, labels: Labels) -> impl Work {
    move |_: &Control<Progress>| {
        Ok(OddballDocument::of_sat(
            SatAnswer::not_run(&posed.clone()?),
            labels.clone(),
        ))
    }
}
