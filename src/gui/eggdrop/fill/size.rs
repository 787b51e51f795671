//! The size of the table to fill, as typed.

use egui::Ui;

use crate::document::View;
use crate::eggdrop::{Cell, Filling};
use crate::gui::widgets::NumberBox;

const USUAL: Cell = Cell {
    eggs: 3,
    floors: 10,
};
const LARGEST: Cell = Filling::LARGEST;

pub struct Size {
    eggs: NumberBox,
    floors: NumberBox,
}

#[derive(Debug, thiserror::Error)]
#[error("Type a number from 1 to {0}.")]
struct OutOfRange(u64);

fn within(typed: &NumberBox, most: u64) -> Result<u64, OutOfRange> {
    let number = typed
        .value()
        .ok()
        .filter(|number| (1..=most).contains(number));
    number.ok_or(OutOfRange(most))
}

pub const USUAL_FILLING: Filling = Filling { corner: USUAL };

impl Size {
    pub fn of(filling: Filling) -> Self {
        Self {
            eggs: NumberBox::of(filling.corner.eggs),
            floors: NumberBox::of(filling.corner.floors),
        }
    }

    /// Reads what [`name_of`] wrote.
    pub fn named(name: &str) -> Option<Filling> {
        let (eggs, floors) = name.split_once('x')?;
        let corner = Cell {
            eggs: eggs.parse().ok()?,
            floors: floors.parse().ok()?,
        };
        Self::of(Filling { corner }).filling()
    }

    pub fn filling(&self) -> Option<Filling> {
        let eggs = within(&self.eggs, LARGEST.eggs).ok()?;
        let floors = within(&self.floors, LARGEST.floors).ok()?;
        Some(Filling {
            corner: Cell { eggs, floors },
        })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.eggs
            .show_checked(ui, "Eggs", |typed| within(typed, LARGEST.eggs));
        self.floors
            .show_checked(ui, "Floors", |typed| within(typed, LARGEST.floors));
    }
}

/// `3x10`, for documents and settings.
pub fn name_of(filling: Filling) -> String {
    View::name_of_table(filling.corner)
}

/// Formats 1 and 2 give no size with their step, since the table followed from the `building`.
pub fn implied_by(building: Cell) -> Filling {
    Filling {
        corner: Cell {
            eggs: building.eggs.clamp(3, 4),
            floors: building.floors.clamp(6, 12),
        },
    }
}

/// As much of the table for `building` as fits, with a row to fill besides that for one egg.
pub fn nearest_to(building: Cell) -> Filling {
    Filling {
        corner: Cell {
            eggs: building.eggs.clamp(2, LARGEST.eggs),
            floors: building.floors.clamp(1, LARGEST.floors),
        },
    }
}
