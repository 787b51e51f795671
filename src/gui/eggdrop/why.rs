//! The Why mode: the argument for the answer.

use egui::Ui;

use super::state::{PlanChoiceIs, State};
use crate::document::Document;
use crate::gui::argument_view::WHY_ID;
use crate::gui::course::CLICK_TO_PLAY;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::wording::Summary;

pub struct Why;

impl Mode<State> for Why {
    fn names(&self) -> Names {
        Names::new(WHY_ID, "Why", Role::Telling)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
        context.course.show(ui, CLICK_TO_PLAY);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        context.shared.argument_detail(place);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        context.shared.argument_playback(place);
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.argument_picture(ui);
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        Ok(state.document()?.seen_at(state.view_of_argument()))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        state.open(document)
    }
}
