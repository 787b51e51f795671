//! The menu that a right click on the picture opens.

use egui::{Id, Popup, PopupAnchor, PopupKind, Pos2, Ui};

use super::{frame, keys, widgets};
use crate::export::Picture;

#[derive(Default)]
pub struct PictureMenu {
    /// Where it was opened, and the pictures that were then in view.
    open: Option<(Pos2, Vec<Picture>)>,
}

pub enum Choice {
    Copy(Picture),
    Save,
}

impl PictureMenu {
    pub fn show(&mut self, ui: &Ui, pictures: impl FnOnce() -> Vec<Picture>) -> Option<Choice> {
        let clicked = ui.input(|input| {
            input
                .pointer
                .interact_pos()
                .filter(|_| input.pointer.secondary_clicked())
        });
        let is_on_picture =
            |point: &Pos2| !keys::has_dialog(ui) && frame::picture_area(ui).contains(*point);
        if let Some(point) = clicked.filter(is_on_picture) {
            self.open = Some((point, pictures())).filter(|(_, pictures)| !pictures.is_empty());
            // The click that opens the menu would also count as one outside it.
            ui.ctx().request_repaint();
            return None;
        }

        let (point, pictures) = self.open.as_ref()?;
        let mut is_open = true;
        let menu = Popup::new(
            Id::unique("picture menu"),
            ui.ctx().clone(),
            PopupAnchor::Position(*point),
            ui.layer_id(),
        )
        .kind(PopupKind::Menu)
        .layout(egui::Layout::top_down_justified(egui::Align::Min))
        .style(egui::containers::menu::menu_style)
        .open_bool(&mut is_open);
        let choice = menu
            .show(|ui| items(ui, pictures))
            .and_then(|shown| shown.inner);
        if !is_open || choice.is_some() {
            self.open = None;
        }
        choice
    }
}

fn items(ui: &mut Ui, pictures: &[Picture]) -> Option<Choice> {
    widgets::style_as_menu(ui);
    let mut choice = None;
    for picture in pictures {
        if ui.button(format!("Copy the {}", picture.name)).clicked() {
            choice = Some(Choice::Copy(picture.clone()));
        }
    }
    if ui.button("Save a picture…").clicked() {
        choice = Some(Choice::Save);
    }
    choice
}
