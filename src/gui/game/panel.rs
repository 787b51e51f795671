//! The panel beside a game: its turns, over the choice of an opponent.

use egui::{Frame, Panel, Ui, vec2};

use crate::gui::frame::{self, DetailPlace};
use crate::gui::theme::space;
use crate::gui::widgets;
use crate::scene::steps::{corner, line};
use crate::scene::{Area, Palette, Scene, Stroke};

pub const HOW_TO_GO_BACK: &str = "Click a turn to go back to it.";
/// What the Adversary of either puzzle does.
pub const ADVERSARY: &str = "You always get the worst outcome that is still possible.";

/// `opponents` has each with its name and what it does. `options` stand under them.
pub fn show_panel<T: Copy + PartialEq>(
    place: DetailPlace,
    (title, hint): (&str, &str),
    (opponent, opponents): (&mut T, &[(T, &str, &str)]),
    options: impl FnOnce(&mut Ui),
    turns: impl FnOnce(&mut Ui),
) {
    place.show(title, hint, |ui| {
        let foot = Panel::bottom("opponent")
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::new().inner_margin(vec2(DetailPlace::INDENT, space::TIGHT)));
        foot.show(ui, |ui| {
            widgets::section(ui, "Play against");
            let names = Vec::from_iter(opponents.iter().map(|&(each, name, _)| (each, name)));
            widgets::switch(ui, opponent, &names);

            let chosen = opponents.iter().find(|(each, ..)| each == opponent);
            if let Some((.., description)) = chosen.filter(|_| !frame::is_short(ui)) {
                widgets::fixed_note(ui, description, 2);
            }
            options(ui);
        });
        ui.add_space(space::TIGHT);
        turns(ui);
    });
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnState {
    Made,
    /// The user is choosing it.
    Next,
    /// It is still to come, or has been undone.
    Later,
}

/// The card behind one turn of the list.
pub fn draw_turn_card(scene: &mut Scene, area: Area, state: TurnState, palette: &Palette) {
    let (fill, edge) = match state {
        TurnState::Made => (palette.card, palette.edge),
        TurnState::Next => (palette.soft(palette.accent), palette.accent),
        TurnState::Later => (palette.ground, palette.border),
    };
    scene.outlined(area, corner::BOX, fill, Stroke::new(line::THIN, edge));
}
