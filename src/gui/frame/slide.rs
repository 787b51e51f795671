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

/// A step past either end of what a playback has to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Back,
    Forward,
}

fn turn_id() -> Id {
    Id::unique("turn of the slide")
}

/// Leaves word for the tab, which knows what comes before and after.
pub fn turn_slide(ui: &Ui, turn: Turn) {
    ui.data_mut(|data| data.insert_temp(turn_id(), Some(turn)));
}

pub fn take_turn(ui: &Ui) -> Option<Turn> {
    ui.data_mut(|data| data.remove_temp(turn_id())).flatten()
}

fn rewind_id() -> Id {
    Id::unique("rewind at this pass")
}

/// Has a solution that is presented in the next pass start from its beginning.
pub fn ask_to_rewind(ui: &Ui) {
    let next_pass = ui.ctx().cumulative_pass_nr() + 1;
    ui.data_mut(|data| data.insert_temp(rewind_id(), next_pass));
}

pub fn must_rewind(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(rewind_id())) == Some(ui.ctx().cumulative_pass_nr())
}

pub fn slide(ui: &mut Ui, picture: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colour(palette(ui).card))
        .inner_margin(space::TIGHT);
    CentralPanel::no_frame().frame(frame).show(ui, picture);
}
