//! Making moves: by button, by key, or from a typed list.

use egui::{Key, Ui};
use itertools::Itertools;

use crate::chain::{Move, MoveGroup, parse_moves};
use crate::gui::chain::state::State;
use crate::gui::frame::BarPlace;
use crate::gui::game::Bar;
use crate::gui::keys::{self, HistoryKey};
use crate::gui::widgets::{self, Button};
use crate::words::{counted, shortened};

/// Pasted text that fails to parse is cut to this many characters.
const LONGEST_FAULTY_LIST: usize = 1000;

/// Each move with its key, the way that it goes, and its name for screen readers.
const MOVES: [(Move, Key, &str, &str); 6] = [
    (Move::FrontLeft, Key::A, "←", "Flat ring left"),
    (Move::FrontRight, Key::D, "→", "Flat ring right"),
    (Move::TopLeft, Key::Q, "←", "Upright ring left"),
    (Move::TopRight, Key::E, "→", "Upright ring right"),
    (Move::TwistAway, Key::W, "↑", "Twist away"),
    (Move::TwistToward, Key::S, "↓", "Twist toward"),
];

#[derive(Clone, Copy)]
enum Action {
    Make(Move),
    Undo,
    Redo,
    Ask(MoveRequest),
}

/// What the controls leave to their mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveRequest {
    Hint,
    NewGame,
}

/// The row of buttons under a puzzle that the user moves.
pub fn show_bar(
    place: BarPlace,
    sentence: &str,
    state: &mut State,
    hint: Button,
) -> Option<MoveRequest> {
    let labels = MOVES.map(|(step, _, arrow, _)| format!("{step} {arrow}"));
    let moves = MOVES.iter().zip(&labels);
    let can_undo = state.offers_undo();
    let session = &mut state.session;
    let bar = Bar {
        sentence,
        lesser: vec![
            (Action::Ask(MoveRequest::NewGame), Button::new("New game")),
            (Action::Undo, Button::new("Undo").enabled_if(can_undo)),
            (
                Action::Redo,
                Button::new("Redo").enabled_if(session.can_redo()),
            ),
            (Action::Ask(MoveRequest::Hint), hint),
        ],
        main: moves
            .map(|(&(step, .., name), label)| (Action::Make(step), Button::new(label).named(name)))
            .collect(),
    };
    match bar.show(place)? {
        Action::Make(step) => session.make(&[step]),
        Action::Undo => session.undo(),
        Action::Redo => session.redo(),
        Action::Ask(request) => return Some(request),
    }
    None
}

/// Typing moves, and copying them.
#[derive(Default)]
pub struct MoveControls {
    typed_moves: String,
}

impl MoveControls {
    pub fn show(&mut self, ui: &mut Ui, state: &mut State) {
        widgets::section(ui, "Your moves");
        self.list_box(ui, state);
        let made = MoveGroup::all_in(state.session.puzzle().play.moves_made());
        let copy = ui.add_enabled_ui(!made.is_empty(), |ui| widgets::link(ui, "Copy my moves"));
        if copy.inner {
            ui.ctx().copy_text(made.iter().join(" "));
        }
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
            state.make_listed(&moves);
            self.typed_moves.clear();
        }
    }
}

pub fn obey_move_keys(ui: &Ui, state: &mut State) {
    for key in keys::typed(ui) {
        if let Some(&(step, ..)) = MOVES.iter().find(|&&(_, own, ..)| own == key) {
            state.session.make(&[step]);
        }
    }
    match keys::history(ui) {
        Some(HistoryKey::Undo) => state.session.undo(),
        Some(HistoryKey::Redo) => state.session.redo(),
        None => {}
    }
}
