//! The Egg drop tab's course.

use super::state::State;
use crate::course::eggdrop::{CHALLENGES, played_in};
use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::export::{PaperCourse, Syllabus};
use crate::gui::course::Coursework;
use crate::gui::why::Argued;
use crate::lessons::{self, Lesson};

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
        self.answer().ok()
    }

    fn lessons(&self) -> Vec<Lesson> {
        lessons::eggdrop::lessons()
    }
}
