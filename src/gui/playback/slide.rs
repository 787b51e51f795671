//! A playback on a slide, where it has only Previous and Next.

use egui::{Key, Panel, Ui};

use super::cursor::{Beat, Playback};
use crate::gui::frame::{self, BarPlace, Turn};
use crate::gui::keys;
use crate::gui::theme::{CONTROL_HEIGHT, space};
use crate::gui::widgets::{self, Button, Icon, icon_button};

const CONTROLS_WIDTH: f32 = 80.0;

/// The beats of each step, in order.
type Beats<'a> = &'a dyn Fn(u64) -> &'static [Beat];

impl Playback {
    /// Like [`Self::show`], but a slide takes each step in its `beats`. Elsewhere the beat is always
    /// [`Beat::Showing`].
    pub fn show_in_beats(
        &mut self,
        place: BarPlace,
        beats: Beats,
        sentence: impl FnOnce(u64, Beat) -> String,
    ) {
        if !frame::is_presenting(place.ui()) {
            self.beat = Beat::Showing;
            return self.show(place, |step| sentence(step, Beat::Showing));
        }
        if frame::must_rewind(place.ui()) {
            self.go_to(0);
            self.beat = beats(0)[0];
        }
        self.show_on_slide(place, beats, sentence);
    }

    pub(super) fn show_on_slide(
        &mut self,
        place: BarPlace,
        beats: Beats,
        sentence: impl FnOnce(u64, Beat) -> String,
    ) {
        self.obey_jump_keys(place.ui());
        for turn in turns_by_key(place.ui()) {
            self.turn(place.ui(), turn, beats);
        }
        place.show_on_slide(&sentence(self.step(), self.beat), CONTROLS_WIDTH, |ui| {
            if let Some(turn) = turn_by_button(ui) {
                self.turn(ui, turn, beats);
                ui.ctx().request_repaint();
            }
        });
    }

    fn turn(&mut self, ui: &Ui, turn: Turn, beats: Beats) {
        let here = beats(self.step());
        let index = here.iter().position(|&beat| beat == self.beat).unwrap_or(0);
        match turn {
            Turn::Forward if index + 1 < here.len() => self.beat = here[index + 1],
            Turn::Forward if !self.is_at_end() => {
                self.go_to(self.next_stop());
                self.beat = beats(self.step())[0];
            }
            Turn::Back if index > 0 => self.beat = here[index - 1],
            Turn::Back if self.step() > 0 => {
                self.go_to(self.previous_stop());
                self.beat = beats(self.step()).last().copied().unwrap_or_default();
            }
            Turn::Forward | Turn::Back => frame::turn_slide(ui, turn),
        }
    }
}

fn turns_by_key(ui: &Ui) -> Vec<Turn> {
    let forward = keys::presses(ui, Key::ArrowRight) + keys::presses(ui, Key::Space);
    let mut turns = vec![Turn::Forward; forward];
    turns.extend(vec![Turn::Back; keys::presses(ui, Key::ArrowLeft)]);
    turns
}

fn turn_by_button(ui: &mut Ui) -> Option<Turn> {
    ui.add_space(space::GAP);
    let back = icon_button(ui, Icon::Previous).then_some(Turn::Back);
    let forward = icon_button(ui, Icon::Next).then_some(Turn::Forward);
    back.or(forward)
}

/// Lets the keys that no playback has taken turn the slide.
pub fn turn_slide_by_keys(ui: &Ui) {
    if let Some(turn) = turns_by_key(ui).pop() {
        frame::turn_slide(ui, turn);
    }
}

/// The bar of a slide that has no steps of its own.
pub fn show_between_slides(place: BarPlace, sentence: &str) {
    turn_slide_by_keys(place.ui());
    place.show_on_slide(sentence, CONTROLS_WIDTH, |ui| {
        if let Some(turn) = turn_by_button(ui) {
            frame::turn_slide(ui, turn);
        }
    });
}

/// Keeps a row at the foot of a slide, in which the presenter can choose among the `outcomes`.
/// While there are none, it holds the picture's `legend`.
pub fn choose_outcome<T>(ui: &mut Ui, outcomes: Vec<(T, Button)>, legend: &str) -> Option<T> {
    let row = Panel::bottom("outcomes")
        .exact_size(CONTROL_HEIGHT + space::TIGHT)
        .resizable(false)
        .show_separator_line(false)
        .frame(egui::Frame::new().inner_margin(egui::vec2(space::PAD, 0.0)));
    let contents = |ui: &mut Ui| {
        if outcomes.is_empty() {
            ui.centered_and_justified(|ui| widgets::note(ui, legend));
            return None;
        }
        widgets::button_row(ui, outcomes)
    };
    row.show(ui, contents).inner
}
