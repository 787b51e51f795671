//! The layout while presenting: the picture alone, between the title and the playback's sentence.

use egui::{CentralPanel, Frame, Id, Ui};

use crate::gui::theme::{colour, palette, space};

fn memory_id() -> Id {
    Id::unique("is presenting")
}

/// Tells all that is shown from here on whether it is part of a presentation.
pub fn set_presenting(ui: &Ui, is_presenting: bool) {
    ui.data_mut(|data| data.insert_temp(memory_id(), is_presenting));
}

pub fn is_presenting(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(memory_id())).unwrap_or(false)
}

pub fn slide(ui: &mut Ui, picture: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colour(palette(ui).card))
        .inner_margin(space::TIGHT);
    CentralPanel::no_frame().frame(frame).show(ui, picture);
}
