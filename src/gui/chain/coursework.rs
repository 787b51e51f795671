//! The Chain tab's course.

use egui::Ui;

use super::state::{State, example};
use crate::course::Rung;
use crate::course::chain::{CHALLENGES, starting_at};
use crate::gui::course::Coursework;
use crate::gui::paint::{paint, to_scene};
use crate::gui::theme::palette;
use crate::scene::chain::{Board, Model};

impl Coursework for State {
    fn rungs(&self) -> Vec<&'static Rung> {
        CHALLENGES.iter().map(|challenge| &challenge.rung).collect()
    }

    fn pose_challenge(&mut self, challenge: usize) {
        self.set_position(CHALLENGES[challenge].start());
    }

    fn way_back_from_posing(&self) -> Option<&'static str> {
        let way_back = "The challenge has taken the place of your puzzle. Undo brings that back.";
        let is_own = self.challenge().is_none() && self.session.puzzle().play.start() != example();
        is_own.then_some(way_back)
    }

    fn challenge(&self) -> Option<usize> {
        starting_at(self.session.puzzle().shown().start())
    }

    fn show_puzzle(&self, ui: &mut Ui) {
        let marbles = self.shown_marbles();
        let model = self
            .appearance
            .applied_to(Model::of(self.position(), &marbles, palette(ui)));
        let (_, rect) = ui.allocate_space(ui.available_size());
        let pixel = 1.0 / ui.pixels_per_point();
        paint(
            ui.painter(),
            rect.min,
            &Board::model_alone(&model, to_scene(rect.size()), pixel),
        );
    }

    fn opening_prompt(&self) -> &'static str {
        "Which marbles are out of place? What would you do first?"
    }
}
