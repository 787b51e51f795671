//! Making moves: by button, by key, or from a typed list.

use egui::{Key, Ui};
use itertools::Itertools;

use crate::chain::{Move, MoveGroup, parse_moves};
use crate::gui::chain::state::State;
use crate::gui::keys::{self, HistoryKey};
use crate::gui::widgets::{self, Button, button_row};
use crate::words::{counted, shortened};

const PART_NAME_WIDTH: f32 = 40.0;
/// Pasted text that fails to parse is cut to this many characters.
const LONGEST_FAULTY_LIST: usize = 1000;

/// A part of the puzzle, and the two ways in which it moves.
struct Part {
    name: &'static str,
    bindings: [Binding; 2],
}

struct Binding {
    step: Move,
    key: Key,
    label: &'static str,
    /// For screen readers.
    name: &'static str,
}

const PARTS: [Part; 3] = [
    Part {
        name: "Front",
        bindings: [
            Binding {
                step: Move::FrontLeft,
                key: Key::A,
                label: "Left  A",
                name: "Front left",
            },
            Binding {
                step: Move::FrontRight,
                key: Key::D,
                label: "Right  D",
                name: "Front right",
            },
        ],
    },
    Part {
        name: "Top",
        bindings: [
            Binding {
                step: Move::TopLeft,
                key: Key::Q,
                label: "Left  Q",
                name: "Top left",
            },
            Binding {
                step: Move::TopRight,
                key: Key::E,
                label: "Right  E",
                name: "Top right",
            },
        ],
    },
    Part {
        name: "Twist",
        bindings: [
            Binding {
                step: Move::TwistAway,
                key: Key::W,
                label: "Away  W",
                name: "Twist away",
            },
            Binding {
                step: Move::TwistToward,
                key: Key::S,
                label: "Toward  S",
                name: "Twist toward",
            },
        ],
    },
];

enum Action {
    Undo,
    Redo,
    Hint,
}

/// What the controls leave to their mode.
#[derive(PartialEq, Eq)]
pub enum MoveRequest {
    Hint,
}

#[derive(Default)]
pub struct MoveControls {
    typed_moves: String,
}

impl MoveControls {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State, hint: Button) -> Option<MoveRequest> {
        widgets::section(ui, "Move");
        for part in &PARTS {
            if let Some(step) = widgets::row(ui, |ui| part.buttons(ui)) {
                state.session.make(&[step]);
            }
        }
        let request = history_buttons(ui, state, hint);
        self.list_box(ui, state);
        let made = MoveGroup::all_in(state.session.puzzle().play.moves_made());
        let copy = ui.add_enabled_ui(!made.is_empty(), |ui| widgets::link(ui, "Copy my moves"));
        if copy.inner {
            ui.ctx().copy_text(made.iter().join(" "));
        }
        request
    }

    /// Puts pasted text that is not a valid list of moves into the box.
    pub fn show_faulty(&mut self, text: &str) {
        self.typed_moves = shortened(text, LONGEST_FAULTY_LIST);
    }

    fn list_box(&mut self, ui: &mut Ui, state: &mut State) {
        let field = widgets::text_box(
            ui,
            &mut self.typed_moves,
            "Moves to make",
            "Moves, such as F T' U2",
        );
        let is_entered = keys::entered(ui, &field);
        if is_entered {
            field.request_focus();
        }
        let moves = match parse_moves(&self.typed_moves) {
            Ok(moves) if moves.is_empty() => return,
            Ok(moves) => moves,
            Err(cause) => return widgets::error(ui, &cause.to_string()),
        };
        let label = format!("Make {}", counted(moves.len(), "move"));
        if widgets::wide_button(ui, Button::new(&label)) || is_entered {
            state.session.make(&moves);
            self.typed_moves.clear();
        }
    }
}

impl Part {
    /// Returns the move whose button was clicked.
    fn buttons(&self, ui: &mut Ui) -> Option<Move> {
        ui.scope(|ui| {
            ui.set_min_width(PART_NAME_WIDTH);
            ui.label(self.name);
        });
        let button =
            |binding: &Binding| (binding.step, Button::new(binding.label).named(binding.name));
        button_row(ui, self.bindings.iter().map(button))
    }
}

fn history_buttons(ui: &mut Ui, state: &mut State, hint: Button) -> Option<MoveRequest> {
    let buttons = [
        (
            Action::Undo,
            Button::new("Undo").enabled_if(state.session.can_undo()),
        ),
        (
            Action::Redo,
            Button::new("Redo").enabled_if(state.session.can_redo()),
        ),
        (Action::Hint, hint),
    ];
    match button_row(ui, buttons) {
        Some(Action::Undo) => state.session.undo(),
        Some(Action::Redo) => state.session.redo(),
        Some(Action::Hint) => return Some(MoveRequest::Hint),
        None => {}
    }
    None
}

pub fn obey_move_keys(ui: &Ui, state: &mut State) {
    for key in keys::typed(ui) {
        let mut bindings = PARTS.iter().flat_map(|part| &part.bindings);
        if let Some(binding) = bindings.find(|binding| binding.key == key) {
            state.session.make(&[binding.step]);
        }
    }
    match keys::history(ui) {
        Some(HistoryKey::Undo) => state.session.undo(),
        Some(HistoryKey::Redo) => state.session.redo(),
        None => {}
    }
}
