//! Choosing who decides how the balance falls.

use egui::Ui;

use crate::gui::widgets;
use crate::oddball::Opponent;

pub fn choose(ui: &mut Ui, opponent: &mut Opponent) {
    widgets::section(ui, "Play against");
    let choices = [
        (Opponent::Hidden, "Chance"),
        (Opponent::Adversary, "Adversary"),
        (Opponent::RealBalance, "Real balance"),
    ];
    widgets::switch(ui, opponent, &choices);

    let description = match opponent {
        Opponent::Hidden => "The odd ball is picked at random, and hidden from you.",
        Opponent::Adversary => "You always get the worst outcome that is still possible.",
        Opponent::RealBalance => "You weigh real balls, and tell the app what happens.",
    };
    widgets::fixed_note(ui, description, 2);
}
