//! The Egg drop tab's question, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::document::EggDocument;
use crate::eggdrop::{Cell, Numbers, PlanChoice, Question};
use crate::gui::typed::Asking;
use crate::gui::widgets::{self, NumberBox};
use crate::wording::eggdrop::answer::TWO_PLANS;
use crate::words::CountError;

/// One of the three numbers of a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Quantity {
    Eggs,
    Floors,
    Drops,
}

const EGGS: (Quantity, &str) = (Quantity::Eggs, "Eggs");
const FLOORS: (Quantity, &str) = (Quantity::Floors, "Floors");
const DROPS: (Quantity, &str) = (Quantity::Drops, "Drops");

const AVERAGES_LINES: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Boxes {
    eggs: NumberBox,
    floors: NumberBox,
    drops: NumberBox,
}

impl Boxes {
    fn of(numbers: Numbers) -> Self {
        Self {
            eggs: NumberBox::of_optional(numbers.eggs),
            floors: NumberBox::of_optional(numbers.floors),
            drops: NumberBox::of_optional(numbers.drops),
        }
    }

    fn get_mut(&mut self, quantity: Quantity) -> &mut NumberBox {
        match quantity {
            Quantity::Eggs => &mut self.eggs,
            Quantity::Floors => &mut self.floors,
            Quantity::Drops => &mut self.drops,
        }
    }
}

/// The question as typed, and the choice of plan. These are kept in the settings, so renaming a
/// field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inputs {
    /// The number to work out. Its box is hidden.
    wanted: Quantity,
    numbers: Boxes,
    /// Whether all three boxes belong to one puzzle, with nothing typed since. Asking for another
    /// quantity then leaves them as they are, so that 100 floors don't come back as 105.
    are_one_puzzle: bool,
    pub choice: PlanChoice,
}

impl Default for Inputs {
    fn default() -> Self {
        let classic = Numbers {
            eggs: Some(2),
            floors: Some(100),
            drops: Some(14),
        };
        Self {
            wanted: Quantity::Drops,
            numbers: Boxes::of(classic),
            are_one_puzzle: false,
            choice: PlanChoice::Textbook,
        }
    }
}

impl Asking for Inputs {
    fn makes_a_question(&self) -> bool {
        self.question().is_ok()
    }
}

impl Inputs {
    pub fn of(document: &EggDocument) -> Self {
        let wanted = match document.question {
            Question::Eggs { .. } => Quantity::Eggs,
            Question::Floors { .. } => Quantity::Floors,
            Question::Drops { .. } => Quantity::Drops,
        };
        Self {
            wanted,
            numbers: Boxes::of(document.numbers()),
            are_one_puzzle: false,
            choice: document.choice,
        }
    }

    pub fn question(&self) -> Result<Question, CountError> {
        let Boxes {
            eggs,
            floors,
            drops,
        } = &self.numbers;
        Ok(match self.wanted {
            Quantity::Eggs => Question::Eggs {
                floors: floors.value()?,
                drops: drops.value()?,
            },
            Quantity::Floors => Question::Floors {
                eggs: eggs.value()?,
                drops: drops.value()?,
            },
            Quantity::Drops => Question::Drops {
                eggs: eggs.value()?,
                floors: floors.value()?,
            },
        })
    }

    pub fn show_puzzle(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Puzzle");
        let before = self.numbers.clone();
        for (quantity, label) in [EGGS, FLOORS, DROPS] {
            if quantity != self.wanted {
                self.numbers
                    .get_mut(quantity)
                    .show_checked(ui, label, NumberBox::value);
            }
        }
        if self.numbers != before {
            self.are_one_puzzle = false;
        }
    }

    pub fn uses_options(&self) -> bool {
        self.wanted != Quantity::Drops || self.choice != PlanChoice::Textbook
    }

    pub fn show_wanted(&mut self, ui: &mut Ui, answer: Option<&EggDocument>) {
        ui.label("Work out the number of");
        let was_wanted = self.wanted;
        if widgets::switch(ui, &mut self.wanted, &[DROPS, FLOORS, EGGS])
            && let Some(answer) = answer
            && !self.are_one_puzzle
        {
            self.fill_in(was_wanted, answer);
        }
    }

    /// Copies the `quantity` that was worked out into its box, so that the puzzle stays the same
    /// when the user asks for another quantity.
    fn fill_in(&mut self, quantity: Quantity, answer: &EggDocument) {
        let mut answered = Boxes::of(answer.numbers());
        let found = answered.get_mut(quantity);
        if !found.is_empty() {
            *self.numbers.get_mut(quantity) = found.clone();
            self.are_one_puzzle = true;
        }
    }

    pub fn show_plan_choice(&mut self, ui: &mut Ui, answer: Option<&EggDocument>) {
        ui.label("Which plan to follow");
        let choices = [
            (PlanChoice::Textbook, "Textbook"),
            (PlanChoice::BestAverage, "Best average"),
        ];
        widgets::switch(ui, &mut self.choice, &choices);
        widgets::note(ui, TWO_PLANS);
        if let Some(averages) = answer.and_then(EggDocument::averages) {
            widgets::fixed_note(ui, &averages, AVERAGES_LINES);
        }
    }

    pub fn ask_for_drops(&mut self, building: Cell) {
        self.wanted = Quantity::Drops;
        self.numbers.eggs = NumberBox::of(building.eggs);
        self.numbers.floors = NumberBox::of(building.floors);
        self.are_one_puzzle = false;
    }
}
