//! The Chain tab's course.

use super::board_view::BoardView;
use super::coach::Coach;
use super::puzzle::{Puzzle, Track};
use super::state::{State, example};
use crate::chain::stages::Stage;
use crate::course::Rung;
use crate::course::chain::{CHALLENGES, starting_at};
use crate::gui::course::Coursework;
use crate::lessons::{self, Lesson};

/// Whether the `puzzle` is neither a challenge nor the example.
fn is_own(puzzle: &Puzzle) -> bool {
    let start = puzzle.play.start();
    starting_at(start).is_none() && start != example()
}

impl State {
    /// The stage of the method that the user is at, if they are playing a challenge.
    pub fn stage_of_challenge(&self) -> Option<Stage> {
        let puzzle = self.session.puzzle();
        let challenge = self
            .challenge()
            .filter(|_| puzzle.track == Track::FreePlay)?;
        let so_far = &puzzle.play.positions.states()[..=puzzle.play.made()];
        Some(CHALLENGES[challenge].stage_after(so_far))
    }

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
        self.coach = Coach::default();
        // The hints say left and right as they are seen from the grip.
        self.board = BoardView::default();
    }

    fn way_back_from_posing(&self) -> Option<&'static str> {
        is_own(self.session.puzzle()).then_some("Undo brings your own puzzle back.")
    }

    fn challenge(&self) -> Option<usize> {
        starting_at(self.session.puzzle().shown().start())
    }

    fn lessons(&self) -> Vec<Lesson> {
        lessons::chain::lessons(&self.shown_marbles())
    }
}
