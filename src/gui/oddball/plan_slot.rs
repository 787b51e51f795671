//! A plan that is worked out in the background. The last good one stays in view meanwhile.

use std::sync::Arc;

use egui::Ui;

use super::plan_view::PlanView;
use crate::control::Control;
use crate::document::{Document, OddballDocument, Summary};
use crate::gui::frame;
use crate::gui::jobs::Job;

#[derive(Default)]
pub struct PlanSlot {
    view: Option<PlanView>,
    /// Why the latest inputs gave no plan.
    pub error: Option<String>,
    pub job: Job<Result<PlanView, String>>,
}

impl PlanSlot {
    pub fn work_out(
        &mut self,
        work: impl FnOnce(&Control) -> Result<OddballDocument, String> + Send + 'static,
    ) {
        self.job = Job::start(move |control| Ok(PlanView::new(work(control)?.into())));
    }

    pub fn set(&mut self, document: Arc<OddballDocument>) {
        *self = Self { view: Some(PlanView::new(document)), ..Self::default() };
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    pub fn shown(&self) -> Option<&Arc<OddballDocument>> {
        Some(&self.view.as_ref()?.document)
    }

    pub fn document(&self) -> Result<Document, String> {
        match (&self.error, self.shown()) {
            (None, Some(document)) if !self.is_busy() => {
                Ok(Document::Oddball(Arc::clone(document)))
            }
            (Some(error), _) => Err(format!("There is no answer to write. {error}")),
            _ => Err("There is no answer to write yet.".to_owned()),
        }
    }

    pub fn poll(&mut self, ctx: &egui::Context) {
        match self.job.finished(ctx) {
            Some(Ok(view)) => (self.view, self.error) = (Some(view), None),
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    /// Everything but the left panel. `above` goes just over the picture.
    pub fn show(&mut self, ui: &mut Ui, modes: impl FnOnce(&mut Ui), above: impl FnOnce(&mut Ui)) {
        let Some(view) = &mut self.view else {
            return frame::without_picture(
                ui,
                &Summary::new("Oddball", "No plan yet."),
                modes,
                self.error.as_deref().unwrap_or("Working it out…"),
            );
        };
        view.side_and_bar(ui);
        frame::centre(ui, &view.summary.clone(), modes, |ui| {
            above(ui);
            if self.error.is_some() {
                frame::stale_warning(ui);
            }
            view.picture(ui);
        });
    }
}
