//! The Tree mode: the plan as a decision tree.

use egui::Ui;

use super::state::{PlanChoiceIs, Playing, State};
use crate::document::Document;
use crate::eggdrop::{Strategy, first_where};
use crate::gui::cached::Cached;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::NothingToWrite;
use crate::gui::tree_view::TreeView;
use crate::scene::eggdrop::DropNode;
use crate::wording::Summary;
use crate::words::grouped;

/// The tree shows this many drops of a case at a time.
const DROPS_A_PAGE: u64 = 32;

#[derive(Default)]
pub struct Tree {
    view: Cached<Strategy, TreeView<DropNode>>,
}

impl Tree {
    fn show(&mut self, ui: &mut Ui, Playing { strategy, case }: &mut Playing) {
        // With one egg left, the rest of the case is a single leaf.
        let run = case.run();
        let last = first_where(0, case.drops_made(), |count| {
            run.situation(count).cell.eggs <= 1
        });
        // A page starts where the one before ends, so that there is always a drop on it.
        let first = last.saturating_sub(1) / DROPS_A_PAGE * DROPS_A_PAGE;
        let path: Vec<DropNode> = (first..=last)
            .map(|count| DropNode::on(run, count))
            .collect();
        let title = match first {
            0 => "The whole strategy".to_owned(),
            _ => format!("From drop {} on", grouped(first + 1)),
        };

        let view = self.view.get(*strategy, TreeView::default);
        if let Some(node) = frame::filling_card(ui, |ui| view.show(ui, &title, strategy, &path)) {
            case.go_to(node.now);
        }
    }
}

impl Mode<State> for Tree {
    fn names(&self) -> Names {
        Names::new("Tree", "Tree")
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Offered);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        context.shared.case_detail(place);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        context.shared.case_playback(place);
    }

    fn heading(&self, state: &State) -> Summary {
        state.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context
            .shared
            .picture(ui, |ui, playing| self.show(ui, playing));
    }

    fn slide_title(&self, state: &State) -> String {
        state.slide_title()
    }

    fn slide(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.case_slide(ui);
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        let mut document = state.document()?;
        document.view = document.view.in_mode(self.names().id);
        Ok(document)
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        state.open(document)
    }
}
