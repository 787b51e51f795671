//! A playback that fills a small table cell by cell.

use egui::Ui;

use super::explain;
use crate::eggdrop::Cell;
use crate::gui::paint::{Placement, paint, size_of};
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::{frame, widgets};
use crate::scene::filling::Filling;

pub struct FillView {
    filling: Filling,
    playback: Playback,
}

impl FillView {
    pub fn new(building: Cell) -> Self {
        let filling = Filling::of(building);
        Self {
            playback: Playback::over(filling.cell_count()),
            filling,
        }
    }

    pub fn bar(&mut self, ui: &mut Ui) {
        self.playback
            .show(ui, |filled| match self.filling.latest(filled) {
                None => {
                    "With no floors left to test, no drop is needed. Step on to fill in the rest."
                        .to_owned()
                }
                Some(Cell { eggs: 1, floors }) => {
                    format!("One egg must try each floor in turn: f(1, {floors}) = {floors}")
                }
                Some(cell) => {
                    let floor = cell.best_first_floors().map_or(1, |best| *best.end());
                    format!(
                        "Best from floor {floor}: {}",
                        explain::recurrence(cell, floor)
                    )
                }
            });
    }

    pub fn picture(&mut self, ui: &mut Ui) {
        frame::card(ui, ui.available_height(), |ui| {
            widgets::title(
                ui,
                "f(n, k) = 1 + the least, over first floors x, of max(f(n − 1, x − 1), f(n, k − x))",
            );
            let (_, rect) = ui.allocate_space(ui.available_size());
            let (scene, cells) =
                self.filling
                    .draw(self.playback.step(), size_of(rect), palette(ui));
            paint(ui.painter(), rect.min, &scene);
            for (filled, area) in cells {
                let name = || {
                    self.filling
                        .latest(filled)
                        .map(|cell| format!("Fill up to f({}, {})", cell.eggs, cell.floors))
                        .unwrap_or_default()
                };
                if widgets::hotspot(ui, Placement::from(rect.min).rect(area), filled, name)
                    .clicked()
                {
                    self.playback.go_to(filled);
                }
            }
        });
    }
}
