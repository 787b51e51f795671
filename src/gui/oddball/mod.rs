//! The Oddball tab.

mod inputs;
mod narration;
mod plan_view;
mod scales_view;

use std::sync::Arc;

use egui::Ui;
pub use inputs::Inputs;
use plan_view::PlanView;

use super::frame;
use super::jobs::Job;
use crate::document::{Document, OddballDocument, Summary};

pub struct OddballTab {
    pub inputs: Inputs,
    /// The answer to the latest inputs that made sense.
    plan: Result<PlanView, String>,
    solving: Job<Result<PlanView, String>>,
}

impl OddballTab {
    pub fn new(inputs: Inputs) -> Self {
        let mut tab =
            Self {
                inputs, plan: Err("Working out the plan…".to_owned()), solving: Job::default()
            };
        if tab.inputs.question().is_err() {
            tab.inputs = Inputs::default();
        }
        tab.solve();
        tab
    }

    pub fn open(&mut self, document: Arc<OddballDocument>) {
        self.inputs.set_question(&document.question, &document.labels);
        (self.plan, self.solving) = (Ok(PlanView::new(document)), Job::default());
    }

    pub fn document(&self) -> Result<Document, String> {
        self.plan
            .as_ref()
            .map(|view| Document::Oddball(Arc::clone(&view.document)))
            .map_err(String::clone)
    }

    pub fn is_busy(&self) -> bool {
        self.solving.is_running()
    }

    fn solve(&mut self) {
        if let Ok(question) = self.inputs.question() {
            let labels = self.inputs.labels();
            self.solving = Job::start(move |_| {
                OddballDocument::solve(question, labels)
                    .map(|document| PlanView::new(document.into()))
                    .map_err(|error| error.to_string())
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        frame::question(ui, "oddball", |ui| {
            if self.inputs.show(ui) {
                self.solve();
            }
        });
        if let Some(plan) = self.solving.finished(ui.ctx()) {
            self.plan = plan;
        }
        match &mut self.plan {
            Ok(view) => {
                view.side_and_bar(ui);
                frame::centre(ui, &view.summary.clone(), |ui| view.picture(ui));
            }
            Err(message) => frame::centre(ui, &Summary::new("Oddball", ""), |ui| {
                frame::placeholder(ui, message)
            }),
        }
    }
}
