//! A plan that is worked out in the background. The last good one stays in view meanwhile.

use std::sync::{Arc, Mutex};

use egui::Ui;

use super::plan_view::PlanView;

use crate::document::{Document, OddballDocument, Summary};
use crate::gui::jobs::Job;
use crate::gui::{frame, widgets};

#[derive(Default)]
pub struct PlanSlot {
    view: Option<PlanView>,
    /// Why the latest inputs gave no plan.
    pub error: Option<String>,
    job: Job<Result<PlanView, String>>,
    /// Held by the work under way.
    turn: Arc<Mutex<()>>,
}

impl PlanSlot {
    /// The work is too short to need Stop, but keystrokes can outrun it. So it waits its turn, and is
    /// skipped if newer inputs have come by then.
    pub fn work_out(
        &mut self,
        work: impl FnOnce() -> Result<OddballDocument, String> + Send + 'static,
    ) {
        let turn = Arc::clone(&self.turn);
        self.job = Job::start(move |control| {
            let _turn = turn.lock();
            if control.should_stop() {
                return Err("The inputs have changed.".to_owned());
            }
            Ok(PlanView::new(work()?.into()))
        });
    }

    pub fn set(&mut self, document: Arc<OddballDocument>) {
        *self = Self {
            view: Some(PlanView::new(document)),
            ..Self::default()
        };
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
            if self.job.is_slow() {
                widgets::progress(
                    ui,
                    None,
                    "Working it out. This answer is for an earlier input.",
                );
            } else if self.error.is_some() {
                frame::stale_warning(ui);
            }
            view.picture(ui);
        });
    }
}
