//! The Egg drop tab.

mod building_view;
mod explain;
mod heatmap;
mod inputs;
mod plan_view;
mod plot;
mod viewport;

use egui::Ui;
pub use inputs::Inputs;
use plan_view::PlanView;

use super::frame;
use crate::document::{Document, EggDocument, Summary};

pub struct EggTab {
    pub inputs: Inputs,
    /// The answer to the latest inputs that made sense.
    document: Result<EggDocument, String>,
    plan: Option<PlanView>,
}

impl EggTab {
    pub fn new(inputs: Inputs) -> Self {
        let inputs = if inputs.question().is_ok() { inputs } else { Inputs::default() };
        let mut tab = Self { inputs, document: Err(String::new()), plan: None };
        tab.solve();
        tab
    }

    pub fn open(&mut self, document: &EggDocument) {
        self.inputs.set_from(document);
        self.solve();
    }

    /// With the drops of the chosen case, unless they are too many to list.
    pub fn document(&self) -> Result<Document, String> {
        let document = self.document.clone()?;
        let traced = self.plan.as_ref().and_then(|plan| document.with_trace(plan.truth()).ok());
        Ok(Document::Eggdrop(traced.unwrap_or(document).into()))
    }

    fn solve(&mut self) {
        let Ok(question) = self.inputs.question() else { return };
        self.document =
            EggDocument::solve(question, self.inputs.choice).map_err(|error| error.to_string());
        let strategy =
            self.document.as_ref().ok().and_then(EggDocument::answer).map(|answer| answer.strategy);
        self.plan = strategy
            .filter(|strategy| strategy.drops > 0)
            .map(|strategy| PlanView::new(strategy, self.inputs.truth));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        frame::question(ui, "eggdrop", |ui| {
            if self.inputs.show(ui, self.document.as_ref().ok()) {
                self.solve();
            }
        });
        let summary = self
            .document
            .as_ref()
            .map_or_else(|error| Summary::new("Egg drop", error), EggDocument::summary);
        if let Some(plan) = &mut self.plan {
            plan.side_and_bar(ui, &mut self.inputs.truth);
        }
        frame::centre(ui, &summary, |ui| match &mut self.plan {
            Some(plan) => plan.picture(ui),
            None => frame::placeholder(ui, "There are no drops to show."),
        });
    }
}
