//! A question with a few answers to choose from.

use egui::Ui;

use crate::course::Quiz;
use crate::gui::theme::{colour, palette, worded};
use crate::gui::widgets::{self, Button, Closing};

const DIALOG_WIDTH: f32 = 480.0;
const REPLY_LINES: usize = 2;

#[derive(Default)]
pub struct QuizView {
    chosen: Option<usize>,
    /// Whether the choice has been checked, and was wrong.
    is_refused: bool,
}

impl QuizView {
    /// Shows the choices of `quiz`, and returns whether the right one has been given.
    pub fn show(&mut self, ui: &mut Ui, quiz: &Quiz) -> bool {
        self.choices(ui, quiz);
        self.check_button().clicked(ui) && self.check(quiz)
    }

    pub fn show_dialog(&mut self, ui: &Ui, quiz: &Quiz) -> Option<Closing<()>> {
        widgets::dialog(ui, &quiz.question, DIALOG_WIDTH, |ui| {
            self.choices(ui, quiz);
            let buttons = [
                (Closing::Cancelled, Button::new("Keep trying")),
                (Closing::With(()), self.check_button()),
            ];
            match widgets::button_row(ui, buttons)? {
                Closing::With(()) => self.check(quiz).then_some(Closing::With(())),
                Closing::Cancelled => Some(Closing::Cancelled),
            }
        })
    }

    fn choices(&mut self, ui: &mut Ui, quiz: &Quiz) {
        let fill = colour(palette(ui).card);
        let looks = &mut ui.visuals_mut().widgets;
        for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
            look.bg_fill = fill;
        }

        for (index, choice) in quiz.choices.iter().enumerate() {
            let radio = ui.radio_value(&mut self.chosen, Some(index), worded(&choice.words));
            widgets::focus_ring(ui, &radio);
            self.is_refused &= !radio.changed();
        }
        let objection = self.objection(quiz).filter(|_| self.is_refused);
        widgets::fixed_error(ui, objection.unwrap_or_default(), REPLY_LINES);
    }

    fn objection<'a>(&self, quiz: &'a Quiz) -> Option<&'a str> {
        quiz.choices.get(self.chosen?)?.objection.as_deref()
    }

    fn check_button(&self) -> Button<'static> {
        Button::new("Check")
            .primary()
            .enabled_if(self.chosen.is_some())
    }

    fn check(&mut self, quiz: &Quiz) -> bool {
        self.is_refused = self.objection(quiz).is_some();
        !self.is_refused
    }
}
