//! The search for more rows of the table in the last step of Why, in a harder variant.

use std::time::Duration;

use egui::Ui;

use super::plan_view::PlanView;
use crate::gui::files::Notice;
use crate::gui::jobs::{Job, Runner};
use crate::oddball::{Progress, Question, Reach};

/// The longest that the table is worked on. Each row takes several times the last.
const TIME_FOR_REACH: Duration = Duration::from_secs(4);

pub struct Reaching {
    runner: Runner,
    job: Job<Vec<Reach>, Progress>,
    question: Option<Question>,
}

impl Reaching {
    pub fn new(runner: Runner) -> Self {
        Self {
            runner,
            job: Job::default(),
            question: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Searches while `plan` has that step in view, and hands it the result.
    pub fn update(&mut self, ui: &Ui, plan: Option<&mut PlanView>, notice: &mut Notice) {
        let Some(view) = plan.filter(|it| it.wants_full_reach()) else {
            self.job = Job::default();
            return;
        };

        let question = view.document().question;
        if self.question.replace(question) != Some(question) || !self.job.is_running() {
            self.job = self.runner.start(move |control| {
                Ok(Reach::full_table(
                    &question,
                    &control.within(TIME_FOR_REACH),
                ))
            });
        }
        if let Some(table) = self.job.finished(ui.ctx()) {
            view.show_full_reach(&notice.unless_failed(table).unwrap_or_default());
        }
    }
}
