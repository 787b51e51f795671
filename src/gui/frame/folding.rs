//! In a small window the side panels are folded away. A bar under the tabs opens one at a time.

use egui::{Frame, Panel, Ui, vec2};

use super::mode_switch::ModeSwitch;
use super::sizes::is_folded;
use crate::gui::theme::{CONTROL_HEIGHT, colour, palette, space};
use crate::gui::widgets::{self, Button};

const BAR_HEIGHT: f32 = CONTROL_HEIGHT + 2.0 * space::TIGHT + space::HAIR;
const INPUTS_BUTTON_WIDTH: f32 = 72.0;
const DETAIL_BUTTON_WIDTH: f32 = 116.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Inputs,
    Detail,
}

#[derive(Default)]
pub struct Folding {
    open: Option<Side>,
    /// The title that the mode gave its right panel on the last frame, if it has one.
    pub detail_title: Option<String>,
}

impl Folding {
    pub fn shows(&self, ui: &Ui, side: Side) -> bool {
        !is_folded(ui) || self.open == Some(side)
    }

    pub fn open(&mut self, side: Side) {
        self.open = Some(side);
    }

    /// Shows the switch of modes between the buttons for the two panels, if those are folded.
    pub fn bar(&mut self, ui: &mut Ui, modes: &mut ModeSwitch) {
        if !is_folded(ui) {
            return;
        }
        let frame = Frame::new()
            .fill(colour(palette(ui).card))
            .inner_margin(vec2(space::PAD, space::TIGHT));
        let panel = Panel::top("modes")
            .exact_size(BAR_HEIGHT)
            .resizable(false)
            .frame(frame);

        panel.show(ui, |ui| {
            widgets::row(ui, |ui| {
                self.toggle(
                    ui,
                    Side::Inputs,
                    Button::new("Inputs").width(INPUTS_BUTTON_WIDTH),
                );
                modes.show(ui, ui.available_width() - DETAIL_BUTTON_WIDTH - space::GAP);
                widgets::at_right(ui, |ui| self.detail_button(ui));
            });
        });
    }

    /// The button that unfolds the right panel, if the mode has one and it is folded.
    pub fn detail_button(&mut self, ui: &mut Ui) {
        if let Some(title) = self.detail_title.clone().filter(|_| is_folded(ui)) {
            let button = Button::new(&title).width(DETAIL_BUTTON_WIDTH);
            self.toggle(ui, Side::Detail, button);
        }
    }

    fn toggle(&mut self, ui: &mut Ui, side: Side, button: Button) {
        let is_open = self.open == Some(side);
        let button = if is_open { button.primary() } else { button };
        if button.clicked(ui) {
            self.open = (!is_open).then_some(side);
        }
    }
}
