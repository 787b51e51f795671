//! The grid of the pairs that are still possible, at the top of a side panel.

use egui::Ui;

use crate::gui::cached::Cached;
use crate::gui::paint::{paint, room_for_image, to_screen};
use crate::gui::theme::{palette, space, spoken};
use crate::oddball::{Case, Labels, Outcomes, Problem};
use crate::scene::oddball::PairGrid;
use crate::scene::{Canvas, Figure, vec2};

/// The rest of the panel is left to its list.
const SHARE_OF_HEIGHT: f32 = 0.45;

#[derive(Default)]
pub struct PairsView {
    grid: Cached<(Outcomes, Labels), PairGrid>,
}

impl PairsView {
    /// Shows nothing unless two balls are odd. `cases` lists those left after the outcomes `so_far`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        problem: &Problem,
        labels: &Labels,
        so_far: Outcomes,
        cases: impl FnOnce() -> Vec<Case>,
    ) {
        if problem.odd_balls() != 2 {
            return;
        }
        let grid = self.grid.get((so_far, labels.clone()), || {
            PairGrid::new(&cases(), problem.balls(), labels)
        });
        ui.add_space(space::TIGHT);
        let room = vec2(
            ui.available_width(),
            (SHARE_OF_HEIGHT * ui.available_height()).min(ui.available_width()),
        );
        let rect = room_for_image(ui, to_screen(room), || spoken(&grid.in_words()));
        paint(
            ui.painter(),
            rect.min,
            &grid.draw(&Canvas::new(room, palette(ui))).scene,
        );
    }
}
