//! What Why needs of the Oddball tab.

use std::sync::Arc;

use egui::Ui;

use super::plan::{self, PLAN_ID};
use super::state::State;
use crate::document::{Content, Document, View};
use crate::gui::argument_view::ArgumentView;
use crate::gui::files::Notice;
use crate::gui::mode::Context;
use crate::gui::refusal::NothingToWrite;
use crate::gui::why::Argued;
use crate::wording::Summary;

impl Argued for State {
    const INPUTS_ID: &str = PLAN_ID;

    fn show_inputs_of_why(ui: &mut Ui, context: &mut Context<Self>) {
        plan::show_inputs(ui, context);
    }

    fn argument(&mut self) -> Option<&mut ArgumentView> {
        self.plan.argument()
    }

    fn view_of_argument(&self) -> View {
        self.plan.view_of_argument()
    }

    fn extend_argument(&mut self, ui: &Ui, notice: &mut Notice) {
        self.reaching.update(ui, self.plan.ready_view(), notice);
    }

    fn show_status(&mut self, ui: &mut Ui) {
        self.plan.show_status(ui);
    }

    fn unusual_rules(&self) -> String {
        let shown = self.plan.shown();
        shown
            .map(|answer| answer.posed_if_unusual())
            .unwrap_or_default()
    }

    fn summary(&self) -> Summary {
        self.plan.heading()
    }

    fn answer(&self) -> Result<Document, NothingToWrite> {
        self.plan.document()
    }

    fn open_answer(&mut self, document: &Document) -> bool {
        match &document.content {
            Content::Oddball(answer) if answer.is_built() => {
                self.open(Arc::clone(answer), &document.view);
                true
            }
            _ => false,
        }
    }

    fn is_working(&self) -> bool {
        self.plan.is_busy() || self.reaching.is_running()
    }
}
