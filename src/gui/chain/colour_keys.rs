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
    let mut was_a_digit = false;
    for event in keys::events(ui) {
        // On some keyboards, a digit's key types a letter as well.
        let follows_a_digit = std::mem::take(&mut was_a_digit);
        match event {
            // Letters come as text, so that they work in any alphabet.
            Event::Text(text) if !follows_a_digit => {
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
                physical_key,
                pressed: true,
                modifiers,
                ..
            } if !modifiers.command && !modifiers.alt => {
                if let Some(index) = keys::place_among_digits(key, physical_key) {
                    typed.push(Typed::Colour(Colour::ALL[index]));
                    was_a_digit = true;
                    // The 6 of an AZERTY keyboard is its minus, which must not also zoom the view.
                    keys::presses(ui, key);
                } else if key == Key::Backspace {
                    typed.push(Typed::Backspace);
                }
            }
            _ => {}
        }
    }
    typed
}
