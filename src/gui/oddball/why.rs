//! The Why mode: the argument for the answer.

use std::sync::Arc;

use egui::Ui;

use super::plan::{self, PLAN_ID};
use super::state::State;
use crate::document::{Content, Document};
use crate::gui::argument_view::WHY_ID;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::NothingToWrite;
use crate::wording::Summary;

pub struct Why;

impl Mode<State> for Why {
    fn names(&self) -> Names {
        Names {
            inputs_id: PLAN_ID,
            ..Names::new(WHY_ID, "Why")
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        plan::show_inputs(ui, context.shared);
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

    fn slide_title(&self, state: &State) -> String {
        state.plan.slide_title()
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
        state.plan.is_busy()
    }
}
