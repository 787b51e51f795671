//! The choices that hold for the whole app.

use egui::{ThemePreference, Ui};

use super::playback::SpeedChoice;
use super::settings::Settings;
use super::{theme, widgets};
use crate::wording::Things;

const THEME_KEY: &str = "theme";
const THINGS_KEY: &str = "things";
const SPEED_KEY: &str = "speed";

const THEMES: [(ThemePreference, &str); 3] = [
    (ThemePreference::System, "System"),
    (ThemePreference::Light, "Light"),
    (ThemePreference::Dark, "Dark"),
];

pub struct Preferences {
    theme: ThemePreference,
    speed: SpeedChoice,
    things: Things,
}

impl Preferences {
    pub fn new(settings: &Settings) -> Self {
        Self {
            theme: settings.get_or_default(THEME_KEY),
            speed: settings.get_or_default(SPEED_KEY),
            things: settings.get_or_default(THINGS_KEY),
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(THEME_KEY, self.theme);
        settings.set(SPEED_KEY, self.speed);
        settings.set(THINGS_KEY, self.things);
    }

    pub fn apply(&self, ui: &Ui) {
        ui.ctx().set_theme(self.theme);
        self.speed.share(ui);
        theme::set_things(self.things);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Theme");
        widgets::switch(ui, &mut self.theme, &THEMES);

        widgets::section(ui, "Playback speed");
        self.speed.show(ui);

        widgets::section(ui, "Oddball");
        let mut are_coins = self.things == Things::Coins;
        widgets::checkbox(ui, &mut are_coins, "Weigh coins, on screen and on paper");
        self.things = if are_coins {
            Things::Coins
        } else {
            Things::Balls
        };
    }
}
