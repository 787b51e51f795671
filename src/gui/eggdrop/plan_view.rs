//! A plan played for one case: in the building, and as a path across the heatmap.

use egui::{Key, Ui};

use super::building_view::{self, RECENT_DROPS};
use super::explain;
use super::heatmap::{Heatmap, Marks};
use crate::eggdrop::{BreaksAt, Cell, Strategy, Trace};
use crate::gui::playback::Playback;
use crate::gui::widgets::{self, NumberBox};
use crate::gui::{frame, keys};
use crate::words::{counted, grouped};

pub struct PlanView {
    strategy: Strategy,
    trace: Trace,
    playback: Playback,
    truth_box: NumberBox,
    heatmap: Heatmap,
    /// A cell that was clicked, and the step at which it was. Stepping on lets go of it.
    selected: Option<(Cell, u64)>,
}

impl PlanView {
    /// `strategy` must have a drop to make.
    pub fn new(strategy: Strategy, truth: Option<BreaksAt>) -> Self {
        let floors = strategy.building.floors;
        let fits = |truth: &BreaksAt| !matches!(truth, BreaksAt::Floor(floor) if !(1..=floors).contains(floor));
        let (trace, heatmap) = (strategy.trace(BreaksAt::Never), Heatmap::new(strategy.building));
        let mut view = Self {
            strategy,
            trace,
            playback: Playback::default(),
            truth_box: NumberBox::default(),
            heatmap,
            selected: None,
        };
        view.choose(truth.filter(fits).unwrap_or(BreaksAt::above(floors / 3, floors)));
        view
    }

    pub fn truth(&self) -> BreaksAt {
        self.trace.truth
    }

    fn choose(&mut self, truth: BreaksAt) {
        self.trace = self.strategy.trace(truth);
        (self.playback, self.selected) = (Playback::over(self.trace.drop_count()), None);
        if self.truth_box.optional() != Ok(truth.floor()) {
            self.truth_box = NumberBox::of(truth.floor());
        }
    }

    /// The building and the playback bar. A case that the user chooses is kept in `chosen`.
    pub fn side_and_bar(&mut self, ui: &mut Ui, chosen: &mut Option<BreaksAt>) {
        let (before, floors) = (self.truth(), self.strategy.building.floors);
        frame::detail(ui, "The building", "Click a floor to make it the first that breaks", |ui| {
            self.building(ui)
        });
        let moved =
            keys::presses(ui, Key::ArrowUp) as i64 - keys::presses(ui, Key::ArrowDown) as i64;
        if moved != 0 {
            let safe = self.truth().floor().map_or(floors, |floor| floor - 1);
            self.choose(BreaksAt::above(safe.saturating_add_signed(moved), floors));
            self.playback.go_to(u64::MAX);
        }
        if self.truth() != before {
            *chosen = Some(self.truth());
        }
        let trace = &self.trace;
        self.playback.show(ui, |step| {
            match step.checked_sub(1).and_then(|index| trace.drop(index)) {
                Some(drop) => explain::after_drop(drop, trace.situation(step), floors),
                None => format!(
                    "Suppose: {}. The plan finds that in {}.",
                    trace.truth.in_words().to_lowercase(),
                    counted(trace.drop_count(), "drop")
                ),
            }
        });
    }

    fn building(&mut self, ui: &mut Ui) {
        let floors = self.strategy.building.floors;
        let typed = |number: &NumberBox| match number.optional()? {
            Some(floor) if !(1..=floors).contains(&floor) => {
                Err(format!("Give 1 to {}, or nothing for never.", grouped(floors)))
            }
            floor => Ok(floor.map_or(BreaksAt::Never, BreaksAt::Floor)),
        };
        let is_edited = egui::Frame::new()
            .inner_margin(6)
            .show(ui, |ui| self.truth_box.show(ui, "Breaks at", typed))
            .inner;
        if is_edited && let Ok(truth) = typed(&self.truth_box) {
            self.choose(truth);
        }
        let step = self.playback.step();
        let drops: Vec<_> = (step.saturating_sub(RECENT_DROPS)..step)
            .filter_map(|index| self.trace.drop(index))
            .collect();
        let situations = [step.saturating_sub(1), step].map(|count| self.trace.situation(count));
        if let Some(truth) = building_view::show(ui, floors, situations, &drops, Some(self.truth()))
        {
            self.choose(truth);
            self.playback.play();
        }
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        let step = self.playback.step();
        self.selected = self.selected.filter(|&(_, clicked_at)| clicked_at == step);
        let now = self.trace.situation(step.min(self.trace.drop_count() - 1));
        let planned = self.strategy.next_floor(now).map(|floor| floor - now.safe);
        let cell = self.selected.map_or(now.cell, |(cell, _)| cell);
        // A textbook plan with drops to spare can stray from the cell's own best floors.
        let floor = cell.best_first_floors().map_or(1, |best| {
            planned.filter(|floor| cell == now.cell && best.contains(floor)).unwrap_or(*best.end())
        });
        let path = (step.saturating_sub(RECENT_DROPS)..=step)
            .map(|count| self.trace.situation(count).cell)
            .collect();
        let marks = Marks { path, explained: Some((cell, floor)) };
        if let Some(cell) =
            frame::card(ui, ui.available_height() - 104.0, |ui| self.heatmap.show(ui, &marks))
        {
            self.selected = Some((cell, step));
        }
        frame::card(ui, ui.available_height(), |ui| {
            widgets::title(ui, &explain::cell_value(cell));
            ui.label(explain::recurrence(cell, floor));
        });
    }
}
