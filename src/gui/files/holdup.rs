//! Why files that are ready can't be put in their places until the user has answered.

use egui::Ui;

use super::side_effects;
use crate::disk::FileError;
use crate::export::Pending;
use crate::gui::keys;
use crate::gui::theme::{palette, verbatim};
use crate::gui::widgets::{self, Button, Closing};
use crate::scene::Font;
use crate::scene::steps::text_size;

const WIDTH: f32 = 440.0;

pub enum Holdup {
    /// Putting them in place touches files that the user didn't name.
    SideEffects,
    OpenElsewhere(FileError),
}

impl Holdup {
    /// Keeps up the dialog that asks whether to go on.
    pub fn ask(&self, ui: &Ui, pending: &Pending) -> Option<Closing<()>> {
        match self {
            Self::SideEffects => side_effects::confirm(ui, &pending.side_effects),
            Self::OpenElsewhere(cause) => offer_to_try_again(ui, cause),
        }
    }
}

fn offer_to_try_again(ui: &Ui, cause: &FileError) -> Option<Closing<()>> {
    widgets::dialog(ui, "The file is open elsewhere", WIDTH, |ui| {
        let font = Font::regular(text_size::BODY, palette(ui).ink);
        ui.label(verbatim(cause.to_string(), font));
        let buttons = [
            (Closing::Cancelled, Button::new("Cancel")),
            (Closing::With(()), Button::new("Try again").primary()),
        ];
        let confirmed = keys::confirms_dialog(ui).then_some(Closing::With(()));
        widgets::button_row(ui, buttons).or(confirmed)
    })
}
