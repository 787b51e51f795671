//! What the little balances and their signs mean, at the top of a list that uses them.

use egui::{Role, Sense, Ui, WidgetInfo};

use crate::gui::frame::DetailPlace;
use crate::gui::paint::{paint, to_screen};
use crate::gui::theme::palette;
use crate::scene::oddball::outcome_key;
use crate::wording::oddball::OUTCOME_SIGNS;

pub fn show(ui: &mut Ui) {
    DetailPlace::indented(ui, |ui| {
        let key = outcome_key(ui.available_width(), palette(ui));
        let (rect, response) = ui.allocate_exact_size(to_screen(key.size), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, OUTCOME_SIGNS));
        paint(ui.painter(), rect.min, &key);
    });
}
