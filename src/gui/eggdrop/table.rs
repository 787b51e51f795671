//! The table of the fewest drops, and why a chosen cell has its number.

use egui::{ScrollArea, Ui};

use super::building_view::RECENT_DROPS;
use super::case_view::CaseView;
use super::heatmap::HeatmapView;
use super::plot;
use crate::eggdrop::{BreaksAt, Cell, Strategy};
use crate::gui::cached::Cached;
use crate::gui::frame::{self, DetailPlace};
use crate::gui::widgets::{self, Button};
use crate::scene::eggdrop::{Chart, Explained, Marks};
use crate::wording::eggdrop::explain;

const CHART_HEIGHT: f32 = 220.0;

pub struct Table {
    heatmap: HeatmapView,
    /// A cell stays chosen until the playback moves on from that moment.
    choice: Option<(Cell, Moment)>,
    chart: Cached<Cell, Option<Chart>>,
}

/// Which possibility is being played, and how far it has got.
#[derive(PartialEq)]
struct Moment {
    truth: BreaksAt,
    drops_made: u64,
}

impl Moment {
    fn of(case: &CaseView) -> Self {
        Self {
            truth: case.truth(),
            drops_made: case.drops_made(),
        }
    }
}

impl Table {
    pub fn new(strategy: Strategy) -> Self {
        Self {
            heatmap: HeatmapView::new(strategy.building),
            choice: None,
            chart: Cached::default(),
        }
    }

    pub fn chosen(&mut self, case: &CaseView) -> Option<Cell> {
        self.choice
            .take_if(|(_, moment)| *moment != Moment::of(case));
        self.choice.as_ref().map(|&(cell, _)| cell)
    }

    /// Fills a card. `controls` stand at the end of its title row.
    pub fn show(&mut self, ui: &mut Ui, case: &CaseView, controls: impl FnOnce(&mut Ui)) {
        frame::title_row(ui, self.heatmap.title(), |ui| {
            self.menu(ui, case);
            controls(ui);
        });
        let marks = Marks {
            path: recent_cells(case),
            explained: self.chosen(case).map(explained),
        };
        if let Some(cell) = self.heatmap.show(ui, &marks) {
            self.choice = Some((cell, Moment::of(case)));
        }
    }

    /// Few people need these controls, so they are a click away.
    fn menu(&mut self, ui: &mut Ui, case: &CaseView) {
        widgets::more(ui, "View", |ui| {
            self.heatmap.controls(ui);
            // With this, a cell can be chosen by the keys alone.
            if Button::new("Explain the next drop").clicked(ui) {
                let made = case.drops_made().min(case.run().drop_count() - 1);
                self.choice = Some((case.run().situation(made).cell, Moment::of(case)));
                ui.close();
            }
        });
    }

    /// The explanation takes the place of the building, so that the table stays as it is.
    pub fn explain(&mut self, place: DetailPlace, cell: Cell) {
        let Explained { floor, .. } = explained(cell);

        place.show("Why this number", &explain::cell_value(cell), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                DetailPlace::indented(ui, |ui| {
                    if widgets::link(ui, "Back to the building") {
                        self.choice = None;
                    }
                    ui.label(explain::two_outcomes(cell, floor));
                    if let Some(chart) = self.chart.get(cell, || Chart::of_first_drops(cell)) {
                        widgets::section(ui, "Every choice of first floor");
                        ui.allocate_ui(egui::vec2(ui.available_width(), CHART_HEIGHT), |ui| {
                            plot::chart(ui, "Worst case after each first drop", chart, floor as f64)
                        });
                    }

                    widgets::section(ui, "As a formula");
                    ui.label(explain::recurrence(cell, floor));
                    widgets::note(ui, explain::SYMBOL);
                });
            });
        });
    }
}

fn explained(cell: Cell) -> Explained {
    Explained {
        cell,
        floor: cell.highest_best_floor().unwrap_or(1),
    }
}

/// The cells that the latest drops have led through.
fn recent_cells(case: &CaseView) -> Vec<Cell> {
    let made = case.drops_made();
    let counts = made.saturating_sub(RECENT_DROPS)..=made;
    counts
        .map(|count| case.run().situation(count).cell)
        .collect()
}
