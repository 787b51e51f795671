//! How the puzzle is drawn.

use egui::Ui;

use super::colours;
use crate::chain::Marbles;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, Closing};
use crate::scene::chain::{Look, Model};

const LOOK_KEY: &str = "look";
const HIDE_LETTERS_KEY: &str = "hide_letters";
const DIALOG_WIDTH: f32 = 320.0;

pub struct Appearance {
    look: Look,
    shows_letters: bool,
    is_choosing_colours: bool,
}

impl Appearance {
    pub fn new(settings: &Settings) -> Self {
        Self {
            look: settings.get_or_default(LOOK_KEY),
            shows_letters: !settings.get_or_default::<bool>(HIDE_LETTERS_KEY),
            is_choosing_colours: false,
        }
    }

    pub fn save(&self, settings: &mut Settings) {
        settings.set(LOOK_KEY, self.look);
        settings.set(HIDE_LETTERS_KEY, !self.shows_letters);
    }

    pub fn applied_to<'a>(&self, model: Model<'a>) -> Model<'a> {
        Model {
            look: self.look,
            shows_letters: self.shows_letters,
            ..model
        }
    }

    pub fn show(&mut self, ui: &mut Ui, marbles: &mut Marbles) {
        ui.separator();
        self.is_choosing_colours |= widgets::link(ui, "Match my colours…");
        widgets::fold(ui, "Picture options", |ui| {
            let looks = [(Look::Solid, "Solid"), (Look::SeeThrough, "See-through")];
            widgets::switch(ui, &mut self.look, &looks);
            widgets::checkbox(ui, &mut self.shows_letters, "Letters on marbles");
        });

        if self.is_choosing_colours {
            let closing = widgets::dialog(ui, "Match your marbles", DIALOG_WIDTH, |ui| {
                colours::show(ui, marbles);
                widgets::wide_button(ui, Button::new("Done").primary()).then_some(Closing::With(()))
            });
            self.is_choosing_colours = closing.is_none();
        }
    }
}
