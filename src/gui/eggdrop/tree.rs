//! The plan as a decision tree.

use egui::Ui;

use super::state::Playing;
use crate::eggdrop::{Strategy, first_where};
use crate::gui::cached::Cached;
use crate::gui::frame;
use crate::gui::tree_view::TreeView;
use crate::scene::eggdrop::DropNode;
use crate::words::grouped;

/// The tree shows this many drops of a case at a time.
const DROPS_A_PAGE: u64 = 32;

#[derive(Default)]
pub struct Tree {
    view: Cached<Strategy, TreeView<DropNode>>,
}

impl Tree {
    /// Fills a card. `controls` stand at the end of its title row.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        Playing { strategy, case }: &mut Playing,
        controls: impl FnOnce(&mut Ui),
    ) {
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
            0 => "The whole plan".to_owned(),
            _ => format!("From drop {} on", grouped(first + 1)),
        };

        let view = self.view.get(*strategy, TreeView::default);
        frame::title_row(ui, &title, |ui| {
            view.zoom_buttons(ui);
            controls(ui);
        });
        if let Some(node) = view.show(ui, strategy, &path) {
            case.go_to(node.now);
        }
    }
}
