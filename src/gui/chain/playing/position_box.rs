//! Setting the position: by its code, at random, or solved.

use egui::Ui;
use itertools::Itertools;
use rand::rngs::StdRng;

use super::goal;
use crate::chain::{Marbles, Move, MoveGroup, Position};
use crate::gui::chain::scramble::Scramble;
use crate::gui::chain::state::State;
use crate::gui::theme::space;
use crate::gui::widgets::{self, Button, Closing, button_row};
use crate::words::shortened;

/// Pasted text that fails to parse is cut to this many characters.
const LONGEST_FAULTY_CODE: usize = 60;

/// The box for the puzzle code. Moves update the code, and typing a valid code sets the position.
#[derive(Default)]
pub struct PositionBox {
    code: String,
    /// The position from which `code` was last set.
    followed: Option<Position>,
    shows_scramble: bool,
}

enum Action {
    Scramble,
    Reset,
}

impl PositionBox {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State, random: &mut StdRng) {
        widgets::section(ui, "Your puzzle, as a code");
        self.code_box(ui, state);

        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::PAD;
            if widgets::link(ui, "Copy code") {
                ui.ctx().copy_text(state.position().to_string());
            }
            if widgets::link(ui, "Paste") {
                ui.ctx()
                    .send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        let buttons = [
            (Action::Scramble, Button::new("Scramble")),
            (Action::Reset, Button::new("Reset")),
        ];
        match button_row(ui, buttons) {
            Some(Action::Scramble) => state.scramble_puzzle(random),
            Some(Action::Reset) => state.set_position(Position::solved()),
            None => {}
        }
        let scramble = state.attempts.scramble_of(state.session.puzzle());
        ui.horizontal(|ui| {
            widgets::note(ui, "How hard a scramble");
            if scramble.is_some() {
                self.shows_scramble |= widgets::at_right(ui, |ui| widgets::link(ui, "Moves…"));
            }
        });
        match scramble {
            Some(moves) if self.shows_scramble => {
                self.shows_scramble = scramble_dialog(ui, moves, &state.shown_marbles()).is_none();
            }
            _ => self.shows_scramble = false,
        }

        let strengths = Scramble::ALL.map(|strength| (strength, strength.name()));
        widgets::switch(ui, &mut state.scramble, &strengths);
    }

    /// Puts pasted text that is not a valid code into the box.
    pub fn show_faulty(&mut self, text: &str, in_view: Position) {
        self.followed = Some(in_view);
        self.code = shortened(text, LONGEST_FAULTY_CODE);
    }

    fn code_box(&mut self, ui: &mut Ui, state: &mut State) {
        let position = state.position();
        if self.followed != Some(position) {
            self.followed = Some(position);
            self.code = position.to_string();
        }
        let field = widgets::code_box(ui, &mut self.code, "Puzzle code", "Paste a puzzle code");
        match self.code.parse::<Position>() {
            Ok(typed) if field.changed() && typed != position => state.set_position(typed),
            Ok(_) => {}
            Err(cause) => widgets::error(ui, &cause.to_string()),
        }
    }
}

fn scramble_dialog(ui: &Ui, moves: &[Move], marbles: &Marbles) -> Option<Closing<()>> {
    const WIDTH: f32 = 440.0;

    let steps = MoveGroup::all_in(moves);
    widgets::dialog(ui, "Scramble a real puzzle", WIDTH, |ui| {
        ui.label(
            "Start from a solved puzzle. Slide both rings until a run starts just right of the \
             seam, as here.",
        );
        goal::show(ui, marbles);
        widgets::code(ui, &steps.iter().join(" "));
        let in_words = steps.iter().map(|step| step.in_words()).join(". ");
        widgets::note(ui, &format!("{in_words}."));
        widgets::wide_button(ui, Button::new("Done").primary()).then_some(Closing::With(()))
    })
}
