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
        Opponent::Hidden => "The answer is picked at random.",
        Opponent::Adversary => "Each outcome is the worst that is still possible.",
        Opponent::RealBalance => {
            "Weigh real balls as shown, or your own way, and enter how the balance falls."
        }
    };
    widgets::note(ui, description);
}
