//! The Fill the table mode: a playback that works out a small table cell by cell.

use egui::Ui;

use super::state::{PlanChoiceIs, State};
use crate::document::{Document, View};
use crate::eggdrop::Cell;
use crate::gui::cached::Cached;
use crate::gui::frame::{self, BarPlace};
use crate::gui::mode::{Context, Mode, Names};
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::playback::Playback;
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::theme::palette;
use crate::gui::widgets;
use crate::scene::Target;
use crate::scene::eggdrop::Filling;
use crate::wording::Summary;
use crate::wording::eggdrop::explain;

const STEP_KEY: &str = "cells_filled";

const RECURRENCE: &str =
    "f(n, k) = 1 + the least, over first floors x, of max(f(n − 1, x − 1), f(n, k − x))";

#[derive(Default)]
pub struct Fill {
    /// Keyed by the building.
    lesson: Cached<Cell, Lesson>,
}

struct Lesson {
    filling: Filling,
    /// A step fills a cell.
    playback: Playback,
}

impl Fill {
    pub fn new(settings: &Settings, state: &State) -> Self {
        let mut fill = Self::default();
        fill.go_to(state, settings.get_or_default(STEP_KEY));
        fill
    }

    fn go_to(&mut self, state: &State, step: u64) {
        if let Some(strategy) = state.strategy() {
            self.lesson(strategy.building).playback.go_to(step);
        }
    }

    /// How many cells are filled in the table of the present question.
    fn step(&self, state: &State) -> u64 {
        let lesson = state
            .strategy()
            .and_then(|strategy| self.lesson.peek(&strategy.building));
        lesson.map_or(0, |lesson| lesson.playback.step())
    }

    fn lesson(&mut self, building: Cell) -> &mut Lesson {
        self.lesson.get(building, || {
            let filling = Filling::of(building);
            Lesson {
                playback: Playback::over(filling.cell_count()),
                filling,
            }
        })
    }
}

impl Mode<State> for Fill {
    fn names(&self) -> Names {
        Names::new("Fill", "Fill the table")
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let Some(strategy) = context.shared.strategy() else {
            return context.shared.argument_playback(place);
        };
        let Lesson { filling, playback } = self.lesson(strategy.building);
        playback.show(place, |turn| sentence(filling.cell_at(turn)));
    }

    fn question(&self, state: &State) -> String {
        state.posed()
    }

    fn heading(&self, state: &State) -> Summary {
        state.heading()
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.picture(ui, |ui, playing| {
            let lesson = self.lesson(playing.strategy.building);
            frame::filling_card(ui, |ui| lesson.show(ui));
        });
    }

    fn slide_title(&self, state: &State) -> String {
        state.slide_title()
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        let view = View::at_step(self.step(state)).in_mode(self.names().id);
        Ok(state.document()?.seen_at(view))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let is_opened = state.open(document);
        if is_opened {
            self.go_to(state, document.view.step.unwrap_or(0));
        }
        is_opened
    }

    fn save(&self, settings: &mut Settings, state: &State) {
        settings.set(STEP_KEY, self.step(state));
    }
}

impl Lesson {
    fn show(&mut self, ui: &mut Ui) {
        widgets::title(ui, RECURRENCE);
        if !frame::is_short(ui) {
            widgets::note(ui, explain::SYMBOL);
        }
        let (_, rect) = ui.allocate_space(ui.available_size());
        let placement = Placement::from(rect.min);
        let picture = self
            .filling
            .draw(self.playback.step(), to_scene(rect.size()), palette(ui));
        paint(ui.painter(), placement, &picture.scene);

        for Target { key: turn, area } in picture.targets {
            let Some(cell) = self.filling.cell_at(turn) else {
                continue;
            };
            let name = || format!("Fill up to {}", explain::cell_symbol(cell));
            if widgets::hotspot(ui, placement.rect(area), turn, name).clicked() {
                self.playback.go_to(turn);
            }
        }
    }
}

/// Why the cell that was just filled has its value.
fn sentence(filled: Option<Cell>) -> String {
    match filled {
        None => "With no floors left to test, no drop is needed. Press play to fill in the rest \
                 of the table."
            .to_owned(),
        Some(Cell { eggs: 1, floors }) => {
            format!("With one egg you must try each floor in turn, so f(1, {floors}) = {floors}.")
        }
        Some(cell) => {
            let floor = cell.highest_best_floor().unwrap_or(1);
            format!(
                "The best first drop is from floor {floor}, so {}.",
                explain::recurrence(cell, floor)
            )
        }
    }
}
