//! The Plan mode: the plan that Oddments makes for the question.

use std::sync::Arc;

use egui::Ui;

use super::inputs::Inputs;
use super::state::State;
use crate::document::{Content, Document};
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::wording::Summary;

pub const PLAN_ID: &str = "Plan";

pub struct Plan;

pub fn show_inputs(ui: &mut Ui, context: &mut Context<State>) {
    context.shared.edit_inputs(ui, Inputs::show_puzzle);
    context.course.show(ui);
    context.shared.edit_inputs(ui, Inputs::show_plan_kind);
}

impl Mode<State> for Plan {
    fn names(&self) -> Names {
        Names {
            folds_its_reason: true,
            ..Names::new(PLAN_ID, "Plan", Role::Telling)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        show_inputs(ui, context);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        context.shared.plan.detail(place);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        context.shared.plan.playback(place);
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.plan.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.plan.picture(ui);
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        state.plan.document()
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let Content::Oddball(answer) = &document.content else {
            return false;
        };
        // An impossible question has no plan, and opens in Why.
        if !answer.is_built() || answer.played().is_none() {
            return false;
        }
        state.open(Arc::clone(answer), &document.view);
        true
    }

    fn is_busy(&self, state: &State) -> bool {
        state.plan.is_busy()
    }
}
