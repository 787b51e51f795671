//! The choices that hold for the whole app.

use egui::{ThemePreference, Ui};

use super::playback::SpeedChoice;
use super::settings::Settings;
use super::widgets;

const THEME_KEY: &str = "theme";
const SPEED_KEY: &str = "speed";

const THEMES: [(ThemePreference, &str); 3] = [
    (ThemePreference::System, "System"),
    (ThemePreference::Light, "Light"),
    (ThemePreference::Dark, "Dark"),
];

pub struct Preferences {
    theme: ThemePreference,
    speed: SpeedChoice,
}

impl Preferences {
    pub fn new(settings: &Settings) -> Self {
        Self {
            theme: settings.get_or_default(THEME_KEY),
            speed: settings.get_or_default(SPEED_KEY),
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(THEME_KEY, self.theme);
        settings.set(SPEED_KEY, self.speed);
    }

    pub fn apply(&self, ui: &Ui) {
        ui.ctx().set_theme(self.theme);
        self.speed.share(ui);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Theme");
        widgets::switch(ui, &mut self.theme, &THEMES);

        widgets::section(ui, "Playback speed");
        self.speed.show(ui);
    }
}
