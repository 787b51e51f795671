//! Who decides how the balance falls.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::widgets;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// A case picked at random when the game starts. The window calls it "Chance".
    #[default]
    Hidden,
    Adversary,
    /// The user, who weighs real balls as the app says.
    RealBalance,
}

impl Opponent {
    pub fn choose(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Play against");
        let choices = [
            (Self::Hidden, "Chance"),
            (Self::Adversary, "Adversary"),
            (Self::RealBalance, "Real balance"),
        ];
        widgets::switch(ui, self, &choices);
        widgets::note(ui, self.description());
    }

    fn description(self) -> &'static str {
        match self {
            Self::Hidden => "The odd ball is hidden at random.",
            Self::Adversary => "Each outcome is the worst that is still possible.",
            Self::RealBalance => "Weigh real balls as shown, and enter how the balance falls.",
        }
    }
}
