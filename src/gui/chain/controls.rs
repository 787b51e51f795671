//! The Chain tab's left panel and keys.

use egui::{Key, Ui};

use super::ChainTab;
use super::state::Mode;
use crate::chain::{Move, Position, parse_moves};
use crate::gui::files::Notice;
use crate::gui::keys;
use crate::gui::widgets::{self, Button, button_row};
use crate::words::{counted, shortened};

/// A move, its key, and its button's label and accessible name.
type Binding = (Move, Key, &'static str, &'static str);

const MOVES: [(&str, [Binding; 2]); 3] = [
    (
        "Front",
        [
            (Move::FrontLeft, Key::A, "Left  A", "Front left"),
            (Move::FrontRight, Key::D, "Right  D", "Front right"),
        ],
    ),
    (
        "Top",
        [
            (Move::TopLeft, Key::Q, "Left  Q", "Top left"),
            (Move::TopRight, Key::E, "Right  E", "Top right"),
        ],
    ),
    (
        "Twist",
        [
            (Move::TwistAway, Key::W, "Away  W", "Twist away"),
            (Move::TwistToward, Key::S, "Toward  S", "Twist toward"),
        ],
    ),
];

/// The puzzle code as typed. It follows the puzzle, and the puzzle follows it once it is valid.
#[derive(Default)]
pub struct CodeBox {
    text: String,
    shows: Option<Position>,
}

impl CodeBox {
    /// Returns a new position that was typed or pasted.
    fn show(&mut self, ui: &mut Ui, position: Position) -> Option<Position> {
        if self.shows.replace(position) != Some(position) {
            self.text = position.to_string();
        }
        let field = widgets::text_box(ui, &mut self.text, "Puzzle code", "Paste a puzzle code");
        let typed = self
            .text
            .parse::<Position>()
            .inspect_err(|cause| widgets::error(ui, &cause.to_string()));
        typed
            .ok()
            .filter(|&typed| field.changed() && typed != position)
    }
}

impl ChainTab {
    pub(super) fn obey_keys(&mut self, ui: &Ui) {
        for key in keys::typed(ui) {
            if let Some(binding) = MOVES
                .iter()
                .flat_map(|(_, pair)| pair)
                .find(|binding| binding.1 == key)
            {
                self.state.make(&[binding.0]);
            }
        }
        if keys::pressed(ui, Key::H) {
            self.hint();
        }
        if keys::redo(ui) {
            self.state.redo();
        }
        if keys::undo(ui) {
            self.state.undo();
        }
        let events = if keys::are_free(ui) {
            ui.input(|input| input.events.clone())
        } else {
            Vec::new()
        };
        for event in events {
            match event {
                egui::Event::Copy => ui.ctx().copy_text(self.state.position().to_string()),
                egui::Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
    }

    /// What can't be read goes into its box, where the cause is shown and it can be mended.
    fn paste(&mut self, text: &str) {
        match (text.parse(), parse_moves(text)) {
            (Ok(position), _) => self.state.set_position(position),
            (_, Ok(moves)) => self.state.make(&moves),
            _ if text.trim().starts_with(['F', 'U', 'T']) => {
                self.typed_moves = shortened(text.trim(), 1000)
            }
            _ => self.code.text = shortened(text.trim(), 60),
        }
    }

    pub(super) fn hint(&mut self) {
        // Free play takes over from wherever the user is.
        if self.state.mode == Mode::Solution {
            self.state.make(&[]);
        }
        self.hints.ask(self.state.position(), self.state.solution());
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, notice: &mut Notice) {
        widgets::section(ui, "Position");
        if let Some(position) = self.code.show(ui, self.state.position()) {
            self.state.set_position(position);
        }
        let [copy, paste] = button_row(ui, [Button::new("Copy code"), Button::new("Paste")]);
        if copy {
            ui.ctx().copy_text(self.state.position().to_string());
        }
        if paste {
            ui.ctx()
                .send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        match button_row(ui, [Button::new("Scramble"), Button::new("Reset")]) {
            [true, _] => self
                .state
                .set_position(Position::scrambled(rand::random(), None)),
            [_, true] => self.state.set_position(Position::solved()),
            _ => {}
        }
        self.solving.controls(ui, &mut self.state);
        widgets::section(ui, "Move");
        self.move_controls(ui);
        self.move_list_box(ui);
        widgets::checkbox(ui, &mut self.letters, "Letters on marbles");
        self.solving.table_controls(ui, notice);
    }

    fn move_list_box(&mut self, ui: &mut Ui) {
        let field = widgets::text_box(
            ui,
            &mut self.typed_moves,
            "Moves to make",
            "Moves, such as F T' U2",
        );
        match parse_moves(&self.typed_moves) {
            Err(cause) => widgets::error(ui, &cause.to_string()),
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => {
                let is_entered = keys::entered(ui, &field);
                if button_row(
                    ui,
                    [Button::new(&format!(
                        "Make {}",
                        counted(moves.len() as u64, "move")
                    ))],
                ) == [true]
                    || is_entered
                {
                    self.state.make(&moves);
                    self.typed_moves.clear();
                }
            }
        }
    }

    fn move_controls(&mut self, ui: &mut Ui) {
        for (part, pair) in MOVES {
            widgets::row(ui, |ui| {
                let label = ui.label(part);
                ui.add_space(40.0 - label.rect.width());
                let clicks = button_row(
                    ui,
                    pair.map(|(_, _, label, name)| Button::new(label).named(name)),
                );
                pair.iter()
                    .zip(clicks)
                    .filter(|(_, clicked)| *clicked)
                    .for_each(|(binding, _)| self.state.make(&[binding.0]));
            });
        }
        match button_row(
            ui,
            [
                Button::new("Undo").enabled(self.state.can_undo()),
                Button::new("Redo").enabled(self.state.can_redo()),
                Button::new("Hint").enabled(!self.state.position().is_solved()),
            ],
        ) {
            [true, ..] => self.state.undo(),
            [_, true, _] => self.state.redo(),
            [.., true] => self.hint(),
            _ => {}
        }
    }
}
