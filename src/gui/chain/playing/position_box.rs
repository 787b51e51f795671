//! Setting the position: by its code, at random, or solved.

use egui::Ui;
use rand::rngs::StdRng;

use crate::chain::Position;
use crate::gui::chain::scramble::Scramble;
use crate::gui::chain::state::State;
use crate::gui::theme::space;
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
    Scramble,
    Reset,
}

impl PositionBox {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State, random: &mut StdRng) {
        widgets::section(ui, "Your puzzle");
        self.code_box(ui, state);

        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::MARGIN;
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
            Some(Action::Scramble) => state.set_position(state.scramble.draw(random)),
            Some(Action::Reset) => state.set_position(Position::solved()),
            None => {}
        }
        widgets::switch(ui, &mut state.scramble, &Scramble::NAMED);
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
