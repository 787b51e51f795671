//! The best plan's pictures: the heatmap with the reason for a cell, and the decision tree.

use egui::Ui;

use super::building_view::RECENT_DROPS;
use super::case_view::CaseView;
use super::heatmap::{Heatmap, Marks};
use super::{explain, plot};
use crate::eggdrop::{BreaksAt, Cell, Strategy, first_where};
use crate::gui::tree_view::TreeView;
use crate::gui::{frame, widgets};
use crate::scene::chart::Chart;
use crate::scene::compact;
use crate::scene::tree::DropNode;
use crate::words::grouped;

/// The tree shows this many drops of a case at a time.
const PAGE: u64 = 32;

pub struct PlanView {
    strategy: Strategy,
    pub case: CaseView,
    heatmap: Heatmap,
    /// A cell that was clicked, and the case and step at which it was. Moving on lets go of it.
    selected: Option<(Cell, (BreaksAt, u64))>,
    why: Option<(Cell, Chart)>,
    /// In a low window, which of the heatmap and the chart is shown.
    prefers_why: bool,
    tree: TreeView<DropNode>,
}

impl PlanView {
    /// `strategy` must have a drop to make.
    pub fn new(strategy: Strategy, truth: Option<BreaksAt>) -> Self {
        let case = CaseView::new(strategy.building.floors, truth, move |truth| {
            strategy.trace(truth)
        });
        Self {
            strategy,
            case,
            heatmap: Heatmap::new(strategy.building),
            selected: None,
            why: None,
            prefers_why: false,
            tree: TreeView::default(),
        }
    }

    pub fn heatmap(&mut self, ui: &mut Ui) {
        let (run, step) = (&self.case.run, self.case.playback.step());
        let moment = (self.case.truth(), step);
        self.selected = self
            .selected
            .filter(|&(_, clicked_at)| clicked_at == moment);
        let now = run.situation(step.min(run.drop_count() - 1));
        let planned = self.strategy.next_floor(now).map(|floor| floor - now.safe);
        let cell = self.selected.map_or(now.cell, |(cell, _)| cell);
        // A textbook plan with drops to spare can stray from the cell's own best floors.
        let floor = cell.best_first_floors().map_or(1, |best| {
            planned
                .filter(|floor| cell == now.cell && best.contains(floor))
                .unwrap_or(*best.end())
        });
        let path = (step.saturating_sub(RECENT_DROPS)..=step)
            .map(|count| run.situation(count).cell)
            .collect();
        let [shows_table, shows_why] = frame::two_pictures(
            ui,
            220.0,
            &mut self.prefers_why,
            ["The table", "Why this floor"],
        );
        if shows_table {
            let (marks, height) = (
                Marks {
                    path,
                    explained: Some((cell, floor)),
                },
                ui.available_height() * if shows_why { 0.57 } else { 1.0 },
            );
            if let Some(cell) = frame::card(ui, height, |ui| self.heatmap.show(ui, &marks)) {
                self.selected = Some((cell, moment));
            }
        }
        if shows_why {
            let below = if cell == now.cell { now.safe } else { 0 };
            frame::card(ui, ui.available_height(), |ui| {
                self.why(ui, cell, floor, below)
            });
        }
    }

    /// `below` floors of the building are under those of `cell`.
    fn why(&mut self, ui: &mut Ui, cell: Cell, floor: u64, below: u64) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let counted_from = if below > 0 {
            format!(", {} above the last safe one", compact(floor))
        } else {
            String::new()
        };
        widgets::title(
            ui,
            &format!(
                "{}. Why floor {}{counted_from}?",
                explain::cell_value(cell),
                compact(below + floor)
            ),
        );
        widgets::note(ui, &explain::recurrence(cell, floor));
        self.why = self
            .why
            .take()
            .filter(|(shown, _)| *shown == cell)
            .or_else(|| Some((cell, Chart::why(cell)?)));
        if let Some((_, chart)) = &self.why {
            plot::chart(
                ui,
                "Worst case after each first drop",
                chart,
                Some(floor as f64),
            );
        }
    }

    pub fn tree(&mut self, ui: &mut Ui) {
        let run = &self.case.run;
        let last = first_where(0, self.case.playback.step(), |count| {
            run.situation(count).cell.eggs <= 1
        });
        // A page starts where the one before ends, so that there is always a drop on it.
        let first = last.saturating_sub(1) / PAGE * PAGE;
        let node = |count: u64| {
            (
                run.situation(count),
                count
                    .checked_sub(1)
                    .and_then(|index| Some(run.nth_drop(index)?.broke)),
            )
        };
        let path: Vec<DropNode> = (first..=last).map(node).collect();
        let title = if first == 0 {
            "The whole strategy".to_owned()
        } else {
            format!("From drop {} on", grouped(first + 1))
        };
        if let Some((now, _)) = frame::card(ui, ui.available_height(), |ui| {
            self.tree.show(ui, &title, &self.strategy, &path)
        }) {
            self.case.go_to(now);
        }
    }
}
