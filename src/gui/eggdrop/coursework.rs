//! The Egg drop tab's course.

use egui::{Ui, UiBuilder};

use super::building_view;
use super::state::State;
use crate::course::eggdrop::{CHALLENGES, played_in};
use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::eggdrop::Question;
use crate::export::{PaperCourse, Syllabus};
use crate::gui::course::Coursework;
use crate::gui::paint::{Placement, paint, to_screen};
use crate::gui::theme::{palette, space};
use crate::scene::eggdrop::carton;

const BUILDING_WIDTH: f32 = 180.0;
const CARTON_ZOOM: f32 = 2.0;

impl Coursework for State {
    fn rungs(&self) -> Vec<&'static Rung> {
        PaperCourse::Eggdrop.rungs()
    }

    fn pose_challenge(&mut self, challenge: usize) {
        self.ask(CHALLENGES[challenge].question);
    }

    fn challenge(&self) -> Option<usize> {
        played_in(self.building()?)
    }

    fn riddle(&self) -> Option<Quiz> {
        let challenge = &CHALLENGES[self.challenge()?];
        challenge
            .riddle()
            .filter(|_| self.question() == Some(challenge.question))
    }

    fn syllabus(&self) -> Option<Syllabus> {
        Some(Syllabus::usual(PaperCourse::Eggdrop))
    }

    fn printable(&self) -> Option<Document> {
        self.document().ok()
    }

    /// The number that is asked for is left out of the picture.
    fn show_puzzle(&self, ui: &mut Ui) {
        let Some((question, building)) = self.question().zip(self.building()) else {
            return;
        };
        let whole = ui.available_rect_before_wrap();
        let (left, right) = whole.split_left_right_at_x(whole.center().x);

        if !matches!(question, Question::Floors { .. }) {
            let room = left.with_min_x(left.right() - BUILDING_WIDTH);
            building_view::show_untested(
                &mut ui.new_child(UiBuilder::new().max_rect(room)),
                building,
            );
        }
        if !matches!(question, Question::Eggs { .. }) {
            let eggs = carton(building.eggs, building.eggs, palette(ui));
            let half_height = to_screen(eggs.size).y * CARTON_ZOOM / 2.0;
            let placement = Placement {
                origin: right.left_center() - egui::vec2(space::GAP, half_height),
                zoom: CARTON_ZOOM,
            };
            paint(ui.painter(), placement, &eggs);
        }
    }

    fn opening_prompt(&self) -> &'static str {
        "What is your guess?"
    }
}
