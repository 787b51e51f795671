//! A plan that is worked out in the background. The last good one stays in view meanwhile.

use std::sync::{Arc, Mutex};

use egui::Ui;

use super::plan_view::PlanView;
use crate::document::{Document, OddballDocument, Summary};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::mode::no_answer;
use crate::gui::widgets;

/// A closure that makes a document from the inputs it captured, or says why they give none.
pub trait Work: FnOnce() -> Result<OddballDocument, String> + Send + 'static {}

impl<F: FnOnce() -> Result<OddballDocument, String> + Send + 'static> Work for F {}

pub struct PlanSlot {
    stage: Stage,
    runner: Runner,
    /// Locked by the running job, so that this slot's jobs run one at a time.
    turn: Arc<Mutex<()>>,
}

/// How the work on the latest inputs stands. `earlier` is the last plan that was ready.
enum Stage {
    Working {
        job: Job<Result<PlanView, String>>,
        earlier: Option<PlanView>,
    },
    Failed {
        cause: String,
        earlier: Option<PlanView>,
    },
    Ready(PlanView),
}

impl Stage {
    /// A placeholder with no job and no plan.
    fn empty() -> Self {
        Self::Working {
            job: Job::default(),
            earlier: None,
        }
    }

    fn view(&self) -> Option<&PlanView> {
        match self {
            Self::Working { earlier, .. } | Self::Failed { earlier, .. } => earlier.as_ref(),
            Self::Ready(view) => Some(view),
        }
    }

    fn view_mut(&mut self) -> Option<&mut PlanView> {
        match self {
            Self::Working { earlier, .. } | Self::Failed { earlier, .. } => earlier.as_mut(),
            Self::Ready(view) => Some(view),
        }
    }

    fn into_view(self) -> Option<PlanView> {
        match self {
            Self::Working { earlier, .. } | Self::Failed { earlier, .. } => earlier,
            Self::Ready(view) => Some(view),
        }
    }
}

impl PlanSlot {
    /// A slot that starts on `work`.
    pub fn new(runner: Runner, work: impl Work) -> Self {
        let mut slot = Self {
            stage: Stage::empty(),
            runner,
            turn: Arc::default(),
        };
        slot.work_out(work);
        slot
    }

    /// Starts `work` in the background. It is too short to need a Stop button, but the user can
    /// type faster than it runs. So each job waits for the running one to end, and is skipped if
    /// newer inputs have come by then.
    pub fn work_out(&mut self, work: impl Work) {
        let earlier = std::mem::replace(&mut self.stage, Stage::empty()).into_view();
        let turn = Arc::clone(&self.turn);
        let job = self.runner.start(move |control| {
            let _turn = turn.lock();
            if control.should_stop() {
                return Err("The inputs have changed.".to_owned());
            }
            Ok(PlanView::new(Arc::new(work()?)))
        });
        self.stage = Stage::Working { job, earlier };
    }

    pub fn set(&mut self, document: Arc<OddballDocument>) {
        self.stage = Stage::Ready(PlanView::new(document));
    }

    /// Takes in the result of the work, if it is there.
    pub fn poll(&mut self, ctx: &egui::Context) {
        let Stage::Working { job, earlier } = &mut self.stage else {
            return;
        };
        match job.finished(ctx) {
            Some(Ok(view)) => self.stage = Stage::Ready(view),
            Some(Err(cause)) => {
                self.stage = Stage::Failed {
                    cause,
                    earlier: earlier.take(),
                }
            }
            None => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(&self.stage, Stage::Working { job, .. } if job.is_running())
    }

    /// Why the latest inputs gave no plan.
    pub fn failure(&self) -> Option<&str> {
        match &self.stage {
            Stage::Failed { cause, .. } => Some(cause),
            Stage::Working { .. } | Stage::Ready(_) => None,
        }
    }

    /// The document in view, which may be for earlier inputs.
    pub fn shown(&self) -> Option<&OddballDocument> {
        Some(self.stage.view()?.document())
    }

    /// The document for the latest inputs, or why there is none.
    pub fn document(&self) -> Result<Document, String> {
        match &self.stage {
            Stage::Working { .. } => Err("There is no answer to write yet.".to_owned()),
            Stage::Failed { cause, .. } => Err(no_answer(cause)),
            Stage::Ready(view) => Ok(Document::Oddball(Arc::clone(view.document()))),
        }
    }

    pub fn detail(&mut self, place: DetailPlace) {
        if let Some(view) = self.stage.view_mut() {
            view.detail(place);
        }
    }

    pub fn playback(&mut self, place: BarPlace) {
        if let Some(view) = self.stage.view_mut() {
            view.playback(place);
        }
    }

    pub fn heading(&self) -> Summary {
        match self.stage.view() {
            Some(view) => view.summary().clone(),
            None => Summary::new("Oddball", "No plan yet."),
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        match &mut self.stage {
            Stage::Ready(view) => view.picture(ui),
            Stage::Working { earlier: None, .. } => frame::placeholder(ui, "Working it out…"),
            Stage::Failed {
                cause,
                earlier: None,
            } => frame::placeholder(ui, cause),
            Stage::Working {
                job,
                earlier: Some(view),
            } => {
                if job.is_slow() {
                    let words = "Working it out. This answer is for an earlier input.";
                    widgets::progress(ui, None, words);
                }
                view.picture(ui);
            }
            Stage::Failed {
                earlier: Some(view),
                ..
            } => {
                frame::stale_warning(ui);
                view.picture(ui);
            }
        }
    }
}
