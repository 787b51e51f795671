//! The user fills in the table, and is told what went wrong with a wrong number.

use egui::{Event, Id, Ui};

use crate::eggdrop::{Cell, Mistake};
use crate::gui::frame::BarPlace;
use crate::gui::keys::{self, HistoryKey};
use crate::gui::widgets::{self, Button, NumberBox, button_row};
use crate::wording::Tone;
use crate::wording::eggdrop::filling as wording;

const ALL_DONE: &str = "You have filled in the whole table. Choose another size, or start again.";
const ANSWER_WIDTH: f32 = 130.0;

#[derive(Default)]
pub struct ByHand {
    answer: NumberBox,
    /// The box for the answer, once it has been shown.
    answer_box: Option<Id>,
    /// What there is to say about the last answer.
    reply: Option<(Tone, String)>,
    pub shows_numbers: bool,
}

/// What the user has done to the table.
pub enum Progress {
    FilledACell,
    StartedAgain,
    /// The cells that were there before they started again are to come back.
    Undone,
}

/// How far the user is.
#[derive(Clone, Copy)]
pub struct Standing {
    /// The next cell with the floor that the user is looking at, or `None` at the end.
    pub asked: Option<(Cell, u64)>,
    pub has_begun: bool,
    /// Whether the table had more cells before it was started again.
    pub can_undo: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Check,
    ToggleNumbers,
    ShowMe,
    StartAgain,
    Undo,
}

impl ByHand {
    /// Drops what belongs to the cell that was being asked for.
    pub fn move_on(&mut self) {
        self.answer = NumberBox::default();
        self.reply = None;
    }

    pub fn bar(&mut self, place: BarPlace, standing: Standing) -> Option<Progress> {
        let asked = standing.asked;
        let (tone, sentence) = match (&self.reply, asked) {
            (Some(reply), _) => reply.clone(),
            (None, Some((cell, _))) => (
                Tone::Neutral,
                wording::task(cell, self.shows_numbers).to_owned(),
            ),
            (None, None) => (Tone::Good, ALL_DONE.to_owned()),
        };

        let is_undone = standing.can_undo && keys::history(place.ui()) == Some(HistoryKey::Undo);
        let mut action = is_undone.then_some(Action::Undo);
        place.show_in_tone(&sentence, tone, |ui| {
            action = self.controls(ui, standing).or(action)
        });
        match (action?, asked) {
            (Action::Check, Some((cell, floor))) => self.check(cell, floor),
            (Action::ShowMe, Some((cell, _))) => {
                self.accept(Tone::Neutral, wording::reason(Some(cell)))
            }
            (Action::ToggleNumbers, _) => {
                self.shows_numbers = !self.shows_numbers;
                self.reply = None;
                None
            }
            (Action::StartAgain, _) => {
                self.move_on();
                Some(Progress::StartedAgain)
            }
            (Action::Undo, _) => {
                self.move_on();
                Some(Progress::Undone)
            }
            (Action::Check | Action::ShowMe, None) => None,
        }
    }

    fn controls(&mut self, ui: &mut Ui, standing: Standing) -> Option<Action> {
        let is_asking = standing.asked.is_some();
        // The user is told to type a number, so that must work without a click on the box.
        let is_digit =
            |event: &Event| matches!(event, Event::Text(text) if text.parse::<u8>().is_ok());
        if let Some(id) = self.answer_box
            && keys::events(ui).iter().any(is_digit)
        {
            ui.memory_mut(|memory| memory.request_focus(id));
        }

        let field = ui
            .add_enabled_ui(is_asking, |ui| {
                widgets::row_of_width(ui, ANSWER_WIDTH, |ui| self.answer.show(ui, "Answer"))
            })
            .inner;
        self.answer_box = Some(field.id);
        let is_entered = keys::entered(ui, &field);
        if is_entered {
            field.request_focus();
        }

        let toggle = if self.shows_numbers {
            "Hide working"
        } else {
            "Show working"
        };
        let has_answer = is_asking && !self.answer.is_empty();
        let clicked = button_row(
            ui,
            [
                (
                    Action::Check,
                    Button::new("Check").primary().enabled_if(has_answer),
                ),
                (
                    Action::ToggleNumbers,
                    Button::new(toggle).enabled_if(is_asking),
                ),
                (Action::ShowMe, Button::new("Show me").enabled_if(is_asking)),
                (
                    Action::StartAgain,
                    Button::new("Start again").enabled_if(standing.has_begun),
                ),
                (
                    Action::Undo,
                    Button::new("Undo").enabled_if(standing.can_undo),
                ),
            ],
        );
        if is_entered && has_answer {
            Some(Action::Check)
        } else {
            clicked
        }
    }

    fn check(&mut self, cell: Cell, floor: u64) -> Option<Progress> {
        let reply = match self.answer.value() {
            Ok(given) => match Mistake::in_giving(given, cell, floor) {
                Some(mistake) => {
                    format!("Not quite. {}", wording::correction(mistake, given, cell))
                }
                None => {
                    return self.accept(
                        Tone::Good,
                        format!("That is right. {}", wording::reason(Some(cell))),
                    );
                }
            },
            Err(cause) => cause.to_string(),
        };

        self.answer = NumberBox::default();
        self.reply = Some((Tone::Bad, reply));
        None
    }

    fn accept(&mut self, tone: Tone, reply: String) -> Option<Progress> {
        self.answer = NumberBox::default();
        self.reply = Some((tone, reply));
        Some(Progress::FilledACell)
    }
}
