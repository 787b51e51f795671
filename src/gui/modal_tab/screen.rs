//! One frame of the mode in view, in the window's usual layout or on the full screen.

use egui::Ui;

use super::challenge::Standing;
use crate::course::Quiz;
use crate::gui::course::{Request, TabMode};
use crate::gui::frame::{self, BarPlace, DetailPlace, Folding, Heading, ModeSwitch, Side};
use crate::gui::mode::{Context, Role, Shared};
use crate::gui::presentation::Presentation;
use crate::gui::theme::{palette, worded};
use crate::gui::widgets;
use crate::wording::Summary;

const CHOOSE: &str = "Choose your answer";

pub struct Screen<'a, S: Shared> {
    pub mode: &'a mut TabMode<S>,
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

        self.keep_up(ui, folding, title_in_bar);
    }

    /// Opens a panel that the mode has asked for, and has the panels' buttons catch up.
    fn keep_up(&self, ui: &Ui, folding: &mut Folding, title_in_bar: Option<String>) {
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
            answer: Summary::new(CHOOSE, "Then you can show that it can be done."),
            idea: None,
            folds_reason: false,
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
            folds_reason: self.mode.names().folds_its_reason,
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

    /// The mode under its headline, with no inputs.
    pub fn present(&mut self, ui: &mut Ui, folding: &mut Folding, presentation: &mut Presentation) {
        let ground = palette(ui).ground;
        if let Some(riddle) = self.riddle() {
            presentation.show_header(ui, CHOOSE, |_| {});
            return frame::slide(ui, ground, |ui| {
                widgets::title(ui, &riddle.question);
                frame::filling_card(ui, |ui| self.hear_answer(ui, &riddle));
            });
        }

        self.mode.update(ui, &mut self.context);
        let headline = self.mode.heading(self.context.shared).headline;
        presentation.show_header(ui, &headline, |ui| folding.detail_button(ui));
        let title_in_bar = folding.detail_title.take();
        self.mode
            .detail(DetailPlace { ui, folding }, &mut self.context);
        self.mode.playback(BarPlace(ui), &mut self.context);

        frame::slide(ui, ground, |ui| {
            // An answer's headline names its puzzle, but a game's doesn't.
            if self.mode.names().role == Role::Practice {
                ui.label(worded(&self.mode.question(self.context.shared)));
            }
            self.mode.picture(ui, &mut self.context);
        });
        self.keep_up(ui, folding, title_in_bar);
        if self.mode.heading(self.context.shared).headline != headline {
            ui.ctx().request_repaint();
        }
    }
}
