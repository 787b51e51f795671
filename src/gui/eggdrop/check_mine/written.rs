//! The user's plan and its puzzle, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::course::eggdrop::CLASSIC;
use crate::document::{EggDocument, TypedPlan};
use crate::eggdrop::{Cell, OwnPlan, PlanChoice, Question};
use crate::gui::refusal::Refusal;
use crate::gui::widgets::NumberBox;
use crate::words::CountError;

pub struct Example {
    pub name: &'static str,
    /// It is for the floors of [`CLASSIC`].
    list: &'static str,
}

pub const EXAMPLES: [Example; 4] = [
    Example {
        name: "Every tenth floor",
        list: "10, 20, 30, …, 100",
    },
    Example {
        name: "Half way first",
        list: "50, 75, 88, 94, 97, 99, 100",
    },
    Example {
        name: "The textbook plan",
        list: "14, 27, 39, …, 100",
    },
    Example {
        name: "Starting lower",
        list: "9, 22, 34, 45, …",
    },
];

/// It is kept in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    eggs: NumberBox,
    floors: NumberBox,
    pub list: String,
}

impl Default for Written {
    fn default() -> Self {
        Self::new(CLASSIC, String::new())
    }
}

impl Written {
    pub fn new(building: Cell, list: String) -> Self {
        Self {
            eggs: NumberBox::of(building.eggs),
            floors: NumberBox::of(building.floors),
            list,
        }
    }

    pub fn of_plan(own: &OwnPlan) -> Self {
        Self::new(own.building, itertools::join(own.list(), ", "))
    }

    /// The example, played with the same eggs.
    pub fn with_example(&self, example: &Example) -> Self {
        Self {
            eggs: self.eggs.clone(),
            ..Self::new(CLASSIC, example.list.to_owned())
        }
    }

    pub fn is_blank(&self) -> bool {
        self.list.trim().is_empty()
    }

    pub fn is_an_example(&self) -> bool {
        EXAMPLES.iter().any(|example| example.list == self.list)
    }

    pub fn building(&self) -> Result<Cell, CountError> {
        Ok(Cell {
            eggs: self.eggs.value()?,
            floors: self.floors.value()?,
        })
    }

    pub fn document(&self) -> Result<EggDocument, Refusal> {
        let Cell { eggs, floors } = self.building()?;
        let mut document =
            EggDocument::solve(Question::Drops { eggs, floors }, PlanChoice::BestAverage)?;
        document.add_own_plan(&self.list)?;
        Ok(document)
    }

    /// The plan as it stands, for when it can't be checked.
    pub fn typed_plan(&self) -> Result<TypedPlan, Refusal> {
        Ok(TypedPlan::Eggdrop {
            building: self.building()?,
            text: self.list.clone(),
        })
    }

    pub fn show_puzzle(&mut self, ui: &mut Ui) {
        self.eggs.show_checked(ui, "Eggs", NumberBox::value);
        self.floors.show_checked(ui, "Floors", NumberBox::value);
    }
}
