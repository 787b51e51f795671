//! How the user stands with the challenge in view.

use egui::Ui;

use crate::course::Quiz;
use crate::gui::course::{QuizView, TabMode};
use crate::gui::mode::{Role, Shared};
use crate::gui::widgets::Closing;

#[derive(Default)]
pub struct Standing {
    challenge: Option<usize>,
    quiz: QuizView,
    is_riddle_answered: bool,
    claim: Claim,
}

/// The user's claim that the challenge can't be done.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Claim {
    #[default]
    NotMade,
    ChoosingAReason,
    Upheld,
}

impl Standing {
    /// Starts afresh if another `challenge` has come into view.
    pub fn follow(&mut self, challenge: Option<usize>) {
        if self.challenge != challenge {
            *self = Self {
                challenge,
                ..Self::default()
            };
        }
    }

    /// The challenge in view, if it is won.
    pub fn won<S: Shared>(&self, mode: &TabMode<S>, shared: &S) -> Option<usize> {
        let is_won = |&challenge: &usize| {
            self.has_explained(mode, shared) || mode.has_won(challenge, shared)
        };
        mode.challenge(shared)
            .filter(|&now| Some(now) == self.challenge)
            .filter(is_won)
    }

    pub fn has_explained<S: Shared>(&self, mode: &TabMode<S>, shared: &S) -> bool {
        self.claim == Claim::Upheld && self.may_claim(mode, shared)
    }

    /// What must still be answered before `mode` may be seen.
    pub fn riddle<S: Shared>(&self, mode: &TabMode<S>, shared: &S) -> Option<Quiz> {
        if self.is_riddle_answered || mode.names().role != Role::Practice {
            return None;
        }
        shared.riddle()
    }

    /// Returns whether the user has just given the right answer.
    pub fn ask_riddle(&mut self, ui: &mut Ui, riddle: &Quiz) -> bool {
        self.is_riddle_answered = self.quiz.show(ui, riddle);
        if self.is_riddle_answered {
            ui.ctx().request_repaint();
        }
        self.is_riddle_answered
    }

    pub fn may_claim<S: Shared>(&self, mode: &TabMode<S>, shared: &S) -> bool {
        let has_reasons = |challenge| shared.reasons_against(challenge).is_some();
        mode.names().role == Role::Practice && mode.challenge(shared).is_some_and(has_reasons)
    }

    pub fn make_claim(&mut self) {
        self.claim = Claim::ChoosingAReason;
        self.quiz = QuizView::default();
    }

    /// Keeps up the dialog in which the user gives the reason for their claim.
    pub fn hear_claim(&mut self, ui: &Ui, shared: &impl Shared) {
        if self.claim != Claim::ChoosingAReason {
            return;
        }
        let reasons = self
            .challenge
            .and_then(|challenge| shared.reasons_against(challenge));
        self.claim = match reasons.map(|reasons| self.quiz.show_dialog(ui, &reasons)) {
            Some(None) => return,
            Some(Some(Closing::With(()))) => Claim::Upheld,
            Some(Some(Closing::Cancelled)) | None => Claim::NotMade,
        };
        ui.ctx().request_repaint();
    }
}
