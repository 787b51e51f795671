//! What the app works out for a player, as far as the player wants to see it.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::widgets;
use crate::oddball::{Ball, Game, Suspicion};
use crate::scene::oddball::as_drawn;

/// This struct is saved in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// What is known of each ball, the cases left, and whether the game can still be won.
    pub shows_deductions: bool,
    /// How the balls on the pans would split the cases.
    pub shows_split: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            shows_deductions: true,
            shows_split: false,
        }
    }
}

impl Aids {
    pub fn show(&mut self, ui: &mut Ui) {
        widgets::checkbox(ui, &mut self.shows_deductions, "Show what is known");
        widgets::checkbox(ui, &mut self.shows_split, "Show what each outcome leaves");
    }

    /// How `ball` is to look.
    pub fn suspicion(self, game: &Game, ball: Ball) -> Suspicion {
        let known = if self.shows_deductions {
            game.suspicion(ball)
        } else {
            game.problem().suspicion(ball)
        };
        as_drawn(known, game.problem())
    }
}
