//! A plan that is worked out in the background. The last good one stays in view meanwhile.

use std::sync::{Arc, Mutex};

use egui::Ui;

use super::plan_view::PlanView;
use crate::control::Control;
use crate::document::{Content, Document, OddballDocument, View};
use crate::gui::argument_view::ArgumentView;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::widgets::{self, Button};
use crate::oddball::Progress;
use crate::wording::Summary;

/// A closure that makes a document from the inputs it captured, or says why they give none. It is
/// called again if the user stops it and then wants it after all.
pub trait Work:
    Fn(&Control<Progress>) -> Result<OddballDocument, Refusal> + Send + Sync + 'static
{
}

impl<F: Fn(&Control<Progress>) -> Result<OddballDocument, Refusal> + Send + Sync + 'static> Work
    for F
{
}

pub struct PlanSlot {
    stage: Stage,
    /// The last plan that was ready. It is for the latest inputs only at [`Stage::Ready`].
    plan: Option<PlanView>,
    runner: Runner,
    /// Locked by the running job, so that this slot's jobs run one at a time.
    turn: Arc<Mutex<()>>,
    /// Where to start in the plan that is being worked out.
    wanted_view: View,
}

/// How the work on the latest inputs stands.
enum Stage {
    Working {
        job: Job<PlanView, Progress, Refusal>,
        work: Arc<dyn Work>,
    },
    Stopped(Arc<dyn Work>),
    Failed(Refusal),
    Ready,
}

impl PlanSlot {
    /// A slot that starts on `work`.
    pub fn new(runner: Runner, work: impl Work) -> Self {
        let mut slot = Self {
            stage: Stage::Failed(Refusal::Outdated),
            plan: None,
            runner,
            turn: Arc::default(),
            wanted_view: View::default(),
        };
        slot.work_out(work);
        slot
    }

    /// Has the plan that is being worked out start at `view`.
    #[must_use]
    pub fn starting_at(self, view: View) -> Self {
        Self {
            wanted_view: view,
            ..self
        }
    }

    pub fn work_out(&mut self, work: impl Work) {
        self.wanted_view = View::default();
        self.start(Arc::new(work));
    }

    /// The user can type faster than the work runs. So each job waits for the running one to end,
    /// and is skipped if newer inputs have come by then.
    fn start(&mut self, work: Arc<dyn Work>) {
        // Dropping the running job first stops it, so that its turn ends soon.
        self.stage = Stage::Stopped(Arc::clone(&work));

        let turn = Arc::clone(&self.turn);
        let workers_copy = Arc::clone(&work);
        let job = self.runner.start(move |control| {
            let _turn = turn.lock();
            if control.should_stop() {
                return Err(Refusal::Outdated);
            }
            Ok(PlanView::new(Arc::new(workers_copy(control)?)))
        });
        self.stage = Stage::Working { job, work };
    }

    pub fn set(&mut self, document: Arc<OddballDocument>, view: &View) {
        self.take(PlanView::new(document).at(view));
    }

    fn take(&mut self, plan: PlanView) {
        self.plan = Some(plan);
        self.stage = Stage::Ready;
    }

    fn is_ready(&self) -> bool {
        matches!(self.stage, Stage::Ready)
    }

    /// The row and the step that are chosen in the plan for the latest inputs.
    pub fn view(&self) -> View {
        match &self.plan {
            Some(plan) if self.is_ready() => plan.view(),
            _ => self.wanted_view.clone(),
        }
    }

    /// Takes in the result of the work, if it is there.
    pub fn poll(&mut self, ctx: &egui::Context) {
        let Stage::Working { job, .. } = &mut self.stage else {
            return;
        };
        match job.finished(ctx) {
            Some(Ok(plan)) => self.take(plan.at(&self.wanted_view)),
            Some(Err(cause)) => self.stage = Stage::Failed(cause),
            None => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(&self.stage, Stage::Working { job, .. } if job.is_running())
    }

    /// The document in view, which may be for earlier inputs.
    pub fn shown(&self) -> Option<&OddballDocument> {
        Some(self.plan.as_ref()?.document())
    }

    /// The document for the latest inputs, once it is there.
    pub fn ready(&self) -> Option<&OddballDocument> {
        self.shown().filter(|_| self.is_ready())
    }

    /// The document for the latest inputs, or why there is none.
    pub fn document(&self) -> Result<Document, NothingToWrite> {
        match (&self.stage, &self.plan) {
            (Stage::Ready, Some(plan)) => {
                let content = Content::Oddball(Arc::clone(plan.document()));
                Ok(Document::of(content).seen_at(plan.view()))
            }
            (Stage::Failed(cause), _) => Err(cause.clone().into()),
            _ => Err(NothingToWrite::NoAnswerYet),
        }
    }

    pub fn detail(&mut self, place: DetailPlace) {
        if let Some(plan) = &mut self.plan {
            plan.detail(place);
        }
    }

    pub fn playback(&mut self, place: BarPlace) {
        if let Some(plan) = &mut self.plan {
            plan.playback(place);
        }
    }

    /// The plan for the latest inputs, once it is there.
    pub fn ready_view(&mut self) -> Option<&mut PlanView> {
        let is_ready = self.is_ready();
        self.plan.as_mut().filter(|_| is_ready)
    }

    pub fn argument(&mut self) -> Option<&mut ArgumentView> {
        self.plan.as_mut()?.argument.as_mut()
    }

    /// The step of the argument in view, which may be for earlier inputs.
    pub fn view_of_argument(&self) -> View {
        let argument = self.plan.as_ref().and_then(|plan| plan.argument.as_ref());
        argument.map(ArgumentView::view).unwrap_or_default()
    }

    pub fn heading(&self) -> Summary {
        match &self.plan {
            Some(plan) => plan.summary().clone(),
            None => Summary::new("There is no plan yet", ""),
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        self.show_status(ui);
        match (&mut self.plan, &self.stage) {
            (Some(plan), _) => plan.picture(ui),
            (None, Stage::Failed(cause)) => frame::placeholder(ui, &cause.to_string()),
            (None, _) => frame::placeholder(ui, "There is no plan to show yet."),
        }
    }

    /// Says why the picture is not of the latest inputs, and offers to stop or resume the work.
    pub fn show_status(&mut self, ui: &mut Ui) {
        let caveat = match self.plan {
            Some(_) => " This answer is for an earlier input.",
            None => "",
        };
        match &self.stage {
            Stage::Working { job, work } if job.is_slow() => {
                let progress = job.progress();
                let doing = progress.map_or("Working it out".to_owned(), Progress::in_words);
                widgets::progress(
                    ui,
                    progress.map(Progress::share_done),
                    &format!("{doing}.{caveat}"),
                );
                if Button::new("Stop").clicked(ui) {
                    self.stage = Stage::Stopped(Arc::clone(work));
                }
            }
            Stage::Stopped(work) => {
                widgets::error(ui, &format!("The search was stopped.{caveat}"));
                if Button::new("Work it out").clicked(ui) {
                    self.start(Arc::clone(work));
                }
            }
            Stage::Failed(_) if self.plan.is_none() => {}
            Stage::Failed(cause) if cause.is_about_an_input() => frame::stale_warning(ui, cause),
            Stage::Failed(cause) => widgets::error(ui, &format!("{cause}{caveat}")),
            Stage::Working { .. } | Stage::Ready => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::{Duration, Instant};

    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::gui::install_theme;
    use crate::oddball::Submission;

    fn window_on(slot: PlanSlot) -> Harness<'static, PlanSlot> {
        let show = |ui: &mut Ui, slot: &mut PlanSlot| {
            slot.poll(ui.ctx());
            slot.picture(ui);
        };
        Harness::builder()
            .with_context_setup(install_theme)
            .build_ui_state(show, slot)
    }

    fn step_until_it_shows(window: &mut Harness<PlanSlot>, words: &str) {
        // This only ends a test that would otherwise hang, so it is far longer than any run takes.
        const PATIENCE: Duration = Duration::from_secs(60);

        let began = Instant::now();
        while window.query_by_label_contains(words).is_none() {
            assert!(began.elapsed() < PATIENCE, "{words:?} never appeared");
            window.step();
        }
    }

    #[test]
    fn slow_work_can_be_stopped_and_taken_up_again() {
        let (release, gate) = mpsc::channel::<()>();
        let gate = Mutex::new(gate);
        let work = move |_: &Control<Progress>| {
            gate.lock().unwrap().recv().ok();
            let submission = Submission {
                text: "1 v 2\n1 v 3".to_owned(),
                ..Submission::default()
            };
            Ok(OddballDocument::review(submission).unwrap())
        };
        let mut window = window_on(PlanSlot::new(Runner::Threads, work));

        step_until_it_shows(&mut window, "Stop");
        window.get_by_label("Stop").click_accesskit();
        window.run_steps(2);
        assert!(!window.state().is_busy());
        assert!(window.state().document().is_err());

        drop(release);
        window.get_by_label("Work it out").click_accesskit();
        step_until_it_shows(&mut window, "Ball 3 in weighing 2");
        assert!(window.state().document().is_ok());
    }

    #[test]
    fn a_panic_is_shown_as_an_error() {
        let mut window = window_on(PlanSlot::new(
            Runner::Repeatable,
            |_: &Control<Progress>| panic!("out of range"),
        ));
        window.run_steps(6);
        window.get_by_label_contains("a fault in Oddments: out of range");
        assert!(!window.state().is_busy());
    }
}
