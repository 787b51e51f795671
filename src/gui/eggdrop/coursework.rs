//! The Egg drop tab's course.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::building_view;
use super::state::State;
use crate::course::eggdrop::{CHALLENGES, played_in};
use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::eggdrop::{Landing, Question};
use crate::export::{PaperCourse, Syllabus};
use crate::gui::course::Coursework;
use crate::gui::paint::paint;
use crate::scene::eggdrop::Egg;
use crate::scene::{self, Scene};

const BUILDING_WIDTH: f32 = 300.0;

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
        if matches!(question, Question::Floors { .. }) {
            return show_eggs(ui, building.eggs);
        }
        let eggs = Some(building.eggs).filter(|_| !matches!(question, Question::Eggs { .. }));
        let room = Rect::from_center_size(whole.center(), vec2(BUILDING_WIDTH, whole.height()));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        building_view::show_untested(ui, building, eggs);
    }

    fn opening_prompt(&self) -> &'static str {
        "What is your guess?"
    }
}

/// A row of eggs, cut off after the first few.
fn show_eggs(ui: &mut Ui, eggs: u64) {
    const MOST_DRAWN: u64 = 6;
    const HEIGHT: f32 = 60.0;

    let drawn = eggs.min(MOST_DRAWN);
    let mut scene = Scene::default();
    for place in 0..drawn {
        let across = place as f32 - (drawn - 1) as f32 / 2.0;
        let egg = Egg {
            foot: HEIGHT * scene::vec2(across, 0.5),
            height: HEIGHT,
        };
        egg.draw(&mut scene, Landing::Survives);
    }
    paint(
        ui.painter(),
        ui.available_rect_before_wrap().center(),
        &scene,
    );
}
