//! The Why mode: the argument for the answer.

use std::sync::Arc;
use std::time::Duration;

use egui::Ui;

use super::plan::{self, PLAN_ID};
use super::state::State;
use crate::document::{Content, Document};
use crate::gui::argument_view::WHY_ID;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::oddball::{Progress, Question, Reach};
use crate::wording::Summary;

/// The longest that the last step's table is worked on. Each row takes several times the last.
const TIME_FOR_REACH: Duration = Duration::from_secs(4);

pub struct Why {
    runner: Runner,
    /// The search for more rows of that table, in a harder variant, and the question that it is for.
    reaching: Job<Vec<Reach>, Progress>,
    reaching_for: Option<Question>,
}

impl Why {
    pub fn new(runner: Runner) -> Self {
        Self {
            runner,
            reaching: Job::default(),
            reaching_for: None,
        }
    }
}

impl Mode<State> for Why {
    fn names(&self) -> Names {
        Names {
            inputs_id: PLAN_ID,
            ..Names::new(WHY_ID, "Why", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        plan::show_inputs(ui, context);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        let view = context.shared.plan.ready_view();
        let Some(view) = view.filter(|view| view.wants_full_reach()) else {
            self.reaching = Job::default();
            return;
        };

        let question = view.document().question;
        if self.reaching_for.replace(question) != Some(question) || !self.reaching.is_running() {
            self.reaching = self.runner.start(move |control| {
                Ok(Reach::full_table(
                    &question,
                    &control.within(TIME_FOR_REACH),
                ))
            });
        }
        if let Some(table) = self.reaching.finished(ui.ctx()) {
            view.show_full_reach(&table.unwrap_or_default());
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        if let Some(argument) = context.shared.plan.argument() {
            argument.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        if let Some(argument) = context.shared.plan.argument() {
            argument.playback(place);
        }
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.plan.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.plan.picture_of_argument(ui);
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        Ok(state
            .plan
            .document()?
            .seen_at(state.plan.view_of_argument()))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        match &document.content {
            Content::Oddball(answer) if answer.is_built() => {
                state.open(Arc::clone(answer), &document.view);
                true
            }
            _ => false,
        }
    }

    fn is_busy(&self, state: &State) -> bool {
        state.plan.is_busy() || self.reaching.is_running()
    }
}
