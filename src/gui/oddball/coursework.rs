//! The Oddball tab's course.

use super::state::State;
use crate::course::oddball::{CHALLENGES, asked_by};
use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::export::{PaperCourse, Syllabus};
use crate::gui::course::Coursework;
use crate::lessons::{self, Lesson};
use crate::oddball::Labels;

impl Coursework for State {
    fn rungs(&self) -> Vec<&'static Rung> {
        PaperCourse::Oddball.rungs()
    }

    fn pose_challenge(&mut self, challenge: usize) {
        self.pose_from_course(&CHALLENGES[challenge].question);
    }

    fn challenge(&self) -> Option<usize> {
        asked_by(&self.question()?)
    }

    fn reasons_against(&self, challenge: usize) -> Option<Quiz> {
        CHALLENGES[challenge].reasons_against()
    }

    fn syllabus(&self) -> Option<Syllabus> {
        Some(Syllabus {
            first_ball: u32::from(self.labels() != Labels::From(0)),
            ..Syllabus::usual(PaperCourse::Oddball)
        })
    }

    fn printable(&self) -> Option<Document> {
        self.plan.document().ok()
    }

    fn lessons(&self) -> Vec<Lesson> {
        lessons::oddball::lessons(&self.labels())
    }
}
