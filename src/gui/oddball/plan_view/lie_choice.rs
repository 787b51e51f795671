//! Choosing which weighing lies in the case that is being played.

use egui::Ui;

use super::selection::Selection;
use crate::gui::widgets::{self, Button};
use crate::oddball::{Played, TruthTable};

/// More weighings than this go in a menu.
const MOST_ON_A_SWITCH: usize = 9;
const NONE_WIDTH: f32 = 60.0;
const NUMBER_WIDTH: f32 = 26.0;
const BUTTON_ROOM: f32 = 150.0;

/// Shows nothing if the case in view has only one way to be played.
pub fn show(ui: &mut Ui, table: &TruthTable, selection: &mut Selection) {
    let Some(&current) = table.plays_after(selection.row()).first() else {
        return;
    };
    let plays = table.plays_of(current.case);
    if plays.len() == 1 {
        return;
    }
    // Each weighing can lie in two ways, and they follow the honest play.
    let choices: Vec<(Option<u8>, String)> = plays
        .iter()
        .step_by(2)
        .map(|play| (play.lie, name_of(play)))
        .collect();
    let mut lie = current.lie;

    let wants_the_other = widgets::row(ui, |ui| {
        ui.label("The lie is in weighing");
        let width = NONE_WIDTH + NUMBER_WIDTH * (choices.len() - 1) as f32;
        if choices.len() <= MOST_ON_A_SWITCH + 1 && ui.available_width() > width + BUTTON_ROOM {
            let named: Vec<(Option<u8>, &str)> = choices
                .iter()
                .map(|(lie, name)| (*lie, name.as_str()))
                .collect();
            widgets::switch_of_width(ui, width, &mut lie, &named);
        } else {
            egui::ComboBox::from_id_salt("lie")
                .width(NONE_WIDTH)
                .selected_text(name_of(&current))
                .show_ui(ui, |ui| {
                    for (choice, name) in &choices {
                        ui.selectable_value(&mut lie, *choice, name);
                    }
                });
        }
        Button::new("Lie the other way")
            .enabled_if(current.lie.is_some())
            .clicked(ui)
    });

    let wanted = plays
        .iter()
        .find(|play| play.lie == lie && **play != current);
    if let Some(play) = wanted.filter(|_| lie != current.lie || wants_the_other) {
        selection.play(play.outcomes);
    }
}

fn name_of(play: &Played) -> String {
    play.lie
        .map_or("None".to_owned(), |index| (index + 1).to_string())
}
