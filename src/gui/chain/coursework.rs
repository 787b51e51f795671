//! The Chain tab's course.

use egui::Ui;

use super::board_view::BoardView;
use super::puzzle::Puzzle;
use super::state::{State, example};
use crate::course::Rung;
use crate::course::chain::{CHALLENGES, starting_at};
use crate::gui::course::Coursework;
use crate::gui::paint::{paint, to_scene};
use crate::gui::theme::palette;
use crate::scene::chain::{Board, Model};

/// Whether the `puzzle` is neither a challenge nor the example.
fn is_own(puzzle: &Puzzle) -> bool {
    let start = puzzle.play.start();
    starting_at(start).is_none() && start != example()
}

impl State {
    /// Whether the Undo button has work to do. It leads out of a challenge only to the user's own
    /// puzzle, since a child may well click it once too often.
    pub fn offers_undo(&self) -> bool {
        let session = &self.session;
        let is_at_start = self.challenge().is_some() && session.puzzle().shown().made() == 0;
        let may_leave = || {
            session.puzzles().before_current(1).iter().any(|earlier| {
                is_own(earlier) || earlier.play.start() == session.puzzle().play.start()
            })
        };
        session.can_undo() && (!is_at_start || may_leave())
    }
}

impl Coursework for State {
    fn rungs(&self) -> Vec<&'static Rung> {
        CHALLENGES.iter().map(|challenge| &challenge.rung).collect()
    }

    fn pose_challenge(&mut self, challenge: usize) {
        self.set_position(CHALLENGES[challenge].start());
        // The hints say left and right as they are seen from the grip.
        self.board = BoardView::default();
    }

    fn way_back_from_posing(&self) -> Option<&'static str> {
        is_own(self.session.puzzle()).then_some("Undo brings your own puzzle back.")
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
