//! One frame of the mode in view, in the window's usual layout or as a slide.

use egui::Ui;

use super::challenge::Standing;
use crate::course::Quiz;
use crate::gui::course::Request;
use crate::gui::course::slides::{self, Stage};
use crate::gui::frame::{self, BarPlace, DetailPlace, Folding, Heading, ModeSwitch, Side, Turn};
use crate::gui::mode::{Context, Mode, Role, Shared};
use crate::gui::{playback, widgets};
use crate::wording::Summary;

pub struct Screen<'a, S: Shared> {
    pub mode: &'a mut dyn Mode<S>,
    pub standing: &'a mut Standing,
    pub context: Context<'a, S>,
}

/// What the link beside the headline does.
#[derive(Clone, Copy)]
enum Offer {
    Next(usize),
    Claim,
}

impl<S: Shared> Screen<'_, S> {
    fn riddle(&self) -> Option<Quiz> {
        self.standing.riddle(self.mode, self.context.shared)
    }

    pub fn fill_frame(&mut self, ui: &mut Ui, folding: &mut Folding, switch: &mut ModeSwitch) {
        folding.bar(ui, switch);
        let title_in_bar = folding.detail_title.take();
        if folding.shows(ui, Side::Inputs) {
            self.context.is_riddle_open = self.riddle().is_some();
            let id = self.mode.names().inputs_id;
            frame::inputs(ui, id, |ui| self.mode.inputs(ui, &mut self.context));
        }

        match self.riddle() {
            Some(riddle) => self.ask_riddle(ui, &riddle, switch),
            None => self.show_mode(ui, folding, switch),
        }

        if let Some(side) = self.context.panel_to_open {
            folding.open(side);
        }
        if self.context.panel_to_open.is_some() || folding.detail_title != title_in_bar {
            ui.ctx().request_repaint();
        }
    }

    fn ask_riddle(&mut self, ui: &mut Ui, riddle: &Quiz, switch: &mut ModeSwitch) {
        let heading = Heading {
            question: riddle.question.clone(),
            answer: Summary::new(
                "Choose your answer",
                "Then you can show that it can be done.",
            ),
            idea: None,
            offer: None,
        };
        frame::centre(ui, &heading, switch, |ui| {
            frame::filling_card(ui, |ui| self.hear_answer(ui, riddle));
        });
    }

    fn hear_answer(&mut self, ui: &mut Ui, riddle: &Quiz) {
        if self.standing.ask_riddle(ui, riddle) {
            let praise = "That is right. Now show that it can be done.";
            self.context.files.notice.tell(praise);
        }
    }

    fn show_mode(&mut self, ui: &mut Ui, folding: &mut Folding, switch: &mut ModeSwitch) {
        self.mode.update(ui, &mut self.context);
        self.mode
            .detail(DetailPlace { ui, folding }, &mut self.context);
        self.mode.playback(BarPlace(ui), &mut self.context);

        let shared = &*self.context.shared;
        let won = self.standing.won(self.mode, shared);
        let may_claim = won.is_none() && self.standing.may_claim(self.mode, shared);
        let is_in_picture =
            self.mode.names().is_the_game && !self.standing.has_explained(self.mode, shared);
        let won = won.filter(|_| !is_in_picture);
        let offer = match won {
            Some(won) => self.context.course.after(won).map(Offer::Next),
            None => may_claim.then_some(Offer::Claim),
        };
        let heading = Heading {
            question: self.mode.question(shared),
            idea: won.map(|won| self.context.course.rungs[won].idea),
            answer: if self.standing.has_explained(self.mode, shared) {
                Summary::new(
                    "You are right: it can't be done",
                    "Why goes through the reason, step by step.",
                )
            } else {
                self.mode.heading(shared)
            },
            offer: offer.map(|offer| match offer {
                Offer::Next(_) => "Next challenge",
                Offer::Claim => "I think it's impossible…",
            }),
        };
        let is_taken = frame::centre(ui, &heading, switch, |ui| {
            self.mode.picture(ui, &mut self.context)
        });
        match offer.filter(|_| is_taken) {
            Some(Offer::Next(challenge)) => {
                self.context.course.request = Some(Request::Pose(challenge))
            }
            Some(Offer::Claim) => self.standing.make_claim(),
            None => {}
        }
        self.standing.hear_claim(ui, self.context.shared);
    }

    pub fn present(&mut self, ui: &mut Ui, stage: &mut Stage) {
        let riddle = self.riddle();
        if riddle.is_none() {
            self.mode.update(ui, &mut self.context);
        }
        match (*stage, riddle) {
            (Stage::Question, riddle) => self.present_question(ui, riddle),
            (Stage::Working, None) => {
                self.mode.playback(BarPlace(ui), &mut self.context);
                frame::slide(ui, |ui| self.mode.slide(ui, &mut self.context));
                playback::turn_slide_by_keys(ui);
            }
            (Stage::Working, Some(riddle)) => {
                playback::show_between_slides(
                    BarPlace(ui),
                    "Choose the answer that the class suggests.",
                );
                frame::slide(ui, |ui| {
                    frame::filling_card(ui, |ui| {
                        widgets::title(ui, &riddle.question);
                        self.hear_answer(ui, &riddle);
                    });
                });
            }
            (Stage::Answer, _) => self.present_answer(ui),
        }

        if let Some(turn) = frame::take_turn(ui) {
            self.turn(ui, turn, stage);
            ui.ctx().request_repaint();
        }
    }

    /// The challenge that the presentation is at.
    fn presented(&self) -> Option<usize> {
        self.context
            .course
            .in_view
            .filter(|_| self.mode.names().role != Role::Apart)
    }

    fn present_question(&mut self, ui: &mut Ui, riddle: Option<Quiz>) {
        let shared = &*self.context.shared;
        let prompt = match self.mode.names().role {
            Role::Apart => "Press → to begin.",
            Role::Telling | Role::Practice => shared.opening_prompt(),
        };
        playback::show_between_slides(BarPlace(ui), prompt);

        let question = riddle.map_or_else(|| self.mode.question(shared), |riddle| riddle.question);
        let has_picture = !self.mode.has_own_question();
        frame::slide(ui, |ui| {
            slides::question(ui, &question, &mut self.context.course, |ui| {
                if has_picture {
                    shared.show_puzzle(ui);
                }
            });
        });
    }

    fn present_answer(&mut self, ui: &mut Ui) {
        let rungs = self.context.course.rungs;
        let challenge = self.presented();
        let outlook = match challenge.map(|challenge| self.context.course.after(challenge)) {
            Some(Some(_)) => "Press → for the next challenge.",
            Some(None) => "That is the end of the course.",
            None => "Click a number to go to the course, or press Esc to leave.",
        };
        playback::show_between_slides(BarPlace(ui), outlook);

        let answer = match self.mode.names().role {
            Role::Telling => self.mode.heading(self.context.shared),
            Role::Practice | Role::Apart => Summary::new("The idea", ""),
        };
        let lesson = challenge.map_or(&*answer.reason, |challenge| rungs[challenge].idea);
        frame::slide(ui, |ui| {
            slides::answer(ui, &answer.headline, lesson, &mut self.context.course)
        });
    }

    fn turn(&mut self, ui: &Ui, turn: Turn, stage: &mut Stage) {
        let challenge = self.presented();
        let has_answer = challenge.is_some() || self.mode.names().role == Role::Telling;
        let mut pose =
            |other: Option<usize>| self.context.course.request = other.map(Request::Pose);
        match (*stage, turn) {
            (Stage::Question, Turn::Back) => pose(challenge.and_then(|it| it.checked_sub(1))),
            (Stage::Question, Turn::Forward) => {
                frame::ask_to_rewind(ui);
                *stage = Stage::Working;
            }
            (Stage::Working, Turn::Back) => *stage = Stage::Question,
            (Stage::Working, Turn::Forward) if has_answer => *stage = Stage::Answer,
            (Stage::Working, Turn::Forward) => {}
            (Stage::Answer, Turn::Back) => *stage = Stage::Working,
            (Stage::Answer, Turn::Forward) => {
                let next = challenge.and_then(|it| self.context.course.after(it));
                self.context.course.request = next.map(Request::Pose);
            }
        }
    }
}
