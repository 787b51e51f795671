//! Typing a colour, by its number or by the letter on its marbles.

use egui::{Event, Key, Ui};

use crate::chain::{Colour, Marbles};
use crate::gui::keys;

/// What was typed about colours.
pub enum Typed {
    Colour(Colour),
    Backspace,
}

/// What was typed since the last frame, in order.
pub fn read(ui: &Ui, marbles: &Marbles) -> Vec<Typed> {
    let lettered = |text: &str| {
        let is_letter = text.chars().all(char::is_alphabetic);
        Colour::ALL
            .into_iter()
            .find(|&colour| is_letter && marbles.letter(colour) == text.to_uppercase())
    };

    let mut typed = Vec::new();
    for event in keys::events(ui) {
        match event {
            // Letters come as text, so that they work in any alphabet.
            Event::Text(text) => {
                let Some(colour) = lettered(&text) else {
                    continue;
                };
                typed.push(Typed::Colour(colour));
                // The same press must not also turn the view.
                if let Some(key) = Key::from_name(&text) {
                    keys::presses(ui, key);
                }
            }
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !modifiers.command && !modifiers.alt => {
                if let Some(index) = keys::DIGITS.iter().position(|&digit| digit == key) {
                    typed.push(Typed::Colour(Colour::ALL[index]));
                } else if key == Key::Backspace {
                    typed.push(Typed::Backspace);
                }
            }
            _ => {}
        }
    }
    typed
}
