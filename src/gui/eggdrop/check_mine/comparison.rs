//! What is shown of a plan that could be read.

use egui::Ui;

use crate::document::EggDocument;
use crate::eggdrop::{BreaksAt, Cell, Situation};
use crate::gui::eggdrop::case_view::CaseView;
use crate::gui::eggdrop::plot;
use crate::gui::{frame, widgets};
use crate::scene::eggdrop::Chart;
use crate::wording::Summary;

const MOST_FLOORS_NAMED: usize = 14;

pub struct Comparison {
    pub building: Cell,
    pub summary: Summary,
    /// Where the hints start. `None` if the plan has the best worst case.
    pub first_slip: Option<Situation>,
    pub case: CaseView,
    alone: Report,
    beside_the_best: Report,
}

struct Report {
    remark: String,
    chart: Chart,
}

impl Comparison {
    /// Starts on the plan's worst case.
    pub fn of(document: &EggDocument) -> Option<Self> {
        let own = document.own.clone()?;
        let worst_case = own.worst_cases().first().copied();
        let summary = document.summary();
        let about_the_best = summary.spoiler.iter().cloned().chain(document.averages());

        Some(Self {
            building: own.building,
            first_slip: own.first_slip(),
            alone: Report {
                remark: document.own_floors(MOST_FLOORS_NAMED)?,
                chart: Chart::of_plans(&own, None),
            },
            beside_the_best: Report {
                remark: itertools::join(about_the_best, " "),
                chart: Chart::of_plans(&own, Some(&document.answer()?.strategy)),
            },
            // The mode has its own way of asking for the best.
            summary: summary.with_spoiler(None),
            case: CaseView::new(own.building.floors, worst_case, move |truth| own.run(truth)),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shows_the_best: bool) {
        let report = if shows_the_best {
            &self.beside_the_best
        } else {
            &self.alone
        };
        if frame::is_short(ui) {
            widgets::fixed_note(ui, &report.remark, 1);
        } else {
            widgets::title(ui, "The drops that each possibility takes");
            widgets::fixed_note(ui, &report.remark, 2);
        }

        // The chart has "never" as one floor above the top.
        let marked = self.case.truth().safe_floors(self.building.floors) as f64 + 1.0;
        if let Some(floor) = plot::chart(ui, "Drops against the floor", &report.chart, marked) {
            self.case
                .play(BreaksAt::above(floor - 1, self.building.floors));
        }
    }
}
