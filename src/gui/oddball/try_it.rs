//! Try it: the user weighs, against a hidden ball or an adversary, or follows along on a real balance.

use egui::Ui;

use super::round::{Opponent, Round};
use crate::document::Summary;
use crate::gui::{frame, widgets};
use crate::oddball::{Labels, Question};
use crate::words::grouped;

/// More balls than this can't be handled one by one.
const MOST_BALLS: u32 = 1100;

pub struct TryIt {
    pub opponent: Opponent,
    posed: Option<(Question, Labels)>,
    round: Option<Round>,
}

impl TryIt {
    pub fn new(opponent: Opponent) -> Self {
        Self {
            opponent,
            posed: None,
            round: None,
        }
    }

    pub fn pose(&mut self, question: Question, labels: Labels) {
        self.round = self
            .round
            .take()
            .filter(|_| self.posed.as_ref().is_some_and(|posed| posed.0 == question));
        self.posed = Some((question, labels));
    }

    pub fn choose_opponent(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Play against");
        let choices = [
            (Opponent::Hidden, "Chance"),
            (Opponent::Adversary, "Adversary"),
            (Opponent::RealBalance, "Real balance"),
        ];
        if widgets::segmented(ui, &mut self.opponent, &choices) {
            self.round = None;
        }
        widgets::note(
            ui,
            match self.opponent {
                Opponent::Hidden => "The odd ball is hidden at random.",
                Opponent::Adversary => "Each outcome is the worst that is still possible.",
                Opponent::RealBalance => {
                    "Weigh real balls as shown, and enter how the balance falls."
                }
            },
        );
    }

    pub fn show(&mut self, ui: &mut Ui, modes: impl FnOnce(&mut Ui)) {
        let Some((question, labels)) = self
            .posed
            .as_ref()
            .filter(|(question, _)| question.problem.balls() <= MOST_BALLS)
        else {
            let limit = format!("Try it takes up to {} balls.", grouped(MOST_BALLS));
            return frame::without_picture(
                ui,
                &Summary::new("Too many balls to handle", ""),
                modes,
                &limit,
            );
        };
        let round = self
            .round
            .get_or_insert_with(|| Round::new(question, self.opponent));
        if round.show(ui, labels, modes) {
            self.round = None;
        }
    }
}
