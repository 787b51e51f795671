//! What the little balances and their signs mean, at the top of a list that uses them.

use egui::Ui;

use crate::gui::frame::DetailPlace;
use crate::gui::paint::{paint, room_for_image, to_screen};
use crate::gui::theme::palette;
use crate::scene::oddball::outcome_key;
use crate::wording::oddball::OUTCOME_SIGNS;

pub fn show(ui: &mut Ui) {
    DetailPlace::indented(ui, |ui| {
        let key = outcome_key(ui.available_width(), palette(ui));
        let rect = room_for_image(ui, to_screen(key.size), || OUTCOME_SIGNS.to_owned());
        paint(ui.painter(), rect.min, &key);
    });
}
