//! The Oddball tab's course.

use egui::Ui;

use super::state::State;
use crate::course::oddball::{CHALLENGES, asked_by};
use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::export::{PaperCourse, Syllabus};
use crate::gui::course::Coursework;
use crate::gui::paint::paint_to_fill;
use crate::gui::theme::palette;
use crate::oddball::Labels;
use crate::scene::oddball::unweighed;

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

    fn show_puzzle(&self, ui: &mut Ui) {
        if let Some(question) = self.question() {
            paint_to_fill(
                ui,
                &unweighed(&question.problem, &self.labels(), palette(ui)),
            );
        }
    }

    fn opening_prompt(&self) -> &'static str {
        match self.question() {
            Some(question) if question.problem.spare().is_some() => "How could the good ball help?",
            Some(question) if question.at_most.is_some() => "Do you think that it can be done?",
            _ => "How few weighings do you think are always enough?",
        }
    }
}
