//! Setting the position: by its code, at random, or solved.

use egui::Ui;
use rand::RngExt;
use rand::rngs::StdRng;

use crate::chain::Position;
use crate::gui::chain::state::State;
use crate::gui::widgets::{self, Button, button_row};
use crate::words::shortened;

/// Pasted text that fails to parse is cut to this many characters.
const LONGEST_FAULTY_CODE: usize = 60;

/// The box for the puzzle code. Moves update the code, and typing a valid code sets the position.
#[derive(Default)]
pub struct PositionBox {
    code: String,
    /// The position from which `code` was last set.
    followed: Option<Position>,
}

enum Action {
    Copy,
    Paste,
    Scramble,
    Reset,
}

impl PositionBox {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State, random: &mut StdRng) {
        widgets::section(ui, "Position");
        self.code_box(ui, state);

        let first_row = [
            (Action::Copy, Button::new("Copy code")),
            (Action::Paste, Button::new("Paste")),
        ];
        let second_row = [
            (Action::Scramble, Button::new("Scramble")),
            (Action::Reset, Button::new("Reset")),
        ];
        for buttons in [first_row, second_row] {
            match button_row(ui, buttons) {
                Some(Action::Copy) => ui.ctx().copy_text(state.position().to_string()),
                Some(Action::Paste) => ui
                    .ctx()
                    .send_viewport_cmd(egui::ViewportCommand::RequestPaste),
                Some(Action::Scramble) => state.set_position(Position::random(random.random())),
                Some(Action::Reset) => state.set_position(Position::solved()),
                None => {}
            }
        }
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
        let field = widgets::text_box(ui, &mut self.code, "Puzzle code", "Paste a puzzle code");
        match self.code.parse::<Position>() {
            Ok(typed) if field.changed() && typed != position => state.set_position(typed),
            Ok(_) => {}
            Err(cause) => widgets::error(ui, &cause.to_string()),
        }
    }
}
