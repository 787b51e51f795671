//! The Egg drop tab's question, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::document::EggDocument;
use crate::eggdrop::{PlanChoice, Question};
use crate::gui::widgets::{self, NumberBox};

const NAMES: [&str; 3] = ["Eggs", "Floors", "Drops"];

const EXAMPLES: [(&str, u64, u64); 4] = [
    ("2 eggs, 36 floors", 2, 36),
    ("2 eggs, 100 floors", 2, 100),
    ("3 eggs, 1,000 floors", 3, 1000),
    ("A billion billion floors", 10, 1_000_000_000_000_000_000),
];

/// The number to work out, in the order of [`NAMES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Wanted {
    Eggs,
    Floors,
    Drops,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inputs {
    wanted: Wanted,
    numbers: [NumberBox; 3],
    pub choice: PlanChoice,
}

impl Default for Inputs {
    fn default() -> Self {
        let numbers = [2u8, 100, 14].map(|number| NumberBox::of(Some(number)));
        Self {
            wanted: Wanted::Drops,
            numbers,
            choice: PlanChoice::Textbook,
        }
    }
}

impl Inputs {
    pub fn question(&self) -> Result<Question, String> {
        let [eggs, floors, drops] = self.numbers.each_ref().map(NumberBox::value);
        Ok(match self.wanted {
            Wanted::Eggs => Question::Eggs {
                floors: floors?,
                drops: drops?,
            },
            Wanted::Floors => Question::Floors {
                eggs: eggs?,
                drops: drops?,
            },
            Wanted::Drops => Question::Drops {
                eggs: eggs?,
                floors: floors?,
            },
        })
    }

    pub fn set_from(&mut self, document: &EggDocument) {
        self.wanted = match document.question {
            Question::Eggs { .. } => Wanted::Eggs,
            Question::Floors { .. } => Wanted::Floors,
            Question::Drops { .. } => Wanted::Drops,
        };
        self.numbers = document.numbers().map(NumberBox::of);
        self.choice = document.choice;
    }

    /// Returns whether anything changed.
    pub fn show(&mut self, ui: &mut Ui, answered: Option<&EggDocument>, ask_plan: bool) -> bool {
        let before = self.clone();
        widgets::section(ui, "Puzzle");
        ui.label("Work out the");
        if widgets::segmented(
            ui,
            &mut self.wanted,
            &[
                (Wanted::Drops, "Drops"),
                (Wanted::Floors, "Floors"),
                (Wanted::Eggs, "Eggs"),
            ],
        ) && let Some(found) =
            answered.and_then(|document| document.numbers()[before.wanted as usize])
        {
            self.numbers[before.wanted as usize] = NumberBox::of(Some(found));
        }
        for (_, (number, name)) in self
            .numbers
            .iter_mut()
            .zip(NAMES)
            .enumerate()
            .filter(|(index, _)| *index != self.wanted as usize)
        {
            number.show(ui, name, NumberBox::value);
        }
        widgets::note(ui, "1e6 and 2^20 are understood.");
        if ask_plan {
            widgets::section(ui, "Plan");
            widgets::segmented(
                ui,
                &mut self.choice,
                &[
                    (PlanChoice::Textbook, "Textbook"),
                    (PlanChoice::BestAverage, "Best average"),
                ],
            );
            answered
                .and_then(EggDocument::averages)
                .inspect(|averages| widgets::note(ui, averages));
        }
        widgets::section(ui, "Examples");
        for (name, eggs, floors) in EXAMPLES {
            if widgets::link(ui, name) {
                self.wanted = Wanted::Drops;
                [self.numbers[0], self.numbers[1]] =
                    [eggs, floors].map(|number| NumberBox::of(Some(number)));
            }
        }
        *self != before
    }
}
