//! Asks before an export touches a file that the user didn't name.

use egui::Ui;

use super::request::name_of;
use crate::export::SideEffect;
use crate::gui::widgets::{self, Button, Closing};
use crate::words::{counted, listed};

const WIDTH: f32 = 440.0;
const MOST_NAMED: usize = 4;

pub fn confirm(ui: &Ui, effects: &[SideEffect]) -> Option<Closing<()>> {
    let mut replaced = Vec::new();
    let mut removed = Vec::new();
    for effect in effects {
        let name = name_of(effect.path());
        match effect {
            SideEffect::Replace(_) => replaced.push(name),
            SideEffect::Remove(_) => removed.push(name),
        }
    }

    widgets::dialog(ui, "Replace the other pages too?", WIDTH, |ui| {
        ui.label("The hand-out that you are replacing has more pages.");
        for (verb, names) in [("replaces", replaced), ("removes", removed)] {
            if !names.is_empty() {
                ui.label(format!("Going on {verb} {}.", first_few(names)));
            }
        }
        let buttons = [
            (Closing::Cancelled, Button::new("Cancel")),
            (
                Closing::With(()),
                Button::new("Replace all pages").primary(),
            ),
        ];
        widgets::button_row(ui, buttons)
    })
}

fn first_few(mut names: Vec<String>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    if more > 0 {
        names.truncate(MOST_NAMED);
        names.push(counted(more, "more page"));
    }
    listed(&names, "and")
}
