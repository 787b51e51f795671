//! The buttons that say how a real balance fell.

use crate::gui::widgets::Button;
use crate::oddball::{Game, MAX_WEIGHINGS, Outcome, Weighing};

pub const OUTCOMES: [(Outcome, &str); 3] = [
    (Outcome::LeftHeavier, "Left goes down"),
    (Outcome::Balanced, "They balance"),
    (Outcome::LeftLighter, "Right goes down"),
];

/// An outcome that no case would give can't be clicked.
pub fn buttons(game: &Game, pans: &Weighing) -> [(Outcome, Button<'static>); 3] {
    let can_weigh = game.problem().allows(pans) && game.turns().len() < MAX_WEIGHINGS;
    OUTCOMES.map(|(outcome, label)| {
        let is_possible = can_weigh && game.can_give(pans, outcome);
        (
            outcome,
            Button::new(label).primary().enabled_if(is_possible),
        )
    })
}
