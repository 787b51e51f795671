//! The Plan mode: the heatmap, and why the next drop is made from its floor.

use egui::Ui;

use super::building_view::RECENT_DROPS;
use super::case_view::CaseView;
use super::heatmap::HeatmapView;
use super::plot;
use super::state::{PlanChoiceIs, Playing, State};
use crate::document::{Document, Status};
use crate::eggdrop::{BreaksAt, Cell, Strategy};
use crate::gui::cached::Cached;
use crate::gui::frame::{self, BarPlace, DetailPlace, PicturePair, Shown};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::refusal::NothingToWrite;
use crate::gui::theme::space;
use crate::gui::widgets;
use crate::scene::eggdrop::{Chart, Explained, Marks};
use crate::wording::Summary;
use crate::wording::eggdrop::explain;
use crate::words::compact;

const PICTURE_SWITCH_WIDTH: f32 = 220.0;
/// The share of the height that the heatmap gets when the chart is under it.
const HEATMAP_SHARE: f32 = 0.57;

#[derive(Default)]
pub struct Plan {
    pictures: Cached<Strategy, Pictures>,
}

impl Mode<State> for Plan {
    fn names(&self) -> Names {
        Names::new("Plan", "Plan")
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
        context.shared.picture(ui, |ui, playing| {
            let strategy = playing.strategy;
            let pictures = self
                .pictures
                .get(strategy, || Pictures::new(strategy.building));
            pictures.show(ui, playing);
        });
    }

    fn slide_title(&self, state: &State) -> String {
        state.slide_title()
    }

    fn slide(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.case_slide(ui);
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        state.document()
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        // An impossible question has no plan, and opens in Why.
        document.status() != Status::Impossible && state.open(document)
    }
}

struct Pictures {
    heatmap: HeatmapView,
    clicked: Option<ClickedCell>,
    chart: Cached<Cell, Option<Chart>>,
    heatmap_and_chart: PicturePair,
}

/// A clicked cell, which is explained instead of the plan's cell until the `Moment` changes.
struct ClickedCell {
    cell: Cell,
    moment: Moment,
}

/// Which case is being played, and how far it has got.
#[derive(PartialEq)]
struct Moment {
    truth: BreaksAt,
    drops_made: u64,
}

/// The cell and the first floor that are being explained.
struct Subject {
    explained: Explained,
    /// How many floors of the building lie under those of the cell.
    floors_below: u64,
}

impl Pictures {
    fn new(building: Cell) -> Self {
        Self {
            heatmap: HeatmapView::new(building),
            clicked: None,
            chart: Cached::default(),
            heatmap_and_chart: PicturePair::new("The table", "Why this floor"),
        }
    }

    fn show(&mut self, ui: &mut Ui, playing: &Playing) {
        let case = &playing.case;
        let moment = Moment {
            truth: case.truth(),
            drops_made: case.drops_made(),
        };
        self.clicked.take_if(|clicked| clicked.moment != moment);
        let subject = self.subject(playing);

        let shown = self.choose_picture(ui);
        if shown != Shown::Second {
            let share = if shown == Shown::Both {
                HEATMAP_SHARE
            } else {
                1.0
            };
            let marks = Marks {
                path: recent_cells(case),
                explained: Some(subject.explained),
            };
            let height = share * ui.available_height();
            if let Some(cell) = frame::card(ui, height, |ui| self.heatmap.show(ui, &marks)) {
                self.clicked = Some(ClickedCell { cell, moment });
            }
        }
        if shown != Shown::First {
            frame::filling_card(ui, |ui| self.explain(ui, &subject));
        }
    }

    fn choose_picture(&mut self, ui: &mut Ui) -> Shown {
        if !frame::is_short(ui) {
            return self.heatmap_and_chart.choose(ui, PICTURE_SWITCH_WIDTH);
        }
        widgets::row(ui, |ui| {
            let shown = self.heatmap_and_chart.choose(ui, PICTURE_SWITCH_WIDTH);
            if shown == Shown::First {
                self.heatmap.controls_button(ui);
            }
            shown
        })
    }

    /// What to explain: the clicked cell, or else the plan's next drop (its last, once the case
    /// ends).
    fn subject(&self, Playing { strategy, case }: &Playing) -> Subject {
        let now = case
            .run()
            .situation(case.drops_made().min(case.run().drop_count() - 1));
        let cell = self
            .clicked
            .as_ref()
            .map_or(now.cell, |clicked| clicked.cell);
        let best_floors = cell.best_first_floors().unwrap_or(1..=1);
        if cell != now.cell {
            return Subject {
                explained: Explained {
                    cell,
                    floor: *best_floors.end(),
                },
                floors_below: 0,
            };
        }
        // A textbook plan with drops to spare can stray from the cell's own best floors.
        let floor = match strategy.next_floor(now).map(|floor| floor - now.safe) {
            Some(planned) if best_floors.contains(&planned) => planned,
            _ => *best_floors.end(),
        };
        Subject {
            explained: Explained { cell, floor },
            floors_below: now.safe,
        }
    }

    fn explain(&mut self, ui: &mut Ui, subject: &Subject) {
        let Explained { cell, floor } = subject.explained;
        let in_building = compact(subject.floors_below + floor);
        let question = match subject.floors_below {
            0 => format!("Why floor {in_building}?"),
            _ => format!(
                "Why floor {in_building}, {} above the last safe one?",
                compact(floor)
            ),
        };
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        widgets::title(ui, &format!("{}. {question}", explain::cell_value(cell)));
        widgets::note(ui, &explain::recurrence(cell, floor));
        if let Some(chart) = self.chart.get(cell, || Chart::of_first_drops(cell)) {
            plot::chart(ui, "Worst case after each first drop", chart, floor as f64);
        }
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
